//! The rules, tried on the real mazes with the actors put where each case needs them.

mod arcade;
mod endless;
mod mazes;
mod play;
mod rush;
mod saves;

use super::ghost::GhostMode;
use super::grid::{cell, CELL, DIRECTIONS};
use super::hunt::{Aim, Sight, CHASER};
use super::maze::Tile;
use super::tuning::{EYES_PERCENT, FRAME};
use super::*;
use crate::base::geom::Direction::{Down, Left, Right, Up};

fn original(seed: u32) -> World {
    World::new(Variant::Original, Pace::Normal, seed)
}

/// Level 5 is played in Original's maze, and level 1 in the one with the arcade's 244 dots.
fn arcade(level: u32) -> World {
    let mut world = World::new(Variant::Arcade, Pace::Normal, 1);
    world.begin_level(level);
    world.begin(WorldPhase::Play);
    world
}

impl World {
    /// The first maze of Endless, played with these powers.
    pub fn endless_with(seed: u32, powers: &[Power]) -> World {
        let mut world = World::new(Variant::Endless, Pace::Normal, seed);
        world.tuning.powers = powers.iter().copied().fold(Powers::default(), Powers::with);
        world.begin_level(1);
        world.begin(WorldPhase::Play);
        world
    }

    fn run(&mut self, ticks: Tick) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.step().iter()).collect()
    }

    /// A world with every ghost kept in the house.
    fn run_alone(&mut self, ticks: Tick) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.ghosts = [Ghost::new(self.maze(), hunt::AMBUSHER); 4];
            events.extend(self.step().iter());
        }
        events
    }

    fn put_player(&mut self, at: Cell, heading: Direction) {
        (self.player.at, self.player.heading) = (at.centre(), heading);
    }

    fn put_ghost(&mut self, index: usize, at: Position, heading: Direction) {
        self.ghosts[index] = Ghost { at, heading, ..Ghost::new(self.maze(), CHASER) };
    }

    /// Leaves the `count` dots that come first in reading order.
    fn leave_food(&mut self, count: usize) {
        for at in { self.maze.food }.cells().skip(count) {
            self.food.take(at);
        }
    }

    fn eat_at(&mut self, at: Cell) {
        self.put_player(at, Left);
        self.eat(&mut Events::default());
    }

    /// Eats plain dots with no time passing, and gives the house its turn after each.
    fn eat_dots(&mut self, count: usize) {
        let (food, maze) = (self.food, self.maze.clone());
        let dots = food.cells().filter(|&at| maze.tile(at) == Tile::Dot);
        for at in dots.take(count) {
            self.eat_at(at);
            self.house.step(&self.tuning, &mut self.ghosts);
        }
    }

    /// Sets a ghost on the player, and lets the two meet.
    fn meet(&mut self, index: usize) -> Vec<Event> {
        let mut report = Events::default();
        (self.ghosts[index].at, self.ghosts[index].mode) = (self.player.at, GhostMode::Roaming);
        self.settle_contacts(&mut report);
        report.iter().collect()
    }

    fn waiting(&self) -> usize {
        let ghosts = self.ghosts.iter();
        ghosts.filter(|g| g.mode == GhostMode::Waiting).count()
    }

    /// One tick of a player who swipes at random.
    fn fumble(&mut self, thumb: &mut Random) -> Vec<Event> {
        if thumb.below(12) == 0 {
            self.steer(DIRECTIONS[thumb.below(4) as usize], thumb.below(2) == 0);
        }
        self.run(1)
    }
}
