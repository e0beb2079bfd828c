//! The boards, the totals, the daily calendar and the journey's stars.
//!
//! Totals must merge with another phone's and count no run twice. So each install counts its own
//! runs under a number of its own, and two counts under one number merge as the larger. A run that
//! was continued from the save may have a copy on another phone, so it is counted by its id instead.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::board::{Board, BoardKey, Score};
use super::calendar::{Calendar, Entry};
use super::Day;
use crate::base::random::Random;

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Records {
    /// Random. A reset changes it, so that a backup from before adds to what was played since.
    install: u32,
    /// The one played last comes last.
    pub(super) boards: Vec<Board>,
    pub(super) tallies: Vec<Tally>,
    /// Sorted by id.
    #[nserde(default)]
    continued: Vec<ContinuedRun>,
    pub calendar: Calendar,
    /// The most stars earned in each of the journey's stages that has been reached, by its id.
    #[nserde(default)]
    pub stages: BTreeMap<String, u8>,
}

/// One install's totals for one game.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Tally {
    pub game: String,
    pub install: u32,
    totals: Totals,
}

/// A finished run's id, its game, whether it was won, and its length in ms. The game is empty if the
/// run counts for nothing. It is a tuple because there may be many, and a tuple is written short.
type ContinuedRun = (u32, String, bool, u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub played_ms: u64,
}

/// What a run has earned so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct Standing {
    /// None if it has no place on a board.
    pub value: Option<u32>,
    pub stars: u8,
    pub crowns: u8,
    #[nserde(default)]
    pub badge: u8,
}

/// A run to put on record.
#[derive(Clone)]
pub struct Finished {
    pub id: u32,
    /// A copy of it may be paused on another phone.
    pub is_continued: bool,
    /// It counts for nothing.
    pub is_practice: bool,
    /// Tells the folder that the save is in from any other that it has been copied to.
    pub folder: u32,
    pub key: BoardKey,
    pub lower_is_better: bool,
    pub date: Day,
    /// The day whose daily run it was.
    pub daily: Option<Day>,
    pub has_medal: bool,
    /// The id of the stage that it was. Such a run has stars, and goes on no board.
    pub stage: Option<&'static str>,
    pub won: bool,
    pub played_ms: u32,
    pub standing: Standing,
    pub splits_ms: Vec<u32>,
}

impl Records {
    pub fn new(install: u32) -> Records {
        let (boards, tallies, continued, calendar, stages) = Default::default();
        Records { install, boards, tallies, continued, calendar, stages }
    }

    pub fn is_empty(&self) -> bool {
        *self == Records::new(self.install)
    }

    pub fn board(&self, key: &BoardKey) -> Option<&Board> {
        self.boards.iter().find(|board| board.key == *key)
    }

    /// A game's boards, the one played last first.
    pub fn boards<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a Board> {
        self.boards.iter().rev().filter(move |board| board.key.game == game)
    }

    /// The game of the last run that set a score.
    pub fn last_game(&self) -> Option<&str> {
        self.boards.last().map(|board| board.key.game.as_str())
    }

    /// Of one game, or of all.
    pub fn totals(&self, game: Option<&str>) -> Totals {
        let tallied = self.tallies.iter().map(|tally| (&tally.game, tally.totals));
        let continued = self.continued.iter().map(|run| (&run.1, Totals::of_one(run.2, run.3)));
        let wanted = |id: &str| game.map_or(!id.is_empty(), |game| id == game);
        let counted = tallied.chain(continued).filter(|(id, _)| wanted(id));
        counted.fold(Totals::default(), |sum, (_, totals)| sum.plus(totals))
    }

