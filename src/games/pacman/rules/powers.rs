//! Endless's powers, and the three that are offered after each maze. What each does to a level's
//! figures is in `tuning`.

use super::grid::CELL;
use crate::base::random::Random;

/// How many are offered at once.
pub const OFFERED: usize = 3;
/// The Magnet draws in a dot from this many cells away, which is too few to cross a wall.
pub const MAGNET_CELLS: i32 = 2;
/// Frost slows a dangerous ghost nearer than this, to this percentage of its speed.
pub const FROST_REACH: i32 = 4 * CELL;
pub const FROST_PERCENT: i32 = 80;

/// Saves and offers go by this order, so it must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Feast,
    Magnet,
    Shield,
    Gate,
    Dash,
    Frost,
    Bounty,
    Gold,
    Harvest,
    Lock,
}

impl Power {
    pub const ALL: [Power; 10] = {
        use Power::*;
        [Feast, Magnet, Shield, Gate, Dash, Frost, Bounty, Gold, Harvest, Lock]
    };
}

/// A set of them, as one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Powers(pub u16);

impl Powers {
    pub fn has(self, power: Power) -> bool {
        self.0 & (1 << power as u16) != 0
    }

    pub fn with(self, power: Power) -> Powers {
        Powers(self.0 | (1 << power as u16))
    }

    pub fn iter(self) -> impl Iterator<Item = Power> {
        Power::ALL.into_iter().filter(move |&power| self.has(power))
    }

    /// Three that are not in the set, or as many as are left. They are drawn from the second half of the
    /// level's stretch of draws, which `generator` never reaches.
    pub fn offer(mut self, seed: u32, level: u32) -> impl Iterator<Item = Power> {
        let mut random = Random::resume(seed, (u64::from(level) << 32) + (1 << 31));
        (0..OFFERED).map_while(move |_| {
            let missing = Powers(!self.0);
            let power = missing.iter().nth(random.below(missing.iter().count() as u32) as usize)?;
            self = self.with(power);
            Some(power)
        })
    }
}
