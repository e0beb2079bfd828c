//! Pac-Man. `rules` is the engine, `modes` sets it up, `view` draws it, `controls` and
//! `offer` read the fingers, and `run` joins them into a `Game`.

mod controls;
mod daily;
mod layout;
mod modes;
mod offer;
mod palette;
mod pulse;
mod report;
mod rules;
mod run;
mod sounds;
mod view;

use super::GameInfo;

pub static INFO: GameInfo = GameInfo {
    id: "pacman",
    english: include_str!("en.ftl"),
    title: msg!("pacman-title"),
    tagline: msg!("pacman-tagline"),
    modes: &modes::MODES,
    daily: daily::daily,
    easier: &[("speed", &["normal", "relaxed", "gentle"])],
    figures: report::FIGURES,
    styles: palette::STYLES,
    sounds: sounds::ALL,
    plays_song: false,
    steered: true,
    restarts_anywhere: false,
    by_ear: None,
    start: run::start,
    restore: run::restore,
    theme: palette::theme,
    card: palette::card,
    banner: view::banner,
    emblem: view::emblem,
    demo: view::demo,
};
