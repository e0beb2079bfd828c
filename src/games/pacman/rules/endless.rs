//! Endless in play: the choice of a power after each maze, and the powers that reach beyond the player.

use super::ghost::{Ghost, GhostMode};
use super::grid::{Cell, DIRECTIONS};
use super::maze::Tile;
use super::powers::{Power, FROST_REACH, MAGNET_CELLS};
use super::{World, WorldPhase};

impl World {
    pub fn has(&self, power: Power) -> bool {
        self.tuning.powers.has(power)
    }

    /// What will be offered once this maze is cleared. Outside Endless it is nothing.
    pub(super) fn next_offer(&self) -> impl Iterator<Item = Power> + '_ {
        let offer = || self.tuning.powers.offer(self.seed, self.tuning.level);
        self.tuning.is_endless().then(offer).into_iter().flatten()
    }

    /// What can be chosen now.
    pub fn offer(&self) -> impl Iterator<Item = Power> + '_ {
        (self.phase == WorldPhase::Choosing).then(|| self.next_offer()).into_iter().flatten()
    }

    /// Takes the power at this place in the offer, if there is one, and begins the next maze.
    pub fn choose(&mut self, place: usize) -> Option<Power> {
        let power = self.offer().nth(place)?;
        self.tuning.powers = self.tuning.powers.with(power);
        self.begin_level(self.tuning.level.saturating_add(1));
        Some(power)
    }

    /// The nearest dot in a straight corridor from the player. Pellets are left for when they are needed.
    pub(super) fn dot_in_reach(&self) -> Option<Cell> {
        let (maze, here) = (&self.maze, self.player.at.cell());
        let reach = if self.has(Power::Magnet) { MAGNET_CELLS } else { 0 };
        let mut near = (1..=reach).flat_map(|cells| DIRECTIONS.map(|way| (way, cells)));
        near.find_map(|(way, cells)| {
            let at = here.ahead(way, cells);
            (maze.leads_on(here, way) && maze.tile(at) == Tile::Dot && self.food.has(at))
                .then_some(at)
        })
    }

    pub fn is_chilled(&self, ghost: &Ghost) -> bool {
        self.has(Power::Frost) && ghost.mode == GhostMode::Roaming && !ghost.edible && {
            let (x, y) = self.maze.offset(self.player.at, ghost.at);
            x.abs() + y.abs() < FROST_REACH
        }
    }
}
