//! The modes and their settings, and what each choice means for a run.

use super::rules::{Rules, Variant};
use crate::base::time::{Date, TICKS_PER_SECOND};
use crate::base::words::Message;
use crate::games::{Affects, Choice, Daily, Measure, Mode, Setting, Start};

pub static MODES: [Mode; 4] = [
    mode("classic", msg!("simon-classic"), msg!("simon-classic-how")),
    mode("reverse", msg!("simon-reverse"), msg!("simon-reverse-how")),
    mode("newest", msg!("simon-newest"), msg!("simon-newest-how")),
    Mode { settings: &[LIMIT], ..mode("pass", msg!("simon-pass"), msg!("simon-pass-how")) },
];

const fn mode(id: &'static str, title: Message, how_to: Message) -> Mode {
    Mode {
        id,
        title,
        how_to,
        revision: 1,
        listed: true,
        measure: Measure::Rank {
            name: msg!("simon-level"),
            in_sentence: msg!("simon-level-in-sentence"),
            unit: msg!("simon-levels"),
        },
        settings: &[GOAL, LIMIT],
        follows_song: |_| false,
    }
}

const GOAL: Setting = Setting {
    id: "goal",
    title: msg!("simon-goal"),
    choices: &[
        Choice::new("none", msg!("simon-no-goal")),
        Choice::new("8", msg!("simon-goal-8")),
        Choice::new("14", msg!("simon-goal-14")),
        Choice::new("20", msg!("simon-goal-20")),
        Choice::new("31", msg!("simon-goal-31")),
    ],
    default: 0,
    affects: Affects::Records,
};

const LIMIT: Setting = Setting {
    id: "limit",
    title: msg!("simon-limit"),
    choices: &[
        Choice::new("none", msg!("simon-no-limit")),
        Choice::new("3", msg!("simon-limit-3")),
    ],
    default: 0,
    affects: Affects::Records,
};

/// Their count shares no factor with a week's.
const DAILIES: [Daily; 9] = [
    Daily::new("reverse", &[("goal", "8")], [3, 6, 8]),
    Daily::new("newest", &[("goal", "14")], [3, 8, 12]),
    Daily::new("classic", &[("goal", "8"), ("limit", "3")], [3, 6, 8]),
    Daily::new("reverse", &[("goal", "14")], [3, 7, 11]),
    Daily::new("classic", &[("goal", "20")], [3, 9, 15]),
    Daily::new("newest", &[("goal", "8"), ("limit", "3")], [3, 6, 8]),
    Daily::new("classic", &[("goal", "14"), ("limit", "3")], [3, 9, 14]),
    Daily::new("reverse", &[("goal", "8"), ("limit", "3")], [3, 6, 8]),
    Daily::new("classic", &[("goal", "14")], [3, 9, 14]),
];

pub fn daily(date: Date) -> Daily {
    Daily::in_turn(&DAILIES, date)
}

pub fn rules_of(start: &Start) -> Rules {
    let setup = &start.setup;
    Rules {
        variant: match setup.mode.id {
            "reverse" => Variant::Reverse,
            "newest" => Variant::Newest,
            "pass" => Variant::Pass,
            _ => Variant::Classic,
        },
        goal: setup.number(GOAL.id),
        limit: setup.number(LIMIT.id).map(|seconds| seconds * TICKS_PER_SECOND),
        seed: start.seed,
    }
}
