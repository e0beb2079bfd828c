//! The first screen: the next stage, the paused run, today's run, the songs, the games, and the way to everything else.

use super::common::notice::{self, Place};
use super::common::{describe, launch, page, spoken};
use super::journey::map::{self, Map};
use super::journey::stage;
use super::play::daily::{self, Daily};
use super::play::{challenge::CodePad, setup::StartScreen};
use super::scores::totals::Scores;
use super::settings::menu::SettingsMenu;
use super::songs::{list, row::with_cover};
use super::{Go, Kind, Screen, Ui};
use crate::base::event::Request;
use crate::base::geom::{point, Rect};
use crate::base::text::joined;
use crate::base::words::APP_TITLE;
use crate::draw::{Icon, Style};
use crate::games::challenge::{Challenge, Refusal};
use crate::games::{GameInfo, Stage, GAMES};
use crate::model::Model;
use crate::ui::{Button, Column, End, Role, Row, CARD_RADIUS, GAP, MAIN_TARGET, TARGET};

const CARD_GAP: f32 = 12.0;
const TALLEST_CARD: f32 = 168.0;
const LOW_CARD: f32 = 72.0;
const PADDING: f32 = 20.0;
const NEXT_PADDING: f32 = 16.0;
const BAR: f32 = 6.0;
/// How much of a game's card its picture takes.
const BANNER_SHARE: f32 = 0.44;
const TABS_HEIGHT: f32 = 72.0;

pub struct Home;

impl Screen for Home {
    fn id(&self) -> &'static str {
        "home"
    }

    fn kind(&self) -> Kind {
        Kind::Home
    }

    fn back(&mut self, model: &mut Model) -> Go {
        model.ask(Request::Leave);
        Go::Stay
    }

    fn paste(&mut self, text: &str, model: &mut Model) -> Go {
        match Challenge::find(text) {
            Err(Refusal::NoCode) => Go::Open(Box::<CodePad>::default()),
            _ => launch::challenge(text, model),
        }
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        build(ui, model);
    }
}

fn build(ui: &mut Ui, model: &Model) {
    // Lying down, the games have a half to themselves.
    let halves = page::halves(ui);
    let mut body = halves.map_or_else(|| page::body(ui), |[left, _]| left);
    let mut bar = body.cut_top(TARGET);
    map::star_count(ui, model, &mut bar, true);
    page::muted_sign(ui, model, &mut bar);
    ui.text("title", bar.inset(4.0, 0.0), APP_TITLE, Style::bold(28.0, ui.theme.text));
    body.cut_top(CARD_GAP);
    let tabs_area = body.cut_bottom(TABS_HEIGHT);
    body.cut_bottom(CARD_GAP);
    let place = Place::Home(|| Go::Open(Box::<CodePad>::default()));
    notice::build(ui, model, place, &mut body, Rect::cut_bottom);

    // Lying down, they stand under the title if they fit there.
    let offers_h = ui.measure(body.w, |ui, column| offers(ui, model, column));
    let are_apart = halves.is_some() && offers_h - CARD_GAP <= body.h;
    if are_apart {
        offers(ui, model, &mut Column::within({ body }.cut_bottom(offers_h - CARD_GAP)));
    }
    let room = halves.map_or(body, |[_, right]| right);
    let cards = |ui: &mut Ui, column: &mut Column, tallest: f32| {
        let bottom = column.y + room.h;
        if !are_apart {
            offers(ui, model, column);
        }
        rows(ui, model, column);
        let share = (bottom - column.y + CARD_GAP) / GAMES.len() as f32 - CARD_GAP;
        for (i, &game) in GAMES.iter().enumerate() {
            column.skip(if i > 0 { CARD_GAP } else { 0.0 });
            game_card(ui, model, game, column, share.min(tallest));
        }
    };
    ui.scroll(room, |ui, column| {
        if !ui.theme.is_over_picture {
            return cards(ui, column, TALLEST_CARD);
        }
        // They make way for the player's picture.
        let cards_h = ui.measure(column.w, |ui, column| cards(ui, column, LOW_CARD));
        column.skip((room.h - cards_h).max(0.0));
        cards(ui, column, LOW_CARD);
    });
    tabs(ui, model, tabs_area);
}

