//! What a finger lands on. Where a tap could be read two ways, the reading that is kinder to the
//! player wins.

use super::scroll::Scroll;
use super::strip::{Block, BlockState, Hit, Spot, Strip};
use super::units::{Height, Lane, ROW};
use crate::base::time::Time;

/// A screen shows a frame some 50 ms late, so a block counts wherever it was this long ago.
pub const SCREEN_LAG: Time = Time::from_ms(66);
/// Around a block: about 2 mm above and below and 1.5 mm to each side, on a common phone.
const MARGIN_UP: Height = ROW / 10;
const MARGIN_ACROSS: i32 = Spot::LANE / 10;
/// A quick thumb aims at where a sliding block is going, by up to this much.
const LEAD: Height = ROW / 2;
/// A thumb that bounces lands this soon and this near again, though the board has moved on.
pub const BOUNCE: (Time, Height) = (Time::from_ms(90), ROW / 4);
/// Sooner than this a second press is a bounce even where the lane's next block is due: no finger
/// repeats a note twenty times a second.
const FASTEST_REPEAT: Time = Time::from_ms(50);

pub enum Landing {
    /// On a block that can be tapped, counted from the lowest.
    Due(u16),
    /// On a block whose turn has not come.
    Later,
    /// On a block that is done with, or a bounce.
    Harmless,
    /// In an empty cell.
    Blank,
}

/// `sliding_to` is where a race's board is heading. `reach` is as for `Strip::within`.
pub fn landing(
    (strip, reach): (&Strip, Height),
    (scroll, sliding_to): (&Scroll, Option<Height>),
    spot: Spot,
    at: Time,
) -> Landing {
    let (seen, here) = (scroll.at(at - SCREEN_LAG) + spot.up, scroll.at(at) + spot.up);
    let lead = sliding_to.map_or(0, |aim| (aim - scroll.at(at)).clamp(0, LEAD));
    let is_hit = |(_, block)| touches(block, spot, seen, here + lead);
    if let Some(place) = strip.within(reach).position(is_hit) {
        return Landing::Due(place as u16);
    }
    for (_, block) in strip.near() {
        match block.state {
            BlockState::Waiting if touches(block, spot, seen, here) => return Landing::Later,
            BlockState::Hit(first) if is_bounce(&first, spot, at) => return Landing::Harmless,
            _ if touches(block, spot, here, here) => return Landing::Harmless,
            _ => {}
        }
    }
    Landing::Blank
}

/// The row around `height` in that lane, less any part that a block takes.
pub fn blank_cell(strip: &Strip, lane: Lane, height: Height) -> Block {
    let mut bottom = height - height % ROW;
    let mut top = bottom + ROW;
    for (_, block) in strip.near().filter(|(_, block)| block.lane == lane) {
        if block.top <= height {
            bottom = bottom.max(block.top);
        } else {
            top = top.min(block.bottom);
        }
    }
    Block { lane, bottom, top, state: BlockState::Gone }
}

/// Whether the block, with its margin, meets the stretch of the strip from `low` to `high`.
fn touches(block: &Block, spot: Spot, low: Height, high: Height) -> bool {
    let off_centre = (spot.across - Spot::mid_lane(block.lane, 0).across).abs();
    off_centre <= Spot::LANE / 2 + MARGIN_ACROSS
        && high >= block.bottom - MARGIN_UP
        && low <= block.top + MARGIN_UP
}

fn is_bounce(first: &Hit, spot: Spot, at: Time) -> bool {
    at - first.at <= BOUNCE.0
        && spot.lane() == first.spot.lane()
        && (spot.up - first.spot.up).abs() <= BOUNCE.1
}

/// A key, or a touch in play by ear, has a lane but no height, so only time can tell its bounce.
pub fn is_key_bounce(strip: &Strip, lane: Lane, at: Time) -> bool {
    let is_due = strip.due().any(|(_, block)| block.lane == lane);
    let window = if is_due { FASTEST_REPEAT } else { BOUNCE.0 };
    let mut in_lane = strip.near().filter(|(_, block)| block.lane == lane);
    in_lane.any(|(_, block)| matches!(block.state, BlockState::Hit(hit) if at - hit.at < window))
}
