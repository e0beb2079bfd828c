//! Runs that are the same for two players: challenge codes and the daily runs.

use crate::daily::{reach, BRONZE};
use crate::files::{self, pick};
use crate::phone::Phone;
use crate::player::{self, classic, go_home, shared, value, MODES};
use crate::rivals::code_in;
use crate::tiles;

fn paste<'a>(phone: &'a mut Phone, message: &str) -> &'a mut Phone {
    phone.send(&format!("clipboard {message}")).tap("home.challenge")
}

/// Everything that happens in a short run, which ends on its results.
fn story(phone: &mut Phone) -> (Vec<serde_json::Value>, Vec<String>) {
    phone.effects();
    let mut told = (player::play(phone, 4000), phone.effects());
    told.0.iter_mut().for_each(|game| _ = game["rival"].take());
    player::lose(phone);
    phone.results();
    told
}

#[test]
fn a_friend_gets_the_identical_run_in_every_mode() {
    for (game, mode) in MODES {
        let choices: &[&str] = if game == "tiles" { &["speed.fast"] } else { &[] };
        let mut sender = Phone::new(11);
        go_home(sender.tap("home.tiles").tap("setup.song").tap("song.shuffle"));
        let sent = story(sender.start(game, mode, choices));
        let message = shared(sender.tap("results.share"));
        let mut friend = Phone::new(22);
        assert_eq!(
            story(paste(&mut friend, &format!("Fwd: {} :)", message.to_lowercase()))),
            sent,
            "{message}"
        );
        assert_eq!(story(friend.tap("results.replay")), sent);
    }
}

#[test]
fn a_typed_code_shows_the_score_to_beat_and_whether_it_was() {
    let message = shared(classic(&mut Phone::new(1), 200).tap("results.share"));
    assert!(message.starts_with("4.80 s in Thumbcade (Tiles · Classic · 25 blocks)."), "{message}");
    let mut friend = Phone::new(2);
    assert_eq!(paste(&mut friend, "").message(), "");
    friend.tap("key.Z").tap("key.erase");
    for letter in code_in(&message)[3..].chars().filter(|c| *c != '-') {
        friend.tap(&format!("key.{letter}"));
    }
    assert_eq!(friend.tap("challenge.play").label("play.mode"), "Beat 4.80 s");
    while !player::is_over(&friend) {
        tiles::bot::tap_lowest(&mut friend).wait(150);
    }
    assert_eq!(friend.results().label("results.comparison"), "by 1.20 s");
    assert_eq!(value(&friend, "results.rival"), "4.80 s");
}

#[test]
fn a_code_from_the_first_release_still_starts_its_run() {
    let mut phone = Phone::new(1);
    paste(&mut phone, "TC1-00G0S-CZACX-71C04-P15W7");
    assert_eq!((phone.label("play.mode"), phone.label("play.detail")), ("Beat 4.80 s", "25 to go"));
    let lanes = [(); 8].map(|()| {
        let lane = tiles::bot::lane(&tiles::bot::blocks(&phone)[0]);
        tiles::bot::tap_lowest(&mut phone).wait(200);
        lane
    });
    assert_eq!(lanes, [3, 0, 2, 0, 2, 1, 3, 1]);
}

#[test]
fn a_code_from_earlier_rules_plays_under_todays_with_no_score_to_beat() {
    let mut phone = Phone::new(1);
    // The first release made it, in Song mode, which had neither levels nor grades.
    assert!(paste(&mut phone, "TC1-1GG03-8ZXDZ-RDM00-1DQN6").message().contains("earlier rules"));
    assert_eq!(phone.label("play.mode"), "Challenge");
    assert!(phone.tap("play.pause").label("paused.run").ends_with("Normal · Ode to Joy"));
}

#[test]
fn a_melody_code_shows_its_score_only_if_it_is_known_to_deal_the_same_lanes() {
    // Two releases wrote this code alike, and they have different notes for its song.
    let mut phone = Phone::new(1);
    assert!(paste(&mut phone, "TC1-00G14-V554C-HBR04-P19RQ").message().contains("earlier rules"));
    assert_eq!(phone.label("play.mode"), "Challenge");
    while !player::is_over(&phone) {
        tiles::bot::tap_lowest(&mut phone).wait(200);
    }
    let message = shared(phone.results().tap("results.share"));
    assert_eq!(paste(&mut Phone::new(2), &message).label("play.mode"), "Beat 4.80 s");
}

