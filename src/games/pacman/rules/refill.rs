//! Rush in play: feeding the chain, and refilling a half once its fruit is eaten.

use super::ghost::GhostMode;
use super::grid::{Cell, Position};
use super::maze::Maze;
use super::rush::{self, Half, CHAIN_WAIT, LAYOUTS};
use super::{Event, Events, Prize, World};

impl World {
    /// The halves whose fruit is waiting.
    pub fn cleared_halves(&self) -> impl Iterator<Item = Half> + '_ {
        Half::BOTH.into_iter().filter(|half| {
            let columns = half.columns(self.maze());
            self.tuning.is_rush() && self.food.rows.iter().all(|row| row & columns == 0)
        })
    }

    /// Anything eaten keeps the chain alive; only dots and pellets lengthen it.
    pub(super) fn feed_chain(&mut self, dots: u32) {
        if self.tuning.is_rush() {
            self.rush.chain = self.rush.chain.saturating_add(dots);
            self.rush.chain_left = self.tuning.pace.time(CHAIN_WAIT);
            self.rush.longest_chain = self.rush.longest_chain.max(self.rush.chain);
        }
    }

    pub(super) fn eat_rush_fruit(&mut self, report: &mut Events) {
        let here = self.player.at.cell();
        let eaten = self.cleared_halves().find(|half| half.fruit_cell(self.maze()) == here);
        if let Some(half) = eaten {
            let prize = Prize { points: self.tuning.fruit_points(), at: here.centre() };
            self.win_fruit(prize, report);
            self.refill(half);
            report.add(Event::Refill(half));
        }
    }

    fn refill(&mut self, half: Half) {
        let layout = &mut self.rush.layouts[half as usize];
        let shift = 1 + self.random.below(LAYOUTS as u32 - 1) as u8;
        *layout = (*layout + shift) % LAYOUTS as u8;
        let maze = rush::maze(self.rush.layouts);
        (self.maze, self.tuning.level) = (maze.clone(), self.tuning.level.saturating_add(1));
        for (row, full) in self.food.rows.iter_mut().zip(maze.food.rows) {
            *row |= full & half.columns(maze);
        }
        for (index, ghost) in self.ghosts.iter_mut().enumerate() {
            ghost.plan = [None; 2];
            let is_outside = matches!(ghost.mode, GhostMode::Roaming | GhostMode::Returning);
            if is_outside && !ghost.is_on_course(maze, index) {
                let at = nearest_corridor(maze, ghost.at);
                let heading = maze.exits(at).next().unwrap_or(ghost.heading);
                (ghost.at, ghost.heading) = (at.centre(), heading);
            }
        }
    }
}

/// Where a ghost goes when a new wall takes its place.
fn nearest_corridor(maze: &Maze, from: Position) -> Cell {
    let open = maze.cells().filter(|&at| maze.is_open(at));
    open.min_by_key(|at| at.distance_squared(from.cell())).unwrap_or(maze.porch())
}