    pub fn add(&mut self, run: Finished) {
        if run.is_practice {
            return self.close_for_good(run.is_continued.then_some(run.id));
        }
        let Finished { key, lower_is_better, date, standing, .. } = run;
        let (install, Standing { value, stars, crowns, badge }) =
            (self.install ^ run.folder, standing);
        if run.is_continued {
            self.count_once((run.id, key.game.clone(), run.won, run.played_ms));
        } else {
            let totals = self.tally(&key.game, install);
            *totals = totals.plus(Totals::of_one(run.won, run.played_ms));
        }
        if let Some(day) = run.daily {
            let fell_short = !run.has_medal;
            self.calendar.add(day, &key.game, Entry { value, lower_is_better, fell_short });
        }
        if let Some(stage) = run.stage {
            return self.raise_stars(stage, stars);
        }
        let Some(value) = value else { return };
        let (serial, id) = (self.totals(Some(&key.game)).runs, run.is_continued.then_some(run.id));
        let top = vec![Score { date, serial, install, value, run: id }];
        let (recent, splits_ms) = (top.clone(), run.splits_ms);
        let new = Board { key, lower_is_better, top, recent, splits_ms, stars, crowns, badge };
        let known = self.boards.iter().position(|board| board.key == new.key);
        let mut board = known.map_or_else(|| new.clone(), |place| self.boards.remove(place));
        board.append(&new);
        self.boards.push(board);
    }

    pub fn raise_stars(&mut self, stage: &str, stars: u8) {
        let most = self.stages.entry(stage.into()).or_default();
        *most = stars.max(*most);
    }

    /// Whether a copy of this run has been finished, no earlier than this one stands.
    pub(super) fn has_finished(&self, id: u32, played_ms: u32) -> bool {
        self.continued.iter().any(|run| run.0 == id && run.3 >= played_ms)
    }

    /// Notes runs as finished that add nothing to the totals.
    pub(super) fn close_for_good(&mut self, ids: impl IntoIterator<Item = u32>) {
        ids.into_iter().for_each(|id| self.count_once((id, String::new(), false, u32::MAX)));
    }

    fn count_once(&mut self, run: ContinuedRun) {
        match self.continued.binary_search_by_key(&run.0, |known| known.0) {
            Ok(place) => {
                let (_, game, won, played_ms) = &mut self.continued[place];
                // A copy that counts outranks one that does not, with its own length.
                if (&run.1, run.3) > (game, *played_ms) {
                    (*game, *played_ms) = (run.1, run.3);
                }
                *won |= run.2;
            }
            Err(place) => self.continued.insert(place, run),
        }
    }

    /// Forgets one game's records, or all.
    pub fn reset(&mut self, game: Option<&str>) {
        self.install = Random::new(self.install).any();
        let Some(game) = game else {
            *self = Records::new(self.install);
            return;
        };
        self.boards.retain(|board| board.key.game != game);
        self.tallies.retain(|tally| tally.game != game);
        self.continued.retain(|run| run.1 != game);
        self.calendar.forget_results(game);
    }

    pub(super) fn merge(&mut self, other: &Records) {
        other.stages.iter().for_each(|(stage, &stars)| self.raise_stars(stage, stars));
        other.continued.iter().for_each(|run| self.count_once(run.clone()));
        for Tally { game, install, totals: theirs } in &other.tallies {
            let ours = self.tally(game, *install);
            ours.runs = ours.runs.max(theirs.runs);
            ours.wins = ours.wins.max(theirs.wins);
            ours.played_ms = ours.played_ms.max(theirs.played_ms);
        }
        other.boards.iter().rev().for_each(|board| self.merge_board(board.clone()));
        self.calendar.merge(&other.calendar);
    }

    pub(super) fn merge_board(&mut self, board: Board) {
        match self.boards.iter_mut().find(|ours| ours.key == board.key) {
            Some(ours) => ours.merge(&board),
            None => self.boards.insert(0, board),
        }
    }

    fn tally(&mut self, game: &str, install: u32) -> &mut Totals {
        let known = self.tallies.iter().position(|t| t.game == game && t.install == install);
        let index = known.unwrap_or_else(|| {
            self.tallies.push(Tally { game: game.into(), install, totals: Totals::default() });
            self.tallies.len() - 1
        });
        &mut self.tallies[index].totals
    }
}

impl Totals {
    fn of_one(won: bool, played_ms: u32) -> Totals {
        Totals { runs: 1, wins: won.into(), played_ms: played_ms.into() }
    }

    fn plus(self, other: Totals) -> Totals {
        Totals {
            runs: self.runs.saturating_add(other.runs),
            wins: self.wins.saturating_add(other.wins),
            played_ms: self.played_ms.saturating_add(other.played_ms),
        }
    }
}
