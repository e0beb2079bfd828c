//! What a mistake costs. It ends a race or Endless. In a song or an easier stage it is a slip, which costs a heart and the
//! combo, and only the last heart ends the run. Practice forgives every one.

use super::aim::BOUNCE;
use super::marks::Marks;
use super::rules::{Attempt, End, Mistake, Slip};
use super::units::Lane;
use crate::base::song::Badge;
use crate::base::time::Time;

pub const HEARTS: u8 = 3;
/// This many hits with no slip win a heart back.
const HITS_FOR_A_HEART: u32 = 50;

impl Attempt {
    /// None where a mistake costs no heart.
    pub fn hearts(&self) -> Option<u8> {
        (self.course.has_hearts && !self.course.practice).then(|| HEARTS - self.score.hearts_lost)
    }

    pub fn badge(&self) -> Option<Badge> {
        let is_clean = self.score.mistakes == 0 && matches!(self.end, Some((End::Finished, _)));
        let is_perfect = u32::from(self.timing.perfect) == self.score.hits;
        (is_clean && self.course.is_song() && self.is_ranked()).then_some(if is_perfect {
            Badge::AllPerfect
        } else {
            Badge::NoSlip
        })
    }

    /// `finger` is the one that tapped an empty cell.
    pub(super) fn blame(&mut self, mistake: Mistake, finger: Option<u64>, at: Time) {
        // A double that is missed whole is one slip.
        let is_twin = match (self.last_slip.as_ref().map(|slip| slip.mistake), mistake) {
            (Some(Mistake::Missed(first)), Mistake::Missed(second)) => {
                first.bottom == second.bottom
            }
            _ => false,
        };
        if self.score.mistakes == 0 {
            self.marks = Marks::default();
        }
        self.marks.add(match mistake {
            Mistake::Missed(block) => self.music_us(block.bottom),
            Mistake::Blank(_) => self.heard_us(at),
        });
        self.last_slip = Some(Slip { mistake, finger, at, score_before: self.score.clone() });
        self.score.hearts_lost += u8::from(self.hearts().is_some() && !is_twin);
        if self.course.practice || self.hearts().is_some_and(|hearts| hearts > 0) {
            self.score.forgive();
        } else {
            self.end = Some((End::Lost(mistake), at));
        }
    }

    /// Whether a tap on an empty cell of that lane is only the bounce of the last slip, and costs no second heart.
    pub(super) fn repeats_slip(&self, lane: Lane, at: Time) -> bool {
        self.hearts().and(self.last_slip.as_ref()).is_some_and(|slip| {
            at - slip.at <= BOUNCE.0
                && matches!(slip.mistake, Mistake::Blank(first) if first.lane == lane)
        })
    }

    /// Counts a hit, and tells whether it won a heart back.
    pub(super) fn mend(&mut self) -> bool {
        self.score.streak += 1;
        let is_won = self.score.streak % HITS_FOR_A_HEART == 0 && self.score.hearts_lost > 0;
        self.score.hearts_lost -= u8::from(is_won);
        is_won
    }

    /// A finger has left the screen. Returns whether it had made the last slip.
    pub fn forget_finger(&mut self, finger: u64) -> bool {
        let slip = self.last_slip.as_mut();
        slip.is_some_and(|slip| slip.finger.take_if(|own| *own == finger).is_some())
    }

    /// The system took the last slip's finger for a gesture. That is forgiven once in a run. Returns
    /// whether it was.
    pub fn take_slip_back(&mut self) -> bool {
        let slip = self.last_slip.take_if(|_| !self.score.slip_taken_back);
        slip.map(|slip| self.score.take_back(&slip.score_before)).is_some()
    }
}
