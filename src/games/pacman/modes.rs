//! The modes and their settings, and what each choice means for a run.

use super::layout::Side;
use super::rules::tuning::{Pace, Variant};
use crate::base::words::Message;
use crate::games::{Affects, Choice, Measure, Mode, Setting, Setup};

pub static MODES: [Mode; 4] = [
    // It is the first run that a new player is offered, and has only one life.
    Mode {
        settings: &[Setting { default: 2, ..SPEED }, DPAD],
        ..mode("original", msg!("pacman-original"), msg!("pacman-original-how-to"))
    },
    mode("arcade", msg!("pacman-arcade"), msg!("pacman-arcade-how-to")),
    mode("rush", msg!("pacman-rush"), msg!("pacman-rush-how-to")),
    mode("endless", msg!("pacman-endless"), msg!("pacman-endless-how-to")),
];

const fn mode(id: &'static str, title: Message, how_to: Message) -> Mode {
    Mode {
        id,
        title,
        how_to,
        revision: 1,
        listed: true,
        measure: Measure::Count(msg!("pacman-points")),
        settings: &[SPEED, DPAD],
        follows_song: |_| false,
    }
}

/// It is the only setting in a challenge code, so a choice added at its end changes no old code
/// and no record, and needs no new revision.
const SPEED: Setting = Setting {
    id: "speed",
    title: msg!("pacman-speed"),
    choices: &[
        Choice::new("relaxed", msg!("pacman-relaxed")),
        Choice::new("normal", msg!("pacman-normal")),
        Choice { leads: true, ..Choice::new("gentle", msg!("pacman-gentle")) },
    ],
    default: 1,
    affects: Affects::Records,
};

const DPAD: Setting = Setting {
    id: "dpad",
    title: msg!("pacman-dpad"),
    choices: &[
        Choice::new("off", msg!("pacman-dpad-off")),
        Choice::new("left", msg!("pacman-dpad-left")),
        Choice::new("right", msg!("pacman-dpad-right")),
    ],
    default: 0,
    affects: Affects::Controls,
};

pub fn rules_of(setup: &Setup) -> (Variant, Pace) {
    let variant = match setup.mode.id {
        "arcade" => Variant::Arcade,
        "rush" => Variant::Rush,
        "endless" => Variant::Endless,
        _ => Variant::Original,
    };
    match setup.choice(SPEED.id) {
        Some("relaxed") => (variant, Pace::Relaxed),
        Some("gentle") => (variant, Pace::Gentle),
        _ => (variant, Pace::Normal),
    }
}

pub fn dpad_side(setup: &Setup) -> Option<Side> {
    match setup.choice(DPAD.id) {
        Some("left") => Some(Side::Left),
        Some("right") => Some(Side::Right),
        _ => None,
    }
}
