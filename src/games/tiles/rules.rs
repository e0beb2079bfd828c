//! One attempt at a course: what a tap does, what a tick does, and what a pause does.

use super::aim::{self, Landing, SCREEN_LAG};
use super::course::{Course, Goal};
use super::marks::Marks;
use super::moves::{self, Deed};
use super::pauses::{Pauses, ENDLESS_PENALTY_MS, RACE_PENALTY_MS};
use super::score::Score;
use super::scroll::Scroll;
use super::strip::{Block, BlockState, Hit, Hold, Spot, Strip};
use super::timing::{Grade, Timing};
use super::units::{Height, Lane, Speed, BOARD_HEIGHT, LINE, ROW, ROW_A_SECOND};
use crate::base::output::Latency;
use crate::base::time::{ticks, Tick, Time, TICKS_PER_SECOND};

/// A longer wait between two hits is hesitation, and ends the combo.
const COMBO_WAIT: Time = Time::from_ms(600);
/// Where the board sets the pace, the wait may be the next block's own, and this much more.
const COMBO_SLACK: Time = Time::from_ms(250);
/// A song's combo ends only with a tap out of time.
pub const NEVER: Time = Time::from_ms(u32::MAX);
/// Holding a long block earns a point for each stretch of this length.
const HOLD_POINT: Height = ROW / 2;

/// After a pause the board stands this long, with the next block at the line, unless it is tapped.
const GRACE: Tick = ticks(2000);
/// A pause brings a block that is further below the line than this back to it.
const LOW: Height = ROW / 2;

/// Each tick. Endless gains about a row a second every 25 s.
const ENDLESS_CLIMB: Speed = ROW_A_SECOND / 25 / TICKS_PER_SECOND as i64;
/// Each tick. An encore reaches its next tempo in the rest between two laps.
const LAP_CLIMB: Speed = ROW_A_SECOND / TICKS_PER_SECOND as i64;
/// The hits whose times are kept: twenty a second through the longest Zen.
const MOST_SPLITS: u32 = 1200;

#[derive(Clone)]
pub struct Attempt {
    pub course: Course,
    pub strip: Strip,
    pub scroll: Scroll,
    /// Not counting a slide.
    pub speed: Speed,
    pub score: Score,
    pub timing: Timing,
    pub marks: Marks,
    pub pauses: Pauses,
    pub latency: Latency,
    /// From a pause to the next hit: how long the board has stood for it.
    pub grace: Option<Tick>,
    /// How long the last tap took to arrive. A miss and the end of Zen wait as long, since a tap
    /// that was made in time may still be on its way.
    input_lag: Time,
    /// When each hit of a race counts. It has its full length from the start, so it never grows.
    pub splits_ms: Box<[u32]>,
    /// When a song's last note is due, once its last block is tapped.
    coda_end: Time,
    pub last_slip: Option<Slip>,
    /// A touch has set an intro going.
    pub is_started: bool,
    pub end: Option<(End, Time)>,
}

#[derive(Clone)]
pub struct Slip {
    pub mistake: Mistake,
    /// The one that made it, while that is down.
    pub finger: Option<u64>,
    pub at: Time,
    pub score_before: Score,
}

#[derive(Clone, Copy)]
pub enum End {
    Finished,
    Lost(Mistake),
}

#[derive(Clone, Copy)]
pub enum Mistake {
    /// The empty cell that was tapped.
    Blank(Block),
    /// The block that left the board.
    Missed(Block),
}

pub enum TapResult {
    Hit(Judgement),
    /// On a block whose turn has not come.
    Early,
    Ignored,
    Wrong(Mistake),
}

pub struct Judgement {
    /// The number of the song's tap that it plays.
    pub tap: u32,
    pub block: Block,
    pub late_ms: i32,
    pub grade: Option<Grade>,
    pub milestone: bool,
    /// Whether it earned a star or a crown.
    pub award: bool,
    pub won_heart: bool,
}

/// What a tick brought.
#[derive(Default)]
pub struct TickEvents {
    pub missed: Option<Mistake>,
    pub hold_paid: bool,
    pub hold_done: bool,
}

