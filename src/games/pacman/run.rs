//! One run: the world, the fingers on it, and what is remembered only to draw it.

use nanoserde::{DeJson, SerJson};

use super::controls::{Controls, Steering};
use super::layout::{Layout, Side};
use super::offer::{self, Chooser};
use super::rules::grid::{CELL, DIRECTIONS};
use super::rules::saved::SavedWorld;
use super::rules::{Event, World, WorldPhase};
use super::view::{self, Scene, Traces};
use super::{modes, pulse, report, sounds};
use crate::base::event::TouchPhase;
use crate::base::geom::{Direction, Rect};
use crate::base::json::{self, Object};
use crate::base::sound::{Haptic, Sound};
use crate::base::time::Time;
use crate::base::words::{Message, Words};
use crate::draw::Frame;
use crate::games::{
    Cue, Game, Hud, Input, Move, Outcome, Phase, Piece, Progress, Setup, Snapshot, Start, Target,
    View,
};

const KEYS: [(Direction, &str, Message); 4] = [
    (Direction::Up, "dpad.up", msg!("pacman-up")),
    (Direction::Left, "dpad.left", msg!("pacman-left")),
    (Direction::Down, "dpad.down", msg!("pacman-down")),
    (Direction::Right, "dpad.right", msg!("pacman-right")),
];

/// The codes of moves. A turn is its place in `DIRECTIONS`, plus this if it is a drag's second leg.
const SECOND_LEG: u16 = 4;
const BEGIN: u16 = 2 * SECOND_LEG;
/// Plus the power's place in the offer.
const CHOOSE: u16 = BEGIN + 1;

#[derive(Clone)]
struct PacMan {
    world: World,
    started: bool,
    dpad: Option<Side>,
    controls: Controls,
    chooser: Chooser,
    traces: Traces,
}

#[derive(SerJson, DeJson)]
struct SavedRun {
    started: bool,
    world: SavedWorld,
}

pub fn start(start: &Start) -> Box<dyn Game> {
    let (variant, pace) = modes::rules_of(&start.setup);
    let world = World::new(variant, pace, start.seed);
    PacMan::boxed(&start.setup, world, false)
}

pub fn restore(start: &Start, snapshot: Snapshot) -> Option<Box<dyn Game>> {
    let saved: SavedRun = json::parse(snapshot.text)?;
    let (variant, pace) = modes::rules_of(&start.setup);
    let world = saved.world.read(variant, pace, start.seed, snapshot.played.tick())?;
    Some(PacMan::boxed(&start.setup, world, saved.started))
}

impl PacMan {
    fn boxed(setup: &Setup, world: World, started: bool) -> Box<dyn Game> {
        Box::new(PacMan {
            traces: Traces::new(&world),
            world,
            started,
            dpad: modes::dpad_side(setup),
            controls: Controls::default(),
            chooser: Chooser::default(),
        })
    }

    fn layout(&self, area: Rect) -> Layout {
        Layout::new(area, &self.world, self.dpad)
    }

    fn announce(&self, event: Event, cues: &mut Vec<Cue>) {
        let (jingle, haptic) = match event {
            // The session sounds the end of the run.
            Event::Caught | Event::Cleared if self.phase().is_over() => return,
            Event::Dot(_) if self.world.tally.dots % 2 == 1 => (&sounds::DOT, None),
            Event::Dot(_) => (&sounds::DOT_AGAIN, None),
            Event::Pellet => (&sounds::PELLET, Some(Haptic::Tap)),
            Event::Ghost(_) => (&sounds::GHOST, Some(Haptic::Tap)),
            Event::Fruit(_) => (&sounds::FRUIT, Some(Haptic::Tap)),
            Event::Refill(_) => (&sounds::REFILL, None),
            Event::ExtraLife => (&sounds::EXTRA_LIFE, None),
            Event::Shielded => (&sounds::SHIELD, Some(Haptic::Thud)),
            Event::Caught => (&sounds::CAUGHT, Some(Haptic::Thud)),
            Event::Cleared => (&sounds::LEVEL, None),
        };
        cues.push(Cue::Sound(Sound::Jingle(jingle)));
        cues.extend(haptic.map(Cue::Haptic));
        if matches!(event, Event::Caught | Event::Shielded | Event::Cleared) {
            cues.push(Cue::Checkpoint);
        }
    }

    fn keep_the_beat(&mut self, cues: &mut Vec<Cue>) {
        if let Some(beat) = pulse::due(&self.world, self.traces.beat) {
            self.traces.beat = Some(beat);
            cues.push(Cue::Sound(Sound::Jingle(match beat.danger {
                _ if beat.is_hunt => &sounds::PULSE_HUNT,
                ..35 => &sounds::PULSE_CALM,
                35..70 => &sounds::PULSE_WARY,
                _ => &sounds::PULSE_URGENT,
            })));
        }
    }

    fn begin(&mut self, cues: &mut Vec<Cue>) {
        if !std::mem::replace(&mut self.started, true) {
            cues.extend([Cue::Sound(Sound::Jingle(&sounds::START)), self.moved(BEGIN)]);
        }
    }

