//! Watching a run again: the whole of it, its last seconds slowly and in silence, or a game's
//! demonstration.

use super::rival::PastRun;
use super::tape::{Entry, Event, Stepped, Tape, OUTRO};
use crate::base::event::{Touch, TouchPhase};
use crate::base::geom::Rect;
use crate::base::output::Latency;
use crate::base::recording::Playhead;
use crate::base::time::Time;
use crate::games::{Cue, Game, Input};

/// Slow enough to see a thumb land on the wrong lane at top speed.
const SLOWDOWN: u64 = 2;
const KEYFRAMES: u64 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Footage {
    Whole,
    Ending,
    /// It has no known end, and stops when its game does.
    Demonstration,
}

pub struct Replay {
    pub footage: Footage,
    /// As it stood at the start, for going back.
    source: Tape,
    /// The same at later times, so that seeking in a long run is quick.
    keyframes: Vec<(Time, Tape)>,
    tape: Tape,
    /// The host's time at which `clock` was right. None while it stands still.
    synced: Option<Time>,
    pub clock: Time,
}

impl Replay {
    pub(super) fn of_ending(source: Tape, end: Time, now: Time) -> Replay {
        Replay::new(Footage::Ending, Tape { end, ..source }, now)
    }

    pub fn of_demonstration(game: Box<dyn Game>, now: Time) -> Replay {
        Replay::new(Footage::Demonstration, Tape::new(Stepped { game, tick: 0 }), now)
    }

    /// `latency` is the watcher's.
    pub fn of_whole(run: &PastRun, latency: Latency, now: Time) -> Replay {
        let replay = Replay::new(Footage::Whole, run.tape(latency), now);
        let mut ahead = replay.source.clone();
        let keyframes = (1..KEYFRAMES).map(|part| {
            let at = Time::from_micros(run.length().micros() * part / KEYFRAMES);
            ahead.skip_to(at, &mut Vec::new());
            (at, ahead.clone())
        });
        Replay { keyframes: keyframes.collect(), ..replay }
    }

    fn new(footage: Footage, source: Tape, now: Time) -> Replay {
        let clock = Time::of_tick(source.head.tick);
        let (keyframes, synced) = (Vec::new(), Some(now));
        Replay { footage, tape: source.clone(), source, keyframes, synced, clock }
    }

    /// When the run ended, on its own clock.
    pub fn length(&self) -> Time {
        self.source.end
    }

    /// Plays on from where it stands, or from the start if it has finished.
    pub fn play(&mut self, now: Time) {
        if self.is_finished() {
            self.seek(Time::ZERO);
        }
        self.synced = Some(now);
    }

    pub fn pause(&mut self) {
        self.synced = None;
    }

    /// Goes to that time on the run's clock, or as near as it can.
    pub fn seek(&mut self, to: Time) {
        if to < self.clock {
            let keyframe = self.keyframes.iter().rfind(|(at, _)| *at <= to);
            self.tape = keyframe.map_or(&self.source, |(_, tape)| tape).clone();
        }
        self.clock = to.clamp(Time::of_tick(self.source.head.tick), self.length() + OUTRO);
        self.tape.skip_to(self.clock, &mut Vec::new());
    }

    pub fn advance(&mut self, now: Time, cues: &mut Vec<Cue>) {
        let Some(synced) = self.synced.filter(|synced| *synced < now) else { return };
        let (span, last) = (now - synced, self.length() + OUTRO);
        if self.footage == Footage::Ending {
            self.clock = last.min(self.clock + Time::from_micros(span.micros() / SLOWDOWN));
            self.tape.skip_to(self.clock, cues);
        } else {
            self.clock = last.min(self.clock + span);
            self.tape.play_to(self.clock, cues);
            cues.retain(|cue| matches!(cue, Cue::Sound(_)));
        }
        self.synced = (!self.is_finished()).then_some(now);
    }

    /// Shows the last picture at once. It is not for a demonstration.
    pub fn finish(&mut self) {
        self.seek(self.length() + OUTRO);
        self.pause();
    }

    pub fn is_playing(&self) -> bool {
        self.synced.is_some()
    }

    pub fn is_finished(&self) -> bool {
        match self.footage {
            Footage::Demonstration => self.game().phase().is_over(),
            Footage::Whole | Footage::Ending => self.clock == self.length() + OUTRO,
        }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.tape.head.game
    }

    /// The time to draw the game at. A run that the player ended has no ending to show.
    pub fn shown(&self) -> Time {
        match self.game().phase().is_over() {
            true => self.clock,
            false => self.clock.min(self.length()),
        }
    }

    /// Where the run's recording should be mixed.
    pub fn music(&self) -> Option<Playhead> {
        let is_heard =
            self.footage == Footage::Whole && self.is_playing() && !self.tape.has_ended();
        self.game().music(self.clock, Time::ZERO).filter(|_| is_heard)
    }

    /// The game's area at the last input. The window may have changed since.
    pub fn area(&self) -> Option<Rect> {
        self.source.entries.iter().rev().find_map(|entry| match entry.event {
            Event::Input { area, .. } => Some(area),
            _ => None,
        })
    }

    /// The touches so far, each with its age. They stop ageing when the run ends, so the last
    /// picture still shows the last ones.
    /// Without `all`, only one that ended the run is given.
    pub fn touches(&self, all: bool) -> impl Iterator<Item = (Touch, Time)> + '_ {
        let now = self.clock.min(self.length());
        let is_wanted = move |entry: &&Entry| all || entry.clock >= self.length();
        self.source.entries.iter().filter(is_wanted).filter_map(move |entry| match entry.event {
            Event::Input { input: Input::Touch(touch), at, .. }
                if entry.clock <= now && touch.phase != TouchPhase::Cancel =>
            {
                Some((touch, now - at))
            }
            _ => None,
        })
    }
}
