//! Draws a game in play, with its score, its status and Pause.

use super::layout::{Layout, BAR};
use super::{lead, medals, spoken_board};
use crate::base::geom::{point, rect, Rect};
use crate::base::text::{text, Text};
use crate::base::time::Time;
use crate::draw::{ease, Icon, Style};
use crate::games::{Aid, Hud, Phase, Tokens, View};
use crate::model::Model;
use crate::screens::common::{describe, notice, page};
use crate::screens::journey::stage;
use crate::screens::{Action, Ui};
use crate::session::{Session, State, COUNTDOWN_BEAT, COUNTDOWN_BEATS};
use crate::ui::{Role, GAP};

const HEART: f32 = 22.0;

pub fn build(ui: &mut Ui, model: &Model, run: &Session, view: &View) {
    let (layout, theme) = (Layout::of(model, Some(run)), ui.theme);
    let hud = run.game().hud(view);
    run.game().draw(view, ui.frame);
    spoken_board::board(ui, run, view.area);
    run.game().targets(view.area, &mut |target| {
        ui.node(target.id, Role::Pad, tr!(ui, target.label), target.rect);
    });
    ui.moving |= !run.is_resting();

    ui.round_button("play.pause", tr!(ui, "pause"), Icon::Pause, layout.pause, Action::Back);
    let is_waiting = run.game().phase() == Phase::Ready && run.state() == State::Live;
    match is_waiting.then(|| (run.plan.origin.stage(), run.plan.medal_marks())) {
        Some((Some(stage), _)) => stage::goal_card(ui, stage, layout.goal),
        Some((_, Some(marks))) => medals::goal_card(ui, &marks, layout.goal),
        _ => {
            let lead = lead::told(ui, model, (run, view), layout.score.w);
            score_and_mode(ui, run, (&hud, lead), &layout)
        }
    }
    spoken_board::say_how_to_begin(ui, model, run, layout.bar);

    if run.game().phase() == Phase::Ready && notice::strip(ui, model, layout.notice) {
        return;
    }
    if theme.is_over_picture {
        let status = Rect { h: layout.theme.bottom() - layout.bar.y, ..layout.bar };
        ui.card(status.inset(-1.5 * GAP, -GAP).moved(point(0.0, -GAP / 2.0)));
    }
    bar(ui, layout.bar, &hud);
    ui.text(
        "play.status",
        layout.status,
        &hud.status,
        layout.aligned(Style::bold(17.0, theme.text)),
    );
    match &hud.tokens {
        None => ui.text(
            "play.detail",
            layout.detail,
            &hud.detail,
            Style::regular(14.0, theme.muted).centred(),
        ),
        Some(tokens) => tokens_row(ui, layout.detail, tokens),
    }
    let mut corner = layout.theme;
    if !model.settings().sound {
        let sign = corner.cut_right(24.0);
        ui.frame.icon(Icon::Muted, sign.at(0.6, 0.5), 18.0, theme.muted);
        ui.node("play.muted", Role::Picture, tr!(ui, "sound-is-off"), sign);
    }
    let name = tr!(ui, "theme-named", name = theme.title);
    page::fitted(
        ui,
        "play.theme",
        corner,
        &name,
        layout.aligned(Style::regular(13.0, theme.muted).right()),
    );
    ui.read_as(|_| "".into());
}

fn score_and_mode(ui: &mut Ui, run: &Session, (hud, lead): (&Hud, Option<Text>), layout: &Layout) {
    let setup = &run.plan.start.setup;
    let mode = match (run.state(), run.plan.origin.target()) {
        (State::Countdown { .. }, _) => tr!(ui, "get-ready").into(),
        (_, Some(target)) => {
            tr!(ui, "beat", target = setup.mode.measure.in_sentence(ui.words, target))
        }
        _ if matches!(run.plan.start.aid, Some(Aid::Passage(_))) => tr!(ui, "practise").into(),
        _ => describe::origin(ui.words, run.plan.origin.id())
            .unwrap_or(tr!(ui, setup.mode.title))
            .into(),
    };
    let mode_style = layout.aligned(Style::bold(14.0, ui.theme.muted).right());
    let mut corner = layout.mode;
    if let Some(hearts) = hud.hearts {
        hearts_row(ui, corner.cut_top(HEART + 2.0), hearts, layout);
    }
    match run.plan.origin.stage().filter(|_| !matches!(run.state(), State::Countdown { .. })) {
        Some(stage) => stage::standing(ui, run, stage, corner, mode_style),
        None => page::fitted(ui, "play.mode", corner, &mode, mode_style),
    }
    match run.state() {
        State::Countdown { since } => countdown(ui, layout.score, ui.now - since),
        _ => {
            let (mut area, style) = (layout.score, Style::bold(38.0, ui.theme.text).centred());
            let Some(lead) = lead else { return ui.text("play.score", area, &hud.score, style) };
            let under = area.cut_bottom(0.27 * area.h);
            ui.text("play.score", area.cut_top(0.82 * area.h), &hud.score, style);
            ui.text("play.rival", under, &lead, Style::bold(lead::SIZE, ui.theme.muted).centred());
        }
    }
}

