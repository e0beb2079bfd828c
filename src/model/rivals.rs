//! Whom a run is played against: the run that set its board's record, or a friend's from a message.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{song_title, Job, Model, NewRun, Notice};
use crate::base::song::Song;
use crate::games::challenge::{Challenge, Refusal};
use crate::games::{Setup, Start};
use crate::session::{Flaw, Invitation, Log, Opponent, Origin, PastRun, Plan, Session};
use crate::store::{BestRuns, Board, KeptFile};

/// In letters as a reader counts them, and in bytes, which keeps a link short.
const LONGEST_NAME: usize = 16;
const MOST_NAME_BYTES: usize = 64;

/// That text as a player's name: on one line, and no longer than fits.
pub fn player_name(text: &str) -> String {
    let line = song_title(text);
    let letters = line.trim_start().grapheme_indices(true).take(LONGEST_NAME);
    letters.take_while(|(at, it)| at + it.len() <= MOST_NAME_BYTES).map(|(_, it)| it).collect()
}

impl Model {
    /// The challenge that a message holds. None, with a notice, if it cannot be played.
    pub fn challenge_run(&mut self, message: &str) -> Option<NewRun> {
        let found = Invitation::find(message).map_err(|why| {
            self.notify(Notice::CodeRefused(match why {
                Refusal::NoCode => None,
                Refusal::Mistyped => Some(msg!("mistyped-code").into()),
                Refusal::Newer => Some(msg!("newer-code").into()),
                Refusal::TooLong => Some(msg!("message-too-long").into()),
            }))
        });
        let Invitation { challenge, name, song_title: title, log } = found.ok()?;
        let Challenge { setup, seed, target, is_of_earlier_rules, song } = challenge;
        let song = self.song_tagged(song);
        if song.is_none() && setup.follows_song() {
            self.notify(Notice::CodeRefused(Some(match song_title(&title) {
                title if title.is_empty() => msg!("song-missing").into(),
                title => msg!("named-song-missing", title = title),
            })));
            return None;
        }
        let (target, difference) = match log {
            None if is_of_earlier_rules => (None, Some(msg!("earlier-code"))),
            None | Some(Ok(_)) => (target, None),
            Some(Err(Flaw::Damaged)) => (target, Some(msg!("run-cut"))),
            Some(Err(Flaw::OtherRules)) => (target, Some(msg!("run-of-other-rules"))),
        };
        let run = self.new_run(setup, seed, song.as_deref(), Origin::Challenge { target });
        difference.into_iter().for_each(|why| self.notify(Notice::CodeDiffers(why)));
        let opponent = Opponent::Friend(player_name(&name).trim_end().into());
        Some(NewRun { opponent, rival: log.and_then(Result::ok), ..run })
    }

    /// A challenge against one of the player's own runs, on the same blocks, pads or mazes.
    pub fn race_run(&mut self, best: &PastRun) -> NewRun {
        let Start { setup, seed, song, .. } = &best.start;
        // `verify_rival` gives it its score to beat.
        let run = self.new_run(*setup, *seed, Some(&song.id), Origin::Challenge { target: None });
        NewRun { rival: Some(best.log.clone()), ..run }
    }

    /// Gives a new challenge the run that came with it. The score to beat is what that run comes to,
    /// whatever its message claims.
    pub(super) fn verify_rival(&mut self, plan: &mut Plan, log: Log) {
        let run = PastRun { start: plan.start.clone(), log };
        let target = run.value(self.words);
        if plan.origin.target().is_some_and(|claimed| !Challenge::agrees(claimed, target)) {
            self.notify(Notice::CodeDiffers(msg!("score-differs")));
        }
        (plan.origin, plan.rival) = (Origin::Challenge { target }, target.map(|_| Arc::new(run)));
    }

    /// Gives an ordinary or a daily run its board's best to race.
    pub(super) fn add_best_as_rival(&self, run: &mut Session) {
        let Plan { origin, start, .. } = &run.plan;
        if matches!(origin, Origin::Free | Origin::Daily(_)) && !start.setup.is_practice() {
            let board = self.records().board(&run.plan.board_key());
            if let Some(best) = board.and_then(|it| self.best_run(it, start.setup, &start.song)) {
                run.race(Arc::new(best));
            }
        }
    }

    pub fn has_best_run(&self, board: &Board) -> bool {
        self.best_runs.of(board).is_some()
    }

    /// The run that set the record of a board, whose setup and song are given.
    pub fn best_run(&self, board: &Board, setup: Setup, song: &Arc<Song>) -> Option<PastRun> {
        let kept = self.best_runs.of(board)?;
        let start = Start { setup, seed: kept.seed, song: song.clone(), aid: None };
        Some(PastRun { start, log: Log::from_text(&kept.log)? })
    }

    /// For a run of that value, with its board as it stands once the run is on record. One that only
    /// equals the record stands in for it, if the record has no run.
    pub(super) fn keep_if_best(
        &mut self,
        run: &Session,
        value: Option<u32>,
        board: Option<&Board>,
    ) {
        let lacks_it = |board: &&Board| board.best() == value && !self.has_best_run(board);
        if let Some((board, past)) = board.filter(lacks_it).zip(run.as_past_run()) {
            self.best_runs.add(board, past.start.seed, past.log.to_text());
            self.write_best_runs();
        }
    }

    pub(super) fn drop_beaten_runs(&mut self) {
        self.best_runs.drop_beaten(&self.save.profile.records);
    }

    /// With no board there is no record, and so nothing to read.
    pub(super) fn read_best_runs(&mut self) {
        self.has_read_best_runs = self.records().last_game().is_none();
        if !self.has_read_best_runs {
            self.start_job(Job::ReadBestRuns);
        }
    }

    /// Takes in the file. Runs that were set while it was being read go into it.
    pub(super) fn take_best_runs(&mut self, mut in_file: BestRuns) {
        self.has_read_best_runs = true;
        in_file.drop_beaten(self.records());
        let ours = std::mem::replace(&mut self.best_runs, in_file);
        self.merge_best_runs(ours);
    }

    pub(super) fn merge_best_runs(&mut self, mut more: BestRuns) {
        let before = self.best_runs.clone();
        more.drop_beaten(self.records());
        self.best_runs.merge(more);
        if self.best_runs != before {
            self.write_best_runs();
        }
    }

    /// A file that has not been read is never written over.
    pub(super) fn write_best_runs(&mut self) {
        if self.has_read_best_runs {
            self.keep_file(KeptFile::BestRuns, Some(self.best_runs.encode()));
        }
    }
}
