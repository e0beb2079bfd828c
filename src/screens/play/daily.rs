//! The day's three runs, the streak and the calendar of medals, and Home's offer of a daily run.

use super::challenge::CodePad;
use super::medals;
use crate::audio::songs;
use crate::base::geom::{rect, Direction, Rect};
use crate::base::text::{joined, text, Text};
use crate::base::time::Date;
use crate::draw::{Icon, Style};
use crate::games::{self, GameInfo, Medal, MedalMarks, Setup, GAMES};
use crate::model::Model;
use crate::screens::common::{describe, launch, page, spoken};
use crate::screens::songs::row::INDENT_DP;
use crate::screens::{Action, Screen, Ui};
use crate::store::{Day, SavedRun};
use crate::ui::{Column, End, Role, Row, GAP, TARGET};

const EMBLEM: f32 = 40.0;
const DAY_HEIGHT: f32 = 44.0;

#[derive(Clone, Default)]
pub struct Daily {
    /// Which month the calendar shows.
    months_back: u32,
}

impl Screen for Daily {
    fn id(&self) -> &'static str {
        "daily"
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        build(ui, model, self.months_back);
    }
}

fn paused<'a>(model: &'a Model, game: &GameInfo, date: Date) -> Option<&'a SavedRun> {
    model.paused_runs().iter().rfind(|run| run.game == game.id && run.daily == Some(Day(date)))
}

fn build(ui: &mut Ui, model: &Model, months_back: u32) {
    let calendar = &model.records().calendar;
    let body = page::titled(ui, model, tr!(ui, "daily"));
    page::content(ui, model, body, |ui, column, _| {
        column.skip(GAP);
        let [streak, longest, days] =
            [calendar.streak(model.today), calendar.longest_streak(), calendar.days_played()]
                .map(|days| ui.words.number(days));
        ui.figures(
            "daily.figure",
            column,
            [
                (&streak, tr!(ui, "streak")),
                (&longest, tr!(ui, "longest-streak")),
                (&days, &tr!(ui, "days-played", count = calendar.days_played())),
            ],
        );
        column.skip(GAP);
        medals::rule(ui, "daily.rule", column);
        runs(ui, model, column, ("daily", tr!(ui, "today")), model.today, GAMES);
        if let Some(missed) = calendar.day_to_catch_up(model.today) {
            runs(ui, model, column, ("yesterday", tr!(ui, "missed-yesterday")), missed, GAMES);
        } else if let Some(date) = model.today.previous_day() {
            let begun: Vec<_> =
                GAMES.iter().copied().filter(|game| paused(model, game, date).is_some()).collect();
            if !begun.is_empty() {
                runs(ui, model, column, ("yesterday", tr!(ui, "yesterday")), date, &begun);
            }
        }
        ui.heading("heading.calendar", column, tr!(ui, "calendar"));
        ui.group(column, |ui, column| month(ui, model, column, months_back));
        column.skip(2.0 * GAP);
        let keypad =
            Row::new("daily.keypad", tr!(ui, "type-challenge"), End::MORE, CodePad::default());
        ui.list(column, |ui, column| ui.row(column, keypad));
    });
}