#[test]
fn a_mistyped_code_is_refused_and_the_paused_run_is_kept() {
    let mut phone = Phone::new(1);
    let message = shared(classic(&mut phone, 200).tap("results.share"));
    player::play(phone.tap("results.replay"), 300);
    paste(go_home(&mut phone), &code_in(&message)[..26]);
    assert!(phone.message().contains("mistyped") && phone.has("home.continue"));
}

#[test]
fn a_refusal_tells_no_code_from_a_mistyped_one_and_from_a_later_release() {
    for (clipboard, reason) in [
        ("See you at class in that city", "no challenge code"),
        ("TD1-00G0S-CZACX-71C04-P15W7", "mistyped"),
        ("Try «tc1 00g0s czacx»", "mistyped"),
        ("TC2-00G0S-CZACX-71C04-P15W7-00000", "other rules"),
    ] {
        let mut phone = Phone::new(1);
        if paste(&mut phone, clipboard).screen() == "challenge" {
            phone.tap("challenge.paste");
        }
        assert!(phone.message().contains(reason), "{clipboard}");
    }
}

#[test]
fn a_code_survives_full_width_letters_and_a_missing_prefix() {
    for message in [
        "ＴＣ１－００Ｇ０Ｓ－ＣＺＡＣＸ－７１Ｃ０４－Ｐ１５Ｗ７",
        "try 00G0S-CZACX-71C04-P15W7!",
        "00g0s czacx 71c04 p15w7",
    ] {
        assert_eq!(paste(&mut Phone::new(1), message).label("play.mode"), "Beat 4.80 s");
    }
}

#[test]
fn the_keypad_is_in_reach_with_a_code_on_the_clipboard_and_takes_the_prefix() {
    let mut phone = Phone::new(1);
    paste(&mut phone, "TC1-00G0S-CZACX-71C04-P15W7").tap("play.pause").tap("paused.keypad");
    for letter in "TC100G0SCZACX71C04P15W7".chars() {
        phone.tap(&format!("key.{letter}"));
    }
    assert_eq!(phone.tap("challenge.play").label("play.mode"), "Beat 4.80 s");
}

#[test]
fn a_challenge_costs_no_paused_run_of_its_mode() {
    let mut phone = Phone::new(1);
    let message = shared(classic(&mut phone, 200).tap("results.share"));
    player::play(phone.tap("results.replay"), 900);
    let own = phone.send("back").game().clone();
    player::play(paste(go_home(&mut phone), &message), 300);
    let challenge = phone.send("back").game().clone();
    go_home(&mut phone).tap("home.tiles").tap("setup.continue");
    assert_eq!(phone.game(), &own);
    player::lose(phone.until("play"));
    go_home(phone.results()).tap("home.tiles").tap("setup.continue");
    assert_eq!(phone.game(), &challenge);
}

#[test]
fn a_challenge_on_an_imported_song_needs_that_song() {
    let dir = tempfile::tempdir().unwrap();
    let tune = files::write(dir.path(), "tune.mid", files::midi(&[60, 67, 62, 69, 64, 71, 65, 72]));
    let [mut sender, mut friend] = [1, 2].map(Phone::new);
    pick(sender.tap("home.tiles"), "setup.import_song", &tune);
    let sent = story(sender.tap("mode.song").tap("setup.play"));
    let message = shared(sender.tap("results.share"));
    assert!(paste(&mut friend, code_in(&message))
        .message()
        .contains("song that is not on this phone"));
    assert!(paste(&mut friend, &message).message().contains("“tune”, which is not on this phone"));
    go_home(pick(friend.tap("home.tiles"), "setup.import_song", &tune));
    assert_eq!(story(paste(&mut friend, &message)), sent);
}

fn daily<'a>(phone: &'a mut Phone, date: &str) -> &'a mut Phone {
    go_home(phone).send(&format!("date {date}")).tap("home.daily")
}

