//! A run of Simon as the session holds it: touches become presses, and presses light and sound.

use super::rules::{Pad, Rounds, Turn};
use super::state::{Light, Simon};
use super::view::Layout;
use super::{modes, pad_tones, saved, sounds, summary, view};
use crate::base::event::TouchPhase;
use crate::base::geom::Rect;
use crate::base::json::Object;
use crate::base::output::Latency;
use crate::base::sound::Haptic;
use crate::base::time::Time;
use crate::base::words::{Message, Words};
use crate::draw::Frame;
use crate::games::{
    Cue, Game, Hud, Input, Move, Outcome, Phase, Progress, Prompt, Snapshot, Start, Target, View,
};

const PAD_IDS: [&str; 4] = ["pad.0", "pad.1", "pad.2", "pad.3"];
const PAD_NAMES: [Message; 4] =
    [msg!("simon-circle"), msg!("simon-triangle"), msg!("simon-square"), msg!("simon-diamond")];
/// The briefest tap lights its pad for this long.
const SHORTEST_LIGHT: Time = Time::from_ms(160);
/// A finger that stays on a pad for longer than this is holding the phone.
const LONGEST_TAP: Time = Time::from_ms(600);
/// The code of a move is its pad, or this for a touch beside the pads that starts the run.
const NO_PAD: u16 = 4;

pub fn start(start: &Start) -> Box<dyn Game> {
    Box::new(Simon::new(Rounds::new(modes::rules_of(start))))
}

pub fn restore(start: &Start, snapshot: Snapshot) -> Option<Box<dyn Game>> {
    let run = saved::read(modes::rules_of(start), snapshot.text, snapshot.played)?;
    Some(Box::new(Simon::new(run)))
}

impl Simon {
    fn press(&mut self, pad: Option<Pad>, finger: Option<u64>, at: Time, cues: &mut Vec<Cue>) {
        let (ms, before) = (self.run.tone_ms(), self.run.turn);
        if pad.is_some() || before == Turn::Ready {
            cues.push(Cue::Move(Move { code: pad.map_or(NO_PAD, u16::from), at }));
        }
        match pad {
            _ if before == Turn::Ready => self.run.show_all(),
            Some(pad) if self.run.press(pad, at) => {
                let until = at + SHORTEST_LIGHT;
                self.lights[usize::from(pad)] = Light { finger, until: Some(until) };
                cues.extend([Cue::Sound(sounds::tone(pad, ms)), Cue::Haptic(Haptic::Tap)]);
                // A kill must bring back neither the showing nor the choice of a pad.
                if matches!(before, Turn::Watch { .. } | Turn::Add { .. }) {
                    cues.push(Cue::Checkpoint);
                }
            }
            Some(_) => self.early_press = Some(at),
            None => {}
        }
    }

    fn release(&mut self, finger: u64, at: Time) {
        for light in &mut self.lights {
            if light.finger.take_if(|holder| *holder == finger).is_some() {
                light.until = light.until.max(Some(at));
            }
        }
    }
}

impl Game for Simon {
    fn phase(&self) -> Phase {
        match self.run.turn {
            Turn::Ready => Phase::Ready,
            Turn::Won { .. } => Phase::Won,
            Turn::Lost { .. } => Phase::Lost,
            Turn::Repeat { .. } if self.is_demonstration => Phase::Lost,
            _ => Phase::Playing,
        }
    }

    fn step(&mut self, cues: &mut Vec<Cue>) {
        let took_presses = self.run.takes_presses();
        let send_until = self.run.tick + 1 + self.tone_lead;
        if let Some((due, pad)) = self.run.coming().find(|(due, _)| *due > self.sent_until) {
            if due <= send_until {
                self.sent_until = due;
                cues.push(Cue::Sound(sounds::tone(pad, self.run.tone_ms())));
            }
        }
        if self.run.step().is_some() {
            // A thumb left on a pad must not be mistaken for part of the sequence.
            self.lights = Default::default();
        }
        if self.run.takes_presses() && !took_presses {
            cues.push(Cue::Checkpoint);
        }
    }

