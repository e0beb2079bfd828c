//! The walls as few rounded shapes. A maze is cut into its largest rectangles, a row of bits at a
//! time; drawing them all in the line's colour, then all a little smaller in the fill's, outlines
//! their union.

use std::f32::consts::FRAC_PI_4;
use std::iter::successors;

use crate::base::geom::{point, rect, Point, Rect};
use crate::draw::{Color, Edge, Form, Frame};
use crate::games::pacman::palette;
use crate::games::pacman::rules::maze::Maze;

/// How far a wall reaches from its cells' centres. The rest of the cell widens the corridor.
pub const REACH: f32 = 0.27;
pub const LINE: f32 = 0.11;
const GLOW: f32 = 0.45;
/// The radius of an inside corner.
const FILLET: f32 = 0.24;

/// It draws in cells.
#[derive(Clone, Copy)]
pub struct Walls<'a> {
    maze: &'a Maze,
}

/// Each unbroken run of ones, by itself.
fn runs(bits: u32) -> impl Iterator<Item = u32> {
    let without_first = |bits: u32| bits & bits.wrapping_add(bits & bits.wrapping_neg());
    let rests = successors(Some(bits), move |&bits| Some(without_first(bits)));
    rests.take_while(|&bits| bits != 0).map(move |bits| bits ^ without_first(bits))
}

impl Walls<'_> {
    pub fn of(maze: &Maze) -> Walls {
        Walls { maze }
    }

    fn row(self, y: i32) -> u32 {
        self.maze.walls.get(y as usize).copied().unwrap_or(0)
    }

    /// Each rectangle of wall that can grow no further, from centre to centre.
    fn each_block(self, mut draw: impl FnMut(Rect)) {
        for top in 0..self.maze.height {
            let (mut band, mut bottom, above) = (self.row(top), top, self.row(top - 1));
            while band & !above != 0 {
                let below = self.row(bottom + 1);
                for run in runs(band).filter(|run| run & !above != 0 && run & !below != 0) {
                    let (x, w) = (run.trailing_zeros() as f32, (run.count_ones() - 1) as f32);
                    draw(rect(x, top as f32, w, (bottom - top) as f32));
                }
                (band, bottom) = (band & below, bottom + 1);
            }
        }
    }

    /// The centre of each inside corner's curve, and the angle at which the wall lies from it.
    fn each_fillet(self, mut draw: impl FnMut(Point, f32)) {
        for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let beside = |row: u32| if dx < 0 { row << 1 } else { row >> 1 };
            let out = point(dx as f32, dy as f32);
            let facing = (-out).to_angle();
            for y in 0..self.maze.height {
                let (row, next) = (self.row(y), self.row(y + dy));
                for corner in runs(row & beside(row) & next & !beside(next)) {
                    let at = point(corner.trailing_zeros() as f32, y as f32);
                    draw(at + out * (REACH + FILLET), facing);
                }
            }
        }
    }

    /// The light that the walls shed on the corridors. It goes under `draw`.
    pub fn glow(self, frame: &mut Frame, color: Color) {
        self.each_block(|block| {
            frame.rounded(block.inset(-REACH, -REACH), REACH, Edge::Glow(GLOW), color)
        });
    }

    pub fn draw(self, frame: &mut Frame, line: Color, fill: Color) {
        let door = point(self.maze.door.x as f32, self.maze.door.y as f32);
        frame.fill(Rect::around(door, 1.7, 1.2 * LINE), 0.0, palette::DOT);
        for (inset, color) in [(0.0, line), (LINE, fill)] {
            let reach = REACH - inset;
            self.each_block(|block| frame.fill(block.inset(-reach, -reach), reach, color));
            let width = 2.0 * LINE;
            self.each_fillet(|centre, facing| {
                let arc = Form::Arc {
                    centre,
                    radius: FILLET + inset + width / 2.0,
                    width,
                    facing,
                    half_angle: FRAC_PI_4,
                };
                frame.add(arc, color);
            });
        }
    }
}
