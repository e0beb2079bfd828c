//! Tiles: blocks fall down four lanes and are tapped lowest first.
//!
//! The blocks stand still on an endless strip, and the board is a window four rows high that
//! climbs it. `strip` deals the blocks, `scroll` moves the window and `rules` judges the taps, all
//! in integers. `modes` turns the player's choices into their `Course`, and `music` a song into
//! taps and sounds. The rest shows the run.

mod accompanist;
mod aim;
mod art;
mod board;
mod clock;
mod course;
mod daily;
mod figures;
mod game;
mod hearts;
mod intro;
mod lane_tones;
mod marks;
mod modes;
mod moves;
mod music;
mod palette;
mod pauses;
mod rules;
mod saved;
mod score;
mod scroll;
mod sounds;
mod strip;
mod summary;
#[cfg(test)]
mod tests;
mod timing;
mod units;
mod view;

use super::{Card, GameInfo};

pub static INFO: GameInfo = GameInfo {
    id: "tiles",
    english: include_str!("en.ftl"),
    title: msg!("tiles-title"),
    tagline: msg!("tiles-tagline"),
    modes: &modes::MODES,
    daily: daily::daily,
    easier: &[
        ("level", &["expert", "normal", "easy"]),
        ("speed", &["fast", "normal", "slow"]),
        ("practice", &["off", "on"]),
    ],
    figures: &figures::FIGURES,
    styles: &view::styles::STYLES,
    sounds: &sounds::ALL,
    plays_song: true,
    steered: false,
    restarts_anywhere: false,
    by_ear: Some(&lane_tones::BY_EAR),
    start: game::start,
    restore: game::restore,
    theme: |theme| *theme,
    card: Card::plain,
    banner: art::banner,
    emblem: art::emblem,
    demo: art::demo,
};