/// Today's run and the way to the songs, with a gap under them.
fn rows(ui: &mut Ui, model: &Model, column: &mut Column) {
    let song = model.chosen_song();
    let row = Row::new("home.songs", tr!(ui, "songs"), End::MORE, list::open());
    let row = row.detail(song.map_or(tr!(ui, "shuffle"), |song| song.title));
    ui.list(column, |ui, column| {
        daily::offer(ui, model, column);
        with_cover(ui, model, column, song.as_ref(), row);
    });
    column.skip(CARD_GAP);
}

/// The next stage and the paused run, each with a gap under it.
fn offers(ui: &mut Ui, model: &Model, column: &mut Column) {
    let paused = model.latest_run().and_then(|run| Some((run, describe::game_of(run)?)));
    next_card(ui, model, column, paused.is_none());
    if let Some((run, game)) = paused {
        let detail = joined([tr!(ui, game.title), &describe::saved(model, run)]);
        let row = Row::new(
            "home.continue",
            tr!(ui, "continue"),
            End::Icon(Icon::Play),
            launch::continue_run(run.id),
        );
        ui.list(column, |ui, column| ui.row(column, row.detail(&detail).main()));
        column.skip(CARD_GAP);
    }
}

/// A dark card with a gold Play button, which starts the journey's next stage in one tap.
fn next_card(ui: &mut Ui, model: &Model, column: &mut Column, is_main: bool) {
    let (theme, words) = (ui.theme, ui.words);
    // A dark theme's accent is too close to gold.
    let (ground, ink) =
        if theme.is_dark() { (theme.surface, theme.text) } else { (theme.accent, theme.on_accent) };
    let (caption, title, action) = match model.next_stage() {
        Some(next) => (
            joined([tr!(ui, "journey"), &stage::subtitle(words, next)]),
            stage::title(words, next),
            launch::play_stage(next),
        ),
        None => (tr!(ui, "journey").into(), tr!(ui, "all-stars").into(), Map.into()),
    };
    let text_w = column.w - 2.0 * PADDING - MAIN_TARGET - GAP;
    let lines = [(&caption, Style::bold(12.0, ink)), (&title, Style::bold(20.0, ink))]
        .map(|(line, style)| (line, style, ui.frame.paragraph_height(text_w, line, style)));
    let area = column.take(lines[0].2 + lines[1].2 + GAP + BAR + 2.0 * NEXT_PADDING);
    column.skip(CARD_GAP);
    ui.frame.fill(area, CARD_RADIUS, ground);
    if theme.is_dark() || theme.is_over_picture {
        ui.frame.outline(area, CARD_RADIUS, 1.5, theme.gold);
    }
    let role = if is_main { Role::MainButton } else { Role::Button };
    ui.node("home.next", role, &title, area).value = caption.clone();
    model
        .next_stage()
        .into_iter()
        .for_each(|next| spoken::warn_if_sight_is_needed(ui, &next.setup));
    ui.on_tap(action, CARD_RADIUS, ink);

    let mut inner = area.inset(PADDING, NEXT_PADDING);
    let centre = inner.cut_right(MAIN_TARGET + GAP).centre() + point(GAP, 0.0);
    ui.frame.circle(centre, MAIN_TARGET / 2.0, theme.gold);
    ui.frame.icon(Icon::Play, centre + point(1.5, 0.0), 26.0, theme.on_gold);
    for (line, style, height) in lines {
        ui.frame.paragraph(inner.cut_top(height), line, style);
    }
    let cleared = Stage::all().iter().filter(|stage| model.stars_of(stage) > Some(0)).count();
    let track = inner.cut_bottom(BAR);
    ui.frame.fill(track, BAR, ink.faded(0.25));
    let walked_w = (track.w * cleared as f32 / Stage::all().len() as f32).max(BAR);
    ui.frame.fill({ track }.cut_left(walked_w), BAR, theme.gold);
}

