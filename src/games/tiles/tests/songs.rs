//! Whole songs on every level, the encore, and paused runs from earlier rules.

use super::super::rules::{Attempt, End};
use super::super::units::{LINE, ROW, ROW_A_SECOND};
use super::super::{daily, figures, modes, saved, summary, INFO};
use super::{course_of, deal, song, start};
use crate::audio::songs;
use crate::base::random::Random;
use crate::base::song::{Note, Song};
use crate::base::time::{parse_date, ticks, Tick, Time};
use crate::games::{Setup, Snapshot};

const LEVELS: [&str; 3] = ["easy", "normal", "expert"];

/// Plays each block on its beat, the left thumb on the left half and the right on the right, up
/// to `hits`. Returns the least ticks between two rows, and between two taps of one thumb.
fn keep_time(run: &mut Attempt, hits: u32) -> (Tick, Tick) {
    let (mut least, mut last) = ((Tick::MAX, Tick::MAX), [None; 2]);
    while run.end.is_none() && run.score.hits < hits {
        let (tick, lowest) = (run.scroll.tick(), run.strip.lowest().copied());
        let Some(block) = lowest.filter(|block| block.bottom - LINE <= run.scroll.height()) else {
            run.step();
            continue;
        };
        let thumb = usize::from(block.lane / 2);
        let since = |then: Option<Tick>| then.map_or(Tick::MAX, |then| tick - then);
        if !run.strip.is_half_done() {
            least.0 = least.0.min(since(last[0].max(last[1])));
        }
        least.1 = least.1.min(since(last[thumb].replace(tick)));
        let before = run.score.hits;
        let spot = run.key_spot(block.lane, run.now()).unwrap();
        run.tap(run.judge(spot, true, run.now()), Some((thumb as u64, spot)), run.now());
        assert_eq!(run.score.hits, before + 1);
    }
    least
}

#[test]
fn two_thumbs_earn_three_stars_on_every_level_of_every_song_at_its_fastest() {
    for song in songs::built_in() {
        let hits = LEVELS.map(|level| {
            let choices = [("level", level), ("speed", "fast")];
            let mut run = Attempt::new(course_of(Song::clone(song), "song", &choices));
            let (row, thumb) = keep_time(&mut run, u32::MAX);
            assert!(matches!(run.end, Some((End::Finished, _))), "{} {level}", song.id);
            assert_eq!((run.stars(), run.timing.accuracy()), (Some(3), 100), "{} {level}", song.id);
            let least = if level == "easy" { ticks(400) } else { ticks(80) };
            assert!(row >= least && thumb >= ticks(160), "{} {level} {row} {thumb}", song.id);
            run.score.hits as usize
        });
        assert!(hits.is_sorted() && hits[1] == song.steps.len(), "{} {hits:?}", song.id);
        assert!(4 * hits[0] <= 3 * hits[1], "Easy is hardly easier: {} {hits:?}", song.id);
    }
}

#[test]
fn any_song_at_all_makes_a_chart_that_two_thumbs_can_play() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let count = [1, 2, 30, 151, 1500][random.below(5) as usize];
        let longest = [1, 12, 200, 1_000_000][random.below(4) as usize];
        let note = |_| (random.below(128) as u8, 1 + random.below(longest));
        let notes: Vec<_> = (0..count).map(note).collect();
        let mut song = song([10, 60, 240, 1000][random.below(4) as usize], &notes);
        let intro = random.below(2) * random.below(longest);
        song.steps.iter_mut().for_each(|step| step.start += intro);
        song.length += intro;
        for _ in 0..random.below(2) * count {
            let (start, length) = (random.below(song.length), 1 + random.below(longest));
            song.backing.push(Note { start, length, pitch: 40, velocity: 1, part: 0 });
        }
        song.backing.sort();
        let level = LEVELS[random.below(3) as usize];
        let course = course_of(song, "encore", &[("level", level)]);
        assert!(level != "normal" || course.lap_blocks() >= count);
        let top_speed = course.arrangement.speed(130);
        assert!((ROW_A_SECOND..=7 * ROW_A_SECOND).contains(&top_speed));
        for pair in deal(&course, 100).windows(2).filter(|pair| pair[0].bottom != pair[1].bottom) {
            let apart = (pair[1].bottom - pair[0].bottom) / top_speed;
            assert!(
                pair[0].top - pair[0].bottom >= ROW * 49 / 100 && pair[0].top <= pair[1].bottom
            );
            let least = ticks(if level == "easy" { 400 } else { 80 });
            let ends_lap = course.lap_blocks() < 100;
            assert!(apart >= least.into() && (apart <= ticks(4000).into() || ends_lap), "{apart}");
        }
    }
}

