//! All that a player did in a run, as little as will play it back: each move and pause, with its tick.
//!
//! Packed, it is one zlib stream of LEB128 numbers: `RULES`, the last tick and the count of steps, and
//! then three columns with each step's kind, its ticks since the step before, and its detail.

use std::io::{Read, Write};

use base64::prelude::{Engine, BASE64_STANDARD_NO_PAD};
use flate2::{bufread::ZlibDecoder, write::ZlibEncoder, Compression};

use super::tape::{Entry, Event};
use crate::base::output::Latency;
use crate::base::time::{Tick, Time, TICKS_PER_SECOND};
use crate::games::Move;

/// Raise it when the same moves could give another run. Earlier logs are then not played.
pub const RULES: u32 = 1;
/// A run with more steps or ticks than these has no log.
const MOST_STEPS: usize = 16_000;
const LONGEST: Tick = 60 * 60 * TICKS_PER_SECOND;
/// No step takes more when it is unpacked.
const STEP_BYTES: u64 = 9;
/// A move's time is never later than this after the start of its tick.
const TICK_MS: u32 = 1000u32.div_ceil(TICKS_PER_SECOND);

/// The kinds of step. A move's is its code plus `MOVE`.
const OFFSET: u32 = 0;
const COUNT_PAUSE: u32 = 1;
const INTERRUPT: u32 = 2;
const HELP: u32 = 3;
const MOVE: u32 = 4;

#[derive(Clone, Default, PartialEq)]
pub struct Log {
    steps: Vec<Step>,
    /// The run's last tick.
    pub end: Tick,
}

#[derive(Clone, Copy, PartialEq)]
struct Step {
    tick: Tick,
    kind: u32,
    /// For a move, the ms from its own time to the end of its tick. For an offset, its bits.
    detail: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// It was cut short or changed.
    Damaged,
    OtherRules,
}

fn end_of_tick_ms(tick: Tick) -> u32 {
    Time::of_tick(tick).ms() + TICK_MS
}

impl Log {
    /// Makes room for the longest log, so that play allocates nothing.
    pub(super) fn reserve(&mut self) {
        self.steps.reserve(MOST_STEPS - self.steps.len());
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.steps.truncate(len);
    }

    /// Returns whether there was room. An input is not logged, since its moves are.
    #[must_use]
    pub(super) fn push(&mut self, tick: Tick, event: Event) -> bool {
        let (kind, detail) = match event {
            Event::Input { .. } => return true,
            Event::Latency(latency) => (OFFSET, latency.offset_ms as u16),
            Event::CountPause => (COUNT_PAUSE, 0),
            Event::Interrupt => (INTERRUPT, 0),
            Event::Help => (HELP, 0),
            Event::Move(Move { code, at }) => {
                (MOVE + u32::from(code), end_of_tick_ms(tick).saturating_sub(at.ms()) as u16)
            }
        };
        // The other delays change often, and change no score.
        if kind == OFFSET && detail == self.offset() {
            return true;
        }
        let has_room = self.steps.len() < MOST_STEPS;
        self.steps.extend(has_room.then_some(Step { tick, kind, detail }));
        has_room
    }

    fn offset(&self) -> u16 {
        self.steps.iter().rfind(|step| step.kind == OFFSET).map_or(0, |step| step.detail)
    }

    /// A copy that ends at that tick, unless that is too late.
    pub(super) fn until(&self, end: Tick) -> Option<Log> {
        (end <= LONGEST).then(|| Log { steps: self.steps.clone(), end })
    }

    /// A copy in which every move reached the game within its own tick. It packs smaller, and nearly
    /// always plays the same.
    pub(super) fn without_lag(&self) -> Log {
        let (mut log, mut tick) = (Log { steps: Vec::new(), end: self.end }, 0);
        for step in &self.steps {
            let at_ms = end_of_tick_ms(step.tick).saturating_sub(step.detail.into());
            let is_late = step.kind >= MOVE && u32::from(step.detail) > TICK_MS;
            tick = tick.max(if is_late { Time::from_ms(at_ms).tick() } else { step.tick });
            let detail = if is_late { (end_of_tick_ms(tick) - at_ms) as u16 } else { step.detail };
            log.steps.push(Step { tick, detail, ..*step });
        }
        log
    }

