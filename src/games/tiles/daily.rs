//! The run of each day. A day that has been played must keep its run, so no set-up or song in these
//! lists may change: a new variety needs new lists that begin on a later date.

use std::sync::OnceLock;

use super::music::{Arrangement, Level};
use super::score::Score;
use super::timing::Grade;
use crate::audio::songs;
use crate::base::time::{Date, Time};
use crate::games::{Daily, Setup};

/// A song's marks are percentages of `perfect_points`. A block pays from 1 point to 20, so whoever
/// taps every block has bronze, however far from the beat.
const SONG_MARKS: [u32; 3] = [5, 40, 85];

/// Their lengths share no factor, so a pair comes round again only after 299 days.
/// Classic's marks are in ms.
const RUNS: [Daily; 13] = [
    Daily::new("song", &[("level", "easy")], SONG_MARKS),
    Daily::new("classic", &[("pattern", "zigzag")], [40_000, 12_000, 7000]),
    Daily::new("endless", &[("pattern", "holds")], [100, 1000, 1800]),
    Daily::new("zen", &[("pattern", "melody")], [30, 120, 210]),
    Daily::new("song", &[("level", "normal")], SONG_MARKS),
    Daily::new("classic", &[("pattern", "doubles")], [35_000, 10_000, 6000]),
    Daily::new("endless", &[("pattern", "random"), ("spacing", "gaps")], [100, 1000, 1700]),
    Daily::new("zen", &[("pattern", "stairs"), ("time", "15")], [15, 60, 105]),
    Daily::new("song", &[("level", "easy"), ("speed", "fast")], SONG_MARKS),
    Daily::new("classic", &[("pattern", "melody"), ("blocks", "100")], [80_000, 24_000, 14_000]),
    Daily::new("endless", &[("pattern", "doubles")], [80, 1000, 2200]),
    Daily::new("song", &[("level", "normal"), ("speed", "slow")], SONG_MARKS),
    Daily::new("zen", &[("pattern", "random")], [30, 120, 210]),
];

#[rustfmt::skip]
const SONGS: [&str; 23] = [
    "greensleeves", "turkish-march", "canon-in-d", "entertainer", "ode-to-joy", "mountain-king",
    "gymnopedie", "little-night-music", "blue-danube", "fur-elise", "spring", "amazing-grace",
    "maple-leaf-rag", "minuet-in-g", "moonlight", "sonata-facile", "clair-de-lune", "lullaby",
    "fifth-symphony", "nocturne", "prelude-in-c", "twinkle", "arabesque",
];

pub fn daily(date: Date) -> Daily {
    /// The calendar asks for a month of days in each frame, and laying out a song is slow.
    static PERFECT: [OnceLock<u32>; PAIRS] = [const { OnceLock::new() }; PAIRS];
    const PAIRS: usize = RUNS.len() * SONGS.len();
    let (mut run, song) = (Daily::in_turn(&RUNS, date), Daily::in_turn(&SONGS, date));
    if run.mode == Setup::SONG {
        let perfect = PERFECT[Daily::turn(PAIRS, date)].get_or_init(|| perfect_points(&run, song));
        // In round tens.
        run.marks = run.marks.map(|percent| perfect * percent / 100 / 10 * 10);
    }
    Daily { song: Some(song), ..run }
}

/// What a Perfect on every block pays, without the points for holding long ones.
fn perfect_points(run: &Daily, song: &str) -> u32 {
    let song = songs::find(song).expect("a daily run names a built-in song");
    let level = if run.choices.contains(&("level", "easy")) { Level::Easy } else { Level::Normal };
    // Easy has fewer blocks at a faster tempo.
    let percent = if run.choices.contains(&("speed", "fast")) { 120 } else { 100 };
    let (taps, mut score) = (Arrangement::new(song, level, percent).taps, Score::default());
    taps.iter().map(|_| score.pay(Time::ZERO, Some(Grade::Perfect))).sum()
}
