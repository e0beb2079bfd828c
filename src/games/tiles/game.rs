//! A run of Tiles as the session holds it: touches go to the rules, and their verdicts become
//! music, vibrations and moments to show.

use super::accompanist::Accompanist;
use super::board::Board;
use super::figures::{self, FIGURES};
use super::moves::Deed;
use super::rules::{Attempt, End, Judgement, Mistake, TapResult};
use super::strip::Spot;
use super::timing::Grade;
use super::units::LINE;
use super::view::Moments;
use super::{intro, lane_tones, modes, pauses, saved, sounds, summary, view};
use crate::base::event::TouchPhase;
use crate::base::geom::Rect;
use crate::base::jingle::Jingle;
use crate::base::json::Object;
use crate::base::output::Latency;
use crate::base::recording::Playhead;
use crate::base::sound::{Haptic, Sound};
use crate::base::text::Text;
use crate::base::time::Time;
use crate::base::words::Words;
use crate::draw::Frame;
use crate::games::{
    Cue, Game, Hud, Input, Move, Outcome, Phase, Progress, Prompt, Snapshot, Start, Target, View,
};

/// A thumb that chases a block may land this far off the board, and still hit it.
const OVERSHOOT_DP: f32 = 8.0;
/// A key is a finger that stays down until the next key, since no release is reported for it.
const KEY_FINGER: u64 = u64::MAX;
/// A celebration is felt as a second pulse, this long after the tap's own.
const SECOND_PULSE: Time = Time::from_ms(80);

#[derive(Clone)]
struct Tiles {
    run: Attempt,
    accompanist: Accompanist,
    moments: Moments,
    second_pulse: Option<Time>,
}

pub fn start(start: &Start) -> Box<dyn Game> {
    Box::new(Tiles::new(Attempt::new(modes::course(start))))
}

pub fn restore(start: &Start, snapshot: Snapshot) -> Option<Box<dyn Game>> {
    Some(Box::new(Tiles::new(saved::read(modes::course(start), start.setup.revision(), snapshot)?)))
}

impl Tiles {
    fn new(run: Attempt) -> Tiles {
        Tiles {
            run,
            accompanist: Accompanist::default(),
            moments: Moments::default(),
            second_pulse: None,
        }
    }

    fn tap(&mut self, finger: u64, spot: Spot, on_board: bool, at: Time, cues: &mut Vec<Cue>) {
        self.lift(finger, false, cues);
        let deed = self.run.judge(spot, on_board, at);
        if self.run.has_begun() || matches!(deed, Deed::Hit(_)) {
            self.act(deed, Some((finger, spot)), at, cues);
        }
    }

    fn lift(&mut self, finger: u64, is_cancelled: bool, cues: &mut Vec<Cue>) {
        let held = self.run.strip.held().position(|(_, holder)| holder == finger);
        if let Some(place) = held {
            self.act(Deed::Release(place as u16), None, self.run.now(), cues);
        }
        if self.run.forget_finger(finger) && is_cancelled {
            self.act(Deed::TakeBack, None, self.run.now(), cues);
        }
    }

    /// Every change that the player makes to the run goes through here.
    fn act(&mut self, deed: Deed, touch: Option<(u64, Spot)>, at: Time, cues: &mut Vec<Cue>) {
        cues.push(Cue::Move(Move { code: deed.code(), at }));
        match deed {
            Deed::Release(place) => self.run.strip.release(place),
            Deed::TakeBack if self.run.take_slip_back() => {
                self.moments.mistake = None;
                cues.push(Cue::Checkpoint);
            }
            Deed::TakeBack => {}
            Deed::StartIntro => self.run.is_started |= self.run.course.has_intro(),
            Deed::SkipIntro => self.run.skip_intro(),
            _ => self.strike(deed, touch, at, cues),
        }
    }

    fn strike(&mut self, deed: Deed, touch: Option<(u64, Spot)>, at: Time, cues: &mut Vec<Cue>) {
        let was_paused = self.run.grace.is_some();
        match self.run.tap(deed, touch, at) {
            TapResult::Hit(judgement) => {
                self.answer(&judgement, at, cues);
                // Without a save here, a kill would give a free second try from the last pause.
                cues.extend((was_paused && self.run.end.is_none()).then_some(Cue::Checkpoint));
            }
            TapResult::Early => self.moments.early = Some(at),
            TapResult::Wrong(mistake) => self.show(mistake, at, cues),
            TapResult::Ignored => {}
        }
    }

