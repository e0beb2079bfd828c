//! The dark card at the top of the results: how the run ended, why, and how it compares. It builds
//! up: the score counts, and then the stars land one by one.

use super::duel;
use super::report::Report;
use crate::base::geom::{point, Point, Rect};
use crate::base::jingle;
use crate::base::random::Random;
use crate::base::sound::Sound;
use crate::base::time::Time;
use crate::base::words::Message;
use crate::draw::{ease, Color, Edge, Form, Frame, Icon, Style, Theme};
use crate::games::{GameInfo, Outcome};
use crate::model::{Model, Verdict};
use crate::screens::Ui;
use crate::session::Session;
use crate::ui::{Column, Role, CARD_RADIUS, GAP};

const COUNTING: Time = Time::from_ms(600);
const COUNT_TICK_MS: u32 = 75;
/// From one star to the next. With three, that is still under three flashes a second.
const STAR_MS: u32 = 340;
const POP: Time = Time::from_ms(450);
const CONFETTI: Time = Time::from_ms(1650);
/// The strip on each side of the card, where confetti falls and no words stand.
const SIDE: f32 = 28.0;
const STARS_HEIGHT: f32 = 64.0;
const TALLEST_STARS: f32 = 88.0;
const SMALLEST_EMBLEM: f32 = 56.0;

/// The timetable of the build-up.
pub struct Ceremony {
    /// None once it is to be shown whole.
    began: Option<Time>,
    /// The sounds still to come, each with its time, the next one last.
    sounds: Vec<(Time, Sound)>,
}

fn star_lands(star: u8) -> Time {
    Time::from_ms(200 + STAR_MS * u32::from(star))
}

impl Ceremony {
    pub fn new(verdict: &Verdict, model: &Model) -> Ceremony {
        let outcome = &verdict.outcome;
        let mut sounds = Vec::new();
        if !model.reduce_motion() {
            let ticks = outcome.value.unwrap_or(0).min(COUNTING.ms() / COUNT_TICK_MS);
            sounds.extend(
                (0..ticks).map(|tick| (Time::from_ms(tick * COUNT_TICK_MS), &jingle::TALLY)),
            );
            let awards = outcome.crowns.or(outcome.stars).unwrap_or(0);
            sounds.extend((0..awards).map(|star| (star_lands(star), &jingle::STAR)));
        }
        if verdict.is_best {
            sounds.push((Time::ZERO, &jingle::BEST));
        }
        sounds.sort_by_key(|(after, _)| std::cmp::Reverse(*after));
        Ceremony {
            began: Some(model.now),
            sounds: sounds
                .into_iter()
                .map(|(after, jingle)| (model.now + after, Sound::Jingle(jingle)))
                .collect(),
        }
    }

    pub fn advance(&mut self, model: &mut Model) {
        while let Some(&(_, sound)) = self.sounds.last().filter(|(at, _)| *at <= model.now) {
            self.sounds.pop();
            model.sound(sound);
        }
    }

    pub fn skip(&mut self) {
        self.began = None;
        self.sounds.clear();
    }

    /// How far a daily run's medal has landed, from 0 to 1. It comes with the first star.
    pub fn medal(&self, ui: &mut Ui) -> f32 {
        self.progress(ui, star_lands(0), POP)
    }

    /// How far a part of it has come, from 0 to 1.
    fn progress(&self, ui: &mut Ui, after: Time, span: Time) -> f32 {
        self.began.map_or(1.0, |began| ui.progress(began + after, span))
    }
}

/// The card's ground, which is dark in every theme, and its ink.
pub fn colors(theme: &Theme) -> (Color, Color) {
    if theme.is_dark() {
        (theme.surface, theme.text)
    } else {
        (theme.text, theme.surface)
    }
}

/// A game's emblem on its own ground, in the middle of `area`.
pub fn emblem(frame: &mut Frame, theme: &Theme, game: &GameInfo, area: Rect) {
    let square = area.fit(1.0, 1.0);
    frame.fill(square, 0.28 * square.w, theme.surface);
    frame.fill(square, 0.28 * square.w, (game.card)(theme).ground);
    frame.unmirrored(square, |frame| {
        (game.emblem)(frame, square.inset(0.12 * square.w, 0.12 * square.w), theme)
    });
}

