//! A run that is played back comes to what it came to, whatever happened to its player.

use std::path::Path;

use super::{end, paste, share};
use crate::human::{is_in_play, Dice};
use crate::phone::Phone;
use crate::player::{self, go_home, MODES};
use crate::recordings::made;
use crate::tiles::tunes::{self, Tune};

const RUN_MS: u64 = 12_000;
/// With the pause that ends a run, Tiles allows no more.
const INTERRUPTIONS: u32 = 2;

/// Plays with late touches, with touches that the system takes back, and through stalls, pauses and kills.
fn play_with_mishaps(phone: &mut Phone, dir: &Path, seed: u32) {
    let (mut dice, mut interruptions, mut has_cancelled) = (Dice::new(seed), 0, false);
    while is_in_play(phone) && phone.count("time_ms") < RUN_MS {
        player::play(phone.send(&format!("lag {}", dice.below(40))), 1);
        if !is_in_play(phone.wait(dice.below(12) as u32)) || !dice.happens(0.06) {
            continue;
        }
        match dice.below(6) {
            0 | 1 if !std::mem::replace(&mut has_cancelled, true) => {
                let at = (40.0 + 280.0 * dice.unit(), 200.0 + 400.0 * dice.unit());
                phone.finger("down", 7, at).wait(30).send("cancel 7");
            }
            2 if phone.send("stall 400").wait(500).screen() == "paused" => {
                phone.tap("paused.resume").until("play");
            }
            how @ 3.. if interruptions < INTERRUPTIONS => {
                interruptions += 1;
                if how == 3 {
                    phone.tap("play.pause").tap("paused.resume").until("play");
                    continue;
                }
                // Without `background`, the run goes on from its last checkpoint.
                phone.send(if how == 4 { "background" } else { "state" });
                let mut relaunched = Phone::keeping(dir, 99);
                if relaunched.has("home.continue") {
                    relaunched.tap("home.continue").until("play");
                    *phone = relaunched;
                }
            }
            _ => {}
        }
    }
}

/// Ends the run and sends it. The friend's app plays it back, and says so if the score is another.
#[track_caller]
fn assert_plays_back(phone: &mut Phone, friend: &mut Phone) {
    let (score, hits) = (end(phone.send("lag 0")).count("score"), phone.game()["hits"].as_u64());
    let message = share(phone);
    assert_eq!(paste(friend, &message).message(), "", "{message}");
    assert!(friend.game()["rival"].is_object(), "{message}");
    friend.tap("play.pause").tap("paused.watch").wait(300).tap("replay.toggle");
    while friend.label("replay.toggle") != "Watch again" {
        friend.tap("replay.later");
    }
    let is_race = ["classic", "zen"].iter().any(|mode| phone.game()["mode"] == *mode);
    let shown: String = friend.label("replay.score").matches(char::is_numeric).collect();
    assert_eq!(shown, hits.filter(|_| is_race).unwrap_or(score).to_string(), "{message}");
}

#[test]
fn every_mode_plays_back_through_lag_pauses_kills_and_cancelled_touches() {
    let patterns = ["pattern.holds", "pattern.doubles", "pattern.random"];
    for (game, mode) in MODES.into_iter().chain([("pacman", "rush"), ("pacman", "endless")]) {
        for (seed, pattern) in (0..).zip(patterns) {
            let dir = tempfile::tempdir().unwrap();
            let mut phone = Phone::keeping(dir.path(), seed);
            let choices = match (game, mode) {
                ("tiles", "song") => {
                    [["level.easy", "level.normal", "level.expert"][seed as usize]]
                }
                ("tiles", _) => [pattern],
                ("simon", _) => ["limit.3"],
                _ => [["dpad.off", "speed.gentle", "speed.relaxed"][seed as usize]],
            };
            play_with_mishaps(
                phone.start(game, mode, &choices),
                dir.path(),
                31 * seed + mode.len() as u32,
            );
            if (game, mode) == ("tiles", "classic") {
                player::play(&mut phone, 60_000);
            }
            assert_plays_back(&mut phone, &mut Phone::new(5));
        }
    }
}

#[test]
fn a_song_plays_back_with_its_players_offset_and_not_the_friends() {
    let (dir, tune) = (tempfile::tempdir().unwrap(), Tune::scale(400, 24));
    let (mut phone, mut friend) = (Phone::keeping(dir.path(), 1), Phone::new(2));
    tunes::start_with(&mut phone, &tune, "song", &["level.normal"]);
    crate::tiles::bot::keep_time(&mut phone, u64::MAX, |_| 100);
    let late = phone.count("score");
    phone.results().tap("results.retime").tap("results.replay");
    crate::tiles::bot::keep_time(&mut phone, 12, |_| 100);
    phone.send("background");
    let mut phone = Phone::keeping(dir.path(), 1);
    crate::tiles::bot::keep_time(phone.tap("home.continue").until("play"), u64::MAX, |_| 100);
    assert!(phone.count("score") > late);
    go_home(tunes::import(&mut friend, &tune.midi()));
    assert_plays_back(&mut phone, &mut friend);
}

#[test]
fn a_recording_plays_back_from_its_skipped_intro() {
    let tune = made::Tune { first_ms: 12_000, notes: 12 };
    let [mut phone, mut friend] = [(); 2].map(|()| made::ready(tune, &[]));
    made::play(made::touch(&mut phone).wait(1000).tap("play.skip"), u64::MAX);
    assert!(phone.count("time_ms") < 12_000);
    assert_plays_back(&mut phone, &mut friend);
}