    fn answer(&mut self, judgement: &Judgement, at: Time, cues: &mut Vec<Cue>) {
        if !self.run.course.is_recorded() {
            self.accompanist.answer(&self.run, judgement, at, cues);
        }
        cues.push(Cue::Haptic(Haptic::Tap));
        self.moments.hit(judgement, at);
        // The last hit has the sound of the win.
        if self.run.end.is_some() {
            return;
        }
        let is_award = judgement.award || judgement.won_heart;
        if is_award || judgement.milestone {
            cues.extend(self.jingle(if is_award { &sounds::AWARD } else { &sounds::COMBO }));
            self.second_pulse = Some(at + SECOND_PULSE);
        } else if judgement.grade == Some(Grade::Good) && !self.run.plays_ahead() {
            cues.extend(self.jingle(&sounds::OFF_BEAT));
        }
    }

    /// The session gives a loss its sound and thud, but does not hear of a forgiven mistake.
    fn show(&mut self, mistake: Mistake, at: Time, cues: &mut Vec<Cue>) {
        self.moments.mistake = Some((mistake, at));
        self.accompanist.slip();
        if self.run.end.is_none() {
            cues.extend(self.jingle(&sounds::SLIP));
            cues.push(Cue::Haptic(Haptic::Thud));
            // A kill must not give the heart back.
            cues.extend(self.run.hearts().map(|_| Cue::Checkpoint));
        }
    }

    /// None is played over a recording, where it would be out of tune.
    fn jingle(&self, jingle: &'static Jingle) -> Option<Cue> {
        (!self.run.course.is_recorded()).then_some(Cue::Sound(Sound::Jingle(jingle)))
    }
}

impl Game for Tiles {
    fn phase(&self) -> Phase {
        match self.run.end {
            Some((End::Finished, _)) => Phase::Won,
            Some((End::Lost(_), _)) => Phase::Lost,
            None if self.run.has_begun() => Phase::Playing,
            None => Phase::Ready,
        }
    }

    fn step(&mut self, cues: &mut Vec<Cue>) {
        let (events, now) = (self.run.step(), self.run.now());
        if !self.run.course.is_recorded() {
            self.accompanist.step(&self.run, cues);
        }
        if let Some(mistake) = events.missed {
            self.show(mistake, now, cues);
        }
        if events.hold_done {
            cues.extend(self.jingle(&sounds::HELD));
        }
        if self.second_pulse.take_if(|due| now >= *due).is_some() || events.hold_paid {
            cues.push(Cue::Haptic(Haptic::Tap));
        }
    }

    fn input(&mut self, input: Input, at: Time, area: Rect, cues: &mut Vec<Cue>) {
        let board = Board::new(area);
        let reach = board.rect.inset(-OVERSHOOT_DP, -OVERSHOOT_DP);
        let is_waiting = self.run.course.has_intro() && !self.run.has_begun();
        let can_skip = self.run.skips_to().is_some();
        match input {
            Input::Arrow(_) if is_waiting => self.act(Deed::StartIntro, None, at, cues),
            Input::Arrow(_) if can_skip => self.act(Deed::SkipIntro, None, at, cues),
            Input::Touch(touch) => match touch.phase {
                TouchPhase::Down if is_waiting && reach.contains(touch.at) => {
                    self.act(Deed::StartIntro, None, at, cues)
                }
                TouchPhase::Down if can_skip && intro::skip_button(area).contains(touch.at) => {
                    self.act(Deed::SkipIntro, None, at, cues)
                }
                TouchPhase::Down if board.is_near(touch.at, OVERSHOOT_DP) => {
                    let on_board = board.is_near(touch.at, 0.0);
                    self.tap(touch.id, board.spot(touch.at), on_board, at, cues);
                }
                TouchPhase::Up | TouchPhase::Cancel => {
                    self.lift(touch.id, touch.phase == TouchPhase::Cancel, cues)
                }
                TouchPhase::Down | TouchPhase::Move => {}
            },
            Input::Arrow(direction) => {
                if let Some(spot) = self.run.key_spot(direction.key(), at) {
                    self.tap(KEY_FINGER, spot, true, at, cues);
                }
            }
        }
    }

