//! Makes Endless's mazes, with no allocation. Paused runs and challenge codes name a maze only by its
//! seed, so what a seed gives must never change.
//!
//! The left half is a small grid of plots, which is filled with wall pieces shaped like I, L and T.
//! A corridor runs wherever two pieces meet, and the right half is the mirror image. So the walls are
//! even, every corridor is one cell wide, and none ends blindly. A plan that would play badly is
//! thrown away, and the next is drawn.

use super::grid::{cell, opposite, Cell};
use super::maze::{Maze, Tile};
use crate::base::geom::Direction::{Down, Up};
use crate::base::random::Random;

const WIDTH: i32 = 23;
const HEIGHT: i32 = 25;
const MIDDLE: i32 = WIDTH / 2;
/// The plots of one half. The last column lies on the middle of the maze, and is shared.
const COLUMNS: i32 = 4;
const ROWS: i32 = 7;
/// From one corridor to the next.
const PITCH: i32 = 3;

/// The most cells between two junctions. A longer corridor is a trap that cannot be seen in time.
const LONGEST_CORRIDOR: usize = 14;
/// Crossroads are hard to steer through, and many of them look like a grid.
const MOST_CROSSROADS: usize = 4;
/// The most plots in a piece that joins its mirror image.
const LARGEST_PIECE: usize = 6;

/// Each piece's weight in a draw, and its plots as steps from the first one in reading order.
const PIECES: [(u32, &[(i32, i32)]); 21] = [
    // A box, and bars.
    (1, &[(0, 0)]),
    (6, &[(0, 0), (1, 0)]),
    (6, &[(0, 0), (0, 1)]),
    (2, &[(0, 0), (1, 0), (2, 0)]),
    (2, &[(0, 0), (0, 1), (0, 2)]),
    // Corners.
    (5, &[(0, 0), (1, 0), (0, 1)]),
    (5, &[(0, 0), (1, 0), (1, 1)]),
    (5, &[(0, 0), (0, 1), (1, 1)]),
    (5, &[(0, 0), (-1, 1), (0, 1)]),
    // Ts.
    (5, &[(0, 0), (1, 0), (2, 0), (1, 1)]),
    (5, &[(0, 0), (-1, 1), (0, 1), (1, 1)]),
    (5, &[(0, 0), (0, 1), (1, 1), (0, 2)]),
    (5, &[(0, 0), (-1, 1), (0, 1), (0, 2)]),
    // Ls.
    (2, &[(0, 0), (1, 0), (0, 1), (0, 2)]),
    (2, &[(0, 0), (1, 0), (1, 1), (1, 2)]),
    (2, &[(0, 0), (0, 1), (0, 2), (1, 2)]),
    (2, &[(0, 0), (0, 1), (-1, 2), (0, 2)]),
    (2, &[(0, 0), (1, 0), (2, 0), (0, 1)]),
    (2, &[(0, 0), (1, 0), (2, 0), (2, 1)]),
    (2, &[(0, 0), (0, 1), (1, 1), (2, 1)]),
    (2, &[(0, 0), (-2, 1), (-1, 1), (0, 1)]),
];

/// The outer wall is two pieces, and the tunnel runs where they meet.
const UPPER_FRAME: u8 = 0;
const LOWER_FRAME: u8 = 1;
const HOUSE: u8 = 2;

/// Each level has a stretch of the seed's draws to itself, so its maze does not depend on the play.
pub fn generate(seed: u32, level: u32) -> Maze {
    let random = &mut Random::resume(seed, u64::from(level) << 32);
    loop {
        if let Some(maze) = Plan::draw(random).and_then(|plan| plan.build(random)) {
            return maze;
        }
    }
}

struct Plan {
    /// The piece that covers each plot, row by row.
    pieces: [[Option<u8>; COLUMNS as usize]; ROWS as usize],
    house_row: i32,
    /// The first row of plots below the tunnel.
    tunnel_row: i32,
}

