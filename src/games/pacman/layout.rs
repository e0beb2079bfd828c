//! Where the maze, the shelf, the hint and the D-pad stand in the game's area. Drawing and touching both
//! ask here, so they cannot disagree.

use super::rules::World;
use crate::base::geom::{point, Direction, Point, Rect};
use crate::games::View;
use crate::ui::swipe::nearest_direction;

const GAP: f32 = 8.0;
const KEY_GAP: f32 = 4.0;
/// A key grows from the least that a thumb can hit into whatever the maze leaves free.
const KEY_DP: (f32, f32) = (48.0, 72.0);
/// A thumb this far outside the keys still means one of them.
const KEY_MARGIN: f32 = 12.0;
/// The hint is left out where it would be lower than the first, and stops at the second.
const HINT_DP: (f32, f32) = (44.0, 144.0);
/// The height of the shelf, in cells.
const SHELF: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

pub struct Layout {
    pub maze: Rect,
    /// Under Endless's maze, for the powers that the run has.
    pub shelf: Option<Rect>,
    pub hint: Option<Rect>,
    pub dpad: Option<Dpad>,
}

impl Layout {
    pub fn new(area: Rect, world: &World, dpad: Option<Side>) -> Layout {
        let (columns, rows) = (world.maze().width as f32, world.maze().height as f32);
        if !world.tuning.is_endless() {
            return Layout::around(area, (columns, rows), dpad);
        }
        let mut layout = Layout::around(area, (columns, rows + SHELF), dpad);
        layout.shelf = Some(layout.maze.cut_bottom(SHELF * layout.maze.w / columns));
        layout
    }

    fn around(area: Rect, (columns, rows): (f32, f32), dpad: Option<Side>) -> Layout {
        let fit = |room: Rect| room.fit(columns, rows);
        let spare_height = area.h - fit(area).h;
        let mut room = area;
        let Some(side) = dpad else {
            let height = (spare_height - 2.0 * GAP).min(HINT_DP.1);
            let hint = (height >= HINT_DP.0)
                .then(|| room.cut_bottom(height + 2.0 * GAP).inset(2.0 * GAP, GAP));
            return Layout { maze: fit(room), shelf: None, hint, dpad: None };
        };

        let key_within = |length: f32, keys: f32| {
            ((length - GAP + KEY_GAP) / keys - KEY_GAP).clamp(KEY_DP.0, KEY_DP.1)
        };
        let span = |key: f32, keys: f32| keys * (key + KEY_GAP) - KEY_GAP;
        let cut_side = |room: &mut Rect, width: f32| match side {
            Side::Left => room.cut_left(width),
            Side::Right => room.cut_right(width),
        };

        let key = key_within(spare_height, 2.0).min(key_within(area.w - 3.0 * GAP, 3.0));
        let mut strip = room.cut_bottom(span(key, 2.0) + GAP);
        let centre = cut_side(&mut strip, span(key, 3.0) + 4.0 * GAP).centre();
        let below = (fit(room), Dpad { centre, key });

        let (mut room, key) = (area, key_within(area.w - fit(area).w, 3.0));
        let mut strip = cut_side(&mut room, span(key, 3.0) + GAP);
        let centre = strip.cut_bottom(span(key, 2.0) + 4.0 * GAP).centre();
        let beside = (fit(room), Dpad { centre, key });

        let mut room = area.inset(-View::SIDE_DP, 0.0);
        let mut strip = cut_side(&mut room, View::SIDE_DP);
        let centre = strip.cut_bottom(View::SIDE_FOOT_DP).centre();
        let outside = (fit(area), Dpad { centre, key: KEY_DP.0 });

        let places =
            [below, beside].into_iter().chain((area.x >= View::SIDE_DP).then_some(outside));
        let wider =
            |best: (Rect, _), next: (Rect, _)| if next.0.w > best.0.w { next } else { best };
        let (maze, dpad) = places.fold(below, wider);
        Layout { maze, shelf: None, hint: None, dpad: Some(dpad) }
    }
}

/// Up stands on down, between left and right: a cross would cost the maze a third row.
#[derive(Clone, Copy)]
pub struct Dpad {
    centre: Point,
    key: f32,
}

impl Dpad {
    pub fn key(self, direction: Direction) -> Rect {
        let (unit, pitch) = (direction.unit(), self.key + KEY_GAP);
        let centre = self.centre + point(unit.x, unit.y / 2.0) * pitch;
        Rect::around(centre, self.key, self.key)
    }

    pub fn covers(self, at: Point) -> bool {
        let pitch = self.key + KEY_GAP;
        let keys = Rect::around(self.centre, 3.0 * pitch, 2.0 * pitch);
        keys.inset(-KEY_MARGIN, -KEY_MARGIN).contains(at)
    }

    /// The key that a thumb means, wherever it has slid to.
    pub fn key_for(self, at: Point) -> Direction {
        let offset = at - self.centre;
        let is_between = offset.x.abs() < (self.key + KEY_GAP) / 2.0;
        nearest_direction(point(if is_between { 0.0 } else { offset.x }, offset.y))
    }
}
