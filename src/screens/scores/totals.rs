//! Scores: the overview, or a game's totals with the chart and top ten of one of its boards.

use super::boards::Boards;
use super::chart::{self, value};
use super::overview;
use crate::base::text::{clock, text};
use crate::draw::{Icon, Style};
use crate::games::{GameInfo, Stage, GAMES};
use crate::model::Model;
use crate::screens::common::{describe, page};
use crate::screens::play::replay;
use crate::screens::settings::menu::ask_to_reset;
use crate::screens::{Action, Screen, Ui};
use crate::store::{Board, BoardKey};
use crate::ui::{Column, End, Pick, Row, GAP};

const CHART_HEIGHT: f32 = 176.0;

#[derive(Clone, Default)]
pub struct Scores {
    /// With none, the overview.
    game: Option<&'static GameInfo>,
    /// With none, the one played last.
    board: Option<BoardKey>,
}

fn show(board: BoardKey) -> Action {
    Action::edit(move |scores: &mut Scores, _| {
        let game = GAMES.iter().copied().find(|game| game.id == board.game);
        *scores = Scores { game, board: Some(board.clone()) };
    })
}

impl Screen for Scores {
    fn id(&self) -> &'static str {
        "scores"
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        let body = page::titled(ui, model, tr!(ui, "scores"));
        page::content(ui, model, body, |ui, column, _| {
            column.skip(GAP);
            let pages =
                [None].into_iter().chain(GAMES.iter().copied().map(Some)).map(|game| Pick {
                    id: game.map_or("all", |game| game.id),
                    label: tr!(model, game.map_or(msg!("filter-all"), |game| game.title)),
                    chosen: game.map(|game| game.id) == self.game.map(|game| game.id),
                    action: Action::edit(move |scores: &mut Scores, _| {
                        *scores = Scores { game, board: None }
                    }),
                });
            ui.picks("scores", column, pages);
            column.skip(GAP);
            let Some(game) = self.game else { return overview::build(ui, model, column, show) };
            let chosen = self.board.as_ref().and_then(|key| model.records().board(key));
            build(
                ui,
                model,
                column,
                game,
                chosen.or_else(|| model.records().boards(game.id).next()),
            );
            column.skip(2.0 * GAP);
            let id = text(format_args!("settings.reset_{}", game.id));
            let label = tr!(ui, "reset-game", game = game.title);
            let reset = Row::new(&id, &label, End::Icon(Icon::Bin), ask_to_reset(Some(game)));
            ui.list(column, |ui, column| ui.row(column, reset));
        });
    }
}

fn build(
    ui: &mut Ui,
    model: &Model,
    column: &mut Column,
    game: &'static GameInfo,
    board: Option<&Board>,
) {
    let totals = model.records().totals(Some(game.id));
    let (runs, wins, time) =
        (ui.words.number(totals.runs), ui.words.number(totals.wins), clock(totals.played_ms));
    ui.figures(
        "scores.total",
        column,
        [
            (&runs, &tr!(ui, "runs", count = totals.runs)),
            (&wins, tr!(ui, "wins")),
            (&time, tr!(ui, "time-played")),
        ],
    );

    let Some(board) = board else {
        column.skip(6.0 * GAP);
        page::emblem(ui, column, game);
        let mut stages = Stage::all().iter().filter(|stage| stage.setup.game.id == game.id);
        let why = match totals.runs {
            0 => msg!("no-scores"),
            _ if stages.any(|stage| model.stars_of(stage).is_some()) => msg!("no-ranked-run"),
            _ => msg!("score-for-record"),
        };
        return ui.paragraph(
            "scores.none",
            column,
            tr!(ui, why),
            Style::regular(16.0, ui.theme.muted).centred(),
        );
    };
    ui.heading("heading.mode", column, tr!(ui, "mode"));
    let title = describe::board(model, &board.key);
    let others = Boards { game, choose: show };
    ui.list(column, |ui, column| {
        ui.row(column, Row::new("scores.board", &title, End::MORE, others));
        if let Some(watch) = replay::best_row("scores.watch", model, &board.key) {
            ui.row(column, watch);
        }
    });
    if board.recent.len() > 1 {
        column.skip(GAP);
        chart::build(ui, "scores.chart", column.take(CHART_HEIGHT), game, board);
    }
    ui.heading("heading.top", column, tr!(ui, "top-ten"));
    ui.list(column, |ui, column| {
        for (run, place) in board.top.iter().zip(1u32..) {
            let id = text(format_args!("scores.top.{place}"));
            let label = tr!(ui, "place", place = place, date = ui.words.date(run.date.0));
            ui.row(column, Row::fact(&id, &label, &value(ui.words, game, board, run.value)));
        }
    });
}