#[test]
fn a_song_has_an_outcome_at_any_time_and_its_encore_tells_every_figure() {
    let tune = song(100, &[(60, 48), (64, 48), (67, 48)].repeat(4));
    let mut run = Attempt::new(course_of(tune.clone(), "song", &[("level", "normal")]));
    keep_time(&mut run, 11);
    let so_far = summary::outcome(&run, crate::games::english());
    assert!(so_far.sequel.is_none());
    assert_eq!((so_far.value, so_far.stars), (Some(run.score.points), Some(2)));
    keep_time(&mut run, u32::MAX);
    let outcome = summary::outcome(&run, crate::games::english());
    let (histogram, (_, setup)) = (outcome.histogram.unwrap(), outcome.sequel.unwrap());
    assert_eq!((histogram.title.as_str(), histogram.bins[10]), ("100% in time", 12));
    assert_eq!((setup.mode.id, setup.choice("level")), ("encore", Some("normal")));

    let mut run =
        Attempt::new(modes::course(&crate::games::Start { setup, ..start(tune, "song", &[]) }));
    keep_time(&mut run, u32::MAX);
    for figure in INFO.figures {
        assert!(figures::value(&run, figure.id).is_some(), "{}", figure.id);
    }
    let told = ["blocks", "perfects", "accuracy", "crowns"].map(|id| figures::value(&run, id));
    assert_eq!(told, [36, 36, 100, 3].map(Some));
}

#[test]
fn a_song_paused_under_revision_1_keeps_its_points_and_stars_and_can_be_finished() {
    // Under that revision Twinkle is 42 steps, played three times.
    for (lowest, stars) in [(5, 0), (42, 1), (100, 2), (125, 2)] {
        let text = format!(
            r#"{{"lowest":{lowest},"twin_done":false,"scroll":1400000000,"stride":260000,"speed":260000,
            "score":{{"hits":{lowest},"points":400,"best_combo":5,"mistakes":0,"combo":5,
            "combo_until_ms":9000}},"splits_ms":[]}}"#
        );
        let twinkle = Song::clone(songs::find("twinkle").unwrap());
        let course = course_of(twinkle, "song", &[("level", "normal")]);
        let old = Snapshot { text: &text, played: Time::from_ms(8800), revision: 1 };
        let run = saved::read(course.clone(), 2, old).unwrap();
        assert_eq!((run.score.points, run.stars()), (400, Some(stars)));
        let again = Snapshot { text: &saved::write(&run), revision: 2, ..old };
        let mut run = saved::read(course, 2, again).unwrap();
        keep_time(&mut run, u32::MAX);
        assert_eq!(run.stars(), Some(3));
    }
}

#[test]
fn easy_paused_under_revision_2_goes_on_from_its_place_with_its_points() {
    // Under that revision, Easy has every note of this tune, as Normal does.
    let tune = song(120, &[(60, 48); 40]);
    for (mode, hits) in [("song", 1), ("song", 15), ("song", 40), ("encore", 57)] {
        let mut before = Attempt::new(course_of(tune.clone(), mode, &[("level", "normal")]));
        keep_time(&mut before, hits);
        before.interrupt();
        let old = Snapshot { text: &saved::write(&before), played: before.now(), revision: 2 };
        let mut run = saved::read(course_of(tune.clone(), mode, &[]), 3, old).unwrap();
        assert_eq!(run.score.points, before.score.points);
        assert!((2 * run.strip.settled()).abs_diff(hits) <= 3, "{mode} {hits}");
        keep_time(&mut run, u32::MAX);
        assert!(matches!(run.end, Some((End::Finished, _))));
    }
}

#[test]
fn every_daily_run_can_be_set_up_and_differs_from_the_day_before() {
    let dates = std::iter::successors(parse_date("2026-12-26"), |date| date.next_day());
    let days: Vec<_> =
        dates.take(300).map(|date| (Setup::daily(&INFO, date), daily::daily(date))).collect();
    for pair in days.windows(2) {
        assert!(songs::find(pair[0].1.song.unwrap()).is_some());
        assert!(pair[0].0.mode.id != pair[1].0.mode.id && pair[0].1.song != pair[1].1.song);
    }
}
