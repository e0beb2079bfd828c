//! The dark panel of the song list: the chosen song, its preview, its level and Play.

use super::parts::Parts;
use super::row;
use crate::base::geom::{point, Rect};
use crate::base::text::{short_title, text};
use crate::draw::{ease, Color, Icon, Style};
use crate::games::Setup;
use crate::model::{Listed, Model};
use crate::screens::common::{launch, page, rename};
use crate::screens::play::{options, verdict};
use crate::screens::{Action, Ui};
use crate::ui::{Button, Column, Look, Role, CARD_RADIUS, GAP, MAIN_TARGET, TARGET};

/// A narrower panel has no cover.
const ROOM_FOR_A_COVER: f32 = 300.0;
const BARS: usize = 24;
const BARS_HEIGHT: f32 = 16.0;

/// It is cut from the bottom of `body`. `stars` are the chosen song's.
pub fn build(ui: &mut Ui, model: &Model, body: &mut Rect, stars: u8) {
    let (song, ground) = (model.chosen_song(), verdict::colors(ui.theme).0);
    let content = |ui: &mut Ui, column: &mut Column| {
        head(ui, model, song.as_ref(), column.take(MAIN_TARGET));
        column.skip(GAP);
        levels(ui, model, song.as_ref(), column);
        song.iter().for_each(|song| offers(ui, model, song, stars, column));
    };
    let area = body.cut_bottom(ui.measure(body.w - 2.0 * GAP, content) + 2.0 * GAP);
    body.cut_bottom(GAP);
    ui.frame.fill(area, CARD_RADIUS + GAP / 2.0, ground);
    ui.frame.outline(area, CARD_RADIUS + GAP / 2.0, 1.0, ui.theme.outline.faded(0.5));
    content(ui, &mut Column::within(area.inset(GAP, GAP)));
}

fn play(setup: Setup) -> Action {
    Action::go(move |model| launch::start(model.free_run(setup, None)))
}

fn head(ui: &mut Ui, model: &Model, song: Option<&Listed>, mut area: Rect) {
    let (theme, (ground, ink)) = (ui.theme, verdict::colors(ui.theme));
    let has_cover = area.w >= ROOM_FOR_A_COVER;
    let button = area.cut_right(MAIN_TARGET);
    ui.frame.circle(button.centre(), MAIN_TARGET / 2.0, theme.gold);
    ui.frame.icon(Icon::Play, button.centre() + point(1.5, 0.0), 26.0, theme.on_gold);
    ui.node("songs.play", Role::MainButton, tr!(ui, "play"), button);
    ui.on_tap(play(model.song_setup()), MAIN_TARGET / 2.0, theme.on_gold);
    if let Some(song) = song {
        let (id, is_liked) = (song.id.to_owned(), model.is_liked(song.id));
        let heart = Rect::around(area.cut_right(TARGET).centre(), TARGET, TARGET);
        ui.frame.icon(Icon::Heart, heart.centre(), 26.0, if is_liked { theme.gold } else { ink });
        if !is_liked {
            ui.frame.icon(Icon::Heart, heart.centre(), 19.0, ground);
        }
        let node = ui.node("songs.like", Role::Switch, tr!(model, "liked"), heart);
        node.value = if is_liked { "on" } else { "off" }.into();
        ui.on_tap(Action::change(move |model| model.toggle_like(&id)), TARGET / 2.0, ink);
        if has_cover {
            let place = area.cut_left(row::COVER_DP + GAP).centre();
            row::cover(ui, model, song, Rect::around(place, row::COVER_DP, row::COVER_DP));
        }
    }
    area.cut_left(GAP);
    if let Some(song) = song {
        preview(ui, model, song, area.cut_bottom(BARS_HEIGHT + 4.0).cut_top(BARS_HEIGHT), ink);
    }
    let title = song.map_or(tr!(ui, "shuffle").into(), |song| short_title(song.title));
    page::fitted(ui, "songs.chosen", area, &title, Style::bold(16.0, ink));
}

/// Bars that turn gold as the song's opening plays.
fn preview(ui: &mut Ui, model: &Model, song: &Listed, area: Rect, ink: Color) {
    let played = model.preview_progress().unwrap_or(0.0) * BARS as f32;
    for i in 0..BARS {
        let height = f32::from(song.contour[i * 3 % song.contour.len()]) / 255.0;
        let bar = area.column(i, BARS, 2.0).inset(0.0, ease::mix(0.38, 0.0, height) * area.h);
        ui.frame.fill(bar, bar.w, if (i as f32) < played { ui.theme.gold } else { ink.faded(0.3) });
    }
}

/// The three levels, or one button that steps through the song's own.
fn levels(ui: &mut Ui, model: &Model, song: Option<&Listed>, column: &mut Column) {
    let own = song.and_then(|song| Some((song.id.to_owned(), song.entry?)));
    if let Some((id, entry)) = own.filter(|(_, entry)| !entry.levels().is_empty()) {
        let (levels, level) = (entry.levels(), usize::from(entry.tune.unwrap_or(0)));
        let (level, count) = (level.min(levels.len() - 1), levels.len());
        let next =
            Action::change(move |model| model.choose_level(&id, ((level + 1) % count) as u8));
        let place = tr!(ui, "count-of", count = level + 1, mark = count);
        let label = text(format_args!("{} · {place}", short_title(&levels[level].0)));
        return ui.button(column.take(TARGET), Button::new("songs.level", &label, next));
    }
    let setup = model.song_setup();
    for (setting, chosen) in setup.choices().filter(|(setting, _)| setting.id == Setup::LEVEL) {
        options::choices(ui, column, setting, chosen.id, |choice| {
            Action::change(move |model| model.choose(setup, setting, choice))
        });
    }
}

fn offers(ui: &mut Ui, model: &Model, song: &Listed, stars: u8, column: &mut Column) {
    let encore = model.song_setup().in_mode(Setup::ENCORE).filter(|_| stars == 3).map(|setup| {
        Button::new("songs.encore", tr!(ui, setup.mode.title), play(setup)).look(Look::Gold)
    });
    let id = text(format_args!("edit.{}", song.id));
    // A recording, or a song of one part, has nothing to change but its name.
    let edit = song.entry.map(|entry| match (entry.parts, &entry.recording) {
        (2.., None) => Button::new(&id, tr!(ui, "edit-song"), Parts(song.id.into())),
        _ => Button::new(&id, tr!(ui, "rename"), rename::open(song.id, song.title)),
    });
    let buttons = [encore.map(|it| it.icon(Icon::Crown)), edit.map(|it| it.icon(Icon::Pencil))];
    let buttons = Vec::from_iter(buttons.into_iter().flatten());
    if !buttons.is_empty() {
        column.skip(GAP);
        ui.buttons(column.take(TARGET), &buttons);
    }
}