    fn input(&mut self, input: Input, at: Time, area: Rect, cues: &mut Vec<Cue>) {
        match input {
            Input::Touch(touch) => match touch.phase {
                TouchPhase::Down => {
                    self.release(touch.id, at);
                    match Layout::of(area).pad_at(touch.at) {
                        Some(pad) if self.run.is_changing_hands() => {
                            self.landing = Some((touch.id, pad, at))
                        }
                        pad => self.press(pad, Some(touch.id), at, cues),
                    }
                }
                TouchPhase::Up | TouchPhase::Cancel => {
                    let landing = self.landing.take_if(|(finger, ..)| *finger == touch.id);
                    let is_tap = |since| touch.phase == TouchPhase::Up && at - since <= LONGEST_TAP;
                    if let Some((_, pad, _)) = landing.filter(|&(.., since)| is_tap(since)) {
                        self.press(Some(pad), None, at, cues);
                    }
                    self.release(touch.id, at)
                }
                TouchPhase::Move => {}
            },
            Input::Arrow(direction) => self.press(Some(direction.key()), None, at, cues),
        }
    }

    fn play(&mut self, Move { code, at }: Move, cues: &mut Vec<Cue>) {
        self.press((code < NO_PAD).then_some(code as Pad), None, at, cues);
    }

    fn progress(&self, now: Time) -> Progress {
        let (score, goal) = (self.run.score, self.run.rules.goal);
        Progress { score, count: score, goal, race_clock: now, ..Progress::default() }
    }

    fn is_waiting(&self) -> bool {
        match self.run.turn {
            Turn::Ready | Turn::HandOver { .. } => true,
            Turn::Repeat { .. } | Turn::Add { .. } => self.run.rules.limit.is_none(),
            _ => false,
        }
    }

    fn set_latency(&mut self, latency: Latency) {
        self.tone_lead = (latency.sound - latency.screen).tick();
    }

    fn interrupt(&mut self) {
        (self.lights, self.early_press, self.run.input_lag, self.sent_until) = Default::default();
        self.landing = None;
    }

    fn hud(&self, view: &View) -> Hud {
        summary::hud(&self.run, view)
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        view::draw(self, view, frame);
    }

    fn spotlight(&self, view: &View) -> Rect {
        Layout::of(view.area).console()
    }

    fn targets(&self, area: Rect, add: &mut dyn FnMut(Target)) {
        for (pad, rect) in Layout::of(area).pads.into_iter().enumerate() {
            let (id, label) = (PAD_IDS[pad], PAD_NAMES[pad]);
            add(Target { id, label, rect });
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        pad_tones::prompt(&self.run)
    }

    fn outcome(&self, words: &Words) -> Outcome {
        summary::outcome(&self.run, words)
    }

    fn help(&self) -> Option<Message> {
        self.run.can_help().then_some(msg!("simon-help"))
    }

    fn accept_help(&mut self) {
        if self.run.can_help() {
            self.run.was_helped = true;
            self.run.show_all();
        }
    }

    fn demonstration(&self) -> Option<Box<dyn Game>> {
        if self.phase() != Phase::Lost {
            return None;
        }
        let mut demonstration = Simon { tone_lead: self.tone_lead, ..Simon::new(self.run.clone()) };
        (demonstration.is_demonstration, demonstration.run.tick, demonstration.run.rules.limit) =
            (true, 0, None);
        demonstration.run.show_all();
        Some(Box::new(demonstration))
    }

    fn figure(&self, name: &str) -> Option<u32> {
        (name == "level").then_some(self.run.score)
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn snapshot(&self) -> String {
        saved::write(&self.run)
    }

    fn report(&self, view: &View, object: Object) -> Object {
        let run = &self.run;
        let watching = matches!(run.turn, Turn::Ready | Turn::Watch { .. });
        // The glow of a round's last press is no part of the next round.
        let pressed = (0..4u8).filter(|&pad| {
            !watching
                && self.phase() != Phase::Lost
                && self.lights[usize::from(pad)].is_on(view.now)
        });
        let pressed = pressed.max_by_key(|&pad| self.lights[usize::from(pad)].until);
        object
            .with("score", &run.score)
            .with("level", &run.level)
            .with("turn", if watching { "watch" } else { "repeat" })
            .with("done", &run.done())
            .with("lit", &self.shown(view).or(pressed))
            .with("player", &run.player())
            .with("adding", &matches!(run.turn, Turn::Add { .. }))
            .with("passing", &run.is_changing_hands())
    }
}
