//! What the menu screens have in common: margins, a title with Back, buttons under the thumb, and
//! room for the notice.

use super::backdrop;
use super::notice::{self, Place};
use crate::base::event::{Purpose, Request};
use crate::base::geom::{point, Direction, Point, Rect};
use crate::base::time::Time;
use crate::draw::{ease, Icon, Style};
use crate::games::GameInfo;
use crate::model::Model;
use crate::screens::{Action, Kind, Screen, Ui};
use crate::ui::{Button, Column, End, Row, CARD_RADIUS, GAP, MAIN_TARGET, MARGIN, TARGET};

const TRANSITION: Time = Time::from_ms(200);
const TRANSITION_DP: f32 = 16.0;
pub const EMBLEM: f32 = 128.0;
/// On a tablet, content stays within a thumb's and an eye's reach.
const WIDEST: f32 = 560.0;

/// The room inside the margins.
pub fn body(ui: &Ui) -> Rect {
    let area = ui.frame.viewport.safe().inset(MARGIN, if ui.is_short() { GAP } else { MARGIN });
    Rect::around(area.centre(), area.w.min(WIDEST), area.h)
}

/// Draws Back and the title, and returns the room under them.
pub fn titled(ui: &mut Ui, model: &Model, title: &str) -> Rect {
    titled_with(ui, model, title, |_, _| {})
}

/// As `titled`, where `end` cuts something more from the end of the title's bar.
pub fn titled_with(
    ui: &mut Ui,
    model: &Model,
    title: &str,
    end: impl FnOnce(&mut Ui, &mut Rect),
) -> Rect {
    title_bar(ui, model, body(ui), title, end)
}

/// As `titled`, for a screen of two parts. Lying down, the title has the left half, and the room under
/// it comes first; the rest is the right half.
pub fn titled_beside(ui: &mut Ui, model: &Model, title: &str) -> (Option<Rect>, Rect) {
    titled_beside_with(ui, model, title, |_, _| {})
}

/// `titled_beside`, with the `end` of `titled_with`.
pub fn titled_beside_with(
    ui: &mut Ui,
    model: &Model,
    title: &str,
    end: impl FnOnce(&mut Ui, &mut Rect),
) -> (Option<Rect>, Rect) {
    match halves(ui) {
        Some([left, right]) => (Some(title_bar(ui, model, left, title, end)), right),
        None => (None, titled_with(ui, model, title, end)),
    }
}

fn title_bar(
    ui: &mut Ui,
    model: &Model,
    mut body: Rect,
    title: &str,
    end: impl FnOnce(&mut Ui, &mut Rect),
) -> Rect {
    let mut bar = body.cut_top(TARGET);
    body.cut_top(GAP);
    ui.round_button(
        "back",
        tr!(ui, "back"),
        Icon::Chevron(Direction::Left),
        bar.cut_left(TARGET),
        Action::Back,
    );
    bar.cut_left(MARGIN);
    end(ui, &mut bar);
    muted_sign(ui, model, &mut bar);
    ui.text("title", bar, title, Style::bold(22.0, ui.theme.text));
    body
}

pub fn toggle_sound() -> Action {
    Action::change(|model| model.settings_mut().sound ^= true)
}

pub fn sound_row<'a>(id: &'a str, model: &Model) -> Row<'a, Action> {
    Row::new(id, tr!(model, "sound"), End::Switch(model.settings().sound), toggle_sound())
}

pub fn rival_switch<'a>(id: &'a str, model: &Model) -> Row<'a, Action> {
    let toggle = Action::change(|model| model.settings_mut().rival ^= true);
    Row::new(id, tr!(model, "show-rival"), End::Switch(model.settings().rival), toggle)
}

/// A finger's place on a page, as the page is laid out before it is mirrored for its language.
pub fn as_laid_out(model: &Model, at: Point) -> Point {
    match model.words.is_right_to_left() {
        true => point(2.0 * model.viewport.safe().centre().x - at.x, at.y),
        false => at,
    }
}

/// Opens the system's file picker.
pub fn pick(purpose: Purpose) -> Action {
    Action::change(move |model| model.pick(purpose))
}

/// Asks for the clipboard, which comes to `Screen::paste`.
pub fn paste() -> Action {
    Action::change(|model| model.ask(Request::ReadClipboard))
}

