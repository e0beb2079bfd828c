//! The results of a challenge: both scores as bars, and who led when.

use std::cmp::Ordering;

use super::report::Report;
use crate::base::geom::Rect;
use crate::base::text::{clock, text, Text};
use crate::base::time::Time;
use crate::base::words::Words;
use crate::draw::{Color, Style};
use crate::screens::Ui;
use crate::session::{Lead, Opponent, Session};
use crate::ui::{Role, GAP};

pub const BARS_HEIGHT: f32 = 116.0;
pub const LEAD_HEIGHT: f32 = 132.0;
const BAR: f32 = 12.0;
/// The chart of the lead has this many columns.
const COLUMNS: usize = 48;

/// The opponent's bar over the player's. The better result has the full length, and gold. `grown` is
/// how far they have been counted up.
pub fn bars(
    ui: &mut Ui,
    area: Rect,
    (run, report): (&Session, &Report),
    grown: f32,
    [ground, ink]: [Color; 2],
) {
    let (measure, theirs, own) =
        (run.plan.start.setup.mode.measure, run.plan.origin.target(), report.to_beat());
    let name = match &run.plan.opponent {
        Opponent::OwnBest => tr!(ui, "your-best"),
        Opponent::Friend(name) if name.is_empty() => tr!(ui, "friend"),
        Opponent::Friend(name) => name,
    };
    let sides =
        [("results.rival", name, theirs, own), ("results.score", tr!(ui, "you"), own, theirs)];
    for (place, (id, name, value, other)) in sides.into_iter().enumerate() {
        let (side, mut row) = (area.row(place, 2, GAP), area.row(place, 2, GAP));
        let wins =
            value.is_some_and(|it| other.is_none_or(|other| measure.compare(it, other).is_gt()));
        let color = if wins { ui.theme.gold } else { ink };
        let share = match (value, other) {
            (Some(value), Some(other)) if !wins => {
                value.min(other) as f32 / value.max(other).max(1) as f32
            }
            _ => f32::from(wins),
        };
        let track = row.cut_bottom(BAR + GAP / 2.0).cut_top(BAR);
        ui.frame.fill(track, BAR, ground.mix(ink, 0.15));
        if share > 0.0 {
            ui.frame.fill(Rect { w: (track.w * share * grown).max(BAR), ..track }, BAR, color);
        }
        let figure = value.map_or_else(|| report.figure(1.0), |it| measure.short(ui.words, it));
        ui.frame.label(row.cut_left(0.45 * row.w), name, Style::bold(15.0, ground.mix(ink, 0.75)));
        ui.frame.label(row, &figure, Style::bold(26.0, color).right());
        let said = value.filter(|_| place == 0).map(|it| measure.with_unit(ui.words, it));
        match said {
            Some(said) => ui.node(id, Role::Text, name, side).value = said,
            None => drop(ui.node(id, Role::Text, &report.figure(1.0), side)),
        }
        ui.announce();
    }
}

/// Where the lead changed.
pub struct LeadChart {
    /// The mean lead in each column, from -1 to 1.
    heights: Vec<f32>,
    has_won: bool,
    /// When the side that did not win was last ahead. In a draw that side is the player.
    turn: Option<Time>,
}

impl LeadChart {
    /// None unless both runs can be played back.
    pub fn of(run: &Session, report: &Report) -> Option<LeadChart> {
        let (rival, has_won) = (run.plan.rival.as_ref()?, report.duel? == Ordering::Greater);
        let lead = Lead::of(&run.as_past_run()?, rival);
        let mean = |part: &[i64]| part.iter().sum::<i64>() as f32 / part.len() as f32;
        let per_column = lead.samples.len().div_ceil(COLUMNS).max(1);
        let mut heights = Vec::from_iter(lead.samples.chunks(per_column).map(mean));
        let most = heights.iter().fold(1.0f32, |most, height| most.max(height.abs()));
        heights.iter_mut().for_each(|height| *height /= most);
        let turn = lead.last(if has_won { Ordering::Less } else { Ordering::Greater });
        Some(LeadChart { heights, has_won, turn })
    }

    fn title(&self, words: &Words) -> Text {
        match (self.has_won, self.turn.map(|at| clock(at.ms()))) {
            (true, Some(time)) => tr!(words, "behind-until", time = time),
            (true, None) => text(tr!(words, "never-behind")),
            (false, Some(time)) => tr!(words, "led-until", time = time),
            (false, None) => text(tr!(words, "never-led")),
        }
    }

    /// The player's lead stands on the line in gold, and the other's hangs under it in grey.
    pub fn build(&self, ui: &mut Ui, area: Rect) {
        let (title, theme) = (self.title(ui.words), ui.theme);
        ui.card(area);
        let (mut plot, style) = (area.inset(2.0 * GAP, 1.5 * GAP), Style::bold(16.0, theme.text));
        ui.frame.label(plot.cut_top(ui.frame.line_height(style).min(0.4 * plot.h)), &title, style);
        plot.cut_top(GAP);
        ui.node("results.lead", Role::Picture, &title, area);
        let [above, below] = [1.0, -1.0]
            .map(|side| self.heights.iter().fold(0.15f32, |most, height| most.max(side * height)));
        let unit_dp = plot.h / (above + below);
        let level = plot.y + above * unit_dp;
        ui.frame.fill(Rect { y: level - 0.5, h: 1.0, ..plot }, 0.0, theme.outline);
        for (i, &height) in self.heights.iter().enumerate().filter(|(_, height)| **height != 0.0) {
            let (column, h) = (plot.column(i, self.heights.len(), 1.5), height.abs() * unit_dp);
            match height > 0.0 {
                true => ui.frame.fill(Rect { y: level - h, h, ..column }, 2.0, theme.gold),
                false => ui.frame.fill(Rect { y: level, h, ..column }, 2.0, theme.muted.faded(0.4)),
            }
        }
    }
}
