//! Deals a run's blocks from its seed. Only those near the board are kept, in a ring, so a run of
//! any length takes the same memory. They are numbered by the height of their feet.

use std::cmp::Ordering;

use super::course::{Course, Pattern};
use super::music::{Arrangement, MOST_BLOCKS_IN_A_HOLD};
use super::timing::Grade;
use super::units::{Height, Lane, LANES, LINE, ROW};
use crate::base::random::Random;
use crate::base::time::Time;

/// How many blocks are kept on each side of the lowest waiting one: more than a board can show,
/// and enough to keep a long block while it is held.
const NEAR: u32 = MOST_BLOCKS_IN_A_HOLD + 2;
/// One row in this many is a hold or a double, in those patterns.
const SPECIAL_ONE_IN: u32 = 4;
/// The melody pattern skips a lane for a leap of this many semitones: a fourth.
const LEAP: u8 = 5;
/// In a song, a block this soon after the last is for the other thumb.
const OTHER_THUMB_MS: u32 = 220;
/// In a song, a block this soon after the last is at least in another lane.
const OTHER_LANE_MS: u32 = 330;
/// The rest between two laps of an encore.
pub const LAP_REST: Height = 3 * ROW;
/// Holds a long block on through a pause, in place of the player's finger.
const AUTO_FINGER: u64 = u64::MAX - 1;

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub lane: Lane,
    pub bottom: Height,
    pub top: Height,
    pub state: BlockState,
}

#[derive(Clone, Copy, Default)]
pub enum BlockState {
    #[default]
    Waiting,
    Hit(Hit),
    /// Missed, or hit before a pause.
    Gone,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub at: Time,
    /// Where on the board, not on the strip.
    pub spot: Spot,
    pub grade: Option<Grade>,
    pub points: u32,
    /// When it was hit, or last held.
    pub paid_at: Time,
    pub hold: Option<Hold>,
}

/// The holding of a long block.
#[derive(Clone, Copy)]
pub struct Hold {
    /// None once it has let go, or has held the block in full.
    pub finger: Option<u64>,
    /// Where the board stood as the hold began to count, and how far it has moved since.
    pub from: Height,
    pub length: Height,
}

impl BlockState {
    /// A long block that was being held when the run paused.
    pub fn held_over(from: Height, length: Height) -> BlockState {
        let (at, hold) = (Time::ZERO, Some(Hold { finger: Some(AUTO_FINGER), from, length }));
        let spot = Spot { across: 0, up: -LINE };
        BlockState::Hit(Hit { at, spot, grade: None, points: 0, paid_at: at, hold })
    }
}

/// A place on the board.
#[derive(Clone, Copy)]
pub struct Spot {
    /// From the left edge, in `Spot::LANE`s.
    pub across: i32,
    /// From the bottom edge.
    pub up: Height,
}

impl Spot {
    pub const LANE: i32 = 1000;

    pub fn lane(self) -> Lane {
        (self.across / Spot::LANE).clamp(0, i32::from(LANES) - 1) as Lane
    }

    pub fn mid_lane(lane: Lane, up: Height) -> Spot {
        let across = i32::from(lane) * Spot::LANE + Spot::LANE / 2;
        Spot { across, up }
    }
}

impl Block {
    pub fn is_waiting(&self) -> bool {
        matches!(self.state, BlockState::Waiting)
    }

    pub fn holding(&self) -> Option<Hold> {
        match self.state {
            BlockState::Hit(hit) => hit.hold,
            _ => None,
        }
    }

    pub fn is_held(&self) -> bool {
        self.holding().is_some_and(|hold| hold.finger.is_some())
    }

    /// How far the board must move for a long block to be held in full. It stops short of the
    /// block's length, so that the thumb is free in time for the next.
    pub fn hold(&self) -> Option<Height> {
        let length = self.top - self.bottom;
        (length > ROW).then_some(length - ROW / 2)
    }
}

#[derive(Clone)]
pub struct Strip {
    ring: [Block; 2 * NEAR as usize],
    dealt: u32,
    /// The number of the lowest waiting block; `dealt` once there is none.
    lowest: u32,
    random: Random,
    /// Of the block dealt last.
    lane: Lane,
    /// Which way stairs and zigzags are heading.
    rightwards: bool,
    /// The foot of the next row.
    foot: Height,
}