fn runs(
    ui: &mut Ui,
    model: &Model,
    column: &mut Column,
    (prefix, title): (&str, &str),
    date: Date,
    games: &[&'static GameInfo],
) {
    ui.heading(format_args!("heading.{prefix}"), column, title);
    for (i, &game) in games.iter().enumerate() {
        let (entry, marks) =
            (model.records().calendar.entry(date, game.id), MedalMarks::of(game, date));
        let won = entry.and_then(|entry| marks.earned(entry.value));
        let result = match entry.map(|entry| entry.value) {
            _ if paused(model, game, date).is_some() => tr!(ui, "paused").into(),
            Some(Some(best)) => marks.measure.short(ui.words, best),
            Some(None) => tr!(ui, "played").into(),
            None => "".into(),
        };
        let (id, detail) = (text(format_args!("{prefix}.{}", game.id)), summary(model, game, date));
        let end = End::Icon(if entry.is_some() { Icon::Again } else { Icon::Play });
        let row = Row::new(&id, tr!(ui, game.title), end, play(model, game, date));
        column.skip(if i > 0 { GAP } else { 0.0 });
        ui.list(column, |ui, column| {
            with_emblem(ui, column, (game, date), won, row.detail(&detail).value(&result));
            let area = column.take(medals::strip_height(ui)).inset(GAP, 0.0);
            column.skip(GAP);
            let id = text(format_args!("marks.{id}"));
            medals::strip(ui, &id, area, &marks, won);
        });
    }
}

/// Home's row for the first of today's runs that is not yet played. It leaves out the run that
/// Home offers to continue.
pub fn offer(ui: &mut Ui, model: &Model, column: &mut Column) {
    let (calendar, today) = (&model.records().calendar, model.today);
    let is_due = |game: &&GameInfo| {
        calendar.entry(today, game.id).is_none()
            && paused(model, game, today).is_none_or(|run| !run.latest)
    };
    let Some(game) = GAMES.iter().copied().find(is_due) else { return };
    let streak = calendar.streak(today);
    let streak = (streak > 0).then(|| tr!(ui, "streak-spoken", days = streak));
    let names = [tr!(ui, game.title), tr!(ui, Setup::daily(game, today).mode.title)];
    let detail = joined(names.into_iter().chain(streak.as_deref()));
    let (end, action) = (End::Icon(Icon::Play), play(model, game, today));
    let row = Row::new("home.today", tr!(ui, "todays-run"), end, action);
    with_emblem(ui, column, (game, today), None, row.detail(&detail));
}

fn summary(model: &Model, game: &'static GameInfo, date: Date) -> Text {
    let song = (game.daily)(date).song.and_then(songs::find);
    let setup = describe::setup(model.words, &Setup::daily(game, date), None);
    joined([&*setup].into_iter().chain(song.map(|song| model.words.song_title(song))))
}

/// Continues that run if it is paused, and otherwise starts it.
fn play(model: &Model, game: &'static GameInfo, date: Date) -> Action {
    let start = Action::go(move |model| launch::start(model.daily_run(game, date)));
    paused(model, game, date).map_or(start, |run| launch::continue_run(run.id))
}

/// A run's row, led by its game's emblem, with the medal that it has won pinned to that.
fn with_emblem(
    ui: &mut Ui,
    column: &mut Column,
    (game, date): (&'static GameInfo, Date),
    won: Option<Medal>,
    row: Row<Action>,
) {
    let top = column.y;
    ui.row(column, Row { indent: INDENT_DP, ..row });
    won.into_iter().for_each(|medal| ui.read_also(|words| medals::name(words, medal).into()));
    spoken::warn_if_sight_is_needed(ui, &Setup::daily(game, date));
    let square = rect(column.x + 14.0, top, EMBLEM, column.y - top).fit(1.0, 1.0);
    ui.frame.unmirrored(square, |frame| (game.emblem)(frame, square, ui.theme));
    if let Some(medal) = won {
        medals::draw_won(ui.frame, medal, square.at(0.85, 0.85), 0.7 * EMBLEM);
    }
}

fn first_of_month(date: Date) -> Date {
    date.replace_day(1).unwrap_or(date)
}

fn month(ui: &mut Ui, model: &Model, column: &mut Column, months_back: u32) {
    let (theme, calendar) = (ui.theme, &model.records().calendar);
    let earlier = |first: Date| first.previous_day().map_or(first, first_of_month);
    let first = (0..months_back).fold(first_of_month(model.today), |first, _| earlier(first));

    let mut bar = column.take(TARGET + GAP).inset(GAP / 2.0, GAP / 2.0);
    let (back, forth) = (bar.cut_left(TARGET), bar.cut_right(TARGET));
    let show =
        |months_back| Action::edit(move |daily: &mut Daily, _| daily.months_back = months_back);
    if calendar.first_day().is_some_and(|day| day < first) {
        ui.icon_button(
            "daily.earlier",
            tr!(ui, "earlier-month"),
            Icon::Chevron(Direction::Left),
            back,
            show(months_back + 1),
        );
    }
    let title = ui.words.month(first);
    ui.text("daily.month", bar, &title, Style::bold(16.0, theme.text).centred());
    if months_back > 0 {
        ui.announce();
    }
    if let Some(later) = months_back.checked_sub(1) {
        ui.icon_button(
            "daily.later",
            tr!(ui, "later-month"),
            Icon::Chevron(Direction::Right),
            forth,
            show(later),
        );
    }

    let names = column.take(28.0).inset(GAP, 0.0);
    let week = ui.words.week();
    for (i, (_, name)) in week.into_iter().enumerate() {
        ui.frame.label(names.column(i, 7, 0.0), name, Style::bold(12.0, theme.muted).centred());
    }
    let blanks = week.iter().position(|(day, _)| *day == first.weekday()).unwrap_or(0);
    let weeks = (blanks + usize::from(first.month().length(first.year()))).div_ceil(7);
    let grid = column.take(weeks as f32 * DAY_HEIGHT).inset(GAP, 0.0);
    let dates = (1..=31).filter_map(|day| first.replace_day(day).ok());
    let mut played = Vec::new();
    for (date, place) in dates.zip(blanks..) {
        let medal = best_medal(model, date);
        played.extend((calendar.games_played(date) > 0).then_some((date.day(), medal)));
        day(ui, model, grid.row(place / 7, weeks, 0.0).column(place % 7, 7, 0.0), date, medal);
    }
    let count = played.len() as u64;
    ui.node("daily.calendar", Role::Picture, &title, grid).value = tr!(ui, "days", count = count);
    if count > 0 {
        ui.read_value(|words| {
            let dates = spoken::list(words, played.iter().map(|(day, _)| text(day)));
            tr!(words, "calendar-spoken", days = count, dates = dates)
        });
    }
    for medal in Medal::ALL.into_iter().rev() {
        let days = || played.iter().filter(|day| day.1 == Some(medal)).map(|day| text(day.0));
        if days().next().is_some() {
            ui.read_also(|words| {
                let days = spoken::list(words, days());
                tr!(words, "medal-with", medal = medal.title(), detail = days)
            });
        }
    }
    column.skip(GAP);
}

fn best_medal(model: &Model, date: Date) -> Option<Medal> {
    // What was scored before the first day came from other runs, unless the clock is there now.
    if date < games::Daily::FIRST_DAY && model.today >= games::Daily::FIRST_DAY {
        return None;
    }
    let medal = |game: &&'static GameInfo| {
        let entry = model.records().calendar.entry(date, game.id)?;
        MedalMarks::of(game, date).earned(entry.value)
    };
    GAMES.iter().filter_map(medal).max()
}

/// A day stands on its best medal. Without one, it has a tick if it counts for the streak, and
/// otherwise a dot if it was played.
fn day(ui: &mut Ui, model: &Model, cell: Rect, date: Date, medal: Option<Medal>) {
    let (theme, calendar, is_today) = (ui.theme, &model.records().calendar, date == model.today);
    let side = cell.w.min(DAY_HEIGHT);
    let tile = Rect::around(cell.centre(), side, side);
    if is_today {
        ui.frame.outline(tile, 12.0, 2.0, theme.text);
    }
    let foot = tile.at(0.5, 0.8);
    match medal {
        Some(medal) => medals::draw(ui.frame, medal, tile.centre(), side - 4.0),
        None if calendar.counts(date) => ui.frame.icon(Icon::Check, foot, 14.0, theme.text),
        None if calendar.games_played(date) > 0 => ui.frame.circle(foot, 2.0, theme.muted),
        None => {}
    }
    let style = match medal {
        Some(_) => Style::bold(14.0, medals::INK),
        None if is_today => Style::bold(14.0, theme.text),
        None => Style::regular(14.0, theme.text),
    };
    ui.frame.label(tile.inset(0.2 * side, 0.26 * side), &text(date.day()), style.centred());
}