/// While the sound is off, a button at the right end of `bar` says so, and turns it on.
pub fn muted_sign(ui: &mut Ui, model: &Model, bar: &mut Rect) {
    if !model.settings().sound {
        let area = Rect::around(bar.cut_right(TARGET).centre(), TARGET, TARGET);
        ui.round_button("sound.off", tr!(ui, "sound-is-off"), Icon::Muted, area, toggle_sound());
        bar.cut_right(GAP);
    }
}

/// On a window that lies on its side, the room inside the margins as a left and a right half.
pub fn halves(ui: &Ui) -> Option<[Rect; 2]> {
    let area = ui.frame.viewport.safe().inset(MARGIN, GAP);
    let area = Rect::around(area.centre(), area.w.min(1.5 * WIDEST), area.h);
    (ui.is_short() && area.w > WIDEST).then(|| [0, 1].map(|half| area.column(half, 2, MARGIN)))
}

/// Puts the main button above the others, at the bottom of `body`.
pub fn footer(ui: &mut Ui, body: &mut Rect, main: Button<Action>, others: &[Button<Action>]) {
    let last_row = body.cut_bottom(MAIN_TARGET);
    if others.is_empty() || ui.is_short() {
        let count = others.len() + 1;
        for (i, button) in others.iter().chain([&main]).enumerate() {
            ui.button(last_row.column(i, count, GAP), button.clone());
        }
    } else {
        body.cut_bottom(GAP);
        ui.button(body.cut_bottom(MAIN_TARGET), main);
        ui.buttons(last_row, others);
    }
    body.cut_bottom(GAP);
}

/// Fills `body` with the notice, if any, and the scrolling part, whose height `content` is told.
pub fn content(
    ui: &mut Ui,
    model: &Model,
    mut body: Rect,
    content: impl FnOnce(&mut Ui, &mut Column, f32),
) {
    notice::build(ui, model, Place::Page, &mut body, Rect::cut_bottom);
    ui.scroll(body, |ui, column| content(ui, column, body.h));
}

/// Words in the middle of the height of `area`, on as many lines as they need.
pub fn fitted(ui: &mut Ui, id: &str, area: Rect, text: &str, style: Style) {
    let style = ui.frame.shrunk_to(area.w, area.h, text, style);
    let lines = Rect::around(area.centre(), area.w, ui.frame.paragraph_height(area.w, text, style));
    ui.paragraph(id, &mut Column::within(lines), text, style);
}

/// A game's emblem on a card, with a gap under it: `EMBLEM` high in all.
pub fn emblem(ui: &mut Ui, column: &mut Column, game: &GameInfo) {
    let area = column.take(EMBLEM - MARGIN).fit(1.0, 1.0);
    ui.frame.fill(area, CARD_RADIUS, (game.card)(ui.theme).ground);
    ui.frame
        .unmirrored(area, |frame| (game.emblem)(frame, area.inset(1.5 * GAP, 1.5 * GAP), ui.theme));
    column.skip(MARGIN);
}

/// Builds a screen, with the background and the transition that its kind has.
pub fn draw(screen: &dyn Screen, ui: &mut Ui, model: &Model) {
    let whole = ui.frame.viewport.whole();
    if screen.kind() != Kind::Dialog {
        backdrop::draw(ui.frame, ui.theme, whole, &model.settings().background);
    }
    match screen.kind() {
        Kind::Board | Kind::Game => screen.build(ui, model),
        Kind::Dialog => ui.in_reading_direction(|ui| screen.build(ui, model)),
        Kind::Home | Kind::Page => ui.in_reading_direction(|ui| slide_in(screen, ui, model)),
    }
}

/// The screen takes touches from the start.
fn slide_in(screen: &dyn Screen, ui: &mut Ui, model: &Model) {
    let mark = ui.frame.mark();
    screen.build(ui, model);
    backdrop::plate_bare_text(ui.frame, ui.theme);
    let arrived = ease::out(ui.progress(ui.opened, TRANSITION));
    if arrived < 1.0 {
        let from = point(0.0, TRANSITION_DP * (1.0 - arrived));
        ui.frame.transform(mark, Point::default(), from, 1.0);
        ui.frame.fade(mark, ease::mix(0.3, 1.0, arrived));
    }
}
