//! A game with a stage's goal laid over it. Its bar and its stars are the stage's, and it is won as
//! soon as the last star is earned, unless that would cut a song short.

use crate::base::geom::Rect;
use crate::base::jingle;
use crate::base::json::Object;
use crate::base::output::Latency;
use crate::base::recording::Playhead;
use crate::base::sound::Sound;
use crate::base::text::Text;
use crate::base::time::{Tick, Time};
use crate::base::words::{Message, Words};
use crate::draw::{Frame, Icon};
use crate::games::{
    Cue, Game, Hud, Input, Marks, Move, Outcome, Phase, Progress, Prompt, Stage, Target, View,
};

const STAR_LANDS: Time = Time::from_ms(300);

pub struct Staged {
    game: Box<dyn Game>,
    stage: &'static Stage,
    tick: Tick,
    stars: u8,
    /// When the newest came. None if that was before the run was saved.
    earned_at: Option<Time>,
}

impl Staged {
    /// `played` is the game's clock.
    pub fn new(game: Box<dyn Game>, stage: &'static Stage, played: Time) -> Staged {
        let staged = Staged { game, stage, tick: played.tick(), stars: 0, earned_at: None };
        Staged { stars: stage.stars_for(staged.count()), ..staged }
    }

    fn count(&self) -> u32 {
        self.game.figure(self.stage.figure.id).unwrap_or(0)
    }

    fn award(&mut self, at: Time, cues: &mut Vec<Cue>) {
        let stars = self.stage.stars_for(self.count());
        if stars > self.stars {
            (self.stars, self.earned_at) = (stars, Some(at));
            cues.push(Cue::Sound(Sound::Jingle(&jingle::STAR)));
        }
    }

    /// When the last star ended a game that would have gone on.
    fn cut_short_at(&self) -> Option<Time> {
        let has_all = usize::from(self.stars) == self.stage.marks.len();
        let would_go_on = self.game.phase() == Phase::Playing;
        self.earned_at.filter(|_| has_all && would_go_on && !self.stage.setup.follows_song())
    }

    /// A game that is cut short has no ending of its own to show, so its picture stands still.
    fn view<'a>(&self, view: &View<'a>) -> View<'a> {
        let stopped = self.cut_short_at().map(|at| at.max(Time::of_tick(self.tick)));
        View { now: stopped.map_or(view.now, |at| view.now.min(at)), best: None, ..*view }
    }
}

// A method that is added to `Game` with a default must be passed on here too.
#[deny(clippy::missing_trait_methods)]
impl Game for Staged {
    fn phase(&self) -> Phase {
        match self.game.phase() {
            _ if self.cut_short_at().is_some() => Phase::Won,
            Phase::Won if self.stars == 0 => Phase::Lost,
            phase => phase,
        }
    }

    fn step(&mut self, cues: &mut Vec<Cue>) {
        self.game.step(cues);
        self.tick += 1;
        self.award(Time::of_tick(self.tick), cues);
    }

    fn input(&mut self, input: Input, at: Time, area: Rect, cues: &mut Vec<Cue>) {
        self.game.input(input, at, area, cues);
        self.award(at, cues);
    }

    fn play(&mut self, made: Move, cues: &mut Vec<Cue>) {
        self.game.play(made, cues);
        self.award(made.at, cues);
    }

    fn progress(&self, now: Time) -> Progress {
        self.game.progress(now)
    }

    fn is_waiting(&self) -> bool {
        self.game.is_waiting()
    }

    fn set_latency(&mut self, latency: Latency) {
        self.game.set_latency(latency);
    }

    fn music(&self, now: Time, countdown: Time) -> Option<Playhead> {
        self.game.music(now, countdown)
    }

    fn count_pause(&mut self) {
        self.game.count_pause();
    }

    fn interrupt(&mut self) {
        self.game.interrupt();
    }

    fn hud(&self, view: &View) -> Hud {
        let Staged { stage, stars, earned_at, .. } = *self;
        let landing = earned_at.filter(|_| !view.reduce_motion);
        let landed = landing.map_or(1.0, |at| (view.now - at).part_of(STAR_LANDS));
        let own = self.game.hud(&self.view(view));
        Hud {
            // The game's own count would stand against the stage's.
            detail: if stage.setup.follows_song() { own.detail.clone() } else { Text::new() },
            progress: stage.progress(self.count()),
            pace: None,
            marks: (!stage.is_eased()).then_some(Marks { icon: Icon::Star, earned: stars, landed }),
            ..own
        }
    }

    fn spotlight(&self, view: &View) -> Rect {
        self.game.spotlight(&self.view(view))
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        self.game.draw(&self.view(view), frame);
    }

    fn targets(&self, area: Rect, add: &mut dyn FnMut(Target)) {
        self.game.targets(area, add);
    }

    fn prompt(&self) -> Option<Prompt> {
        self.game.prompt()
    }

    fn outcome(&self, words: &Words) -> Outcome {
        let own = self.game.outcome(words);
        let reason = match own.unranked {
            _ if self.cut_short_at().is_some() => tr!(words, "goal-reached").into(),
            // A stage's results have no line about records, where this would otherwise stand.
            Some(why) if self.game.phase() == Phase::Won => why.into(),
            _ => own.reason,
        };
        Outcome { reason, stars: Some(self.stars), crowns: None, badge: None, sequel: None, ..own }
    }

    fn figure(&self, name: &str) -> Option<u32> {
        self.game.figure(name)
    }

    fn pause_rule(&self, words: &Words) -> Option<Text> {
        self.game.pause_rule(words)
    }

    /// Help costs the record, and a stage has none to give up.
    fn help(&self) -> Option<Message> {
        None
    }

    fn accept_help(&mut self) {}

    fn demonstration(&self) -> Option<Box<dyn Game>> {
        self.game.demonstration().filter(|_| self.game.phase() == Phase::Lost)
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(Staged { game: self.game.duplicate(), ..*self })
    }

    fn snapshot(&self) -> String {
        self.game.snapshot()
    }

    fn report(&self, view: &View, object: Object) -> Object {
        let Staged { stage, stars, .. } = *self;
        let goal = Object::default()
            .with("id", stage.id)
            .with("figure", stage.figure.id)
            .with("count", &self.count())
            .with("marks", &stage.marks)
            .with("stars", &stars);
        self.game.report(&self.view(view), object.with("stage", &goal))
    }
}