    fn steer(&mut self, direction: Direction, is_second_leg: bool, at: Time, cues: &mut Vec<Cue>) {
        self.begin(cues);
        let before = self.world.player;
        self.world.steer(direction, is_second_leg);
        self.traces.note_steering(direction, at);
        // A drag asks for the same turn many times over.
        if self.world.player != before {
            let place = DIRECTIONS.iter().take_while(|other| **other != direction).count();
            cues.push(self.moved(place as u16 + SECOND_LEG * u16::from(is_second_leg)));
        }
    }

    fn is_choosing(&self) -> bool {
        self.world.phase == WorldPhase::Choosing
    }

    fn choose(&mut self, place: usize, cues: &mut Vec<Cue>) {
        if self.world.choose(place).is_some() {
            self.interrupt();
            let sound = Cue::Sound(Sound::Jingle(&sounds::POWER));
            let made = self.moved(CHOOSE + place as u16);
            cues.extend([made, sound, Cue::Haptic(Haptic::Tap), Cue::Checkpoint]);
        }
    }

    fn moved(&self, code: u16) -> Cue {
        Cue::Move(Move { code, at: Time::of_tick(self.world.tick) })
    }
}

impl Game for PacMan {
    fn phase(&self) -> Phase {
        match self.started {
            false => Phase::Ready,
            true if self.world.is_won() => Phase::Won,
            true if self.world.is_lost() => Phase::Lost,
            true => Phase::Playing,
        }
    }

    fn step(&mut self, cues: &mut Vec<Cue>) {
        self.traces.note_places(&self.world);
        for event in self.world.step().iter() {
            self.traces.note(event, &self.world);
            self.announce(event, cues);
        }
        self.keep_the_beat(cues);
    }

    fn input(&mut self, input: Input, at: Time, area: Rect, cues: &mut Vec<Cue>) {
        if self.is_choosing() {
            if let Some(place) = self.chooser.input(input, at, area, &self.world) {
                self.choose(place, cues);
            }
            return;
        }
        let steering = match input {
            Input::Arrow(direction) => Some(Steering::Swipe(direction)),
            Input::Touch(touch) => {
                if touch.phase == TouchPhase::Down {
                    self.begin(cues);
                }
                self.controls.touch(touch, at, self.layout(area).dpad)
            }
        };
        let Some(steering) = steering else { return };
        self.steer(steering.direction(), matches!(steering, Steering::SecondLeg(_)), at, cues);
        if matches!(steering, Steering::Key(_)) {
            cues.push(Cue::Haptic(Haptic::Tap));
        }
    }

    fn play(&mut self, Move { code, at }: Move, cues: &mut Vec<Cue>) {
        match code {
            ..BEGIN => {
                self.steer(DIRECTIONS[usize::from(code % SECOND_LEG)], code >= SECOND_LEG, at, cues)
            }
            BEGIN => self.begin(cues),
            CHOOSE.. => self.choose(usize::from(code - CHOOSE), cues),
        }
    }

    fn progress(&self, now: Time) -> Progress {
        let (world, score) = (&self.world, self.world.tally.score);
        let piece = Piece {
            board: world.maze().id,
            at: view::glide(world, self.traces.player, world.player.at, now),
            heading: world.player.heading,
        };
        let piece = (self.phase() == Phase::Playing).then_some(piece);
        Progress { score, count: score, race_clock: now, piece, ..Progress::default() }
    }

    fn is_waiting(&self) -> bool {
        !self.started || self.is_choosing()
    }

    fn interrupt(&mut self) {
        (self.controls, self.chooser) = Default::default();
        self.traces = Traces::new(&self.world);
    }

    fn hud(&self, view: &View) -> Hud {
        report::hud(&self.world, view.words)
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        let scene = Scene {
            world: &self.world,
            traces: &self.traces,
            started: self.started,
            held_key: self.controls.held_key(),
            chooser: self.chooser,
            view,
        };
        scene.draw(&self.layout(view.area), frame);
    }

    fn spotlight(&self, view: &View) -> Rect {
        let (maze, rows) = (self.layout(view.area).maze, self.world.maze().height as f32);
        let (h, down) = (0.4 * maze.h, (self.world.player.at.y as f32 / CELL as f32 + 0.5) / rows);
        Rect { y: maze.y + (down * maze.h - h / 2.0).clamp(0.0, maze.h - h), h, ..maze }
    }

    fn targets(&self, area: Rect, add: &mut dyn FnMut(Target)) {
        if self.is_choosing() {
            offer::targets(&self.world, area, add);
        } else if let Some(dpad) = self.layout(area).dpad {
            for (direction, id, label) in KEYS {
                let rect = dpad.key(direction);
                add(Target { id, label, rect });
            }
        }
    }

    fn outcome(&self, words: &Words) -> Outcome {
        report::outcome(&self.world, words)
    }

    fn figure(&self, name: &str) -> Option<u32> {
        report::figure(&self.world, name)
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn snapshot(&self) -> String {
        let saved = SavedRun { started: self.started, world: SavedWorld::of(&self.world) };
        saved.serialize_json()
    }

    fn report(&self, _: &View, object: Object) -> Object {
        report::to_driver(&self.world, object)
    }
}
