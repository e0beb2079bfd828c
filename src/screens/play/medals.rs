//! Medals as they are shown: their shapes, a run's three marks, and what a finished run has won.

use std::f32::consts::FRAC_PI_4;

use crate::base::geom::{point, Point, Rect};
use crate::base::text::{joined, Text};
use crate::base::words::Words;
use crate::draw::{ease, Color, Edge, Form, Frame, Icon, Style};
use crate::games::{Measure, Medal, MedalMarks, Outcome};
use crate::model::Model;
use crate::screens::Ui;
use crate::session::Plan;
use crate::ui::{Column, Role, Row, GAP};

/// For words and signs on a medal. The metals are the same in every theme.
pub const INK: Color = Color::hex(0x111113);
/// Each medal's face and rim.
const METALS: [(Color, Color); 3] = [
    (Color::hex(0xe8a672), Color::hex(0xa8622c)),
    (Color::hex(0xdde2ea), Color::hex(0x808a9a)),
    (Color::hex(0xffc533), Color::hex(0xc08400)),
];
const SMALL: f32 = 22.0;
const LARGE: f32 = 56.0;

/// Bronze is a disc, silver a diamond and gold a star of eight points, so none needs its colour.
pub fn draw(frame: &mut Frame, medal: Medal, centre: Point, size: f32) {
    let (side, rounding, turns): (f32, f32, &[f32]) = match medal {
        Medal::Bronze => (0.84, 0.5, &[0.0]),
        Medal::Silver => (0.78, 0.16, &[FRAC_PI_4]),
        Medal::Gold => (0.76, 0.08, &[0.0, FRAC_PI_4]),
    };
    let (face, rim) = METALS[medal as usize];
    for (color, side) in [(rim, side * size), (face, (side - 0.08) * size - 1.0)] {
        for &turn in turns {
            let (rect, radius) = (Rect::around(centre, side, side), rounding * side);
            frame.add(Form::Box { rect, radius, turn, edge: Edge::Fill }, color);
        }
    }
}

/// A medal with a tick on it.
pub fn draw_won(frame: &mut Frame, medal: Medal, centre: Point, size: f32) {
    draw(frame, medal, centre, size);
    frame.icon(Icon::Check, centre, 0.55 * size, INK);
}

/// `Gold medal`
pub fn name(words: &Words, medal: Medal) -> &'static str {
    words.attribute(medal.title(), "summary")
}

pub fn strip_height(ui: &Ui) -> f32 {
    ui.frame.line_height(mark_style(ui)).max(SMALL) + GAP / 2.0
}

fn mark_style(ui: &Ui) -> Style {
    Style::bold(13.0, ui.theme.text).centred()
}

/// The node that says in words what each medal asks for. Returns the marks in short.
fn marks_node(ui: &mut Ui, id: &str, area: Rect, marks: &MedalMarks) -> [Text; 3] {
    let (words, measure) = (ui.words, marks.measure);
    ui.node(id, Role::Picture, tr!(ui, "medals"), area).value = joined(Medal::ALL.map(|medal| {
        let mark = measure.with_unit(words, marks.mark(medal));
        tr!(words, "medal-with", medal = medal.title(), detail = mark)
    }));
    Medal::ALL.map(|medal| measure.short(words, marks.mark(medal)))
}

/// The three medals in a line, each followed by its mark. Those up to `won` are ticked.
pub fn strip(ui: &mut Ui, id: &str, area: Rect, marks: &MedalMarks, won: Option<Medal>) {
    let (mut captions, lead) = (marks_node(ui, id, area, marks), SMALL + GAP / 2.0);
    let room = area.w / 3.0 - lead - GAP / 2.0;
    let style = ui.shrunk_alike(room, &captions.each_ref().map(|it| &**it), mark_style(ui));
    // A level's name is long in some languages, and its number says enough.
    let is_tight = captions.iter().any(|caption| ui.frame.text_width(caption, style) > room);
    if is_tight && matches!(marks.measure, Measure::Rank { .. }) {
        captions = Medal::ALL.map(|medal| ui.words.number(marks.mark(medal)));
    }
    for (medal, caption) in Medal::ALL.into_iter().zip(captions) {
        let width = lead + room.min(ui.frame.text_width(&caption, style) + 1.0);
        let mut place = Rect::around(area.column(medal as usize, 3, 0.0).centre(), width, area.h);
        let draw = if Some(medal) <= won { draw_won } else { draw };
        draw(ui.frame, medal, place.cut_left(lead).cut_left(SMALL).centre(), SMALL);
        ui.frame.label(place, &caption, style);
    }
}

