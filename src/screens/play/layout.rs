//! Where a game lies, with its score and pause above it and its status below. On a wide, low window
//! those stand at its sides.

use crate::base::geom::Rect;
use crate::base::time::Time;
use crate::draw::{Style, Theme};
use crate::games::{GameInfo, Progress, View};
use crate::model::Model;
use crate::session::{Session, State};
use crate::ui::{GAP, MAIN_TARGET, MARGIN};

pub const HEADER: f32 = 72.0;
const FOOTER: f32 = 52.0;
/// At twice the size of text, a run with a goal has this much more of the height for it.
const LARGE_GOAL: f32 = 0.17;
const SIDE: f32 = View::SIDE_DP;
/// A window that lies on its side has the score at the sides if it is lower than this. A higher one is a
/// tablet, which is held by its edges, so the game reaches them.
const LOW: f32 = 480.0;
/// Two thumbs reach no further, on an upright tablet.
const WIDEST_GAME: f32 = 560.0;
pub const BAR: f32 = 6.0;

pub struct Layout {
    pub game: Rect,
    pub pause: Rect,
    pub score: Rect,
    pub mode: Rect,
    /// In place of those two, until a stage begins.
    pub goal: Rect,
    pub bar: Rect,
    pub status: Rect,
    pub detail: Rect,
    pub theme: Rect,
    /// In place of the bar and the words under it.
    pub notice: Rect,
    at_sides: bool,
}

impl Layout {
    pub fn of(model: &Model, run: Option<&Session>) -> Layout {
        let (safe, origin) = (model.viewport.safe(), run.map(|run| run.plan.origin));
        let part = |w: f32| Rect::around(safe.centre(), safe.w.min(w), safe.h);
        if safe.w > safe.h && safe.w >= 2.0 * SIDE + 240.0 && safe.h < LOW {
            let is_steered = run.is_some_and(|run| run.plan.start.setup.game.steered);
            return Layout::wide(part(2.0 * SIDE + 1.25 * safe.h), is_steered);
        }
        let has_goal = origin.is_some_and(|it| it.stage().is_some() || it.target().is_some());
        let growth =
            if has_goal { (model.preferences.font_scale - 1.0).clamp(0.0, 1.0) } else { 0.0 };
        let game = if safe.w > safe.h { safe } else { part(WIDEST_GAME) };
        Layout::upright(game, HEADER + growth * LARGE_GOAL * safe.h)
    }

    pub fn aligned(&self, style: Style) -> Style {
        if self.at_sides {
            style.centred()
        } else {
            style
        }
    }

    /// A strip of `area` that is this wide, where `aligned` puts text that keeps to the right.
    pub fn at_end(&self, mut area: Rect, width: f32) -> Rect {
        if self.at_sides {
            Rect::around(area.centre(), width, area.h)
        } else {
            area.cut_right(width)
        }
    }

    pub fn upright(mut game: Rect, header_h: f32) -> Layout {
        let mut header = game.cut_top(header_h).inset(MARGIN, GAP);
        let goal = { header }.cut_right(header.w - MAIN_TARGET - GAP).inset(0.0, 2.0 - GAP);
        let corner = (if header_h > HEADER { 0.33 } else { 0.27 } * header.w).max(MAIN_TARGET);
        let mut footer = game.cut_bottom(FOOTER).inset(MARGIN, 0.0);
        let notice = footer.inset(0.0, 1.0);
        footer.cut_top(10.0);
        let (bar, width) = (footer.cut_top(BAR), footer.w);
        let mut footer = footer.inset(0.0, 4.0);
        Layout {
            game,
            goal,
            pause: header.cut_left(corner).cut_left(MAIN_TARGET).cut_top(MAIN_TARGET),
            mode: header.cut_right(corner),
            score: header.inset(4.0, 0.0),
            bar,
            status: footer.cut_left(0.26 * width),
            theme: footer.cut_right(0.3 * width),
            detail: footer.inset(4.0, 0.0),
            notice,
            at_sides: false,
        }
    }

    /// The foot of each side stays free for the controls of a game that `is_steered`.
    fn wide(mut game: Rect, is_steered: bool) -> Layout {
        let mut left = game.cut_left(SIDE).inset(MARGIN, MARGIN);
        let mut right = game.cut_right(SIDE).inset(MARGIN, MARGIN);
        let pause = Rect::around(left.cut_top(MAIN_TARGET).centre(), MAIN_TARGET, MAIN_TARGET);
        left.cut_top(GAP);
        for side in [&mut left, &mut right].into_iter().filter(|_| is_steered) {
            side.cut_bottom(View::SIDE_FOOT_DP - MARGIN);
        }
        Layout {
            game,
            pause,
            notice: { right }.cut_bottom(right.h.min(1.5 * SIDE)).inset(-GAP, 0.0),
            goal: left.inset(-GAP, 0.0),
            score: left.cut_top(MAIN_TARGET),
            mode: left.cut_top(64.0),
            theme: right.cut_bottom(32.0),
            detail: right.cut_bottom(32.0),
            status: right.cut_bottom(56.0).cut_bottom(40.0),
            bar: right.cut_bottom(BAR),
            at_sides: true,
        }
    }
}

pub fn game_area(model: &Model, run: Option<&Session>) -> Rect {
    Layout::of(model, run).game
}

/// How a game is drawn at `now` on its own clock, with nothing around it. `theme` is the game's own.
pub fn plain_view<'a>(model: &'a Model, theme: &'a Theme, game: &GameInfo, now: Time) -> View<'a> {
    View {
        area: game_area(model, None),
        now,
        screen_delay: Time::ZERO,
        theme,
        words: model.words,
        style: model.style_of(game),
        reduce_motion: model.reduce_motion(),
        counting_down: false,
        settled: true,
        is_replay: false,
        best: None,
        rival: None,
    }
}

/// How far the run's rival has come, unless the player has hidden rivals.
pub fn rival_of(run: &Session, model: &Model) -> Option<Progress> {
    run.rival().filter(|_| model.settings().rival)
}

/// How a run is drawn as it stands.
pub fn view_of<'a>(run: &Session, model: &'a Model, theme: &'a Theme) -> View<'a> {
    View {
        area: game_area(model, Some(run)),
        screen_delay: model.screen_delay,
        rival: rival_of(run, model).and_then(|rival| rival.piece),
        counting_down: matches!(run.state(), State::Countdown { .. }),
        settled: !matches!(run.state(), State::Ended { by_finger: Some(_), .. }),
        ..plain_view(model, theme, run.plan.start.setup.game, run.shown())
    }
}
