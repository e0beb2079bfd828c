//! Pac-Man's jingles.

use crate::base::jingle::{Jingle, Timbre, BELL, HOLLOW, HORN};

/// A soft knock that a phone can still play.
const THUMP: Timbre = Timbre { harmonics: &[0.5, 1.0, 0.45, 0.15], fall: 4.0 };

pub static ALL: &[&Jingle] = &[
    &START,
    &DOT,
    &DOT_AGAIN,
    &PULSE_CALM,
    &PULSE_WARY,
    &PULSE_URGENT,
    &PULSE_HUNT,
    &PELLET,
    &GHOST,
    &CAUGHT,
    &FRUIT,
    &EXTRA_LIFE,
    &LEVEL,
    &REFILL,
    &POWER,
    &SHIELD,
];

/// Dots alternate between two. They come several times a second, so they are short and soft.
pub static DOT: Jingle =
    Jingle { name: "dot", peak: 0.2, phrases: &[HOLLOW.glide(0.0, 0.07, [79.0, 70.0])] };

pub static DOT_AGAIN: Jingle =
    Jingle { name: "dot", peak: 0.2, phrases: &[HOLLOW.glide(0.0, 0.07, [69.0, 78.0])] };

pub static PELLET: Jingle = Jingle {
    name: "pellet",
    peak: 0.35,
    phrases: &[
        HOLLOW.glide(0.0, 0.12, [67.0, 79.0]),
        HOLLOW.glide(0.12, 0.12, [71.0, 83.0]),
        HOLLOW.glide(0.24, 0.2, [74.0, 91.0]),
    ],
};

pub static GHOST: Jingle = Jingle {
    name: "ghost",
    peak: 0.4,
    phrases: &[HOLLOW.glide(0.0, 0.2, [64.0, 96.0]), BELL.notes(0.18, 0.06, 0.25, &[91, 98])],
};

pub static FRUIT: Jingle = Jingle {
    name: "fruit",
    peak: 0.4,
    phrases: &[HORN.glide(0.0, 0.07, [84.0, 74.0]), BELL.notes(0.07, 0.06, 0.25, &[86, 90, 93])],
};

pub static EXTRA_LIFE: Jingle = Jingle {
    name: "life",
    peak: 0.45,
    phrases: &[BELL.notes(0.0, 0.08, 0.3, &[86, 93, 86, 93, 90, 98])],
};

/// A life lost, with more left.
pub static CAUGHT: Jingle = Jingle {
    name: "caught",
    peak: 0.4,
    phrases: &[
        HOLLOW.glide(0.0, 0.16, [86.0, 80.0]),
        HOLLOW.glide(0.17, 0.16, [82.0, 76.0]),
        HOLLOW.glide(0.34, 0.16, [78.0, 72.0]),
        HORN.glide(0.51, 0.4, [74.0, 60.0]),
    ],
};

/// A maze cleared, with more to come.
pub static LEVEL: Jingle = Jingle {
    name: "level",
    peak: 0.42,
    phrases: &[
        HOLLOW.notes(0.0, 0.08, 0.08, &[74, 78, 81, 76, 79, 83]),
        HOLLOW.chord(0.48, 0.35, &[78, 86]),
    ],
};

/// A climb in D minor that lands in the major.
pub static START: Jingle = Jingle {
    name: "start",
    peak: 0.4,
    phrases: &[
        HOLLOW.notes(0.0, 0.11, 0.1, &[74, 77, 81, 79, 77, 79, 81, 84]),
        HOLLOW.notes(0.99, 0.11, 0.1, &[85, 81]),
        HOLLOW.chord(1.21, 0.28, &[78, 86]),
        THUMP.notes(0.0, 0.22, 0.2, &[62, 57, 58, 60, 57, 62]),
    ],
};

/// A half of Rush's maze filling again. It follows the fruit's sound.
pub static REFILL: Jingle = Jingle {
    name: "refill",
    peak: 0.35,
    phrases: &[BELL.notes(0.25, 0.045, 0.25, &[74, 78, 81, 86, 90, 93])],
};

/// A power chosen.
pub static POWER: Jingle = Jingle {
    name: "power",
    peak: 0.4,
    phrases: &[HOLLOW.glide(0.0, 0.14, [62.0, 74.0]), BELL.notes(0.12, 0.07, 0.3, &[81, 86, 93])],
};

/// The shield bursting.
pub static SHIELD: Jingle = Jingle {
    name: "shield",
    peak: 0.4,
    phrases: &[THUMP.glide(0.0, 0.12, [69.0, 57.0]), BELL.notes(0.02, 0.04, 0.2, &[98, 93, 86])],
};

/// The beat under the game climbs with the danger.
pub static PULSE_CALM: Jingle =
    Jingle { name: "pulse", peak: 0.16, phrases: &[THUMP.glide(0.0, 0.14, [59.0, 56.0])] };

pub static PULSE_WARY: Jingle =
    Jingle { name: "pulse", peak: 0.18, phrases: &[THUMP.glide(0.0, 0.13, [62.0, 59.0])] };

pub static PULSE_URGENT: Jingle = Jingle {
    name: "pulse",
    peak: 0.22,
    phrases: &[THUMP.glide(0.0, 0.1, [67.0, 64.0]), THUMP.glide(0.11, 0.1, [65.0, 62.0])],
};

/// While a ghost is edible.
pub static PULSE_HUNT: Jingle =
    Jingle { name: "pulse", peak: 0.16, phrases: &[HOLLOW.notes(0.0, 0.06, 0.06, &[69, 74, 78])] };