/// A lost heart is smaller as well as grey, so that it is told without its colour.
fn hearts_row(ui: &mut Ui, area: Rect, (left, all): (u8, u8), layout: &Layout) {
    let row = layout.at_end(area, f32::from(all) * (HEART + 2.0));
    ui.node("play.hearts", Role::Picture, &tr!(ui, "hearts", count = left), row);
    for heart in 0..all {
        let centre = row.column(heart.into(), all.into(), 0.0).centre();
        match heart < left {
            true => ui.frame.icon(Icon::Heart, centre, HEART, ui.theme.danger),
            false => ui.frame.icon(
                Icon::Heart,
                centre,
                0.7 * HEART,
                ui.theme.outline.mix(ui.theme.muted, 0.3),
            ),
        }
    }
}

/// It stands in the score's place, since the player needs the whole board to get ready.
fn countdown(ui: &mut Ui, area: Rect, elapsed: Time) {
    let left = text(COUNTDOWN_BEATS.saturating_sub(elapsed.ms() / COUNTDOWN_BEAT.ms()));
    let into_beat = Time::from_ms(elapsed.ms() % COUNTDOWN_BEAT.ms()).part_of(COUNTDOWN_BEAT);
    let grown = if ui.reduce_motion { 1.0 } else { ease::pop(3.0 * into_beat) };
    ui.frame.circle(area.centre(), ease::mix(22.0, 28.0, grown), ui.theme.accent);
    let number = Rect::around(area.centre(), 36.0, 36.0);
    ui.text("countdown.count", number, &left, Style::bold(32.0, ui.theme.on_accent).centred());
    ui.moving = true;
}

fn bar(ui: &mut Ui, track: Rect, hud: &Hud) {
    ui.frame.fill(track, BAR, ui.theme.outline);
    if hud.progress > 0.0 {
        let w = (track.w * hud.progress.min(1.0)).max(BAR);
        ui.frame.fill(Rect { w, ..track }, BAR, ui.theme.accent);
    }
    if let Some(marks) = &hud.marks {
        marks.draw(ui.frame, track, ui.theme);
    }
    if let Some(pace) = hud.pace {
        let at = track.at(pace.clamp(0.0, 1.0), 0.5);
        ui.frame.fill(Rect::around(at, 8.0, 16.0), 4.0, ui.theme.background);
        ui.frame.fill(Rect::around(at, 4.0, 14.0), 2.0, ui.theme.text);
    }
}

fn tokens_row(ui: &mut Ui, area: Rect, tokens: &Tokens) {
    let count = tokens.count;
    const STEP: f32 = 22.0;
    ui.node("play.lives", Role::Picture, &tokens.label, area);
    let row = rect(
        area.centre().x - STEP * f32::from(count) / 2.0,
        area.y,
        STEP * f32::from(count),
        area.h,
    );
    for i in 0..count {
        let centre = point(row.x + STEP * (f32::from(i) + 0.5), row.centre().y);
        (tokens.draw)(ui.frame, centre, ui.theme);
    }
}

#[cfg(test)]
mod tests {
    /// The layout audit meets only the first few stages.
    #[test]
    #[cfg(target_os = "linux")]
    fn every_goal_and_lesson_fits_the_smallest_phone_in_every_language() {
        use super::super::layout::HEADER;
        use super::*;
        use crate::draw::{Frame, Script, Theme};
        use crate::games::{Stage, LANGUAGES};
        use crate::platform::installed_fonts::InstalledFonts;
        use crate::ui::Surface;

        let area = Layout::upright(rect(0.0, 0.0, 320.0, 568.0), HEADER).goal;
        let (script, mut faults) =
            (Script::new(Some(Box::<InstalledFonts>::default())), Vec::new());
        for (tag, _) in LANGUAGES.names() {
            let (words, mut frame) = (LANGUAGES.words(tag, ""), Frame::default());
            frame.script = script.reading(words);
            for each in Stage::all() {
                let mut surface = Surface::new();
                let mut ui =
                    Ui::new(&mut frame, &mut surface, &Theme::all()[0], words, Time::ZERO, true);
                stage::goal_card(&mut ui, each, area);
                if !surface.nodes.iter().all(|node| area.encloses(node.rect)) {
                    faults.push(format!(
                        "{tag}: {} / {}",
                        surface.nodes[0].label, surface.nodes[1].label
                    ));
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