    fn play(&mut self, Move { code, at }: Move, cues: &mut Vec<Cue>) {
        self.act(Deed::of(code), None, at, cues);
    }

    fn progress(&self, now: Time) -> Progress {
        let (run, score) = (&self.run, &self.run.score);
        Progress {
            score: score.points,
            hits: Some(score.hits),
            count: run.count(),
            race_clock: run.rivals_clock(now),
            ..Progress::default()
        }
    }

    fn set_latency(&mut self, latency: Latency) {
        self.run.latency = latency;
    }

    fn music(&self, now: Time, countdown: Time) -> Option<Playhead> {
        self.run.playhead(now, countdown)
    }

    fn count_pause(&mut self) {
        if !self.run.counts_pauses() {
            return;
        }
        if self.run.pauses.count == pauses::ALLOWED {
            let values = FIGURES.iter().filter_map(|figure| figures::value(&self.run, figure.id));
            self.run.pauses.final_figures = values.collect();
        }
        self.run.count_pause();
    }

    fn pause_rule(&self, words: &Words) -> Option<Text> {
        self.run.counts_pauses().then(|| self.run.pauses.rule(words, self.run.course.goal))
    }

    fn interrupt(&mut self) {
        self.run.interrupt();
        (self.accompanist, self.moments, self.second_pulse) = Default::default();
    }

    fn hud(&self, view: &View) -> Hud {
        summary::hud(&self.run, self.moments.award, view)
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        view::draw(&self.run, &self.moments, view, frame);
    }

    fn spotlight(&self, view: &View) -> Rect {
        view::spotlight(&self.run, &self.moments, view)
    }

    fn targets(&self, area: Rect, add: &mut dyn FnMut(Target)) {
        if self.run.skips_to().is_some() {
            add(Target {
                id: "play.skip",
                label: msg!("tiles-skip"),
                rect: intro::skip_button(area),
            });
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        lane_tones::prompt(&self.run)
    }

    fn outcome(&self, words: &Words) -> Outcome {
        summary::outcome(&self.run, words)
    }

    fn figure(&self, name: &str) -> Option<u32> {
        figures::value(&self.run, name)
    }

    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn snapshot(&self) -> String {
        saved::write(&self.run)
    }

    fn report(&self, view: &View, object: Object) -> Object {
        let (run, board) = (&self.run, Board::showing(&self.run, view));
        let sides = |rect: Rect| [rect.x, rect.y, rect.w, rect.h];
        let is_song = run.course.is_song();
        let in_ms = |us: i64| is_song.then_some((us + 500).div_euclid(1000));
        let waiting = run.strip.near().filter(|(_, block)| block.is_waiting());
        let blocks = waiting.filter_map(|(_, block)| {
            let entry = Object::default().with("lane", &block.lane);
            let entry = entry.with("rect", &sides(board.visible(block)?));
            let entry = entry.with("hold", &block.hold().is_some());
            Some(entry.with("due_ms", &in_ms(run.music_us(block.bottom))))
        });
        let grade = self.moments.grade.map(|shown| match shown.grade {
            Grade::Perfect => "perfect".to_owned(),
            Grade::Great => "great".to_owned(),
            Grade::Good => "good".to_owned(),
        });
        object
            .with("score", &run.score.points)
            .with("hits", &run.score.hits)
            .with("combo", &run.score.combo(run.clock(view.now)))
            .with("mistakes", &run.score.mistakes)
            .with("hearts", &run.hearts())
            .with("music_ms", &in_ms(run.heard_us(run.clock(view.now))))
            .with("stars", &run.stars())
            .with("crowns", &run.crowns())
            .with("grade", &grade)
            .with("accuracy", &is_song.then(|| run.timing.accuracy()))
            .with("line", &is_song.then(|| board.level(LINE)))
            .with("board", &sides(board.rect))
            .with("blocks", &blocks.collect::<Vec<_>>())
    }
}
