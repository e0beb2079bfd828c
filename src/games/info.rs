//! The parts of a `GameInfo`: settings, measures, daily runs, figures and styles. The screens, the
//! records and the challenge codes are all built from these.
//!
//! Ids go into saves, and positions in its lists into challenge codes, so never rename or
//! reorder one: add at the end, and raise the mode's revision when its rules or settings change.

use std::cmp::Ordering;

use crate::base::text::Text;
use crate::base::time::{Date, Time};
use crate::base::words::{Message, Words};
use crate::draw::{Color, Theme};

/// What `Game::snapshot` wrote. It is outside data.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub text: &'a str,
    /// The run's clock at that moment. The session has refused one that is too long to believe.
    pub played: Time,
    /// The mode's revision at that moment.
    pub revision: u8,
}

#[derive(Clone, Copy)]
pub struct Daily {
    pub mode: &'static str,
    /// Pairs of a setting and its choice. Settings left out have their defaults.
    pub choices: &'static [(&'static str, &'static str)],
    /// A built-in song's id. None leaves the song to the day's seed.
    pub song: Option<&'static str>,
    /// The results that earn bronze, silver and gold. docs/daily.md says how they are set.
    pub marks: [u32; 3],
}

impl Daily {
    /// Every list is at its first entry on this day, so moving it changes every run. Earlier days
    /// were played with other runs.
    pub const FIRST_DAY: Date = match Date::from_julian_day(2_461_401) {
        Ok(date) => date,
        Err(_) => panic!("it is 26 December 2026"),
    };

    pub const fn new(
        mode: &'static str,
        choices: &'static [(&'static str, &'static str)],
        marks: [u32; 3],
    ) -> Daily {
        Daily { mode, choices, song: None, marks }
    }

    /// The day's place in a list of that length, whose entries take turns, one a day.
    pub fn turn(length: usize, date: Date) -> usize {
        (date - Daily::FIRST_DAY).whole_days().rem_euclid(length as i64) as usize
    }

    pub fn in_turn<T: Copy>(list: &[T], date: Date) -> T {
        list[Daily::turn(list.len(), date)]
    }
}

/// Something that a run counts, and that a goal can ask for. Both messages take `$count`.
pub struct Figure {
    pub id: &'static str,
    /// `Eat 3 ghosts`
    pub goal: Message,
    /// `3 ghosts`
    pub amount: Message,
}

/// A look of a game that changes no rule.
pub struct Style {
    pub id: &'static str,
    pub title: Message,
    /// How many of the journey's stars unlock it.
    pub stars: u32,
}

#[derive(Clone, Copy)]
pub struct Card {
    pub ground: Color,
    pub ink: Color,
    /// Text of second rank.
    pub muted: Color,
}

impl Card {
    /// Like any other card of the theme.
    pub fn plain(theme: &Theme) -> Card {
        Card { ground: theme.glass(theme.surface), ink: theme.text, muted: theme.muted }
    }
}

pub struct Setting {
    pub id: &'static str,
    pub title: Message,
    pub choices: &'static [Choice],
    /// An index into `choices`.
    pub default: u8,
    pub affects: Affects,
}

pub struct Choice {
    pub id: &'static str,
    /// On its button, under the setting's title: `50`. Its attribute `summary` stands alone, in a
    /// list of a run's settings: `50 blocks`.
    pub title: Message,
    /// The mode's revision that added it. In a setting that is itself new, the one choice that
    /// describes the old rules has 1, and old codes and paused runs get that choice.
    pub since: u8,
    /// The revision in which its own rules last changed.
    pub changed: u8,
    /// It is shown before the others, though it was added after them.
    pub leads: bool,
}

impl Choice {
    pub const fn new(id: &'static str, title: Message) -> Choice {
        Choice { id, title, since: 1, changed: 1, leads: false }
    }

    pub const fn since(self, revision: u8) -> Choice {
        Choice { since: revision, ..self }
    }
}

/// What a setting means for the records.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Affects {
    /// Each choice has records of its own.
    Records,
    /// Only the controls change. It is left out of records and challenges.
    Controls,
    /// Any choice but the default sets no record.
    Practice,
}

/// What a mode's runs are ranked by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// Milliseconds, in whole hundredths of a second; less is better.
    Time,
    /// More is better. The message words a `$count`, as `50 blocks`.
    Count(Message),
    /// More is better. The messages name a `$count`, alone and inside a sentence, as `Level 3` and
    /// `level 3`; a margin is counted in `unit`.
    Rank { name: Message, in_sentence: Message, unit: Message },
}

impl Measure {
    pub fn lower_is_better(self) -> bool {
        self == Measure::Time
    }

    /// `Greater` where `value` is the better result.
    pub fn compare(self, value: u32, other: u32) -> Ordering {
        if self.lower_is_better() {
            other.cmp(&value)
        } else {
            value.cmp(&other)
        }
    }

    /// Where space is short, or the figure is large: `9.84 s`, `18,420`, `Level 14`.
    pub fn short(self, words: &Words, value: u32) -> Text {
        match self {
            Measure::Time => words.seconds(value),
            Measure::Count(_) => words.number(value),
            Measure::Rank { name, .. } => tr!(words, name, count = value),
        }
    }

    /// The short form as it stands after other words: `level 14`.
    pub fn in_sentence(self, words: &Words, value: u32) -> Text {
        match self {
            Measure::Rank { in_sentence, .. } => tr!(words, in_sentence, count = value),
            _ => self.short(words, value),
        }
    }

    /// For a sentence in which nothing else says what is counted: `18,420 points`, `level 14`.
    pub fn with_unit(self, words: &Words, value: u32) -> Text {
        match self {
            Measure::Count(_) => self.amount(words, value),
            _ => self.in_sentence(words, value),
        }
    }

    /// With its unit, also for a margin: `0.37 s`, `120 points`, `2 levels`.
    pub fn amount(self, words: &Words, value: u32) -> Text {
        match self {
            Measure::Time => words.seconds(value),
            Measure::Count(unit) | Measure::Rank { unit, .. } => tr!(words, unit, count = value),
        }
    }
}
