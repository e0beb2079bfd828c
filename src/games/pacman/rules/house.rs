//! When ghosts leave the house. Only the first one waiting can: by a timer in every mode, and
//! in Arcade by counting dots too.

use nanoserde::{DeJson, SerJson};

use super::ghost::{Ghost, GhostMode};
use super::hunt::DRIFTER;
use super::tuning::Tuning;
use crate::base::time::Tick;

/// The shared count at which each ghost leaves after a lost life.
const SHARED_LIMITS: [u32; 4] = [0, 7, 17, 32];

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct House {
    /// The dots that each ghost has counted on this level.
    pub counts: [u32; 4],
    /// After a lost life they share one count instead, up to the last of `SHARED_LIMITS`.
    pub sharing: bool,
    pub shared_count: u32,
    /// How long the first ghost has waited since a dot was eaten or another ghost left.
    #[nserde(rename = "idle_ticks")]
    pub idle: Tick,
    /// After a lost life the Chaser cannot be Cruise Elroy until the Drifter sets out.
    #[nserde(rename = "holds_spurt")]
    pub elroy_suspended: bool,
}

impl House {
    pub fn lose_life(&mut self) {
        (self.sharing, self.shared_count, self.idle, self.elroy_suspended) = (true, 0, 0, true);
    }

    pub fn count_dot(&mut self, tuning: &Tuning, ghosts: &mut [Ghost; 4]) {
        self.idle = 0;
        let first = first_waiting(ghosts);
        if self.sharing {
            self.shared_count += 1;
            let limits = SHARED_LIMITS.map(|limit| tuning.scaled(limit));
            if let Some(first) = first.filter(|&first| self.shared_count == limits[first]) {
                self.release(ghosts, first);
            }
            self.sharing = self.shared_count < limits[DRIFTER];
        } else if let Some(first) = first {
            self.counts[first] += 1;
        }
    }

    pub fn step(&mut self, tuning: &Tuning, ghosts: &mut [Ghost; 4]) {
        let Some(first) = first_waiting(ghosts) else {
            self.idle = 0;
            return;
        };
        self.idle += 1;
        let counts_dots = tuning.counts_dots() && !self.sharing;
        if self.idle >= tuning.house_wait {
            self.idle = 0;
            self.release(ghosts, first);
        } else if counts_dots && self.counts[first] >= tuning.dots_to_leave(first) {
            self.release(ghosts, first);
        }
    }

    fn release(&mut self, ghosts: &mut [Ghost; 4], index: usize) {
        ghosts[index].mode = GhostMode::Leaving;
        self.elroy_suspended &= index != DRIFTER;
    }
}

fn first_waiting(ghosts: &[Ghost; 4]) -> Option<usize> {
    (ghosts.iter()).position(|ghost| ghost.mode == GhostMode::Waiting)
}
