//! A finished run that can be played back, to be watched or raced.

use std::cmp::Ordering;

use super::log::Log;
use super::tape::{Stepped, Tape};
use crate::base::output::Latency;
use crate::base::time::Time;
use crate::base::words::Words;
use crate::games::{Cue, Game, Progress, Start};

/// Whom a run is played against.
#[derive(Clone, PartialEq)]
pub enum Opponent {
    OwnBest,
    /// With the name that they gave, which may be empty.
    Friend(String),
}

pub struct PastRun {
    pub start: Start,
    pub log: Log,
}

impl PastRun {
    pub fn length(&self) -> Time {
        Time::of_tick(self.log.end)
    }

    pub(super) fn tape(&self, latency: Latency) -> Tape {
        let head = Stepped { game: (self.start.setup.game.start)(&self.start), tick: 0 };
        Tape { head, entries: self.log.entries(latency).collect(), end: self.length() }
    }

    /// The log that packs smallest and still gives its result.
    pub fn shortest_log(self, words: &Words) -> Log {
        let shorter = PastRun { start: self.start.clone(), log: self.log.without_lag() };
        if shorter.value(words) == self.value(words) {
            shorter.log
        } else {
            self.log
        }
    }

    /// Plays it through, and gives its result in the mode's measure. None if it has none that counts.
    pub fn value(&self, words: &Words) -> Option<u32> {
        let mut tape = self.tape(Latency::default());
        tape.skip_to(self.length(), &mut Vec::new());
        let outcome = tape.head.game.outcome(words);
        outcome.value.filter(|_| outcome.unranked.is_none())
    }
}

/// A past run, as it is played beside another.
#[derive(Clone)]
pub struct Rival(Tape);

impl Rival {
    pub fn new(run: &PastRun) -> Rival {
        Rival(run.tape(Latency::default()))
    }

    /// Plays on to where it stood when its race clock showed what that of `game` does.
    pub fn keep_up(&mut self, game: &dyn Game, clock: Time, cues: &mut Vec<Cue>) {
        let race_clock = game.progress(clock).race_clock;
        let mut next = Time::of_tick(self.0.head.tick);
        loop {
            self.0.skip_to(next, cues);
            next = Time::of_tick(next.tick() + 1);
            if self.0.has_ended() || self.progress(next).race_clock > race_clock {
                return;
            }
        }
    }

    pub fn progress(&self, now: Time) -> Progress {
        let progress = self.0.head.game.progress(now);
        Progress { piece: progress.piece.filter(|_| now < self.0.end), ..progress }
    }
}

/// How far one run was ahead of another, from their start until both had ended.
pub struct Lead {
    /// One for each `Lead::STEP`.
    pub samples: Vec<i64>,
}

impl Lead {
    const STEP: Time = Time::from_ms(50);

    pub fn of(run: &PastRun, over: &PastRun) -> Lead {
        let (mut own, mut rival) = (run.tape(Latency::default()), Rival::new(over));
        let (mut samples, mut cues, mut clock) = (Vec::new(), Vec::new(), Time::ZERO);
        while !own.has_ended() || !rival.0.has_ended() {
            own.skip_to(clock, &mut cues);
            rival.keep_up(&*own.head.game, clock, &mut cues);
            let [mine, theirs] = [own.head.game.progress(clock), rival.progress(clock)];
            samples.push(i64::from(mine.count) - i64::from(theirs.count));
            clock = clock + Lead::STEP;
        }
        Lead { samples }
    }

    /// The last time that the run was on that side of the other, if it ever was.
    pub fn last(&self, side: Ordering) -> Option<Time> {
        let place = self.samples.iter().rposition(|lead| lead.cmp(&0) == side)?;
        Some(Time::from_micros((place as u64 + 1) * Lead::STEP.micros()))
    }
}
