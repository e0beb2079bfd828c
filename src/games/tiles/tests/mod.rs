//! What cannot be reached through the driver: odd songs and damaged snapshots.

mod frames;
mod pop909;
mod songs;

use std::sync::Arc;

use super::course::{Course, Goal};
use super::rules::Attempt;
use super::strip::{Block, BlockState, Strip};
use super::units::ROW;
use super::{figures, modes, saved, INFO};
use crate::base::song::{Song, Step, TempoMap};
use crate::base::time::{ticks, Time};
use crate::games::{Setup, Snapshot, Start};

/// Each note is a pitch and its length in pulses.
fn song(tempo: u32, notes: &[(u8, u32)]) -> Song {
    let mut length = 0;
    let step = |&(pitch, pulses): &(u8, u32)| {
        length += pulses;
        Step::new(length - pulses, pulses, pitch)
    };
    let steps = notes.iter().map(step).collect();
    Song {
        id: "test".into(),
        title: "Test".into(),
        tempo: TempoMap::steady(tempo),
        steps,
        length,
        ..Song::default()
    }
}

fn start(song: Song, mode: &str, choices: &[(&str, &str)]) -> Start {
    let choose =
        |setup: Setup, &(setting, choice): &(&str, &str)| setup.with(setting, choice).unwrap();
    let setup = choices.iter().fold(Setup::new(&INFO, mode).unwrap(), choose);
    Start { setup, seed: 1, song: Arc::new(song), aid: None }
}

fn course_of(song: Song, mode: &str, choices: &[(&str, &str)]) -> Course {
    modes::course(&start(song, mode, choices))
}

fn course(mode: &str, choices: &[(&str, &str)]) -> Course {
    course_of(song(120, &[(60, 48), (64, 96)]), mode, choices)
}

fn deal(course: &Course, most: usize) -> Vec<Block> {
    let mut strip = Strip::new(course);
    let next = || {
        let block = *strip.lowest()?;
        strip.settle(strip.lowest_number(), BlockState::Gone, course);
        Some(block)
    };
    std::iter::from_fn(next).take(most).collect()
}

fn restored(run: &Attempt, text: &str, played: Time) -> Option<Attempt> {
    saved::read(run.course.clone(), 2, Snapshot { text, played, revision: 2 })
}

/// Taps the lowest block if it is in view, then lets up to `ms` pass.
fn play(run: &mut Attempt, ms: u32) {
    let lowest = run.strip.lowest().filter(|_| run.end.is_none());
    if let Some(spot) = lowest.and_then(|block| run.key_spot(block.lane, run.now())) {
        run.tap(run.judge(spot, true, run.now()), Some((0, spot)), run.now());
    }
    for _ in 0..ticks(ms) {
        if run.end.is_none() {
            run.step();
        }
    }
}

#[test]
fn two_short_blocks_never_stack_into_what_looks_like_a_long_one() {
    for pattern in ["random", "stairs", "zigzag", "holds", "doubles"] {
        for near in deal(&course("zen", &[("pattern", pattern)]), 500).windows(4) {
            let stacked = |block: &Block| (block.lane, block.bottom) == (near[0].lane, near[0].top);
            assert!(!near.iter().any(stacked), "{pattern}");
        }
    }
}

#[test]
fn the_melody_pattern_goes_right_as_the_tune_rises_and_left_as_it_falls() {
    let tune = [72, 60, 62, 64, 65, 67, 69, 69, 67, 65, 72].map(|pitch| (pitch, 48));
    let course = course_of(song(120, &tune), "zen", &[("pattern", "melody")]);
    let lanes: Vec<_> = deal(&course, 22).iter().map(|block| block.lane).collect();
    assert_eq!(lanes[12..], [1, 2, 3, 1, 2, 3, 3, 2, 1, 3]);
}