    /// For a tape. Of `latency`, the offset gives way to the player's.
    pub(super) fn entries(&self, latency: Latency) -> impl Iterator<Item = Entry> + '_ {
        let with_offset = move |offset_ms| Event::Latency(Latency { offset_ms, ..latency });
        let steps = self.steps.iter().map(move |&Step { tick, kind, detail }| Entry {
            clock: Time::of_tick(tick),
            event: match kind {
                OFFSET => with_offset((detail as i16).into()),
                COUNT_PAUSE => Event::CountPause,
                INTERRUPT => Event::Interrupt,
                HELP => Event::Help,
                _ => Event::Move(Move {
                    code: (kind - MOVE) as u16,
                    at: Time::from_ms(end_of_tick_ms(tick).saturating_sub(detail.into())),
                }),
            },
        });
        [Entry { clock: Time::ZERO, event: with_offset(0) }].into_iter().chain(steps)
    }

    pub fn pack(&self) -> Vec<u8> {
        let steps = self.steps.iter();
        let ticks_before = [0].into_iter().chain(steps.clone().map(|step| step.tick));
        let head = [RULES, self.end, self.steps.len() as u32].into_iter();
        deflate([
            leb128(head.chain(steps.clone().map(|step| step.kind))),
            leb128(steps.clone().zip(ticks_before).map(|(step, before)| step.tick - before)),
            leb128(steps.map(|step| step.detail.into())),
        ])
    }

    /// Whatever follows the log is ignored.
    pub fn unpack(mut bytes: &[u8]) -> Result<Log, Flaw> {
        let bytes =
            inflate(&mut bytes, STEP_BYTES * (MOST_STEPS as u64 + 1)).ok_or(Flaw::Damaged)?;
        let digit = |number: u32, byte: &u8| (number << 7) | u32::from(byte & 0x7f);
        let numbers = bytes.split_inclusive(|byte| *byte < 0x80);
        match Vec::from_iter(numbers.map(|number| number.iter().rev().fold(0, digit)))[..] {
            [RULES, end @ ..=LONGEST, count, ref columns @ ..] => {
                Log::from_columns(end, count as usize, columns).ok_or(Flaw::Damaged)
            }
            [RULES, ..] | [] => Err(Flaw::Damaged),
            _ => Err(Flaw::OtherRules),
        }
    }

    fn from_columns(end: Tick, count: usize, columns: &[u32]) -> Option<Log> {
        let columns = Some(columns).filter(|it| count <= MOST_STEPS && it.len() == 3 * count)?;
        let mut tick: Tick = 0;
        let steps = (0..count).map(|i| {
            tick = tick.checked_add(columns[count + i]).filter(|tick| *tick <= end)?;
            Some(Step { tick, kind: columns[i], detail: columns[2 * count + i].try_into().ok()? })
        });
        Some(Log { steps: steps.collect::<Option<_>>()?, end })
    }

    /// As a file keeps it.
    pub fn to_text(&self) -> String {
        BASE64_STANDARD_NO_PAD.encode(self.pack())
    }

    pub fn from_text(text: &str) -> Option<Log> {
        Log::unpack(&BASE64_STANDARD_NO_PAD.decode(text).ok()?).ok()
    }
}

fn leb128(numbers: impl Iterator<Item = u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}

/// Each part has a block of its own, with the code that suits its numbers.
pub(super) fn deflate(parts: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::default());
    let written = parts.into_iter().enumerate().try_for_each(|(place, part)| {
        if place > 0 {
            stream.flush()?;
        }
        stream.write_all(&part)
    });
    written.and_then(|()| stream.finish()).expect("writing to memory cannot fail")
}

/// Takes one whole stream of at most `limit` bytes from the front.
pub(super) fn inflate(bytes: &mut &[u8], limit: u64) -> Option<Vec<u8>> {
    let mut plain = Vec::new();
    let read = ZlibDecoder::new(bytes).take(limit + 1).read_to_end(&mut plain).ok()?;
    (read as u64 <= limit).then_some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::songs;
    use crate::base::random::Random;
    use crate::games::{english, Setup, Start, GAMES};
    use crate::session::{Lead, PastRun};

    fn any_log(random: &mut Random) -> Log {
        let (mut tick, most_code) = (0, 1 << random.below(17));
        let steps = Vec::from_iter((0..random.below(300)).map(|_| {
            tick += random.below(60) >> random.below(6);
            let kind = if random.below(2) == 0 { MOVE } else { random.below(MOVE + most_code) };
            Step { tick, kind, detail: (random.any() as u16) >> random.below(16) }
        }));
        Log { steps, end: tick + random.below(500) }
    }

    #[test]
    fn a_log_of_any_moves_comes_back_whole_and_can_be_played_in_every_mode() {
        let (random, song) = (&mut Random::new(1), songs::find(songs::DEFAULT_ID).unwrap());
        for setup in
            GAMES.iter().flat_map(|game| game.modes.iter().map(|mode| Setup::of(game, mode)))
        {
            for seed in 0..60 {
                let log = any_log(random);
                assert!(Log::from_text(&log.to_text()).as_ref() == Some(&log));
                let run =
                    PastRun { start: Start { setup, seed, song: song.clone(), aid: None }, log };
                assert_eq!(run.value(english()), run.value(english()));
                assert!(!Lead::of(&run, &run).samples.is_empty());
            }
        }
    }

    #[test]
    fn a_stream_of_any_numbers_is_refused_or_within_the_limits() {
        let random = &mut Random::new(2);
        for _ in 0..3000 {
            let count = random.below(4);
            let numbers = (0..1 + 3 * count).map(|_| random.any() >> random.below(32));
            let mut numbers = Vec::from_iter([RULES].into_iter().chain(numbers));
            numbers.insert(2, if random.below(8) == 0 { random.any() } else { count });
            if let Ok(log) = Log::unpack(&deflate([leb128(numbers.into_iter())])) {
                assert!(log.end <= LONGEST && log.steps.iter().all(|step| step.tick <= log.end));
            }
        }
        assert_eq!(Log::unpack(&deflate([vec![1; 1 << 20]])).err(), Some(Flaw::Damaged));
        assert_eq!(Log::unpack(&deflate([vec![0, 0, 0]])).err(), Some(Flaw::OtherRules));
    }

    #[test]
    fn a_log_takes_no_more_than_its_limit() {
        let mut log = Log::default();
        assert_eq!((0..).take_while(|&tick| log.push(tick, Event::Interrupt)).count(), MOST_STEPS);
        assert!(log.until(LONGEST + 1).is_none());
        assert!(Log::from_text(&log.until(LONGEST).unwrap().to_text()).is_some());
    }
}
