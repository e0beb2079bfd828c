//! A rival in play, and the results against one.

use std::fs;

use serde_json::json;

use super::{end, paste, share, tap_blocks};
use crate::backups::{export, restore};
use crate::phone::Phone;
use crate::player::{self, classic, go_home, value};
use crate::recordings::made;
use crate::{simon, tiles};

fn start_classic(phone: &mut Phone) -> &mut Phone {
    go_home(phone).start("tiles", "classic", &["blocks.25"])
}

/// The hits of the rival of a new Classic run, a second into it.
fn rivals_hits(phone: &mut Phone) -> Option<u64> {
    tap_blocks(start_classic(phone), 1, 1050).game()["rival"]["hits"].as_u64()
}

#[test]
fn the_best_run_plays_beside_the_next_and_the_lead_is_told() {
    let mut phone = Phone::new(1);
    assert!(start_classic(&mut phone).game()["rival"].is_null() && !phone.has("play.rival"));
    classic(go_home(&mut phone), 200).tap("results.replay").wait(3000);
    assert_eq!(phone.game()["rival"], json!({"score": 0, "hits": 0}));
    assert_eq!(tap_blocks(&mut phone, 9, 100).game()["rival"]["hits"], 5);
    assert_eq!(phone.label("play.rival"), "4 ahead of your best");
    assert_eq!(phone.wait(1200).label("play.rival"), "2 behind your best");
}

#[test]
fn a_pause_lets_the_rival_gain_what_it_costs() {
    let mut phone = Phone::new(1);
    tap_blocks(classic(&mut phone, 200).tap("results.replay"), 5, 210).tap("play.pause");
    assert_eq!(phone.wait(5000).game()["rival"]["hits"], 11);
}

#[test]
fn only_a_better_run_takes_the_rivals_place_and_it_outlives_the_app() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    for gap_ms in [200, 100, 300] {
        classic(go_home(&mut phone), gap_ms);
    }
    assert_eq!(rivals_hits(&mut Phone::keeping(dir.path(), 2)), Some(11));
    let kept = fs::read_to_string(dir.path().join("best-runs.json")).unwrap();
    let log = kept.rsplit('"').nth(1).unwrap();
    assert!(
        log.len() > 40 && !fs::read_to_string(dir.path().join("save.json")).unwrap().contains(log)
    );
}

#[test]
fn best_runs_move_with_a_backup_and_go_with_a_reset() {
    let [mut old, mut new] = [1, 2].map(Phone::new);
    let slow = export(classic(&mut new, 200));
    restore(&mut new, &export(classic(&mut old, 100)));
    assert_eq!(rivals_hits(restore(&mut new, &slow)), Some(11));
    go_home(&mut new)
        .tap("home.scores")
        .tap("scores.tiles")
        .tap("settings.reset_tiles")
        .tap("confirm.yes");
    assert_eq!(rivals_hits(&mut new), None);
    assert_eq!(rivals_hits(restore(&mut new, &slow)), Some(6));
}

#[test]
fn a_damaged_file_of_best_runs_costs_no_score() {
    let dir = tempfile::tempdir().unwrap();
    classic(&mut Phone::keeping(dir.path(), 1), 200);
    fs::write(dir.path().join("best-runs.json"), "{\"runs\":[{").unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    assert_eq!((player::runs(&phone), rivals_hits(&mut phone)), (1, None));
    assert_eq!(rivals_hits(classic(go_home(&mut phone), 100)), Some(11));
}

#[test]
fn undoing_a_restart_brings_the_earlier_best_run_back() {
    let mut phone = Phone::new(1);
    tiles::bot::play(player::endless(&mut phone, 3).tap("results.replay"), 8);
    phone.tap("play.pause").tap("paused.restart").tap("message.action");
    assert_eq!(phone.game()["rival"]["hits"], 3);
}

#[test]
fn one_switch_hides_the_rival() {
    let mut phone = Phone::new(1);
    tap_blocks(classic(&mut phone, 200).tap("results.replay"), 2, 100);
    phone.tap("play.pause").tap("paused.rival").tap("paused.resume").until("play");
    assert!(phone.game()["rival"].is_null() && !phone.has("play.rival"));
    assert_eq!(phone.label("play.detail"), "23 to go");
    assert_eq!(value(go_home(&mut phone).tap("home.settings"), "settings.rival"), "off");
    assert_eq!(rivals_hits(phone.tap("settings.rival")), Some(6));
}

#[test]
fn simon_names_the_level_to_pass() {
    let (mut phone, mut bot) = simon::bot::ready("classic", &[]);
    bot.reach(&mut phone, 3);
    bot.slip(&mut phone);
    assert_eq!(
        phone.results().wait(1000).tap("results.replay").label("play.rival"),
        "To pass: level 2"
    );
    bot.reach(&mut phone, 4);
    assert_eq!(phone.label("play.rival"), "1 ahead of your best");
}

#[test]
fn a_rival_in_the_maze_eats_nothing_and_is_no_ghost() {
    let mut sender = Phone::new(1);
    player::play(sender.start("pacman", "arcade", &[]), 6000);
    let message = share(end(&mut sender));
    let [mut racing, mut alone] = [&message, super::code_in(&message)].map(|text| {
        let mut phone = Phone::new(2);
        crate::pacman::bot::swipe(paste(&mut phone, text), "right");
        phone.wait(3000);
        phone
    });
    let mut game = racing.game().clone();
    assert!(game["rival"].take()["score"].as_u64().unwrap() > 100);
    assert_eq!(&game, alone.game());
    // Its picture differs by the rival, and is the same again with the switch off.
    let dir = tempfile::tempdir().unwrap();
    let maze = |phone: &mut Phone| {
        let path = dir.path().join("frame.png");
        phone.send(&format!("paint {}", path.display()));
        image::open(path).unwrap().crop_imm(0, 80, 360, 600).into_rgb8()
    };
    assert!(maze(&mut racing) != maze(&mut alone));
    racing.tap("play.pause").tap("paused.rival").tap("paused.resume").until("play");
    alone.tap("play.pause").tap("paused.sound").tap("paused.resume").until("play");
    assert!(maze(racing.wait(100)) == maze(alone.wait(100)));
}

