//! Who eats whom, and what it is worth.

use super::grid::CELL;
use super::maze::Tile;
use super::player::DRAG_SPREAD;
use super::powers::Power;
use super::tuning::{FRAME, SECOND};
use super::{Event, Events, Prize, World, WorldPhase};
use crate::base::time::Tick;

/// Centres closer than this touch. Bodies are 1.3 cells wide, so a graze is forgiven; and no two
/// speeds add up to a third of it, so nothing can pass through.
const TOUCH: i32 = 5 * CELL / 8;
pub const EXTRA_LIFE_POINTS: u32 = 10_000;
/// Fruit appears when this many dots have been eaten, and stays for nine to ten seconds.
const FRUIT_DOTS: [u32; 2] = [70, 170];
pub const FRUIT_STAY: Tick = 9 * SECOND;
/// What a dot and a pellet cost the player in Arcade.
const DOT_STALL: Tick = FRAME;
const PELLET_STALL: Tick = 3 * FRAME;

impl World {
    pub(super) fn eat(&mut self, report: &mut Events) {
        self.eat_rush_fruit(report);
        let (here, tuning) = (self.player.at.cell(), self.tuning);
        if self.timers.fruit_left > 0 && here == self.maze.fruit_cell() {
            self.timers.fruit_left = 0;
            self.win_fruit(Prize { points: tuning.fruit_points(), at: here.centre() }, report);
            if self.has(Power::Harvest) {
                self.frighten();
            }
        }
        let Some(meal) = self.food.has(here).then_some(here).or_else(|| self.dot_in_reach()) else {
            return;
        };
        self.food.take(meal);
        let (event, points, stall) = if self.maze.tile(meal) == Tile::Pellet {
            self.frighten();
            (Event::Pellet, tuning.pellet_points, PELLET_STALL)
        } else {
            (Event::Dot(meal), tuning.dot_points * self.rush.multiplier(), DOT_STALL)
        };
        self.tally.dots = self.tally.dots.saturating_add(1);
        report.add(event);
        self.award(points, report);
        self.feed_chain(1);
        if tuning.counts_dots() {
            self.player.drag += tuning.pace.time(stall * DRAG_SPREAD);
            self.house.count_dot(&tuning, &mut self.ghosts);
        }
        if tuning.has_levels() {
            let eaten = tuning.food - self.food.count();
            if FRUIT_DOTS.iter().any(|&dots| tuning.scaled(dots) == eaten) {
                self.timers.fruit_left = tuning.pace.time(FRUIT_STAY + self.random.below(SECOND));
            }
        }
    }

    pub(super) fn win_fruit(&mut self, prize: Prize, report: &mut Events) {
        self.tally.fruit = self.tally.fruit.saturating_add(1);
        report.add(Event::Fruit(prize));
        self.award(prize.points, report);
        self.feed_chain(0);
    }

    pub(super) fn frighten(&mut self) {
        if !self.tuning.is_rush() || self.timers.fright_left == 0 {
            self.chain = 0;
        }
        self.timers.fright_left = self.tuning.pace.time(self.tuning.fright);
        self.reverse_ghosts();
        for ghost in &mut self.ghosts {
            ghost.edible = self.timers.fright_left > 0 && !ghost.is_eyes();
        }
    }

    pub(super) fn award(&mut self, points: u32, report: &mut Events) {
        let before = self.tally.score;
        self.tally.score = before.saturating_add(points);
        let earned = before < EXTRA_LIFE_POINTS && self.tally.score >= EXTRA_LIFE_POINTS;
        if earned && self.tuning.has_arcade_rules() {
            self.lives += 1;
            report.add(Event::ExtraLife);
        }
    }

    /// One contact a tick, so that each of two ghosts met together has its own moment.
    pub(super) fn settle_contacts(&mut self, report: &mut Events) {
        let Some(index) = self.ghosts.iter().position(|ghost| {
            let (x, y) = self.maze().offset(self.player.at, ghost.at);
            !ghost.is_eyes() && x.abs() + y.abs() < TOUCH
        }) else {
            return;
        };
        let ghost = &mut self.ghosts[index];
        if !ghost.edible && std::mem::take(&mut self.is_shielded) {
            ghost.be_eaten();
            return report.add(Event::Shielded);
        }
        if !ghost.edible {
            self.lives -= 1;
            self.begin(WorldPhase::Caught(index));
            return report.add(Event::Caught);
        }
        let (points, at) = (self.tuning.ghost_points(self.chain), ghost.at);
        ghost.be_eaten();
        self.chain = self.chain.saturating_add(1);
        self.tally.ghosts = self.tally.ghosts.saturating_add(1);
        report.add(Event::Ghost(Prize { points, at }));
        self.award(points, report);
        self.feed_chain(0);
        if self.tuning.has_arcade_rules() {
            self.begin(WorldPhase::AteGhost(index));
        }
    }
}
