//! The run that set each board's record, kept beside the save so that it can be raced and watched.
//! A run is tied to its score, so one whose score is no longer a record is never shown.

use nanoserde::{DeJson, SerJson};

use super::board::Score;
use super::{Board, Records};
use crate::base::json;

/// Past this, the runs that were set longest ago go. Their scores stay.
const MOST_BYTES: usize = 500_000;
/// More than a run takes in the file, beside its log.
const ENTRY_BYTES: usize = 160;

#[derive(Clone, Default, PartialEq, SerJson, DeJson)]
pub struct BestRuns {
    /// Oldest first.
    runs: Vec<BestRun>,
}

#[derive(Clone, PartialEq, SerJson, DeJson)]
pub struct BestRun {
    game: String,
    score: Score,
    pub seed: u32,
    /// As `session::Log` writes it.
    pub log: String,
}

impl BestRun {
    fn is_of(&self, board: &Board) -> bool {
        board.top.first() == Some(&self.score) && board.key.game == self.game
    }
}

impl BestRuns {
    /// A damaged file holds none.
    pub fn decode(bytes: &[u8]) -> BestRuns {
        json::parse(&String::from_utf8_lossy(bytes)).unwrap_or_default()
    }

    pub fn encode(&self) -> Vec<u8> {
        self.serialize_json().into_bytes()
    }

    pub fn of(&self, board: &Board) -> Option<&BestRun> {
        self.runs.iter().find(|run| run.is_of(board))
    }

    /// For a board that has a record.
    pub fn add(&mut self, board: &Board, seed: u32, log: String) {
        let run = BestRun { game: board.key.game.clone(), score: board.top[0], seed, log };
        self.merge(BestRuns { runs: vec![run] });
    }

    pub fn merge(&mut self, other: BestRuns) {
        for run in other.runs {
            if !self.runs.iter().any(|ours| (&ours.game, ours.score) == (&run.game, run.score)) {
                self.runs.push(run);
            }
        }
        let mut bytes = 0;
        let fitting = self.runs.iter().rev().take_while(|run| {
            bytes += run.log.len() + ENTRY_BYTES;
            bytes <= MOST_BYTES
        });
        self.runs.drain(..self.runs.len() - fitting.count());
    }

    pub fn drop_beaten(&mut self, records: &Records) {
        self.runs.retain(|run| records.boards.iter().any(|board| run.is_of(board)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::time::Date;
    use crate::store::Day;

    #[test]
    fn the_file_stays_within_its_limit_and_keeps_the_newest() {
        let (mut kept, date) =
            (BestRuns::default(), Day(Date::from_ordinal_date(2027, 1).unwrap()));
        for serial in 0..300 {
            let score = Score { date, serial, install: !0, value: !0, run: Some(!0) };
            let run = BestRun { game: "pacman".into(), score, seed: !0, log: "A".repeat(2000) };
            kept.merge(BestRuns { runs: vec![run.clone(), run] });
        }
        assert!((MOST_BYTES * 9 / 10..=MOST_BYTES).contains(&kept.encode().len()));
        let serials = kept.runs.iter().map(|run| run.score.serial);
        assert!(serials.eq(300 - kept.runs.len() as u32..300));
        assert!(BestRuns::decode(&kept.encode()) == kept);
    }
}
