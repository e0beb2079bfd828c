//! What a game is given to draw with, and what it shows around its board.

use crate::base::geom::{Direction, Point, Rect};
use crate::base::text::Text;
use crate::base::time::Time;
use crate::base::words::{Message, Words};
use crate::draw::{ease, Frame, Icon, Theme};

#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The game's part of the screen, from 200 dp up on each side and of any proportion.
    pub area: Rect,
    /// The run's clock. It goes on after the end, when the game has `session::OUTRO` (0.7 s) to
    /// show what happened; its last picture should still show that.
    pub now: Time,
    /// How long after `now` this frame will be seen.
    pub screen_delay: Time,
    /// The player's theme, as `GameInfo::theme` changes it.
    pub theme: &'a Theme,
    pub words: &'a Words,
    /// The id of one of `GameInfo::styles`. Any other id draws as the first.
    pub style: &'a str,
    pub reduce_motion: bool,
    /// The run is about to resume, and its clock still stands.
    pub counting_down: bool,
    /// False while the finger that lost the run is still down, and the loss may yet be taken back.
    pub settled: bool,
    /// The run is only being watched, so it must not ask for a touch.
    pub is_replay: bool,
    /// The record for this setup before this run.
    pub best: Option<Best<'a>>,
    /// Where the rival is, if one is shown.
    pub rival: Option<Piece>,
}

impl View<'_> {
    /// Where `area` has a margin this wide, the foot of each side is free for controls, to this height.
    pub const SIDE_DP: f32 = 152.0;
    pub const SIDE_FOOT_DP: f32 = 108.0;

    /// For `tr!`.
    pub fn words(&self) -> &Words {
        self.words
    }
}

#[derive(Clone, Copy)]
pub struct Best<'a> {
    pub value: u32,
    /// That run's `Outcome::splits_ms`.
    pub splits_ms: &'a [u32],
}

/// How far a run has come, as a run that races it sees it.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// These two are the driver's.
    pub score: u32,
    pub hits: Option<u32>,
    /// The figure of `Hud::score`. The run with more of it leads.
    pub count: u32,
    /// The most that `count` can come to, where reaching it wins.
    pub goal: Option<u32>,
    /// Two runs are compared where this is the same in both. It runs on with `now` after the end.
    pub race_clock: Time,
    pub piece: Option<Piece>,
}

/// A player who moves about a board.
#[derive(Clone, Copy)]
pub struct Piece {
    /// Tells that board from any other. The piece is drawn only on its own.
    pub board: u32,
    /// In the board's own units.
    pub at: Point,
    pub heading: Direction,
}

/// What stands above and below the game.
pub struct Hud {
    /// The large figure at the top.
    pub score: Text,
    /// The bar at the bottom, from 0 to 1.
    pub progress: f32,
    /// Where the best run stood on that bar at this time.
    pub pace: Option<f32>,
    /// Bottom left, in bold: the timer or the level.
    pub status: Text,
    /// Bottom centre, about 16 letters at most.
    pub detail: Text,
    /// Shown in place of `detail`.
    pub tokens: Option<Tokens>,
    /// How many are left, and how many there can be. They stand over the mode's name.
    pub hearts: Option<(u8, u8)>,
    /// The awards that stand on the bar.
    pub marks: Option<Marks>,
}

/// Three stars or crowns, one at each third of the bar.
pub struct Marks {
    pub icon: Icon,
    pub earned: u8,
    /// How far the newest has landed, from 0 to 1.
    pub landed: f32,
}

impl Marks {
    const SIZE_DP: f32 = 20.0;

    pub fn draw(&self, frame: &mut Frame, bar: Rect, theme: &Theme) {
        for mark in 1..=3 {
            let mut centre = bar.at(f32::from(mark) / 3.0, 0.5);
            centre.x = centre.x.min(bar.right() - Marks::SIZE_DP / 2.0 + 2.0);
            let landed = if mark == self.earned { ease::out(self.landed) } else { 1.0 };
            let size = Marks::SIZE_DP * ease::mix(1.8, 1.0, landed);
            let unearned = theme.outline.mix(theme.muted, 0.2);
            let color = if mark <= self.earned { theme.gold } else { unearned };
            frame.icon(self.icon, centre, size + 5.0, theme.background);
            frame.icon(self.icon, centre, size, color);
        }
    }
}

/// A row of like things, such as spare lives.
pub struct Tokens {
    pub count: u8,
    /// What the row says in words.
    pub label: Text,
    /// Draws one about a centre, 16 dp across.
    pub draw: fn(&mut Frame, Point, &Theme),
}

pub struct Target {
    pub id: &'static str,
    pub label: Message,
    pub rect: Rect,
}
