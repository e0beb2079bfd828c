//! A paused run. The board is hidden, so a pause is no time to study it.

use super::challenge::CodePad;
use super::layout::view_of;
use super::{end_run, next_steps, options, replay};
use crate::base::text::joined;
use crate::draw::{Icon, Style, Theme};
use crate::games::{Affects, Phase};
use crate::model::Model;
use crate::screens::common::{describe, launch, page};
use crate::screens::{Action, Go, Screen, Ui};
use crate::session::{Origin, Session};
use crate::ui::{Button, Column, End, Look, Row, GAP, MAIN_TARGET};

pub struct Paused(pub Session);

impl Paused {
    fn resume(&mut self, model: &mut Model) -> Go {
        launch::resume(self.0.clone(), model)
    }

    fn accept_help(&mut self, model: &mut Model) -> Go {
        self.0.accept_help();
        self.resume(model)
    }

    /// Ends the run, which keeps its score and can be undone, and starts it afresh.
    fn restart(&mut self, model: &mut Model) -> Go {
        let again = model.run_again(&self.0.plan, true);
        model.undoably(self.0.plan.id, |model| drop(model.end(&self.0)));
        let run = model.start(again, Some(self.0.plan.start.song.clone()));
        run.map_or(Go::Home(None), |run| Go::Play(Box::new(run)))
    }

    fn type_code(&mut self, model: &mut Model) -> Go {
        self.back(model);
        Go::home_and(CodePad::default())
    }

    /// Reads the run again, with the controls that are chosen now.
    fn reload(&mut self, model: &mut Model) {
        if let Some(run) = model.load_run(self.0.plan.id, Some(self.0.plan.start.song.clone())) {
            self.0 = run;
        }
    }
}

impl Screen for Paused {
    fn id(&self) -> &'static str {
        "paused"
    }

    fn theme(&self, model: &Model) -> Theme {
        (self.0.plan.start.setup.game.theme)(model.theme())
    }

    fn run(&self) -> Option<&Session> {
        Some(&self.0)
    }

    /// The run is kept, unless it has not begun.
    fn back(&mut self, model: &mut Model) -> Go {
        if self.0.game().phase() != Phase::Ready {
            return Go::Home(None);
        }
        model.forget_run(self.0.plan.id);
        next_steps::exit(self.0.plan.origin)
    }

    fn interrupt(&mut self, _: &mut Model) -> Go {
        self.0.plan.is_continued = true;
        Go::Stay
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        build(ui, model, &self.0);
    }
}

fn build(ui: &mut Ui, model: &Model, run: &Session) {
    let mut body = page::body(ui);
    let resume = Button::new("paused.resume", tr!(ui, "resume"), Action::on(Paused::resume));
    page::footer(ui, &mut body, resume.look(Look::Main).icon(Icon::Play), &[]);

    let theme = ui.theme;
    let hud = run.game().hud(&view_of(run, model, theme));
    let (what, standing) = (
        describe::run(ui.words, &run.plan),
        joined([&tr!(ui, "score", score = hud.score), &hud.status]),
    );
    let rule = run.game().pause_rule(ui.words);
    let mut lines = vec![
        ("title", tr!(ui, "paused"), Style::bold(36.0, theme.text).centred()),
        ("paused.run", &what, Style::regular(15.0, theme.muted).centred()),
        ("paused.score", &standing, Style::bold(18.0, theme.text).centred()),
    ];
    let muted = Style::regular(15.0, theme.muted).centred();
    lines.extend(rule.as_deref().map(|rule| ("paused.rule", rule, muted)));
    page::content(ui, model, body, |ui, column, height| {
        let line_h = |(_, line, style): &(_, &str, Style)| {
            ui.frame.paragraph_height(column.w, line, *style) + GAP
        };
        let mut spare = height - lines.iter().map(line_h).sum::<f32>() - 5.5 * MAIN_TARGET;
        let has_emblem = spare > page::EMBLEM;
        spare = (spare - if has_emblem { page::EMBLEM } else { 0.0 }).max(0.0);
        column.skip(0.7 * spare);
        if has_emblem {
            page::emblem(ui, column, run.plan.start.setup.game);
        }
        for (id, line, style) in lines {
            ui.paragraph(id, column, line, style);
            column.skip(GAP);
        }
        column.skip(0.3 * spare + GAP);
        more_choices(ui, model, column, run);
    });
}

fn more_choices(ui: &mut Ui, model: &Model, column: &mut Column, run: &Session) {
    let (plan, game) = (&run.plan, run.game());
    ui.list(column, |ui, column| {
        ui.row(column, page::sound_row("paused.sound", model));
        if plan.rival.is_some() {
            ui.row(column, page::rival_switch("paused.rival", model));
        }
        // In mid-run it would show what is to come.
        let watch = replay::rival_row("paused.watch", model, plan);
        if let Some(watch) = watch.filter(|_| game.phase() == Phase::Ready) {
            ui.row(column, watch);
        }
        if let Some(label) = game.help() {
            let help = Row::new(
                "paused.help",
                tr!(ui, label),
                End::Icon(Icon::Again),
                Action::on(Paused::accept_help),
            );
            ui.row(column, help.detail(tr!(ui, "help-detail")));
        }
        let has_begun = game.phase() != Phase::Ready;
        let ways_out = [
            ("paused.exit", msg!("exit"), msg!("exit-detail"), Icon::Cross, Action::Back),
            (
                "paused.restart",
                msg!("restart"),
                msg!("restart-detail"),
                Icon::Again,
                Action::on(Paused::restart),
            ),
            (
                "paused.end",
                msg!("end-run"),
                msg!("end-detail"),
                Icon::Flag,
                end_run::ask(plan.id).into(),
            ),
        ];
        for (id, label, detail, icon, action) in
            ways_out.into_iter().take(2 + usize::from(has_begun))
        {
            let row = Row::new(id, tr!(ui, label), End::Icon(icon), action);
            ui.row(column, row.detail(if has_begun { tr!(ui, detail) } else { "" }));
        }
        if let Origin::Challenge { .. } = plan.origin {
            ui.row(
                column,
                Row::new(
                    "paused.keypad",
                    tr!(ui, "type-another"),
                    End::MORE,
                    Action::on(Paused::type_code),
                ),
            );
        }
    });
    let controls =
        plan.start.setup.choices().filter(|(setting, _)| setting.affects == Affects::Controls);
    for (setting, chosen) in controls {
        options::setting(ui, column, setting, chosen.id, |choice| {
            Action::edit(move |paused: &mut Paused, model| {
                model.choose(paused.0.plan.start.setup, setting, choice);
                paused.reload(model);
            })
        });
    }
}