impl Strip {
    pub fn new(course: &Course) -> Strip {
        let mut random = Random::new(course.seed);
        let mut strip = Strip {
            ring: [Block::default(); 2 * NEAR as usize],
            dealt: 0,
            lowest: 0,
            lane: random.below(LANES.into()) as Lane,
            rightwards: random.below(2) == 0,
            random,
            foot: course.first_foot(),
        };
        strip.top_up(course);
        strip
    }

    /// The blocks near the board, lowest first, with their numbers.
    pub fn near(&self) -> impl Iterator<Item = (u32, &Block)> {
        let oldest = self.dealt.saturating_sub(2 * NEAR);
        (oldest..self.dealt).map(|number| (number, &self.ring[slot(number)]))
    }

    pub fn near_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.ring.iter_mut().take(self.dealt as usize)
    }

    pub fn lowest(&self) -> Option<&Block> {
        (self.lowest < self.dealt).then(|| &self.ring[slot(self.lowest)])
    }

    /// The lowest waiting block, and its twin in a double.
    pub fn due(&self) -> impl Iterator<Item = (u32, &Block)> {
        self.within(Height::MIN)
    }

    /// Those that are due, and then any others that wait with their feet no higher than `reach`.
    pub fn within(&self, reach: Height) -> impl Iterator<Item = (u32, &Block)> {
        let reach = self.lowest().map_or(reach, |lowest| lowest.bottom.max(reach));
        let low = self.ahead().take_while(move |(_, block)| block.bottom <= reach);
        low.filter(|(_, block)| block.is_waiting())
    }

    /// From the lowest waiting block up.
    pub fn ahead(&self) -> impl Iterator<Item = (u32, &Block)> {
        (self.lowest..self.dealt).map(|number| (number, &self.ring[slot(number)]))
    }

    pub fn lowest_number(&self) -> u32 {
        self.lowest
    }

    /// How many blocks are no longer waiting.
    pub fn settled(&self) -> u32 {
        self.lowest + self.ahead().filter(|(_, block)| !block.is_waiting()).count() as u32
    }

    /// Whether the lowest waiting block is what remains of a double.
    pub fn is_half_done(&self) -> bool {
        let row = self.lowest().map(|block| block.bottom);
        self.near().any(|(_, block)| !block.is_waiting() && Some(block.bottom) == row)
    }

    /// The blocks that are being held, lowest first: each one's number and finger.
    pub fn held(&self) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.near().filter_map(|(number, block)| Some((number, block.holding()?.finger?)))
    }

    /// Lets go of the block at that place in `held`.
    pub fn release(&mut self, place: u16) {
        let Some((number, _)) = self.held().nth(place.into()) else { return };
        if let BlockState::Hit(Hit { hold: Some(hold), .. }) = &mut self.ring[slot(number)].state {
            hold.finger = None;
        }
    }

    /// Keeps of the hits only the holds that are under way, which go on by themselves.
    pub fn forget_hits(&mut self) {
        for block in self.near_mut().filter(|block| !block.is_waiting()) {
            let hold = block.holding().filter(|_| block.is_held());
            block.state =
                hold.map_or(BlockState::Gone, |hold| BlockState::held_over(hold.from, hold.length));
        }
    }

    /// Ends the wait of a block that is near.
    pub fn settle(&mut self, number: u32, state: BlockState, course: &Course) {
        self.ring[slot(number)].state = state;
        while self.lowest().is_some_and(|block| !block.is_waiting()) {
            self.lowest += 1;
        }
        self.top_up(course);
    }

    fn top_up(&mut self, course: &Course) {
        let all = course.blocks().unwrap_or(u32::MAX);
        while self.dealt < all.min(self.lowest + NEAR) {
            match course.is_song() {
                true => self.deal_song_row(course),
                false => self.deal_row(course, all - self.dealt),
            }
        }
    }

    fn deal_row(&mut self, course: &Course, left: u32) {
        let special = self.random.below(SPECIAL_ONE_IN) == 0 && self.dealt > 0;
        let length = if special && course.pattern == Pattern::Holds { 2 * ROW } else { ROW };
        let lane = self.next_lane(course);
        if special && course.pattern == Pattern::Doubles && left >= 2 {
            self.put_double(lane, length);
        } else {
            self.put(lane, length);
        }
        self.foot += length;
        if course.gaps && self.random.below(2) == 0 {
            self.foot += ROW;
        }
    }

    fn deal_song_row(&mut self, course: &Course) {
        let (song, number) = (&*course.arrangement, self.dealt);
        let is_double = |number| song.tap(number).wait_ms == 0;
        let (tap, last_of_row) =
            (song.tap(number), song.tap(number + u32::from(is_double(number))));
        if let Some(lane) = tap.lane {
            self.put(lane, tap.length);
            return self.climb(song.height(tap.wait_ms), course);
        }
        let length = last_of_row.length;
        let (last, lane) = (self.lane, melody_lane(song, number, self.lane));
        let since_ms = number.checked_sub(1).map_or(u32::MAX, |last| song.tap(last).wait_ms);
        let follows_double = number.checked_sub(2).is_some_and(is_double);
        if is_double(number) {
            self.put_double(last + 1, length);
        } else if since_ms < OTHER_THUMB_MS && lane / 2 == last / 2 {
            self.put(lane ^ 2, length);
        } else if since_ms < OTHER_LANE_MS && lane == last || follows_double && lane % 2 == last % 2
        {
            self.put(lane ^ 1, length);
        } else {
            self.put(lane, length);
        }
        self.climb(song.height(last_of_row.wait_ms), course);
    }

    fn climb(&mut self, span: Height, course: &Course) {
        self.foot += span + if self.dealt % course.lap_blocks() == 0 { LAP_REST } else { 0 };
    }

    /// Two lanes apart: one for each thumb, with room between them.
    fn put_double(&mut self, lane: Lane, length: Height) {
        self.put(lane % 2, length);
        self.put(lane % 2 + 2, length);
    }

    fn put(&mut self, lane: Lane, length: Height) {
        self.ring[slot(self.dealt)] =
            Block { lane, bottom: self.foot, top: self.foot + length, state: BlockState::Waiting };
        self.dealt += 1;
        self.lane = lane;
    }

    fn next_lane(&mut self, course: &Course) -> Lane {
        let at_edge = self.lane == if self.rightwards { LANES - 1 } else { 0 };
        self.rightwards ^= at_edge && course.pattern == Pattern::Zigzag;
        let shift = match course.pattern {
            Pattern::Melody => return melody_lane(&course.arrangement, self.dealt, self.lane),
            Pattern::Stairs | Pattern::Zigzag if self.rightwards => 1,
            Pattern::Stairs | Pattern::Zigzag => LANES - 1,
            // Never the same lane twice, which would read as one long block. A double takes both
            // odd lanes or both even ones, so there the rows alternate between those.
            Pattern::Doubles => 1 + 2 * self.random.below(2) as Lane,
            Pattern::Random | Pattern::Holds => 1 + self.random.below(u32::from(LANES) - 1) as Lane,
        };
        (self.lane + shift) % LANES
    }
}

fn slot(number: u32) -> usize {
    (number % (2 * NEAR)) as usize
}

/// Right for a higher note and left for a lower, as on a keyboard. A run of notes that meets the
/// edge starts again from as far back as the rest of it needs.
fn melody_lane(song: &Arrangement, number: u32, last: Lane) -> Lane {
    if let Some(lane) = song.tap(number).lane {
        return lane;
    }
    let pitch = |ahead: u32| song.tap(number + song.taps.len() as u32 - 1 + ahead).pitch;
    let heading = |ahead: u32| pitch(ahead + 1).cmp(&pitch(ahead));
    let edge = LANES - 1;
    let mirrored = |lane: Lane| match heading(0) {
        Ordering::Less => edge - lane,
        _ => lane,
    };
    if heading(0) == Ordering::Equal {
        return last;
    }
    let still_to_come = (1..LANES).take_while(|&i| heading(i.into()) == heading(0));
    let roomy = edge - still_to_come.count() as Lane;
    mirrored(match mirrored(last) {
        from if from == edge => roomy,
        from if pitch(1).abs_diff(pitch(0)) >= LEAP && from + 2 <= roomy => from + 2,
        from => from + 1,
    })
}
