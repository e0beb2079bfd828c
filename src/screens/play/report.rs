//! A finished run in words. The results, the shared text and the shared picture all take theirs from here,
//! so they cannot disagree.

use std::cmp::Ordering;

use crate::base::text::Text;
use crate::base::words::Words;
use crate::games::{Measure, Phase};
use crate::model::Verdict;
use crate::screens::common::describe;
use crate::screens::journey::stage;
use crate::session::{Opponent, Session};
use crate::store::Board;

pub struct Report<'a> {
    words: &'a Words,
    run: &'a Session,
    verdict: &'a Verdict,
    /// Which run it was.
    pub what: Text,
    pub headline: Text,
    /// Whether the headline is good news.
    pub is_win: bool,
    /// Why it ended.
    pub reason: Text,
    /// How it stands against the best, a friend's score or a stage's next star.
    pub comparison: Text,
    /// How it compares with a challenge's score to beat.
    pub duel: Option<Ordering>,
}

impl<'a> Report<'a> {
    pub fn of(words: &'a Words, run: &'a Session, verdict: &'a Verdict) -> Report<'a> {
        let (setup, origin, outcome) = (run.plan.start.setup, run.plan.origin, &verdict.outcome);
        let (measure, phase) = (setup.mode.measure, run.game().phase());
        let target = origin.target().filter(|_| outcome.unranked.is_none());
        let duel = target.map(|target| {
            outcome.value.map_or(Ordering::Less, |value| measure.compare(value, target))
        });
        let (headline, is_win) = match (origin.stage(), duel, phase) {
            _ if setup.is_practice() => (msg!("practice-over"), false),
            (Some(_), ..) if !stage::is_cleared(run) => (msg!("stage-missed"), false),
            (Some(stage), ..) if stage.following().is_none() => (msg!("journey-done"), true),
            (Some(_), ..) => (msg!("stage-cleared"), true),
            (_, Some(Ordering::Greater), _) => (msg!("you-win"), true),
            (_, Some(Ordering::Equal), _) => (msg!("a-draw"), false),
            (_, Some(Ordering::Less), _) if run.plan.opponent == Opponent::OwnBest => {
                (msg!("best-wins"), false)
            }
            (_, Some(Ordering::Less), _) => (msg!("friend-wins"), false),
            (.., Phase::Won) if origin.target().is_none() => (msg!("won"), true),
            (.., Phase::Lost) => (msg!("lost"), false),
            _ => (msg!("ended"), false),
        };
        let best = verdict.record.as_ref().and_then(Board::best);
        let comparison = match (origin.stage(), outcome.unranked, target) {
            (Some(stage), ..) => stage::next_mark(words, run, stage),
            _ if setup.is_practice() => tr!(words, "practice").into(),
            (_, Some(why), _) => why.into(),
            (.., Some(target)) => against_target(words, measure, outcome.value, target),
            _ => against_best(words, measure, outcome.value, best),
        };
        let own_title = match (&run.plan.opponent, duel) {
            (Opponent::Friend(name), Some(Ordering::Less)) if !name.is_empty() => {
                Some(tr!(words, "named-wins", name = name.as_str()))
            }
            _ => outcome.title.clone().filter(|_| target.is_none()),
        };
        Report {
            what: describe::run(words, &run.plan),
            headline: own_title.unwrap_or(tr!(words, headline).into()),
            reason: if phase.is_over() {
                outcome.reason.clone()
            } else {
                tr!(words, "ended-reason").into()
            },
            is_win,
            comparison,
            duel,
            words,
            run,
            verdict,
        }
    }

    /// The friend's score, if sharing this run answers their challenge.
    pub fn answered(&self) -> Option<u32> {
        let plan = &self.run.plan;
        plan.origin.target().filter(|_| self.duel.is_some() && plan.opponent != Opponent::OwnBest)
    }

    pub fn is_festive(&self) -> bool {
        self.is_win || self.verdict.is_best
    }

    /// What it came to, with its unit, when it has been counted up to that `part` of the whole.
    pub fn figure(&self, part: f32) -> Text {
        let (words, measure) = (self.words, self.run.plan.start.setup.mode.measure);
        let so_far = |value: u32| (f64::from(value) * f64::from(part)) as u32;
        match (self.run.plan.origin.stage(), self.verdict.outcome.value, measure) {
            (Some(stage), ..) => {
                tr!(words, stage.figure.amount, count = so_far(stage::count(self.run, stage)))
            }
            (_, Some(value), Measure::Count(_)) => measure.amount(words, so_far(value)),
            (_, Some(value), _) => measure.short(words, so_far(value)),
            (_, None, _) => self.verdict.outcome.headline.clone(),
        }
    }

    /// The score that a friend is asked to beat. A stage is played for something else.
    pub fn to_beat(&self) -> Option<u32> {
        let (plan, outcome) = (&self.run.plan, &self.verdict.outcome);
        let counts = !plan.start.setup.is_practice() && plan.origin.stage().is_none();
        outcome.value.filter(|_| counts && outcome.unranked.is_none())
    }
}

fn against_target(words: &Words, measure: Measure, value: Option<u32>, target: u32) -> Text {
    match value.map(|value| value.abs_diff(target)) {
        Some(0) => tr!(words, "same-result").into(),
        Some(margin) => tr!(words, "by-margin", margin = measure.amount(words, margin)),
        None => tr!(words, "not-finished").into(),
    }
}

fn against_best(words: &Words, measure: Measure, value: Option<u32>, best: Option<u32>) -> Text {
    let (value, best) = match (value, best) {
        (Some(value), Some(best)) => (value, best),
        (None, Some(best)) => return tr!(words, "best", best = measure.in_sentence(words, best)),
        (None, None) => return tr!(words, "finish-for-record").into(),
        (Some(0), None) if !measure.lower_is_better() => {
            return tr!(words, "score-for-record").into()
        }
        (Some(_), None) => return tr!(words, "first-record").into(),
    };
    let margin = measure.amount(words, value.abs_diff(best));
    match measure.compare(value, best) {
        Ordering::Greater if measure.lower_is_better() => tr!(words, "faster", margin = margin),
        Ordering::Greater => tr!(words, "better", margin = margin),
        Ordering::Equal => tr!(words, "equals-best").into(),
        Ordering::Less => {
            tr!(words, "short-of-best", margin = margin, best = measure.in_sentence(words, best))
        }
    }
}