/// Takes the height that its words need, or `least_h` if that is more. Large text gives way to
/// keep it within `most_h`.
pub fn build(
    ui: &mut Ui,
    (run, verdict): (&Session, &Verdict),
    ceremony: &Ceremony,
    column: &mut Column,
    (least_h, most_h): (f32, f32),
) {
    let theme = ui.theme;
    let (outcome, setup) = (&verdict.outcome, run.plan.start.setup);
    let (ground, ink) = colors(theme);
    let (soft, width) = (ground.mix(ink, 0.75), column.w - 2.0 * SIDE);
    let earned = awards_of(run, outcome);
    let best = verdict.is_best.then_some(("results.best", msg!("new-best")));
    let badge = outcome.badge.map(|badge| ("results.badge", badge.title()));
    let badges: Vec<_> = best.into_iter().chain(badge).collect();

    let report = Report::of(ui.words, run, verdict);
    // The stars, the badge and the score share what the lines of text leave.
    let line_h = (most_h - 3.0 * GAP) / 8.0;
    let fitted = |ui: &Ui, line: &str, style: Style| {
        let style = ui.frame.shrunk_to(width, 1.2 * line_h, line, style.centred());
        (style, ui.frame.paragraph_height(width, line, style))
    };
    let lines = [
        (&*report.what, Style::bold(14.0, soft)),
        (&*report.reason, Style::regular(16.0, ink)),
        (&*report.comparison, Style::regular(14.0, soft)),
    ];
    let [what_line, reason_line, comparison_line] =
        lines.map(|(line, style)| (line, fitted(ui, line, style)));
    // Who won, or whether a goal was met, matters more than the score.
    let origin = run.plan.origin;
    let title_leads =
        outcome.title.is_some() || origin.stage().is_some() || origin.target().is_some();
    let title_size = if title_leads { 34.0 } else { 22.0 };
    let wanted = [
        title_size + 10.0,
        match report.duel {
            Some(_) => duel::BARS_HEIGHT + GAP,
            None if title_leads => 44.0,
            None => 76.0,
        },
        if earned.is_some() { STARS_HEIGHT } else { 0.0 },
        if badges.is_empty() { 0.0 } else { 36.0 },
    ];
    let text_h = what_line.1 .1 + reason_line.1 .1 + comparison_line.1 .1 + 4.0 * GAP;
    let scale = ((most_h - text_h) / wanted.iter().sum::<f32>()).clamp(0.55, 1.0);
    let [title_h, score_h, stars_h, badge_h] = wanted.map(|h| h * scale);
    // Height to spare goes to the stars, or else to the game's emblem.
    let spare_h = (least_h - text_h - title_h - score_h - stars_h - badge_h - 2.0 * GAP).max(0.0);
    let stars_h = match (stars_h + spare_h).min(TALLEST_STARS).min(width / 3.0) {
        room if earned.is_some() || room >= SMALLEST_EMBLEM => room,
        _ => 0.0,
    };
    let needed_h = text_h + title_h + score_h + stars_h + badge_h;

    let area = column.take(needed_h.max(least_h));
    ui.frame.fill(area, CARD_RADIUS, ground);
    let words_area = area.inset(SIDE, 1.5 * GAP + (area.h - needed_h) / 2.0);
    if report.is_festive() {
        let fallen = ceremony.progress(ui, Time::ZERO, CONFETTI);
        confetti(ui.frame, theme, (area, words_area), fallen);
    }
    let mut inner = Column::within(words_area);
    if earned.is_none() && stars_h > 0.0 {
        emblem(ui.frame, theme, setup.game, inner.take(stars_h).cut_top(stars_h - 1.5 * GAP));
    }
    ui.paragraph("results.run", &mut inner, what_line.0, what_line.1 .0);
    inner.skip(GAP / 2.0);
    ui.text("title", inner.take(title_h), &report.headline, Style::bold(title_size, ink).centred());
    let comparison = |ui: &mut Ui, inner: &mut Column| {
        ui.paragraph("results.comparison", inner, comparison_line.0, comparison_line.1 .0);
        ui.announce();
    };
    // A margin goes on from the headline.
    if report.duel.is_some() {
        comparison(ui, &mut inner);
    }
    if let Some(earned) = earned {
        awards(ui, earned, ceremony, inner.take(stars_h), ground.mix(ink, 0.2));
    }

    let mut place = inner.take(score_h);
    let counted_up = ease::out(ceremony.progress(ui, Time::ZERO, COUNTING));
    if report.duel.is_some() {
        duel::bars(ui, place.cut_top(score_h - GAP), (run, &report), counted_up, [ground, ink]);
    } else {
        figure(ui.frame, place.inset(0.0, 4.0), &report.figure(counted_up), ink);
        ui.node("results.score", Role::Text, &report.figure(1.0), place);
        ui.announce();
    }
    let line = inner.take(badge_h).cut_top(0.85 * badge_h);
    badges_row(ui, line, &badges, ceremony);
    ui.paragraph("results.reason", &mut inner, reason_line.0, reason_line.1 .0);
    ui.announce();
    inner.skip(GAP / 2.0);
    if report.duel.is_none() {
        comparison(ui, &mut inner);
    }
}

/// A number in large type. A unit that follows it stands beside it, smaller.
pub fn figure(frame: &mut Frame, area: Rect, words: &str, ink: Color) {
    let whole = Style::bold((0.75 * area.h).min(44.0).floor(), ink).centred();
    let is_a_number = |word: &str| word.starts_with(char::is_numeric);
    let Some((number, unit)) = words.split_once(' ').filter(|(first, _)| is_a_number(first)) else {
        return frame.label(area, words, whole);
    };
    let fitted = |text, style: Style, h: f32| {
        let scale = (h / frame.line_height(style) * 1.25).min(1.0);
        let style = Style { size: (style.size * scale).floor(), ..style };
        (style, frame.text_width(text, style) + 1.0)
    };
    let (large, number_w) = fitted(number, Style::bold(60.0, ink), area.h);
    let (small, unit_w) = fitted(unit, Style::bold(20.0, ink), 0.6 * area.h);
    if number_w + GAP + unit_w > area.w {
        return frame.label(area, words, whole);
    }
    let mut both = Rect::around(area.centre(), number_w + GAP + unit_w, area.h);
    frame.label(both.cut_left(number_w), number, large);
    frame.label(both.cut_right(unit_w).cut_bottom(0.7 * area.h), unit, small);
}

