//! All that a player keeps, and its written form. These structs are the save format: a field may
//! be added if it has a default, and none may be renamed or change its meaning (docs/saves.md).

// nanoserde 0.2.1 derives code for `Option` fields that this lint dislikes.
#![allow(clippy::question_mark)]

mod best_runs;
mod board;
mod calendar;
mod day;
mod format;
mod format_1;
mod format_2;
mod merge;
mod records;
mod save;
mod settings;
mod song_entry;

pub use best_runs::BestRuns;
pub use board::{beats, Board, BoardKey};
pub use day::Day;
pub use format::{Decoded, Enclosures, Flaw};
pub use merge::Merged;
pub use records::{Finished, Records, Standing};
pub use save::{KeptFile, Losses, OutputTiming, Profile, Save, SavedRun, MAX_PAUSED_RUNS};
pub use settings::{Settings, PICTURE, SHUFFLE};
pub use song_entry::{with_part, without_part, SongEntry, MAX_SONGS};
