//! The screen after a run: its verdict, its figures, and what to do next.

use super::duel::{self, LeadChart};
use super::next_steps::{self, NextSteps};
use super::practice;
use super::replay::{self, Watch};
use super::report::Report;
use super::retime::Retime;
use super::share::Shared;
use super::verdict::{self, Ceremony};
use super::{histogram, medals, options};
use crate::base::geom::{point, Direction, Rect};
use crate::base::time::Time;
use crate::base::words::Words;
use crate::draw::{Frame, Icon};
use crate::games::{GameInfo, Phase};
use crate::model::{Model, Verdict};
use crate::screens::common::{page, rename};
use crate::screens::journey::stage;
use crate::screens::scores::chart;
use crate::screens::{Action, Go, Screen, Ui};
use crate::session::{Origin, Replay, Session};
use crate::ui::{Button, Column, Role, CARD_RADIUS, GAP, MAIN_TARGET, TARGET};

/// Time for a screen reader to say the title of a new screen, before its tones begin.
const TITLE_TAKES: Time = Time::from_ms(1200);
/// The least and the most height of the replay and the chart, which take what is left of the screen.
const CARDS: (f32, f32) = (140.0, 320.0);

pub struct Results {
    run: Session,
    verdict: Verdict,
    ceremony: Ceremony,
    /// The last seconds of a loss.
    ending: Option<Watch>,
    has_demonstration: bool,
    lead: Option<LeadChart>,
    /// What the outcome is worded in.
    words: &'static Words,
    next_steps: NextSteps,
    retime: Option<Retime>,
}

impl Results {
    pub fn new(run: Session, verdict: Verdict, model: &mut Model) -> Results {
        let (start, phase) = (&run.plan.start, run.game().phase());
        let report = Report::of(model.words, &run, &verdict);
        let (is_win, lead) = (report.is_win, LeadChart::of(&run, &report));
        let mut ending = (phase == Phase::Lost && !is_win)
            .then(|| Watch::new(start.setup.game, run.replay(model.now)));
        if let Some(watch) = ending.as_mut().filter(|_| model.reduce_motion()) {
            watch.replay.finish();
        }
        Results {
            next_steps: NextSteps::new(&run, &verdict, model),
            retime: Retime::after(&verdict, model),
            ceremony: Ceremony::new(&verdict, model),
            has_demonstration: run.game().demonstration().is_some(),
            words: model.words,
            ending,
            lead,
            verdict,
            run,
        }
    }

    fn watch(&mut self, replay: Replay) -> Go {
        self.ceremony.skip();
        Go::Open(Box::new(Watch::new(self.run.plan.start.setup.game, replay)))
    }

    /// The run to watch, and the name that goes with Share.
    fn rival_rows(&self, ui: &mut Ui, model: &Model, column: &mut Column) {
        let plan = &self.run.plan;
        let watch = match plan.origin {
            Origin::Challenge { .. } => replay::rival_row("results.watch", model, plan),
            _ => replay::best_row("results.watch", model, &plan.board_key()),
        };
        watch.into_iter().for_each(|watch| ui.row(column, watch));
        ui.row(column, rename::own_name_row("results.name", model));
    }

    fn watch_ending(&mut self, model: &mut Model) -> Go {
        self.ending.iter_mut().for_each(|watch| watch.replay.finish());
        self.watch(self.run.replay(model.now))
    }

    fn watch_demonstration(&mut self, model: &mut Model) -> Go {
        let start = model.now + if model.is_by_ear() { TITLE_TAKES } else { Time::ZERO };
        let game = self.run.game().demonstration();
        game.map_or(Go::Stay, |game| self.watch(Replay::of_demonstration(game, start)))
    }
}

fn share(ui: &Ui) -> Action {
    let script = ui.frame.script.clone();
    Action::edit(move |Results { run, verdict, ceremony, .. }: &mut Results, model| {
        ceremony.skip();
        let mut blank = Frame::default();
        blank.script = script.clone();
        Shared { run, verdict }.send(blank, model);
    })
}

