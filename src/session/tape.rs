//! A game with its inputs still to come. Played on, it does exactly what the run did.
//!
//! The session keeps one a few seconds behind the live game. That costs no copying in play, and at
//! the end it is both the replay and the way to take a cancelled touch back.

use std::collections::VecDeque;

use crate::base::geom::Rect;
use crate::base::output::Latency;
use crate::base::time::{Tick, Time};
use crate::games::{Cue, Game, Input, Move, Phase};

/// How long a game has to show its ending. With the results' own guard against late taps, a new
/// run is still one tap away within a second.
pub const OUTRO: Time = Time::from_ms(700);
/// Room for the few seconds behind the live game, of two thumbs that each move 360 times a second.
pub const USUAL_ENTRIES: usize = 2400;

#[derive(Clone, Copy)]
pub struct Entry {
    /// The run's clock when it was handed to the game.
    pub clock: Time,
    pub event: Event,
}

#[derive(Clone, Copy)]
pub enum Event {
    Input {
        input: Input,
        at: Time,
        area: Rect,
    },
    /// Only on the tape of a past run, in place of its inputs.
    Move(Move),
    Latency(Latency),
    CountPause,
    Interrupt,
    Help,
}

/// A game, and how many steps it has run.
pub struct Stepped {
    pub game: Box<dyn Game>,
    pub tick: Tick,
}

impl Clone for Stepped {
    fn clone(&self) -> Stepped {
        Stepped { game: self.game.duplicate(), tick: self.tick }
    }
}

impl Stepped {
    pub fn step_to(&mut self, clock: Time, cues: &mut Vec<Cue>) {
        while self.tick < clock.tick() && self.game.phase() == Phase::Playing {
            let earlier = cues.len();
            self.game.step(cues);
            self.tick += 1;
            for cue in &mut cues[earlier..] {
                if let Cue::Sound(sound) = cue {
                    *sound = sound.late_by((clock - Time::of_tick(self.tick)).ms().into());
                }
            }
        }
    }

    pub fn apply(&mut self, entry: Entry, cues: &mut Vec<Cue>) {
        self.step_to(entry.clock, cues);
        match entry.event {
            // A log from outside may go on after its end.
            _ if self.game.phase().is_over() => {}
            Event::Move(made) => self.game.play(made, cues),
            Event::Input { input, at, area } => self.game.input(input, at, area, cues),
            Event::Latency(latency) => self.game.set_latency(latency),
            Event::CountPause => self.game.count_pause(),
            Event::Interrupt => self.game.interrupt(),
            Event::Help => self.game.accept_help(),
        }
    }
}

#[derive(Clone)]
pub struct Tape {
    pub head: Stepped,
    pub entries: VecDeque<Entry>,
    /// It plays no further than this, on the run's clock.
    pub end: Time,
}

impl Tape {
    pub fn new(head: Stepped) -> Tape {
        Tape { head, entries: VecDeque::with_capacity(USUAL_ENTRIES), end: Time::from_ms(u32::MAX) }
    }

    pub fn has_ended(&self) -> bool {
        let can_step = self.head.game.phase() == Phase::Playing && self.head.tick < self.end.tick();
        self.entries.is_empty() && !can_step
    }

    pub fn play_to(&mut self, clock: Time, cues: &mut Vec<Cue>) {
        while let Some(&entry) = self.entries.front().filter(|entry| entry.clock <= clock) {
            self.entries.pop_front();
            self.head.apply(entry, cues);
        }
        self.head.step_to(clock.min(self.end), cues);
    }

    /// Plays on with nobody listening.
    pub fn skip_to(&mut self, clock: Time, cues: &mut Vec<Cue>) {
        let heard = cues.len();
        self.play_to(clock, cues);
        cues.truncate(heard);
    }
}