/// The marks of a daily run that is about to begin, side by side in the header, or one above the
/// other beside the game.
pub fn goal_card(ui: &mut Ui, marks: &MedalMarks, area: Rect) {
    let (card, is_upright) = (area.inset(0.0, 2.0), area.w < 2.0 * area.h);
    let inner = card.inset(GAP / 2.0, 6.0);
    ui.card(card);
    for (i, caption) in marks_node(ui, "play.marks", card, marks).into_iter().enumerate() {
        let mut place = if is_upright { inner.row(i, 3, 0.0) } else { inner.column(i, 3, GAP) };
        let badge =
            if is_upright { place.cut_left(2.0 * SMALL) } else { place.cut_top(SMALL + GAP) };
        draw(ui.frame, Medal::ALL[i], badge.centre(), badge.h.min(SMALL + GAP));
        ui.frame.label(place, &caption, mark_style(ui));
    }
}

/// On a daily run's results: its medal, the next mark and the streak, with a gap under them.
/// `landed` goes from 0 to 1 as the medal arrives.
pub fn result(
    ui: &mut Ui,
    model: &Model,
    column: &mut Column,
    (plan, outcome): (&Plan, &Outcome),
    landed: f32,
) {
    let Some((marks, day)) = plan.medal_marks().zip(plan.origin.daily()) else { return };
    let (words, calendar) = (ui.words, &model.records().calendar);
    let is_ranked = outcome.unranked.is_none();
    let won = marks.earned(outcome.value.filter(|_| is_ranked));
    let next = Medal::ALL.into_iter().find(|&medal| is_ranked && Some(medal) > won).map(|medal| {
        let mark = marks.measure.with_unit(words, marks.mark(medal));
        tr!(words, "next-medal", medal = medal.title(), mark = mark)
    });
    let streak = calendar.streak(model.today);
    let streak =
        (streak > 0 && calendar.counts(day.0)).then(|| tr!(words, "streak-spoken", days = streak));
    let detail = joined(next.into_iter().chain(streak));
    let title = won.map_or(tr!(words, "no-medal"), |medal| name(words, medal));
    ui.list(column, |ui, column| {
        let (top, indent) = (column.y, LARGE + GAP);
        let row = Row { indent, ..Row::fact("results.medal", title, "") };
        ui.row(column, row.detail(&detail));
        ui.announce();
        let centre = point(column.x + 1.5 * GAP + LARGE / 2.0, (top + column.y) / 2.0);
        match won {
            Some(medal) => {
                draw_won(ui.frame, medal, centre, LARGE * ease::mix(0.3, 1.0, ease::pop(landed)))
            }
            None => ui.frame.ring(centre, 0.4 * LARGE, 2.0, ui.theme.muted.faded(0.5)),
        }
        if !calendar.counts(day.0) {
            rule(ui, "results.streak", column);
        }
    });
    column.skip(GAP);
}

/// The sentence that says what keeps a streak, with a gap under it.
pub fn rule(ui: &mut Ui, id: &str, column: &mut Column) {
    let (rule, style) = (tr!(ui, "streak-rule"), Style::regular(13.0, ui.theme.muted).centred());
    let height = ui.frame.paragraph_height(column.w - 4.0 * GAP, rule, style);
    ui.paragraph(id, &mut Column::within(column.take(height).inset(2.0 * GAP, 0.0)), rule, style);
    column.skip(GAP);
}