/// Stars or crowns and how many were earned, for a run that can earn any.
pub fn awards_of(run: &Session, outcome: &Outcome) -> Option<(Icon, u8)> {
    let Outcome { crowns, stars, .. } = *outcome;
    let earned =
        crowns.map(|count| (Icon::Crown, count)).or(stars.map(|count| (Icon::Star, count)));
    earned.filter(|_| !run.plan.start.setup.is_practice())
}

/// The centre and the size of one of three, of which the middle one is raised.
pub fn award_place(area: Rect, star: u8) -> (Point, f32) {
    let size = area.h * if star == 1 { 0.95 } else { 0.75 };
    (point(area.centre().x + (f32::from(star) - 1.0) * area.h, area.bottom() - size / 2.0), size)
}

fn awards(ui: &mut Ui, (icon, earned): (Icon, u8), ceremony: &Ceremony, area: Rect, empty: Color) {
    let names = if icon == Icon::Crown { msg!("crowns") } else { msg!("stars") };
    ui.node("results.stars", Role::Picture, &tr!(ui, names, count = earned), area);
    ui.announce();
    for star in 0..3 {
        let (centre, size) = award_place(area, star);
        ui.frame.icon(icon, centre, size, empty);
        if star < earned {
            let landed = ceremony.progress(ui, star_lands(star), POP);
            ui.frame.icon(icon, centre, size * ease::pop(landed), ui.theme.gold);
        }
    }
}

/// Each has a node's id and its words.
fn badges_row(ui: &mut Ui, line: Rect, badges: &[(&str, Message)], ceremony: &Ceremony) {
    let style = Style::bold(14.0, ui.theme.on_gold).centred();
    let width = |ui: &Ui, words| ui.frame.text_width(tr!(ui, words), style) + 4.0 * GAP;
    let wanted_w: f32 = badges.iter().map(|&(_, words)| width(ui, words)).sum();
    let mut row = Rect::around(line.centre(), wanted_w.min(line.w + GAP), line.h);
    let squeeze = row.w / wanted_w;
    for &(id, words) in badges {
        let (badge, mark) =
            (row.cut_left(width(ui, words) * squeeze).inset(GAP / 2.0, 0.0), ui.frame.mark());
        ui.frame.fill(badge, badge.h, ui.theme.gold);
        ui.text(id, badge.inset(GAP, 2.0), tr!(ui, words), style);
        ui.announce();
        let grown = ease::mix(0.6, 1.0, ease::pop(ceremony.progress(ui, Time::ZERO, POP)));
        ui.frame.transform(mark, badge.centre(), badge.centre(), grown);
    }
}

/// It falls down both sides of `words`, and above and below them where the card has room.
pub fn confetti(frame: &mut Frame, theme: &Theme, (card, words): (Rect, Rect), fallen: f32) {
    const PIECE: f32 = 10.0;
    /// How much of the card each piece has to itself, in square dp.
    const ROOM: f32 = 520.0;
    let (mut random, mut rest) = (Random::new(1), card.inset(0.0, GAP / 2.0));
    let bands = [
        rest.cut_left(words.x - card.x).inset(0.0, GAP),
        rest.cut_right(card.right() - words.right()).inset(0.0, GAP),
        rest.cut_top((words.y - rest.y).max(0.0)),
        rest.cut_bottom((rest.bottom() - words.bottom()).max(0.0)),
    ];
    for band in bands.into_iter().filter(|band| fallen < 1.0 && band.h > 2.0 * PIECE) {
        let (count, band) =
            ((band.w * band.h / ROOM) as usize, band.inset(0.7 * PIECE, 0.7 * PIECE));
        for (i, color) in theme.confetti.into_iter().cycle().take(count).enumerate() {
            let [chance, spin] = [(); 2].map(|()| random.below(1000) as f32 / 1000.0);
            // Evenly along the band, so that they do not clump.
            let along = (i as f32 + 0.5) / count as f32;
            let (across, down) = if band.w > band.h { (along, chance) } else { (chance, along) };
            let sway = 5.0 * (9.0 * fallen + 6.0 * spin).sin() / band.w;
            let down = 0.8 * down * ease::out(3.0 * fallen) + 0.2 * fallen;
            let rect =
                Rect::around(band.at((across + sway).clamp(0.0, 1.0), down), PIECE, 0.55 * PIECE);
            let turn = (spin - 0.5) * (6.0 + 18.0 * fallen);
            let piece = Form::Box { rect, radius: 2.0, turn, edge: Edge::Fill };
            frame.add(piece, color.faded(6.0 * (1.0 - fallen)));
        }
    }
}
