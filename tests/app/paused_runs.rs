//! A run that has begun is never erased: it stays paused until it goes on record.

use serde_json::Value;

use crate::files::{self, pick};
use crate::phone::Phone;
use crate::player::{self, classic, go_home, paused_runs, runs, shared, value, GAMES};
use crate::{pacman, simon, tiles};

/// Plays a little, pauses, and returns how the game stands.
fn pause_after(phone: &mut Phone, ms: u64) -> Value {
    player::play(phone, ms);
    phone.send("back").game().clone()
}

#[test]
fn play_starts_at_once_and_keeps_the_paused_run_of_its_mode() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    let first = pause_after(phone.start("pacman", "arcade", &[]), 2000);
    assert_eq!(go_home(&mut phone).start("pacman", "arcade", &[]).phase(), "ready");
    let second = pause_after(&mut phone, 1000);

    let mut phone = Phone::keeping(dir.path(), 2);
    assert_eq!(phone.tap("home.pacman").tap("setup.runs").tap("run.1").game(), &first);
    assert_eq!(
        go_home(&mut phone).tap("home.pacman").tap("setup.runs").tap("run.1").game(),
        &second
    );
}

#[test]
fn restart_keeps_the_score_and_can_be_undone() {
    let mut phone = tiles::bot::ready("endless", &[]);
    let paused = pause_after(&mut phone, 3000);
    phone.tap("paused.restart");
    assert_eq!((phone.phase(), runs(&phone)), ("ready", 1));
    assert_eq!(phone.label("message.action"), "Undo");
    phone.tap("message.action");
    assert_eq!((phone.screen(), phone.game(), runs(&phone)), ("paused", &paused, 0));

    tiles::bot::play(phone.tap("paused.restart"), 1);
    assert!(!phone.has("message.action"));
    let best = format!("Best {} points · Endless", paused["score"]);
    assert_eq!(value(go_home(&mut phone), "home.tiles"), &best);
}

#[test]
fn ending_a_run_asks_first_and_puts_its_score_on_record() {
    for (game, mode) in GAMES {
        let mut phone = Phone::new(1);
        let paused = pause_after(phone.start(game, mode, &[]), 4000);
        assert_eq!(phone.tap("paused.end").tap("confirm.no").game(), &paused);
        phone.tap("paused.end").tap("confirm.yes");
        assert_eq!((phone.label("title"), phone.phase()), ("Run ended", "ended"));
        assert_eq!((runs(&phone), paused_runs(&phone)), (1, 0));
        let top = value(
            phone.tap("results.exit").tap("home.scores").tap(&format!("scores.{game}")),
            "scores.top.1",
        );
        assert!(top.ends_with(&paused["score"].to_string()), "{top}");
    }
}

#[test]
fn endless_practice_can_be_finished_and_earns_nothing() {
    let mut phone = tiles::bot::ready("endless", &["practice.on"]);
    pause_after(&mut phone, 3000);
    assert_eq!(phone.tap("paused.end").tap("confirm.yes").screen(), "results");
    assert_eq!((runs(&phone), paused_runs(&phone), phone.has("results.best")), (0, 0, false));
}

#[test]
fn restart_on_a_continued_song_plays_that_song_again() {
    let mut phone = Phone::new(1);
    go_home(phone.tap("home.tiles").tap("setup.song").tap("song.greensleeves"));
    pause_after(phone.start("tiles", "song", &[]), 2000);
    go_home(go_home(&mut phone).tap("home.tiles").tap("setup.song").tap("song.ode-to-joy"));
    phone.tap("home.continue").send("back").tap("paused.restart").send("back");
    assert!(phone.label("paused.run").ends_with("Greensleeves"));
}

#[test]
fn a_challenge_erases_no_paused_challenge_and_both_can_be_reached() {
    let mut phone = Phone::new(1);
    let message = shared(classic(&mut phone, 200).tap("results.share"));
    let own = pause_after(phone.tap("results.replay"), 900);
    let challenges = [300, 600].map(|ms| {
        pause_after(
            go_home(&mut phone).send(&format!("clipboard {message}")).tap("home.challenge"),
            ms,
        )
    });
    for wanted in [&own, &challenges[0], &challenges[1]] {
        assert_eq!(
            go_home(&mut phone).tap("home.tiles").tap("setup.runs").tap("run.2").game(),
            wanted
        );
    }
}