impl Plan {
    /// None if the pieces leave a gap, or more than one small box.
    fn draw(random: &mut Random) -> Option<Plan> {
        let mut between = |low: i32, high: i32| low + random.below((high - low + 1) as u32) as i32;
        // Two times in three, the house is in the middle row.
        let (house_row, tunnel_row) = (between(2, 4).min(3), between(2, ROWS - 2));
        let mut plan = Plan { pieces: Default::default(), house_row, tunnel_row };
        plan.cover([cell(COLUMNS - 2, house_row), cell(COLUMNS - 1, house_row)], HOUSE);
        // The outer wall juts in above and below the tunnel, or else in one place on its side. It may
        // also jut in at the middle of the top and of the bottom.
        let bays = match between(0, 3) {
            0 => [between(1, ROWS - 2); 2],
            _ => [tunnel_row - 1, tunnel_row],
        };
        let top = (between(0, 1) == 0).then_some(cell(COLUMNS - 1, 0));
        let bottom = (between(0, 3) == 0).then_some(cell(COLUMNS - 1, ROWS - 1));
        for plot in bays.map(|row| cell(0, row)).into_iter().chain(top).chain(bottom) {
            plan.cover([plot], plan.frame_at(plot.y));
        }

        let (mut piece, mut boxes) = (HOUSE, 0);
        for plot in (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| cell(x, y))) {
            if plan.is_free(plot) {
                let steps = plan.draw_piece(plot, random)?;
                (piece, boxes) = (piece + 1, boxes + u32::from(steps.len() == 1));
                plan.cover(laid_at(plot, steps), piece);
            }
        }
        (boxes <= 1).then_some(plan)
    }

    fn draw_piece(&self, first: Cell, random: &mut Random) -> Option<&'static [(i32, i32)]> {
        let weights = PIECES.map(|(weight, steps)| weight * u32::from(self.fits(first, steps)));
        let mut drawn = random.below(weights.iter().sum());
        let place = weights.into_iter().position(|weight| {
            let is_drawn = drawn < weight;
            drawn = drawn.saturating_sub(weight);
            is_drawn
        });
        Some(PIECES[place?].1)
    }

    /// The middle column is thin, so a piece that lay only there would be a stick.
    fn fits(&self, first: Cell, steps: &[(i32, i32)]) -> bool {
        laid_at(first, steps).all(|plot| self.is_free(plot)) && {
            let shared = laid_at(first, steps).filter(|plot| plot.x == COLUMNS - 1).count();
            shared == 0 || shared < steps.len() && 2 * steps.len() - shared <= LARGEST_PIECE
        }
    }

    fn cover(&mut self, plots: impl IntoIterator<Item = Cell>, piece: u8) {
        for plot in plots {
            self.pieces[plot.y as usize][plot.x as usize] = Some(piece);
        }
    }

    fn is_free(&self, plot: Cell) -> bool {
        self.piece_at(plot).is_none()
    }

    /// The frame covers all that is outside the grid.
    fn piece_at(&self, plot: Cell) -> Option<u8> {
        match (0..COLUMNS).contains(&plot.x) && (0..ROWS).contains(&plot.y) {
            true => self.pieces[plot.y as usize][plot.x as usize],
            false => Some(self.frame_at(plot.y)),
        }
    }

    fn frame_at(&self, row: i32) -> u8 {
        if row < self.tunnel_row {
            UPPER_FRAME
        } else {
            LOWER_FRAME
        }
    }

    /// The row of cells that runs along the top of a row of plots. The house's row is a cell higher.
    fn corridor_above(&self, row: i32) -> i32 {
        1 + PITCH * row + i32::from(row > self.house_row)
    }

    /// Whether a cell of the left half touches two pieces.
    fn is_corridor(&self, at: Cell) -> bool {
        let y = at.y - i32::from(at.y > self.corridor_above(self.house_row) + 1);
        let plots = |cells: i32| [cells - 2, cells - 1].map(|it| it.div_euclid(PITCH));
        let ([left, right], [top, bottom]) = (plots(at.x), plots(y));
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        corners.map(|(x, y)| self.piece_at(cell(x, y))).windows(2).any(|pair| pair[0] != pair[1])
    }

    /// None if the maze would play badly.
    fn build(&self, random: &mut Random) -> Option<Maze> {
        let door = cell(MIDDLE, self.corridor_above(self.house_row) + 1);
        let below = [2, 3].map(|rows| cell(MIDDLE, self.corridor_above(self.house_row + rows)));
        let start = below.into_iter().find(|&at| self.is_corridor(at))?;
        let tunnel = self.corridor_above(self.tunnel_row);
        let turns_off = |at: Cell| [Up, Down].iter().any(|&way| self.is_corridor(at.ahead(way, 1)));
        let mouth = (0..MIDDLE).map(|x| cell(x, tunnel)).find(|&at| turns_off(at))?;
        let from_corners = [1 + random.below(3) as i32, HEIGHT - 2 - random.below(3) as i32];

        let maze = Maze::new((WIDTH, HEIGHT), start, |at| {
            let at = cell(at.x.min(WIDTH - 1 - at.x), at.y);
            match (MIDDLE - at.x, at.y - door.y) {
                (0, 0) | (..=2, 1) => Tile::House,
                _ if !self.is_corridor(at) => Tile::Wall,
                _ if at.y == tunnel && at.x < mouth.x => Tile::Tunnel,
                // The corridor around the house has no dots.
                (..=4, -1..=3) => Tile::Floor,
                _ if at == start => Tile::Floor,
                _ if at.x == 1 && from_corners.contains(&at.y) => Tile::Pellet,
                _ => Tile::Dot,
            }
        });
        // A ghost that is barred from the tunnel still needs a way on from its mouth.
        (maze.exits(mouth).count() > 2 && flows_well(&maze)).then_some(maze)
    }
}

fn laid_at(first: Cell, steps: &[(i32, i32)]) -> impl Iterator<Item = Cell> + '_ {
    steps.iter().map(move |(x, y)| cell(first.x + x, first.y + y))
}

fn flows_well(maze: &Maze) -> bool {
    let junctions = || maze.cells().filter(|&at| maze.is_open(at) && maze.exits(at).count() > 2);
    let is_short = |from: Cell, way| {
        let corridor = std::iter::successors(Some((maze.next(from, way), way)), |&(at, way)| {
            let mut onward = maze.exits(at).filter(|&exit| exit != opposite(way));
            let exit = onward.next().filter(|_| onward.next().is_none())?;
            Some((maze.next(at, exit), exit))
        });
        // The junction at its far end is counted too.
        corridor.count() <= LONGEST_CORRIDOR + 1
    };
    junctions().all(|at| maze.exits(at).all(|way| is_short(at, way)))
        && junctions().filter(|&at| maze.exits(at).count() == 4).count() <= MOST_CROSSROADS
}
