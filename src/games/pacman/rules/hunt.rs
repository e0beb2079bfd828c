//! How a ghost chooses its way: where each of Arcade's four aims, and which exit it takes.

use super::grid::{cell, clockwise, opposite, Cell, DIRECTIONS};
use super::maze::Maze;
use crate::base::geom::Direction;
use crate::base::random::Random;

/// The ghosts, in the order in which they leave the house.
pub const CHASER: usize = 0;
pub const AMBUSHER: usize = 1;
pub const FLANKER: usize = 2;
pub const DRIFTER: usize = 3;

/// The Drifter loses its nerve closer to the player than this.
const SHY_CELLS: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Each exit is as likely as another.
    Wander,
    /// The arcade's fright: a random direction, then clockwise until one is allowed.
    Panic,
    Target(Cell),
}

impl Aim {
    /// The way out of `at` for a ghost that comes in on `heading`. It never turns back.
    pub fn exit(self, maze: &Maze, at: Cell, heading: Direction, random: &mut Random) -> Direction {
        let back = opposite(heading);
        let is_allowed = |&exit: &Direction| exit != back && !maze.bars_ghosts(maze.next(at, exit));
        let mut exits = maze.exits(at).filter(is_allowed);
        let choice = match (self, exits.clone().count() as u32) {
            (_, ..=1) => exits.next(),
            (Aim::Wander, count) => exits.nth(random.below(count) as usize),
            (Aim::Panic, _) => {
                let drawn = DIRECTIONS[random.below(4) as usize];
                std::iter::successors(Some(drawn), |&tried| Some(clockwise(tried)))
                    .find(|&tried| exits.clone().any(|exit| exit == tried))
            }
            (Aim::Target(target), _) => {
                exits.min_by_key(|&exit| at.ahead(exit, 1).distance_squared(target))
            }
        };
        choice.unwrap_or(back)
    }
}

/// What the ghosts know when they aim.
#[derive(Clone, Copy)]
pub struct Sight {
    pub player: Cell,
    pub facing: Direction,
    pub chaser: Cell,
}

impl Sight {
    /// Where `ghost`, now in `at`, aims during a chase.
    pub fn target(self, maze: &Maze, ghost: usize, at: Cell) -> Cell {
        match ghost {
            AMBUSHER => self.ahead(4),
            FLANKER => {
                let pivot = self.ahead(2);
                cell(2 * pivot.x - self.chaser.x, 2 * pivot.y - self.chaser.y)
            }
            DRIFTER if at.distance_squared(self.player) < SHY_CELLS.pow(2) => corner(maze, ghost),
            _ => self.player,
        }
    }

    /// With the arcade's overflow, which takes "up" as far to the left as well.
    fn ahead(self, cells: i32) -> Cell {
        let slip = cells * i32::from(self.facing == Direction::Up);
        (self.player.ahead(self.facing, cells)).ahead(Direction::Left, slip)
    }
}

/// Where a ghost aims while they scatter. It lies outside the maze, so the ghost circles.
pub fn corner(maze: &Maze, ghost: usize) -> Cell {
    match ghost {
        CHASER => cell(maze.width - 3, -3),
        AMBUSHER => cell(2, -3),
        FLANKER => cell(maze.width - 1, maze.height),
        _ => cell(0, maze.height),
    }
}