#[test]
fn yesterdays_paused_daily_run_can_be_reached_and_again_is_todays() {
    let mut phone = Phone::new(1);
    let paused =
        pause_after(phone.send("date 2026-11-01").tap("home.daily").tap("daily.pacman"), 900);
    player::endless(go_home(&mut phone), 2);
    go_home(&mut phone).send("date 2026-11-02").tap("home.daily");
    assert_eq!(phone.tap("yesterday.pacman").game(), &paused);
    player::lose(phone.until("play"));
    assert_eq!(phone.results().label("results.replay"), "Play today’s run");
    player::play(phone.tap("results.replay"), 500);
    player::lose(&mut phone);
    assert_eq!(value(phone.results().tap("results.exit"), "daily.figure.2"), "2");
}

#[test]
fn deleting_a_song_says_that_its_run_ends_and_keeps_the_score() {
    let (dir, mut phone) = (tempfile::tempdir().unwrap(), Phone::new(1));
    let tune: Vec<u8> = (0..40).map(|i| 60 + i * 5 % 12).collect();
    pick(
        phone.tap("home.tiles"),
        "setup.import_song",
        &files::write(dir.path(), "a.mid", files::midi(&tune)),
    );
    pause_after(phone.tap("mode.song").tap("setup.play"), 3000);
    let delete =
        phone.tap("paused.exit").tap("home.tiles").tap("setup.song").id_starting("delete.");
    assert!(phone.tap(&delete).label("confirm.detail").contains("paused run ends"));
    assert_eq!((runs(phone.tap("confirm.yes")), paused_runs(&phone)), (1, 0));
    assert!(go_home(&mut phone).tap("home.scores").tap("scores.tiles").has("scores.top.1"));
}

#[test]
fn a_crash_in_play_loses_under_five_seconds() {
    for (game, mode) in GAMES {
        for played_ms in [4500, 7900, 11_000] {
            let dir = tempfile::tempdir().unwrap();
            let mut phone = Phone::keeping(dir.path(), 1);
            player::play(phone.start(game, mode, &[]), played_ms);
            let reached = phone.count("time_ms");
            let kept = Phone::keeping(dir.path(), 1).tap("home.continue").count("time_ms");
            assert!(
                (reached.saturating_sub(4500)..=reached).contains(&kept),
                "{game}: {kept} of {reached}"
            );
        }
    }
}

#[test]
fn a_kill_brings_back_no_lost_life() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    player::play(phone.start("pacman", "arcade", &[]), 500);
    while phone.count("lives") == 3 {
        pacman::bot::charge(&mut phone, &["roaming"]);
    }
    assert_eq!(Phone::keeping(dir.path(), 1).tap("home.continue").count("lives"), 2);
}

#[test]
fn a_kill_with_the_losing_finger_still_down_keeps_the_loss_unless_it_was_cancelled() {
    for (then, kept) in [("state", (1, 0)), ("cancel 3", (0, 1))] {
        let (dir, mut bot) = (tempfile::tempdir().unwrap(), simon::bot::Bot::default());
        let mut phone = Phone::keeping(dir.path(), 1);
        bot.reach(phone.start("simon", "classic", &[]), 3);
        let wrong = crate::phone::centre(
            &phone.node(&format!("pad.{}", (bot.due(&phone) + 1) % 4))["rect"],
        );
        phone.finger("down", 3, wrong).send(then);
        let reborn = Phone::keeping(dir.path(), 1);
        assert_eq!((runs(&reborn), paused_runs(&reborn)), kept);
    }
}

#[test]
fn the_dpad_is_one_choice_for_every_mode_and_can_be_turned_on_in_a_paused_run() {
    let mut phone = Phone::new(1);
    let paused = pause_after(phone.start("pacman", "arcade", &[]), 1000);
    phone.tap("option.dpad.right").tap("paused.resume");
    assert_eq!((phone.has("dpad.up"), phone.game()), (true, &paused));
    assert!(go_home(&mut phone).start("pacman", "original", &[]).has("dpad.up"));
}

#[test]
fn the_fifty_first_paused_run_ends_the_oldest_and_offers_undo() {
    let mut phone = Phone::new(1);
    for _ in 0..50 {
        tiles::bot::play(phone.start("tiles", "endless", &[]), 1);
        phone.send("back").tap("paused.exit");
    }
    assert_eq!((paused_runs(phone.start("simon", "classic", &[])), runs(&phone)), (49, 1));
    assert_eq!((paused_runs(phone.tap("message.action")), runs(&phone)), (50, 0));
}
