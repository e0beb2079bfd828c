//! The four ghosts together: how fast each goes in this tick, and where it aims.

use super::ghost::GhostMode;
use super::hunt::{self, Aim, Sight, CHASER};
use super::maze::Tile;
use super::powers::FROST_PERCENT;
use super::tuning::{EYES_PERCENT, HOUSE_PERCENT};
use super::World;

impl World {
    pub(super) fn move_ghosts(&mut self) {
        let maze = &self.maze;
        if !self.tuning.has_arcade_rules() {
            let before = self.ghosts;
            for ghost in &mut self.ghosts {
                if before.iter().any(|other| ghost.meets(maze, other)) {
                    ghost.bump();
                }
            }
        }
        for index in 0..self.ghosts.len() {
            let (pace, percent) = (self.tuning.pace, self.ghost_percent(index));
            let speed = match self.ghosts[index].is_eyes() {
                true => pace.speed(percent),
                false if self.is_chilled(&self.ghosts[index]) => {
                    pace.ghost_speed(percent) * FROST_PERCENT / 100
                }
                false => pace.ghost_speed(percent),
            };
            let aim = self.aim(index);
            self.ghosts[index].step(maze, index, speed, aim, &mut self.random);
        }
    }

    pub(super) fn elroy_boost(&self, index: usize) -> i32 {
        if index == CHASER && !self.house.elroy_suspended {
            self.tuning.elroy_boost(self.food.count())
        } else {
            0
        }
    }

    pub(super) fn ghost_percent(&self, index: usize) -> i32 {
        let (ghost, speeds) = (&self.ghosts[index], self.tuning.speeds);
        match ghost.mode {
            GhostMode::Returning | GhostMode::Entering => EYES_PERCENT,
            GhostMode::Waiting | GhostMode::Leaving => HOUSE_PERCENT,
            GhostMode::Roaming if self.maze().tile(ghost.at.cell()) == Tile::Tunnel => {
                speeds.tunnel
            }
            GhostMode::Roaming if ghost.edible => speeds.scared,
            GhostMode::Roaming => {
                speeds.ghosts[index] + self.elroy_boost(index) + self.rush.boosts()[1]
            }
        }
    }

    pub(super) fn aim(&self, index: usize) -> Aim {
        let ghost = &self.ghosts[index];
        if !self.tuning.has_arcade_rules() {
            Aim::Wander
        } else if ghost.edible {
            Aim::Panic
        } else if self.tuning.waves_over(self.timers.waves) % 2 == 0 && self.elroy_boost(index) == 0
        {
            Aim::Target(hunt::corner(self.maze(), index))
        } else {
            let sight = Sight {
                player: self.player.at.cell(),
                facing: self.player.heading,
                chaser: self.ghosts[CHASER].at.cell(),
            };
            Aim::Target(sight.target(self.maze(), index, ghost.at.cell()))
        }
    }
}
