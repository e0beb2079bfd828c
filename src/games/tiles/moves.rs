//! What a finger can do to a run, with the screen left out, and the code that a log has for each.

use super::strip::Spot;
use super::units::{Height, Lane, BOARD_HEIGHT, LANES};

/// A code is the kind of deed, plus this many times its detail.
const KINDS: u16 = 8;
/// A mistake's height on the board is kept in this many steps.
const HEIGHTS: Height = 1024;

#[derive(Clone, Copy)]
pub enum Deed {
    /// Taps one of the blocks that can be tapped, counted from the lowest.
    Hit(u16),
    /// Lets go of one of the blocks that are held, counted from the lowest.
    Release(u16),
    /// A tap that is neither right nor wrong.
    Harmless,
    /// A tap on a block whose turn has not come.
    Early,
    /// A tap on an empty cell. See `Deed::blank`.
    Blank(u16),
    /// The system cancelled the finger that made the last slip.
    TakeBack,
    StartIntro,
    SkipIntro,
}

impl Deed {
    pub fn blank(spot: Spot) -> Deed {
        let height = (spot.up * HEIGHTS / BOARD_HEIGHT).clamp(0, HEIGHTS - 1) as u16;
        Deed::Blank(height * u16::from(LANES) + u16::from(spot.lane()))
    }

    pub fn code(self) -> u16 {
        match self {
            Deed::Hit(place) => KINDS * place,
            Deed::Release(place) => 1 + KINDS * place,
            Deed::Harmless => 2,
            Deed::Early => 3,
            Deed::Blank(place) => 4 + KINDS * place,
            Deed::TakeBack => 5,
            Deed::StartIntro => 6,
            Deed::SkipIntro => 7,
        }
    }

    pub fn of(code: u16) -> Deed {
        match (code % KINDS, code / KINDS) {
            (0, place) => Deed::Hit(place),
            (1, place) => Deed::Release(place),
            (2, _) => Deed::Harmless,
            (3, _) => Deed::Early,
            (4, place) => Deed::Blank(place),
            (5, _) => Deed::TakeBack,
            (6, _) => Deed::StartIntro,
            _ => Deed::SkipIntro,
        }
    }
}

/// Where a `Deed::Blank` was.
pub fn blank_spot(place: u16) -> Spot {
    let (height, lane) = (Height::from(place / u16::from(LANES)), place % u16::from(LANES));
    Spot::mid_lane(lane as Lane, (2 * height + 1) * BOARD_HEIGHT / (2 * HEIGHTS))
}