#[test]
fn blocks_come_in_the_songs_own_rhythm_and_long_notes_are_held() {
    // At 120 a minute: a dotted crotchet, a quaver, two crotchets and a minim.
    let tune = [72, 24, 48, 48, 96].map(|pulses| (60, pulses));
    let course = course_of(song(120, &tune), "song", &[("level", "normal")]);
    let blocks = deal(&course, 6);
    let due_ms = |block: &Block| (block.bottom - ROW) * 1000 / (course.speed * 120);
    assert_eq!(blocks.iter().map(due_ms).collect::<Vec<_>>(), [0, 750, 1000, 1500, 2000]);
    let holds: Vec<_> = blocks.iter().map(|block| block.hold().is_some()).collect();
    assert_eq!(holds, [false, false, false, false, true]);
}

#[test]
fn an_hour_of_endless_stays_at_top_speed_and_can_still_be_restored() {
    let mut run = Attempt::new(course("endless", &[]));
    while run.now() < Time::from_ms(3_600_000) {
        play(&mut run, 75);
        assert!(run.end.is_none());
    }
    assert!(matches!(run.course.goal, Goal::Endless { top_speed } if top_speed == run.speed));
    run.interrupt();
    let snapshot = saved::write(&run);
    let restored = restored(&run, &snapshot, run.now()).unwrap();
    assert_eq!(saved::write(&restored), snapshot);
}

#[test]
fn waiting_after_a_pause_is_no_time_survived_in_endless() {
    let mut run = Attempt::new(course("endless", &[]));
    play(&mut run, 400);
    for _ in 0..3 {
        run.count_pause();
        run.interrupt();
        (0..ticks(1500)).for_each(|_| _ = run.step());
    }
    assert_eq!((run.now().ms() / 1000, figures::value(&run, "seconds")), (4, Some(0)));
}

/// Snapshots with `UnlimitedPauses`, each after eight blocks and six pauses.
const PAUSED_SIX_TIMES: [(&str, u32, &str); 3] = [
    ("classic", 1600, include_str!("snapshots/classic.json")),
    ("endless", 1790, include_str!("snapshots/endless.json")),
    ("song", 4700, include_str!("snapshots/song.json")),
];

#[test]
fn a_run_from_before_pauses_were_limited_keeps_its_figures_and_can_set_a_record() {
    let found = PAUSED_SIX_TIMES.map(|(mode, played_ms, text)| {
        let twinkle = crate::audio::songs::find("twinkle").unwrap();
        let run = Attempt::new(course_of(Song::clone(twinkle), mode, &[]));
        let (played, figures) = (Time::from_ms(played_ms), |run: &Attempt| {
            (run.race_clock(Time::from_ms(played_ms)).ms(), run.score.points, run.timing.accuracy())
        });
        let released = Snapshot { text, played, revision: if mode == "song" { 2 } else { 1 } };
        let today = Setup::new(&INFO, mode).unwrap().revision();
        let mut run = saved::read(run.course, today, released).unwrap();
        let found = figures(&run);
        assert_eq!(figures(&restored(&run, &saved::write(&run), played).unwrap()), found);
        while run.score.hits == 8 {
            play(&mut run, 100);
        }
        assert!(!run.pauses.are_too_many() && run.score.points > found.1, "{mode}");
        found
    });
    assert_eq!(found, [(6600, 8, 0), (1790, 3, 0), (4700, 16, 50)]);
}

#[test]
fn a_snapshot_with_an_absurd_number_is_refused_or_plays_on() {
    let absurd =
        ["0", "1", "-1", "99", "4294967295", "9223372036854775807", "-9223372036854775807"];
    let mut refused = 0;
    for mode in INFO.modes {
        let mut run =
            Attempt::new(course_of(song(120, &[(60, 48), (64, 96)].repeat(20)), mode.id, &[]));
        while run.score.hits < 12 {
            play(&mut run, 200);
        }
        run.interrupt();
        let snapshot = saved::write(&run);
        let read = |text: &str, played| restored(&run, text, played);
        assert!(read(&snapshot, run.now()).is_some());
        for (colon, _) in snapshot.match_indices(':') {
            let (head, rest) = snapshot.split_at(colon + 1);
            let tail = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            for number in absurd {
                match read(&format!("{head}{number}{tail}"), run.now()) {
                    Some(mut restored) => (0..20).for_each(|_| play(&mut restored, 100)),
                    None => refused += 1,
                }
            }
        }
    }
    assert!(refused > 200, "{refused}");
}
