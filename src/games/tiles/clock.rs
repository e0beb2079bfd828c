//! The song's clock, which is the board's place on the strip. A block is on its beat when its foot is
//! at the line, and that is the moment at which it should be seen there, heard and tapped.
//!
//! Each of the device's delays is applied here, and nowhere else.

use super::course::Goal;
use super::music::LEAD_IN_MS;
use super::rules::Attempt;
use super::strip::{Block, LAP_REST};
use super::timing::GREAT_MS;
use super::units::{Height, LINE};
use crate::base::recording::Playhead;
use crate::base::time::{Tick, Time, TICKS_PER_SECOND};

/// A sound that comes later than this no longer feels like the tap's own.
const SLOW_OUTPUT: Time = Time::from_ms(80);
/// How long a slip dulls a recording.
const DULLED: Time = Time::from_ms(700);
const MICROS_A_SECOND: i64 = 1_000_000;

impl Attempt {
    /// Where the board will stand when a frame that is drawn `now` is seen. Outside a song the player
    /// moves the board or no tap is timed, so it is drawn as it stands.
    pub fn seen_scroll(&self, now: Time, screen_delay: Time) -> Height {
        let scroll = self.scroll.at(now);
        if !self.course.is_song() || !self.has_begun() {
            return scroll;
        }
        let ahead = self.height_a_second() * screen_delay.micros() as i64 / MICROS_A_SECOND;
        (scroll + ahead).min(self.stop().unwrap_or(Height::MAX).max(scroll))
    }

    /// The place in the music that belongs to a height on the strip. Each lap begins it again.
    pub fn music_us(&self, height: Height) -> i64 {
        let (song, from_first) = (&self.course.arrangement, height - self.course.first_foot());
        let laps = if let Goal::Song { laps } = self.course.goal { laps.len() as i64 } else { 1 };
        let lead_ms = song.excerpt.map_or(0, |_| LEAD_IN_MS);
        let lap_height = song.lap_height + LAP_REST;
        let lap = ((from_first + LAP_REST + song.height(lead_ms)) / lap_height).clamp(0, laps - 1);
        i64::from(song.first_ms) * 1000 + song.micros(from_first - lap * lap_height)
    }

    /// The place in the music that is being heard.
    pub fn heard_us(&self, now: Time) -> i64 {
        self.music_us(self.scroll.at(now) + LINE)
    }

    /// Where the recording must be mixed `now`, to be heard in step with the board. Through a countdown
    /// it leads up to where the board stands. Outside a song it just loops behind the taps.
    pub fn playhead(&self, now: Time, countdown: Time) -> Option<Playhead> {
        let song = &self.course.arrangement;
        let excerpt = song.excerpt.filter(|_| self.end.is_none())?;
        let (first_us, end_ms) = (i64::from(song.first_ms) * 1000, i64::from(excerpt.end_ms));
        let (heard_us, percent) = match self.course.is_song() {
            true => (self.heard_us(now), (self.speed * 100 + 50) / song.speed(100)),
            false => (first_us + now.micros() as i64 % (end_ms * 1000 - first_us), 100),
        };
        let ahead_us = self.latency.sound.micros() as i64 - countdown.micros() as i64;
        let is_waiting =
            self.course.is_song() && self.scroll.stride() == 0 && countdown == Time::ZERO;
        Some(Playhead {
            speed_percent: if self.has_begun() && !is_waiting { percent as u16 } else { 0 },
            is_dull: self.last_slip.as_ref().is_some_and(|slip| now - slip.at < DULLED),
            ..Playhead::until(excerpt.file, heard_us + ahead_us * percent / 100, end_ms)
        })
    }

    /// The time by which two runs are compared. In a song it goes by the board, since a skipped intro or
    /// a pause moves the music against the run's clock.
    pub fn rivals_clock(&self, now: Time) -> Time {
        match self.course.is_song() {
            true => {
                let ticks = self.scroll.height().max(0) / self.course.speed;
                Time::of_tick(ticks as Tick) + (now - self.now())
            }
            false => now + Time::from_ms(self.pauses.added_ms),
        }
    }

    /// In a song, a block with its foot no higher than this can be tapped, whatever waits below it.
    pub fn reach(&self, at: Time) -> Height {
        let ahead_ms = i64::from(GREAT_MS as i32 - self.latency.offset_ms);
        match self.course.is_song() && self.has_begun() {
            true => self.scroll.at(at) + LINE + self.height_a_second() * ahead_ms / 1000,
            false => Height::MIN,
        }
    }

    /// Whether the tune must be sent before its taps, to be heard on the beat.
    pub fn plays_ahead(&self) -> bool {
        self.course.is_song() && !self.course.waits && self.latency.sound > SLOW_OUTPUT
    }

    /// How long after `at` a block's music must be sent, to be heard on its beat. It is negative if
    /// that moment has passed.
    pub fn send_in_ms(&self, block: &Block, at: Time) -> i32 {
        -self.past_beat_ms(block, at) - self.latency.sound.ms() as i32
    }

    /// How long after its beat a block was tapped, and what part of that is the player's offset. A
    /// board that waits for the tap has no beat to be offset from.
    pub fn lateness_ms(&self, block: &Block, at: Time) -> (i32, Option<i32>) {
        let overdue_ms = self.ms_for(self.pauses.overdue.unwrap_or(0));
        let is_moving = self.has_begun() && self.scroll.stride() > 0;
        (self.past_beat_ms(block, at) + overdue_ms, is_moving.then_some(self.latency.offset_ms))
    }

    fn past_beat_ms(&self, block: &Block, at: Time) -> i32 {
        self.ms_for(self.scroll.at(at) - (block.bottom - LINE))
    }

    fn ms_for(&self, distance: Height) -> i32 {
        (distance * 1000 / self.height_a_second()) as i32
    }

    fn height_a_second(&self) -> Height {
        self.speed * i64::from(TICKS_PER_SECOND)
    }
}