impl Screen for Results {
    fn id(&self) -> &'static str {
        "results"
    }

    fn run(&self) -> Option<&Session> {
        Some(&self.run)
    }

    fn back(&mut self, _: &mut Model) -> Go {
        next_steps::exit(self.run.plan.origin)
    }

    fn advance(&mut self, model: &mut Model) -> Go {
        if !std::ptr::eq(self.words, model.words) {
            self.words = model.words;
            self.verdict.outcome = self.run.game().outcome(model.words);
        }
        self.ceremony.advance(model);
        if let Some(watch) = &mut self.ending {
            watch.replay.advance(model.now, &mut model.cues);
        }
        Go::Stay
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        let ended = (&self.run, &self.verdict);
        if self.run.plan.start.setup.game.restarts_anywhere {
            ui.wait_for_presses_to_stop();
            if !stage::is_cleared(&self.run) {
                ui.on_tap_anywhere(self.next_steps.again(&self.run.plan, model));
            }
        }
        // Lying down, the verdict has the left half, and the rest the right.
        let halves = page::halves(ui);
        let mut body = halves.map_or_else(|| page::body(ui), |[_, right]| right);
        let mut left = halves.map(|[left, _]| left);
        self.next_steps.build(ui, model, (&self.run, share(ui)), &mut body, left.as_mut());
        if let Some(left) = left {
            verdict::build(ui, ended, &self.ceremony, &mut Column::within(left), (left.h, left.h));
        }
        page::content(ui, model, body, |ui, column, height| {
            let bottom = column.y + height;
            let recorded = model.records().board(&self.run.plan.board_key());
            let has_other_chart = self.verdict.outcome.histogram.is_some() || self.lead.is_some();
            let board = recorded.filter(|board| board.recent.len() > 1 && !has_other_chart);
            let has_cards = board.is_some() || self.ending.is_some();
            let histogram = self.verdict.outcome.histogram.as_ref();
            let buttons = usize::from(self.has_demonstration)
                + usize::from(self.verdict.outcome.sequel.is_some());
            let offers = |ui: &mut Ui, column: &mut Column| {
                let (outcome, landed) = (&self.verdict.outcome, self.ceremony.medal(ui));
                medals::result(ui, model, column, (&self.run.plan, outcome), landed);
                if let Some(lead) = &self.lead {
                    lead.build(ui, column.take(duel::LEAD_HEIGHT));
                    column.skip(GAP);
                }
                if let Some(trouble) = &self.verdict.outcome.trouble {
                    practice::offer(ui, column, &self.run.plan.start, trouble);
                }
                self.retime.iter().for_each(|retime| retime.build(ui, model, column))
            };
            let offers_h = ui.measure(column.w, offers);
            let rival_rows = |ui: &mut Ui, column: &mut Column| {
                let plan = &self.run.plan;
                if plan.origin.stage().is_none() && !plan.start.setup.is_practice() {
                    column.skip(GAP);
                    ui.list(column, |ui, column| self.rival_rows(ui, model, column));
                }
            };
            let foot_h = ui.figures_height() + ui.measure(column.w, rival_rows);
            let fixed_h = foot_h
                + buttons as f32 * (TARGET + GAP)
                + histogram.map_or(0.0, |_| histogram::height(ui) + GAP)
                + self.verdict.unlocked.map_or(0.0, |_| MAIN_TARGET + 2.0 * GAP);
            if left.is_none() {
                let spare = height
                    - fixed_h
                    - offers_h
                    - GAP
                    - if has_cards { CARDS.0 + 6.0 * GAP } else { 0.0 };
                verdict::build(
                    ui,
                    ended,
                    &self.ceremony,
                    column,
                    (spare.min(if has_cards { 420.0 } else { 560.0 }), 0.75 * height),
                );
                column.skip(GAP);
            }
            if left.is_none() {
                offers(ui, column);
            }
            if let Some((game, style)) = self.verdict.unlocked {
                let label = tr!(ui, "new-look", look = style.title);
                let detail = tr!(ui, "new-look-detail", game = game.title);
                let row = options::look_row("results.look", &label, model, game, style);
                ui.list(column, |ui, column| ui.row(column, row.detail(&detail)));
                column.skip(GAP);
            }
            if has_cards {
                let area = column.take((bottom - column.y - fixed_h - GAP).clamp(CARDS.0, CARDS.1));
                let count = usize::from(board.is_some()) + usize::from(self.ending.is_some());
                if let Some(watch) = &self.ending {
                    why(ui, model, watch, area.column(0, count, GAP));
                }
                if let Some(board) = board {
                    let game = self.run.plan.start.setup.game;
                    chart::build(
                        ui,
                        "results.chart",
                        area.column(count - 1, count, GAP),
                        game,
                        board,
                    );
                }
                column.skip(GAP);
            }
            if left.is_some() {
                offers(ui, column);
            }
            let sequel = self.verdict.outcome.sequel.map(|(label, setup)| {
                Button::new("results.sequel", label, next_steps::same_song(&self.run.plan, setup))
                    .icon(Icon::Crown)
            });
            let demonstration = self.has_demonstration.then(|| {
                Button::new(
                    "results.encore",
                    tr!(ui, "show-sequence"),
                    Action::on(Results::watch_demonstration),
                )
                .icon(Icon::Play)
            });
            for button in sequel.into_iter().chain(demonstration) {
                ui.button(column.take(TARGET), button);
                column.skip(GAP);
            }
            if let Some(histogram) = histogram {
                histogram::build(ui, column, histogram);
                column.skip(GAP);
            }
            let spare_h = bottom - column.y - foot_h - GAP;
            if left.is_some() && spare_h >= 0.5 * CARDS.0 {
                banner(ui, self.run.plan.start.setup.game, column.take(spare_h));
                column.skip(GAP);
            }
            let stats = &self.verdict.outcome.stats;
            ui.figures(
                "results.stat",
                column,
                stats.each_ref().map(|stat| (&*stat.value, &*stat.label)),
            );
            rival_rows(ui, column);
        });
    }
}

/// The game's emblem, where a half of the screen would otherwise stand empty.
fn banner(ui: &mut Ui, game: &GameInfo, area: Rect) {
    ui.frame.fill(area, CARD_RADIUS, (game.card)(ui.theme).ground);
    let square = area.inset(0.0, 0.18 * area.h).fit(1.0, 1.0);
    ui.frame.unmirrored(square, |frame| (game.emblem)(frame, square, ui.theme));
}

fn why(ui: &mut Ui, model: &Model, watch: &Watch, area: Rect) {
    let inner = ui.titled_card(area, tr!(ui, "why"));
    watch.picture(ui, model, inner, true);
    let corner = point(area.right() - 2.0 * GAP, (area.y + inner.y + GAP) / 2.0);
    ui.frame.icon(Icon::Chevron(Direction::Right), corner, 14.0, ui.theme.muted);
    ui.node("results.why", Role::Button, tr!(ui, "why"), area);
    ui.on_tap(Action::on(Results::watch_ending), CARD_RADIUS, ui.theme.text);
}