/// It is higher than `wanted_h` if its words need that.
fn game_card(
    ui: &mut Ui,
    model: &Model,
    game: &'static GameInfo,
    column: &mut Column,
    wanted_h: f32,
) {
    let (card, best) = ((game.card)(ui.theme), describe::best_of(model, game));
    let detail = if best == tr!(ui, "no-best") { tr!(ui, game.tagline) } else { &best };
    let (title_style, detail_style) =
        (Style::bold(22.0, card.ink), Style::regular(14.0, card.muted));
    let text_w = column.w * (1.0 - BANNER_SHARE) - PADDING - GAP / 2.0;
    let (title_h, detail_h) = (
        ui.frame.line_height(title_style),
        ui.frame.paragraph_height(text_w, detail, detail_style),
    );
    let area = column.take(wanted_h.max(title_h + detail_h + 2.0 * GAP));
    ui.frame.fill(area, CARD_RADIUS, card.ground);
    let mut inner = area;
    let (banner, mark) = (inner.cut_right(BANNER_SHARE * area.w), ui.frame.mark());
    (game.banner)(ui.frame, banner, ui.theme);
    ui.frame.clip(mark, banner);
    ui.frame.outline(area, CARD_RADIUS, 1.0, ui.theme.outline.faded(0.5));

    inner.cut_left(PADDING);
    let mut lines = Rect::around(inner.cut_left(text_w).centre(), text_w, title_h + detail_h);
    ui.frame.label(lines.cut_top(title_h), tr!(ui, game.title), title_style);
    ui.frame.paragraph(lines, detail, detail_style);
    ui.node(format_args!("home.{}", game.id), Role::Button, tr!(ui, game.title), area).value = best;
    ui.on_tap(StartScreen(game), CARD_RADIUS, card.ink);
}

fn tabs(ui: &mut Ui, model: &Model, area: Rect) {
    let calendar = &model.records().calendar;
    let streak = calendar.streak(model.today);
    let all_played = calendar.games_played(model.today) >= GAMES.len();
    let buttons = [
        Button::new("home.daily", tr!(ui, "daily"), Daily::default()).icon(if all_played {
            Icon::Check
        } else {
            Icon::Calendar
        }),
        Button::new("home.challenge", tr!(ui, "challenge"), page::paste()).icon(Icon::Flag),
        Button::new("home.scores", tr!(ui, "scores"), Scores::default()).icon(Icon::Chart),
        Button::new("home.settings", tr!(ui, "settings"), SettingsMenu).icon(Icon::Sliders),
    ];
    let place = |i| area.column(i, 4, GAP);
    let labels = buttons.each_ref().map(|button| button.label);
    let style = ui.shrunk_alike(place(0).w - 6.0, &labels, Style::bold(13.0, ui.theme.text));
    for (i, button) in buttons.into_iter().enumerate() {
        ui.tab(place(i), button, style.centred());
        if i == 0 && all_played {
            ui.read_also(|words| tr!(words, "daily-done").into());
        }
        if i == 0 && streak > 0 {
            ui.read_also(|words| tr!(words, "streak-spoken", days = streak));
        }
    }
    if streak > 0 {
        let (days, style) =
            (ui.words.number(streak), Style::bold(12.0, ui.theme.on_gold).centred());
        let width = (8.0 * days.len() as f32 + 12.0).max(22.0);
        let badge =
            Rect::around(point(place(0).right() - width / 2.0 - 3.0, area.y + 14.0), width, 22.0);
        ui.frame.fill(badge, badge.h, ui.theme.gold);
        ui.frame.label(badge.inset(2.0, 4.0), &days, style);
    }
}