impl Attempt {
    pub fn new(course: Course) -> Attempt {
        let splits = match course.goal {
            Goal::Blocks(count) => count,
            Goal::Time(_) => MOST_SPLITS,
            Goal::Endless { .. } | Goal::Song { .. } => 0,
        };
        Attempt {
            strip: Strip::new(&course),
            scroll: Scroll::new(0, 0, course.speed),
            speed: course.speed,
            score: Score::default(),
            timing: Timing::default(),
            marks: Marks::default(),
            pauses: Pauses::default(),
            latency: Latency::default(),
            grace: None,
            input_lag: Time::ZERO,
            splits_ms: vec![0; splits as usize].into(),
            coda_end: Time::ZERO,
            last_slip: None,
            is_started: false,
            end: None,
            course,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.score.hits > 0 || self.is_started
    }

    /// When this tick began.
    pub fn now(&self) -> Time {
        Time::of_tick(self.scroll.tick())
    }

    /// `now`, or the end if that came first.
    pub fn clock(&self, now: Time) -> Time {
        self.end.map_or(now, |(_, ended)| ended)
    }

    /// The time that a race is judged by: `clock`, plus what pauses have added.
    pub fn race_clock(&self, now: Time) -> Time {
        self.clock(now) + Time::from_ms(self.pauses.added_ms)
    }

    /// The figure that is shown as the score.
    pub fn count(&self) -> u32 {
        if self.course.is_race() {
            self.score.hits
        } else {
            self.score.points
        }
    }

    pub fn splits_ms(&self) -> &[u32] {
        &self.splits_ms[..self.splits_ms.len().min(self.score.hits as usize)]
    }

    /// Whether the run can set a record, and so earn a song's stars or crowns.
    pub fn is_ranked(&self) -> bool {
        !self.course.practice && !self.pauses.are_too_many()
    }

    pub fn stars(&self) -> Option<u8> {
        let course = &self.course;
        (course.is_song() && !course.is_encore() && self.is_ranked()).then_some(self.score.stars)
    }

    /// An encore's awards, which the score keeps as it keeps stars.
    pub fn crowns(&self) -> Option<u8> {
        (self.course.is_encore() && self.is_ranked()).then_some(self.score.stars)
    }

    /// From 0. It stays at the last once the song is over.
    pub fn lap(&self) -> usize {
        let last = self.course.blocks().unwrap_or(u32::MAX) - 1;
        (self.strip.settled().min(last) / self.course.lap_blocks()) as usize
    }

    /// The speed that the board is rising to, and its rise each tick.
    pub fn climb(&self) -> (Speed, Speed) {
        match self.course.goal {
            Goal::Endless { top_speed } => (top_speed, ENDLESS_CLIMB),
            Goal::Song { laps } => (self.course.arrangement.speed(laps[self.lap()]), LAP_CLIMB),
            Goal::Blocks(_) | Goal::Time(_) => (self.course.speed, 0),
        }
    }

    pub fn step(&mut self) -> TickEvents {
        let (top_speed, climb) = self.climb();
        self.speed = (self.speed + climb).min(top_speed);
        if let Some(stood) = self.grace.filter(|_| self.scroll.stride() == 0) {
            self.grace = Some(stood + 1).filter(|&stood| stood < GRACE);
            self.pauses.waited = self.pauses.waited.saturating_add(1);
        }
        if self.stop().is_some() && self.scroll.stride() == 0 {
            let overdue = self.pauses.overdue.or(self.course.waits.then_some(0));
            self.pauses.overdue = overdue.map(|by| (by + self.speed).min(BOARD_HEIGHT));
        }
        self.scroll.step(self.speed, self.sliding_to(), self.stop());
        let now = self.now();
        if self.grace.is_some() {
            self.score.keep_combo(now, now + COMBO_WAIT);
        } else {
            self.score.suspended = self.score.suspended.saturating_sub(1);
        }
        let mut events = self.pay_holds(now);
        let input_until = now - self.input_lag;
        match self.strip.lowest().copied() {
            Some(lowest) if !self.is_time_up(input_until) => {
                if self.has_left(&lowest, input_until) {
                    events.missed = Some(Mistake::Missed(lowest));
                    self.miss(lowest, now);
                }
            }
            _ => self.finish_if_done(input_until),
        }
        events
    }

    fn miss(&mut self, block: Block, now: Time) {
        self.blame(Mistake::Missed(block), None, now);
        self.timing.missed = self.timing.missed.saturating_add(1);
        if self.end.is_none() {
            self.settle(self.strip.lowest_number(), BlockState::Gone, now);
        }
    }

    /// Ends a block's wait, and tells whether that earned a star or a crown.
    fn settle(&mut self, number: u32, state: BlockState, at: Time) -> bool {
        self.strip.settle(number, state, &self.course);
        self.pauses.overdue.take_if(|_| !self.strip.is_half_done());
        if self.strip.lowest().is_none() {
            let song = &self.course.arrangement;
            self.coda_end = at + Time::from_ms(song.played_ms(song.coda_ms, self.speed));
            self.finish_if_done(at);
        }
        self.course.is_song() && self.award()
    }

    /// What a finger that comes down there does. Only a spot `on_board` can be a mistake.
    pub fn judge(&self, spot: Spot, on_board: bool, at: Time) -> Deed {
        // With no block in sight there is nothing to get wrong.
        let in_sight = |block: &Block| block.bottom - self.scroll.at(at) < BOARD_HEIGHT;
        let is_in_play = |block| !self.course.is_song() || in_sight(block);
        let can_err = on_board && self.has_begun() && self.strip.lowest().is_some_and(is_in_play);
        let (blocks, board) = ((&self.strip, self.reach(at)), (&self.scroll, self.sliding_to()));
        match aim::landing(blocks, board, spot, at) {
            Landing::Due(place) => Deed::Hit(place),
            Landing::Later if can_err => Deed::Early,
            Landing::Blank if can_err && !self.repeats_slip(spot.lane(), at) => Deed::blank(spot),
            _ => Deed::Harmless,
        }
    }

    /// Carries out a tap. `touch` is its finger and spot, which a run that is played back lacks.
    pub fn tap(&mut self, deed: Deed, touch: Option<(u64, Spot)>, at: Time) -> TapResult {
        self.input_lag = self.now() - at;
        if self.is_time_up(at) {
            self.finish_if_done(at);
            return TapResult::Ignored;
        }
        match deed {
            Deed::Hit(place) => {
                let Some((number, &block)) = self.strip.within(self.reach(at)).nth(place.into())
                else {
                    return TapResult::Ignored;
                };
                let (finger, spot) = touch.unwrap_or((0, self.middle(&block, at)));
                self.hit(number, block, finger, spot, at)
            }
            Deed::Blank(place) => {
                let spot = moves::blank_spot(place);
                let cell = aim::blank_cell(&self.strip, spot.lane(), self.scroll.at(at) + spot.up);
                self.blame(Mistake::Blank(cell), touch.map(|(finger, _)| finger), at);
                TapResult::Wrong(Mistake::Blank(cell))
            }
            Deed::Early => TapResult::Early,
            _ => TapResult::Ignored,
        }
    }

    /// The middle of what the board shows of a block.
    fn middle(&self, block: &Block, at: Time) -> Spot {
        let (low, high) = (block.bottom - self.scroll.at(at), block.top - self.scroll.at(at));
        Spot::mid_lane(block.lane, (low.max(0) + high.min(BOARD_HEIGHT)) / 2)
    }

    /// Where a key for `lane` lands: on the block that it can tap, or else level with the lowest,
    /// if that is in view. None for a bounce.
    pub fn key_spot(&self, lane: Lane, at: Time) -> Option<Spot> {
        let mut blocks = self.strip.within(self.reach(at)).map(|(_, block)| block);
        let block = blocks.find(|block| block.lane == lane).or(self.strip.lowest())?;
        (block.bottom - self.scroll.at(at) < BOARD_HEIGHT
            && !self.has_left(block, at)
            && !aim::is_key_bounce(&self.strip, lane, at))
        .then(|| Spot::mid_lane(lane, self.middle(block, at).up))
    }

    /// Whether the pause rule applies. Practice sets no record, and a pause before the first block
    /// gains nothing.
    pub fn counts_pauses(&self) -> bool {
        self.strip.settled() > 0 && !self.course.practice
    }

    /// Charges for a pause that the player took. `interrupt` follows.
    pub fn count_pause(&mut self) {
        let (rewind, pauses) = (self.rewind(), &mut self.pauses);
        pauses.count = pauses.count.saturating_add(1);
        pauses.overdue = Some((pauses.overdue.unwrap_or(0) + rewind).min(BOARD_HEIGHT));
        match self.course.goal {
            Goal::Blocks(_) | Goal::Time(_) => {
                pauses.added_ms = pauses.added_ms.saturating_add(RACE_PENALTY_MS)
            }
            Goal::Endless { .. } => {
                self.score.suspended =
                    self.score.suspended.saturating_add(ticks(ENDLESS_PENALTY_MS))
            }
            Goal::Song { .. } => {}
        }
        // Otherwise a pause would be a free way out of falling behind.
        if rewind > 0 {
            self.score.end_combo();
        }
    }

    /// Readies a fair start. It forgets all that a snapshot leaves out, so that a paused run and a
    /// restored one are alike, and a second call changes nothing.
    pub fn interrupt(&mut self) {
        let (height, mut stride) = (self.scroll.height() - self.rewind(), self.scroll.stride());
        if let Some(at_line) = self.at_line().filter(|_| self.has_begun()) {
            self.grace = Some(0);
            stride = stride.min(at_line - height).max(0);
        }
        self.scroll = Scroll::new(self.scroll.tick(), height, stride);
        (self.coda_end, self.input_lag) = (Time::ZERO, Time::ZERO);
        self.last_slip = None;
        self.strip.forget_hits();
    }

    /// How far an interruption now would wind the board back, to bring a low block to the line.
    fn rewind(&self) -> Height {
        let past_line = self.at_line().map(|at_line| self.scroll.height() - at_line);
        past_line.filter(|&past| past > LOW).unwrap_or(0)
    }

    /// Whether the player could no longer see the block at that time.
    fn has_left(&self, block: &Block, at: Time) -> bool {
        block.top <= self.scroll.at(at - SCREEN_LAG)
    }

    /// Where the board would stand with the lowest block at the line.
    pub fn at_line(&self) -> Option<Height> {
        Some(self.strip.lowest()?.bottom - LINE)
    }

    /// Where the board waits for a tap, if it does.
    pub fn stop(&self) -> Option<Height> {
        self.at_line().filter(|_| self.grace.is_some() || self.course.waits)
    }

    fn sliding_to(&self) -> Option<Height> {
        self.at_line().filter(|_| self.course.is_race())
    }

    fn is_time_up(&self, now: Time) -> bool {
        matches!(self.course.goal, Goal::Time(limit) if self.race_clock(now) >= limit)
    }

    fn hit(&mut self, number: u32, block: Block, finger: u64, spot: Spot, at: Time) -> TapResult {
        let (is_song, scroll) = (self.course.is_song(), self.scroll.at(at));
        self.grace = None;
        let split_ms = self.race_clock(at).ms();
        if let Some(split) = self.splits_ms.get_mut(self.score.hits as usize) {
            *split = split_ms;
        }
        let beat = block.bottom - LINE;
        let (raw_ms, offset_ms) = self.lateness_ms(&block, at);
        let late_ms = raw_ms - offset_ms.unwrap_or(0);
        let grade = is_song.then(|| Grade::of(late_ms));
        if is_song {
            let is_on_a_beat = offset_ms.is_some() && self.pauses.overdue.is_none();
            self.timing.add(late_ms, is_on_a_beat.then_some(raw_ms));
        }
        if grade == Some(Grade::Good) && self.score.mistakes == 0 {
            self.marks.add(self.music_us(block.bottom));
        }

        // The first tap of a double plays its first note, whichever block it is on.
        let is_due = self.strip.due().any(|(due, _)| due == number);
        let tap = if is_due { self.strip.settled() } else { number };
        self.score.hits += 1;
        self.score.doubles += u32::from(self.strip.is_half_done());
        let points = self.score.pay(at, grade);
        let from = if is_song { beat } else { scroll };
        let hold = block.hold().map(|_| Hold { finger: Some(finger), from, length: 0 });
        let hit = Hit { at, spot, grade, points, paid_at: at, hold };
        let award = self.settle(number, BlockState::Hit(hit), at);
        self.score.renew_combo(if is_song { NEVER } else { at + self.combo_wait(&block) });
        let (milestone, won_heart) = (self.score.is_at_milestone(), self.mend());
        TapResult::Hit(Judgement { tap, block, late_ms, grade, milestone, award, won_heart })
    }

    /// Gives any star or crown that is now due, and tells whether there was one.
    fn award(&mut self) -> bool {
        let (done, lap) = (self.strip.settled(), self.course.lap_blocks());
        let earned = match self.course.is_encore() {
            _ if !self.is_ranked() => 0,
            true => (done / lap) as u8,
            false => self.timing.stars(done, lap),
        };
        let is_new = earned > self.score.stars;
        self.score.stars = self.score.stars.max(earned);
        is_new
    }

    fn combo_wait(&self, after: &Block) -> Time {
        let next = self.strip.lowest().filter(|_| !self.course.is_race());
        let ticks = next.map_or(0, |next| (next.bottom - after.bottom).max(0) / self.speed);
        COMBO_WAIT.max(Time::of_tick(ticks as u32) + COMBO_SLACK)
    }

    /// For a run with no blocks or time left. A song first sounds to its end, and is held to it.
    fn finish_if_done(&mut self, now: Time) {
        let is_held = self.strip.near().any(|(_, block)| block.is_held());
        if !self.course.is_song() || (now >= self.coda_end && !is_held) {
            self.end = Some((End::Finished, now));
        }
    }

    fn pay_holds(&mut self, now: Time) -> TickEvents {
        let (scroll, mut events) = (self.scroll.height(), TickEvents::default());
        for block in self.strip.near_mut().filter(|block| block.is_held()) {
            let (Some(full), BlockState::Hit(hit)) = (block.hold(), &mut block.state) else {
                continue;
            };
            let Some(hold) = &mut hit.hold else { continue };
            let length = (scroll - hold.from).clamp(hold.length, full);
            let points = self.score.add((length / HOLD_POINT - hold.length / HOLD_POINT) as u32);
            hold.length = length;
            hold.finger.take_if(|_| length == full || scroll >= block.top);
            (hit.points, hit.paid_at) = (hit.points + points, now);
            self.score.renew_combo(now + COMBO_WAIT);
            self.score.holds += u32::from(length == full);
            events.hold_paid |= points > 0;
            events.hold_done |= length == full;
        }
        events
    }
}
