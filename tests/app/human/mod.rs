//! Players with a person's limits, to tune the games against. Each is seeded, sees only the
//! driver's replies and acts only by touch. Their limits are assumed, not measured on people.

mod daily;
mod journey;
pub mod pacman;
pub mod simon;
pub mod tiles;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::phone::Phone;

/// From seeing something to the thumb's answer.
pub const REACTION_MS: f64 = 250.0;
/// Standard deviations of a touch's time, and of its place along each axis.
pub const JITTER_MS: f64 = 40.0;
pub const SCATTER_DP: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Novice,
    Average,
    Expert,
}

impl Skill {
    pub const ALL: [Skill; 3] = [Skill::Novice, Skill::Average, Skill::Expert];

    /// The least time from one touch to the next: 3, 5 and 8 a second.
    pub fn touch_gap_ms(self) -> f64 {
        1000.0 / [3.0, 5.0, 8.0][self as usize]
    }
}

/// The chance in a player's hands.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice(Pcg32::seed_from_u64(seed.into()))
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 2f64.powi(32)
    }

    pub fn happens(&mut self, chance: f64) -> bool {
        self.unit() < chance
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.unit() * bound as f64) as usize
    }

    /// Close to a normal distribution, and the same on every machine.
    pub fn around(&mut self, mean: f64, deviation: f64) -> f64 {
        mean + deviation * ((0..12).map(|_| self.unit()).sum::<f64>() - 6.0)
    }

    pub fn scattered(&mut self, (x, y): (f64, f64)) -> (f64, f64) {
        (self.around(x, SCATTER_DP), self.around(y, SCATTER_DP))
    }
}

/// Whether a run is on the screen, and not yet over.
pub fn is_in_play(phone: &Phone) -> bool {
    phone.screen() == "play" && matches!(phone.phase(), "ready" | "playing")
}

pub fn median(values: impl IntoIterator<Item = u64>) -> u64 {
    let mut values = Vec::from_iter(values);
    values.sort();
    values[values.len() / 2]
}
