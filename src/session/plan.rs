//! What a run is, before it is played: its start, where it came from, and so which records it
//! counts for.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::log::Log;
use super::rival::{Opponent, PastRun};
use crate::base::song::Song;
use crate::base::time::{Date, Time};
use crate::games::{Affects, Aid, MedalMarks, Setup, Stage, Start, GAMES};
use crate::store::{BoardKey, Day, SavedRun, Standing};

#[derive(Clone)]
pub struct Plan {
    /// See `SavedRun::id`.
    pub id: u32,
    pub start: Start,
    pub origin: Origin,
    pub opponent: Opponent,
    /// The opponent's run, if there is one to race.
    pub rival: Option<Arc<PastRun>>,
    /// See `SavedRun::loss_taken_back`.
    pub loss_taken_back: bool,
    /// Some of it was played with a screen reader's tones and keys, so it has boards of its own.
    pub by_ear: bool,
    /// It has lain in the save while the app was left, or has been read from there. A backup may
    /// then hold a copy of it.
    pub is_continued: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Free,
    Daily(Date),
    Challenge { target: Option<u32> },
    Stage(&'static Stage),
}

impl Origin {
    /// As `BoardKey::origin` has them.
    pub const DAILY: &str = "daily";
    pub const CHALLENGE: &str = "challenge";

    pub fn of(saved: &SavedRun) -> Origin {
        let stage = saved.stage.as_deref().and_then(Stage::find);
        let stage =
            stage.map(|stage| stage.easier.as_deref().filter(|_| saved.eased).unwrap_or(stage));
        match saved.daily {
            Some(Day(date)) => Origin::Daily(date),
            None if saved.challenge => Origin::Challenge { target: saved.target },
            None => stage.map_or(Origin::Free, Origin::Stage),
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Origin::Free => "free",
            Origin::Daily(_) => Origin::DAILY,
            Origin::Challenge { .. } => Origin::CHALLENGE,
            Origin::Stage(_) => "stage",
        }
    }

    pub fn stage(self) -> Option<&'static Stage> {
        match self {
            Origin::Stage(stage) => Some(stage),
            _ => None,
        }
    }

    pub fn aid(self) -> Option<Aid> {
        self.stage().filter(|stage| stage.is_eased()).map(|_| Aid::Hearts)
    }

    pub fn daily(self) -> Option<Day> {
        match self {
            Origin::Daily(date) => Some(Day(date)),
            _ => None,
        }
    }

    pub fn target(self) -> Option<u32> {
        match self {
            Origin::Challenge { target } => target,
            _ => None,
        }
    }
}

fn choices(setup: &Setup, keep: impl Fn(Affects) -> bool) -> BTreeMap<String, String> {
    let kept = setup.choices().filter(|(setting, _)| keep(setting.affects));
    kept.map(|(setting, choice)| (setting.id.into(), choice.id.into())).collect()
}

pub fn board_key(setup: &Setup, song: &str, origin: Origin, by_ear: bool) -> BoardKey {
    BoardKey {
        game: setup.game.id.into(),
        mode: setup.mode.id.into(),
        revision: setup.revision(),
        choices: choices(setup, |affects| affects == Affects::Records),
        song: setup.follows_song().then(|| song.into()),
        origin: origin.id().into(),
        by_ear,
    }
}

/// The setup that a save names, as today's rules have it. None if this release lacks part of it.
pub fn named_setup(
    game: &str,
    mode: &str,
    revision: u8,
    choices: &BTreeMap<String, String>,
) -> Option<Setup> {
    let plain = Setup::new(GAMES.iter().find(|known| known.id == game)?, mode)?.as_of(revision);
    choices.iter().try_fold(plain, |setup, (setting, choice)| setup.with(setting, choice))
}

pub fn saved_setup(run: &SavedRun) -> Option<Setup> {
    named_setup(&run.game, &run.mode, run.revision, &run.choices)
}

impl Plan {
    pub fn new(id: u32, start: Start, origin: Origin) -> Plan {
        let (rival, loss_taken_back, by_ear, is_continued) = Default::default();
        let opponent = Opponent::OwnBest;
        Plan { id, start, origin, opponent, rival, loss_taken_back, by_ear, is_continued }
    }

    pub fn board_key(&self) -> BoardKey {
        board_key(&self.start.setup, &self.start.song.id, self.origin, self.by_ear)
    }

    /// None unless it is a daily run.
    pub fn medal_marks(&self) -> Option<MedalMarks> {
        self.origin.daily().map(|day| MedalMarks::of(self.start.setup.game, day.0))
    }

    pub(super) fn save(&self, played: Time, unbegun: bool, state: String) -> SavedRun {
        let Start { setup, seed, song, .. } = &self.start;
        let challenge = matches!(self.origin, Origin::Challenge { .. });
        // Any other run finds its rival on its board.
        let rival = self.rival.as_ref().filter(|_| challenge);
        SavedRun {
            id: self.id,
            latest: true,
            unbegun,
            game: setup.game.id.into(),
            mode: setup.mode.id.into(),
            revision: setup.revision(),
            choices: choices(setup, |_| true),
            seed: *seed,
            song: song.id.clone(),
            daily: self.origin.daily(),
            challenge,
            against_best: self.opponent == Opponent::OwnBest,
            friend: match &self.opponent {
                Opponent::Friend(name) => name.clone(),
                Opponent::OwnBest => String::new(),
            },
            rival: rival.map(|rival| rival.log.to_text()).unwrap_or_default(),
            log: String::new(),
            target: self.origin.target(),
            stage: self.origin.stage().map(|stage| stage.id.into()),
            eased: self.origin.stage().is_some_and(Stage::is_eased),
            loss_taken_back: self.loss_taken_back,
            by_ear: self.by_ear,
            standing: Standing::default(),
            played_us: played.micros(),
            state,
        }
    }

    pub fn restore(saved: &SavedRun, setup: Setup, song: Arc<Song>) -> Plan {
        let SavedRun { id, seed, loss_taken_back, by_ear, .. } = *saved;
        let origin = Origin::of(saved);
        let start = Start { setup, seed, song, aid: origin.aid() };
        let opponent = match saved.challenge && !saved.against_best {
            true => Opponent::Friend(saved.friend.clone()),
            false => Opponent::OwnBest,
        };
        let log = Log::from_text(&saved.rival).filter(|_| saved.revision == setup.revision());
        let rival = log.map(|log| Arc::new(PastRun { start: start.clone(), log }));
        Plan { id, start, origin, opponent, rival, loss_taken_back, by_ear, is_continued: true }
    }
}