fn finish<'a>(phone: &'a mut Phone, node: &str) -> &'a mut Phone {
    reach(phone.tap(node), BRONZE).tap("results.exit")
}

#[test]
fn the_daily_runs_are_the_same_for_everyone_and_new_each_day() {
    for game in ["daily.tiles", "daily.simon", "daily.pacman"] {
        let [one, another, next_day] = [(1, "2027-01-05"), (2, "2027-01-05"), (1, "2027-01-07")]
            .map(|(seed, date)| story(daily(&mut Phone::new(seed), date).tap(game)));
        assert_eq!(one, another);
        assert_ne!(one, next_day);
    }
}

#[test]
fn a_day_keeps_its_runs_in_every_release() {
    for (date, runs) in [
        ("2026-12-26", ["Song · Easy · Greensleeves", "Reverse · Goal 8", "Rush · Normal speed"]),
        (
            "2028-02-06",
            [
                "Song · Normal · Clair de lune",
                "Classic · Goal 8 · 3 s a press",
                "Original · Normal speed",
            ],
        ),
    ] {
        let mut phone = Phone::new(1);
        daily(&mut phone, date);
        assert_eq!(
            ["daily.tiles", "daily.simon", "daily.pacman"].map(|id| value(&phone, id)),
            runs
        );
    }
}

#[test]
fn a_streak_survives_travel() {
    let mut phone = Phone::new(1);
    let streak = |phone: &Phone| value(phone, "daily.figure.0").to_owned();
    for date in ["2026-12-30", "2026-12-31", "2027-01-01"] {
        finish(daily(&mut phone, date), "daily.simon");
    }
    assert_eq!(streak(&phone), "3");
    // West across the date line: the same day twice.
    assert_eq!(streak(finish(daily(&mut phone, "2026-12-31"), "daily.simon")), "3");
    assert_eq!(streak(daily(&mut phone, "2027-01-02")), "3");
    // The other way a day is skipped, and can still be played.
    assert_eq!(streak(finish(daily(&mut phone, "2027-01-03"), "yesterday.simon")), "4");
    assert_eq!(value(phone.tap("daily.earlier"), "daily.calendar"), "2 days played");
    assert_eq!(streak(daily(&mut phone, "2027-01-09")), "0");
    assert_eq!(value(&phone, "daily.figure.1"), "4");
}

#[test]
fn a_daily_run_counts_for_the_day_it_began() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    player::play(daily(&mut phone, "2027-03-01").tap("daily.tiles"), 500);
    phone.send("background");
    let mut phone = Phone::keeping(dir.path(), 1);
    player::play(phone.send("date 2027-03-02").tap("home.continue").until("play"), 90_000);
    let result = phone
        .results()
        .label("results.score")
        .trim_end_matches(" points")
        .trim_end_matches(" blocks")
        .to_owned();
    let shown = |phone: &Phone| value(phone, "daily.tiles").ends_with(&result);
    assert!(!shown(phone.tap("results.exit")) && shown(daily(&mut phone, "2027-03-01")));
}

#[test]
fn days_played_on_a_wrong_clock_count_for_the_streak_once_it_is_right() {
    for wrong in [["1970-01-01", "1970-01-02"], ["2099-05-05", "2099-05-06"]] {
        let mut phone = Phone::new(1);
        let dates = ["2027-01-01", "2027-01-02", "2027-01-03"].into_iter().chain(wrong);
        for date in dates.chain(["2027-01-06"]) {
            finish(daily(&mut phone, date), "daily.simon");
        }
        assert_eq!(value(&phone, "daily.figure.0"), "6", "{wrong:?}");
    }
}

#[test]
fn restart_in_yesterdays_daily_run_starts_yesterdays_again() {
    let [mut late, mut on_time] = [1, 1].map(Phone::new);
    player::play(daily(&mut late, "2027-03-01").tap("daily.pacman"), 500);
    late.send("back").send("date 2027-03-02").tap("paused.restart").wait(1000);
    assert_eq!(story(&mut late), story(daily(&mut on_time, "2027-03-01").tap("daily.pacman")));
}