#[test]
fn the_results_say_who_won_by_how_much_and_where_the_lead_changed() {
    let mut sender = Phone::new(1);
    classic(&mut sender, 200).tap("results.name").send("type Ana").tap("rename.save");
    let mut friend = Phone::new(2);
    assert_eq!(paste(&mut friend, &share(&mut sender)).label("play.rival"), "Against Ana");
    for (gaps_ms, told) in [
        ([100, 400], ["Ana wins", "by 1.80 s", "You led until 0:02"]),
        ([300, 100], ["You win!", "by 0.40 s", "You were behind until 0:03"]),
        ([150, 150], ["You win!", "by 1.20 s", "You were never behind"]),
        ([250, 250], ["Ana wins", "by 1.20 s", "You never led"]),
    ] {
        tap_blocks(tap_blocks(&mut friend, 10, gaps_ms[0]), 15, gaps_ms[1]).results();
        assert_eq!(
            ["title", "results.comparison", "results.lead"].map(|id| friend.label(id)),
            told
        );
        assert_eq!(
            (friend.label("results.rival"), value(&friend, "results.rival")),
            ("Ana", "4.80 s")
        );
        assert_eq!(friend.label("results.replay"), "Rematch");
        friend.tap("results.replay");
    }
    let answer = share(tap_blocks(&mut friend, 25, 150).results());
    assert!(answer.starts_with("3.60 s against your 4.80 s"), "{answer}");
    assert_eq!(paste(&mut sender, &answer).label("play.mode"), "Beat 3.60 s");
}

#[test]
fn a_paused_challenge_keeps_its_rival_and_name_through_a_kill() {
    let mut sender = Phone::new(1);
    classic(&mut sender, 200).tap("results.name").send("type Ana").tap("rename.save");
    let dir = tempfile::tempdir().unwrap();
    let mut friend = Phone::keeping(dir.path(), 2);
    let before = tap_blocks(paste(&mut friend, &share(&mut sender)), 5, 300)
        .send("background")
        .game()
        .clone();
    let mut friend = Phone::keeping(dir.path(), 3);
    assert_eq!(friend.tap("home.continue").game()["rival"], before["rival"]);
    tap_blocks(friend.until("play"), 25, 300).results();
    assert_eq!((friend.label("title"), friend.has("results.lead")), ("Ana wins", true));
}

#[test]
fn a_skipped_intro_or_a_pause_puts_neither_side_ahead_in_a_song() {
    let tune = made::Tune { first_ms: 12_000, notes: 20 };
    for rival_skips in [true, false] {
        let mut phone = made::ready(tune, &[]);
        let begin = |phone: &mut Phone, skips: bool| {
            made::touch(phone).wait(1000);
            if skips {
                phone.tap("play.skip");
            }
        };
        begin(&mut phone, rival_skips);
        made::play(&mut phone, u64::MAX);
        begin(phone.results().tap("results.replay").wait(500), !rival_skips);
        made::play(&mut phone, 5);
        assert_eq!(phone.wait(100).label("play.rival"), "Even with your best");
        phone.tap("play.pause").tap("paused.resume").until("play").wait(1500);
        made::play(&mut phone, 12);
        assert_eq!(phone.wait(100).game()["rival"]["hits"], 12);
    }
}

#[test]
fn a_kill_under_the_losing_finger_keeps_the_new_records_run() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    let blank = tiles::bot::blank(tap_blocks(phone.start("tiles", "zen", &[]), 12, 200));
    phone.finger("down", 0, blank).wait(100);
    let mut phone = Phone::keeping(dir.path(), 2);
    assert_eq!(tap_blocks(phone.start("tiles", "zen", &[]), 1, 1050).game()["rival"]["hits"], 6);
}

#[test]
fn a_lost_race_can_be_sent_back_and_a_bare_code_has_nothing_to_watch() {
    let message = share(classic(&mut Phone::new(1), 200));
    let mut friend = Phone::new(2);
    tap_blocks(paste(&mut friend, super::code_in(&message)), 25, 300);
    assert!(!friend.results().has("results.watch"));
    player::lose(tap_blocks(friend.tap("results.replay"), 20, 300));
    assert!(share(friend.results()).starts_with("20 of 25 against your 4.80 s"));
}

#[test]
fn a_rival_that_reached_simons_goal_can_only_be_matched() {
    let (mut phone, mut bot) = simon::bot::ready("classic", &["goal.8"]);
    bot.finish(&mut phone);
    phone.results().wait(1000).tap("results.replay");
    assert_eq!(phone.label("play.rival"), "To match: level 8");
}

#[test]
fn a_best_run_and_a_paused_challenge_of_format_3_still_open() {
    let dir = tempfile::tempdir().unwrap();
    for name in ["save.json", "best-runs.json"] {
        fs::copy(format!("tests/fixtures/format-3-rivals/{name}"), dir.path().join(name)).unwrap();
    }
    let mut phone = Phone::keeping(dir.path(), 1);
    tap_blocks(phone.tap("home.continue").until("play"), 25, 300).results();
    assert_eq!((phone.label("title"), phone.label("results.lead")), ("Ana wins", "You never led"));
    assert_eq!(rivals_hits(&mut phone), Some(6));
}
