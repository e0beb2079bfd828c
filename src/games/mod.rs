//! The games, and the one list of them. Games never import each other, and each keeps its rules,
//! words, colours, sounds and pictures in its own folder.

mod by_ear;
pub mod challenge;
mod game;
mod info;
mod journey;
mod medal;
mod passage;
mod setup;
mod view;

pub use by_ear::{ByEar, Prompt, Sign, PULSES};
pub use game::{
    Aid, Cue, Game, GameInfo, Histogram, Input, Mode, Move, Outcome, Phase, Setup, Start, Stat,
};
pub use info::{Affects, Card, Choice, Daily, Figure, Measure, Setting, Snapshot, Style};
pub use journey::{Chapter, Stage};
pub use medal::{Medal, MedalMarks};
pub use passage::{Passage, Trouble};
pub use view::{Best, Hud, Marks, Piece, Progress, Target, Tokens, View};

use std::sync::LazyLock;

use crate::base::jingle::{self, Jingle};
use crate::base::words::Languages;

/// Declares each game's module and lists its `INFO`. rustfmt 1.8 does not follow a `mod` inside a
/// macro, so format with `cargo fmt -- src/games/*/mod.rs`.
macro_rules! games {
    ($($folder:ident),+) => {
        $(mod $folder;)+

        /// In the home screen's order. Challenge codes hold places in it, so add at the end.
        pub static GAMES: &[&GameInfo] = &[$(&$folder::INFO),+];
    };
}

games!(tiles, simon, pacman);

pub static LANGUAGES: LazyLock<Languages> =
    LazyLock::new(|| Languages::new(GAMES.iter().map(|game| game.english)));

#[cfg(test)]
pub fn english() -> &'static crate::base::words::Words {
    LANGUAGES.words("", "")
}

/// In English, with the first theme, and with no record.
#[cfg(test)]
fn plain_view(area: crate::base::geom::Rect, now: crate::base::time::Time) -> View<'static> {
    View {
        words: english(),
        screen_delay: crate::base::time::Time::ZERO,
        counting_down: false,
        settled: true,
        style: "",
        area,
        now,
        theme: &crate::draw::Theme::all()[0],
        reduce_motion: false,
        is_replay: false,
        best: None,
        rival: None,
    }
}

/// Every jingle that the app can play, for the speaker to prepare.
pub fn jingles() -> impl Iterator<Item = &'static Jingle> {
    jingle::SHARED.iter().chain(GAMES.iter().flat_map(|game| game.sounds)).copied()
}
