//! How a run in play stands against its rival, in a few words.

use std::cmp::Ordering;

use super::layout::rival_of;
use crate::base::text::Text;
use crate::draw::{Style, SMALLEST_DP};
use crate::games::{Measure, Phase, Progress, View};
use crate::model::Model;
use crate::screens::Ui;
use crate::session::{Opponent, Session};

pub const SIZE: f32 = 13.0;

/// None if no rival is shown. `width` is the room for it.
pub fn told(ui: &Ui, model: &Model, (run, view): (&Session, &View), width: f32) -> Option<Text> {
    let mut theirs = rival_of(run, model)?.count;
    let Progress { count: own, goal, .. } = run.game().progress(view.now);
    let measure = run.plan.start.setup.mode.measure;
    // Levels are not a race, so only where the rival ended matters.
    let last = run.plan.origin.target().or(view.best.map(|best| best.value));
    if let (Measure::Rank { .. }, Some(last)) = (measure, last) {
        if own <= last {
            let aim = if goal == Some(last) { msg!("to-match") } else { msg!("to-pass") };
            return Some(tr!(ui, aim, level = measure.in_sentence(ui.words, last)));
        }
        theirs = last;
    }
    let margin = ui.words.number(own.abs_diff(theirs));
    let [of_best, plain]: [Text; 2] = match own.cmp(&theirs) {
        Ordering::Greater => {
            [tr!(ui, "ahead-of-best", margin = margin), tr!(ui, "ahead", margin = margin)]
        }
        Ordering::Less => {
            [tr!(ui, "behind-best", margin = margin), tr!(ui, "behind", margin = margin)]
        }
        Ordering::Equal => [tr!(ui, "level-with-best").into(), tr!(ui, "neck-and-neck").into()],
    };
    let fuller = match &run.plan.opponent {
        Opponent::OwnBest => Some(of_best),
        Opponent::Friend(name) if name.is_empty() || run.game().phase() != Phase::Ready => None,
        Opponent::Friend(name) => Some(tr!(ui, "against", name = name.as_str())),
    };
    // Words that would be cut short even at the smallest size give way to fewer.
    let smallest =
        Style::bold(SMALLEST_DP / model.preferences.font_scale.clamp(1.0, 2.0), ui.theme.text);
    Some(fuller.filter(|words| ui.frame.text_width(words, smallest) <= width).unwrap_or(plain))
}
