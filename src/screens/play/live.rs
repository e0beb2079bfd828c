//! A run in play, or counting down to it. It keeps the save abreast of the run, so that a kill loses a
//! few seconds at most and undoes no loss.

use super::hud;
use super::layout::{game_area, view_of};
use super::paused::Paused;
use super::results::Results;
use crate::base::sound::Sound;
use crate::base::time::Time;
use crate::draw::Theme;
use crate::games::{Best, Cue, Input, Phase, View};
use crate::model::{Model, Notice, Verdict};
use crate::screens::common::backdrop;
use crate::screens::{Go, Kind, Screen, Ui};
use crate::session::{Session, State};
use crate::store::Board;

/// With the write itself, a kill loses under five seconds.
const CHECKPOINT_EVERY: Time = Time::from_ms(4000);

struct Play {
    run: Session,
    /// The board that it is played against.
    record: Option<Board>,
    kept: Kept,
}

/// What the save holds of the run.
enum Kept {
    /// The run as it stood at this time on its own clock, if at all. It is due to be saved again at
    /// `due`, on the host's clock.
    UnderWay {
        clock: Option<Time>,
        due: Option<Time>,
    },
    UnsettledLoss,
    OnRecord(Box<Verdict>),
}

pub fn screen_for(run: Session, model: &Model) -> Box<dyn Screen> {
    if run.is_paused() {
        return Box::new(Paused(run));
    }
    let kept = Kept::UnderWay { clock: None, due: None };
    Box::new(Play { record: model.record_for(&run.plan), kept, run })
}

impl Screen for Play {
    fn id(&self) -> &'static str {
        match self.run.state() {
            State::Countdown { .. } => "countdown",
            _ => "play",
        }
    }

    fn kind(&self) -> Kind {
        Kind::Game
    }

    fn theme(&self, model: &Model) -> Theme {
        (self.run.plan.start.setup.game.theme)(model.theme())
    }

    fn run(&self) -> Option<&Session> {
        Some(&self.run)
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        // A challenge is measured against its opponent alone.
        let board = self.record.as_ref().filter(|_| self.run.plan.origin.target().is_none());
        let best = board.and_then(|board| {
            let splits_ms = if model.settings().rival { &board.splits_ms[..] } else { &[] };
            Some(Best { value: board.best()?, splits_ms })
        });
        hud::build(ui, model, &self.run, &View { best, ..view_of(&self.run, model, ui.theme) });
        backdrop::plate_bare_text(ui.frame, ui.theme);
    }

    fn advance(&mut self, model: &mut Model) -> Go {
        self.run.set_latency(model.latency());
        self.run.advance(model.now, &mut model.cues);
        self.follow(model)
    }

    fn input(&mut self, input: Input, at: Time, model: &mut Model) -> Option<Go> {
        let (phase, plan) = (self.run.game().phase(), &mut self.run.plan);
        // A run that was played by ear at all goes on those boards.
        let by_ear = model.plays_by_ear(plan.start.setup) || plan.by_ear && phase != Phase::Ready;
        if !phase.is_over() && std::mem::replace(&mut plan.by_ear, by_ear) != by_ear {
            self.record = model.record_for(plan);
        }
        self.run.set_latency(model.latency());
        let area = game_area(model, Some(&self.run));
        self.run.input(input, at, area, &mut model.cues);
        Some(self.follow(model))
    }

    fn back(&mut self, model: &mut Model) -> Go {
        self.run.pause();
        self.follow(model)
    }

    fn interrupt(&mut self, model: &mut Model) -> Go {
        self.run.plan.is_continued = true;
        self.back(model)
    }

    fn alarm(&self) -> Option<Time> {
        match self.kept {
            Kept::UnderWay { due, .. } => due,
            _ => None,
        }
    }

    fn ring(&mut self, model: &mut Model) {
        self.checkpoint(model);
    }
}

impl Play {
    fn checkpoint(&mut self, model: &mut Model) {
        model.keep_run(&self.run);
        self.kept = Kept::UnderWay { clock: Some(self.run.last_change()), due: None };
    }

    /// Does what the run's state now calls for.
    fn follow(&mut self, model: &mut Model) -> Go {
        let has_begun = self.run.game().phase() != Phase::Ready;
        while has_begun && model.take_notice(Notice::is_of_a_new_run).is_some() {}
        match (self.run.state(), &mut self.kept) {
            (_, Kept::OnRecord(_)) => {}
            (State::Ended { by_finger: None, .. }, kept) => {
                *kept = Kept::OnRecord(Box::new(model.put_on_record(&self.run)));
            }
            (State::Ended { .. }, Kept::UnsettledLoss) => {}
            (State::Ended { .. }, kept) => {
                *kept = Kept::UnsettledLoss;
                model.keep_unsettled_loss(&self.run);
            }
            (State::Paused, _) => {
                self.checkpoint(model);
                model.sound(Sound::Hush);
                return Go::Interrupt(Box::new(Paused(self.run.clone())), model.now);
            }
            // The loss was taken back.
            (_, Kept::UnsettledLoss) => self.checkpoint(model),
            (State::Live, Kept::UnderWay { clock, due }) if has_begun => {
                if model.cues.contains(&Cue::Checkpoint) {
                    *due = Some(model.now);
                } else if *clock != Some(self.run.last_change()) {
                    due.get_or_insert(model.now + CHECKPOINT_EVERY);
                }
            }
            _ => {}
        }
        match self.run.state() {
            State::Ended { since, .. } if Some(model.now) >= self.run.outro_end() => {
                Go::Interrupt(Box::new(self.results(model)), since)
            }
            _ => Go::Stay,
        }
    }

    fn results(&mut self, model: &mut Model) -> Results {
        let verdict = match std::mem::replace(&mut self.kept, Kept::UnsettledLoss) {
            Kept::OnRecord(verdict) => *verdict,
            _ => model.put_on_record(&self.run),
        };
        Results::new(self.run.clone(), verdict, model)
    }
}
