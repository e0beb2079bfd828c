//! The daily runs' medals, and the streak that they keep.

use crate::phone::Phone;
use crate::player::{self, go_home, value};
use crate::{files, fixtures, simon, tiles};

/// The command that sets the date, that many days after 26 December 2026.
pub fn date(days: u32) -> String {
    let first = time::Date::from_calendar_date(2026, time::Month::December, 26).unwrap();
    format!("date {}", first + time::Duration::days(days.into()))
}

/// Simon's bronze mark on every day.
pub const BRONZE: u64 = 3;

/// The medal on the results: 0 for none, up to 3 for gold.
pub fn medal(phone: &Phone) -> usize {
    let names = ["No medal", "Bronze medal", "Silver medal", "Gold medal"];
    names.iter().position(|name| *name == phone.label("results.medal")).unwrap()
}

/// Plays a daily run of Simon that is ready up to that level, and stops at its results.
pub fn reach(phone: &mut Phone, level: u64) -> &mut Phone {
    let mut memory = simon::bot::Bot::default();
    memory.step(phone);
    while phone.count("score") < level {
        memory.step(phone);
    }
    player::lose(phone);
    phone.results()
}

/// The digits of each mark that a node shows.
fn marks(phone: &Phone, id: &str) -> Vec<u64> {
    let digits = |mark: &str| mark.replace(|it: char| !it.is_ascii_digit(), "").parse().unwrap();
    value(phone, id).split('·').map(digits).collect()
}

fn open(phone: &mut Phone, day: u32) -> &mut Phone {
    go_home(phone).send(&date(day)).tap("home.daily")
}

/// From anywhere to the results of that day's Simon, lost or won at that level.
fn simon(phone: &mut Phone, day: u32, level: u64) -> &mut Phone {
    reach(open(phone, day).tap("daily.simon"), level)
}

fn streak(phone: &mut Phone, day: u32) -> &str {
    value(open(phone, day), "daily.figure.0")
}

#[test]
fn a_run_wins_the_medal_whose_mark_it_was_shown_and_is_told_the_next() {
    let mut phone = Phone::new(1);
    let shown = marks(open(&mut phone, 0), "marks.daily.simon");
    assert_eq!(marks(phone.tap("daily.simon"), "play.marks"), shown);
    let mut phone = Phone::new(1);
    for (place, name) in ["Bronze", "Silver", "Gold"].into_iter().enumerate() {
        assert_eq!(medal(simon(&mut phone, 0, shown[place] - 1)), place);
        let next = format!("{name} needs level {}", shown[place]);
        assert!(value(&phone, "results.medal").starts_with(&next));
        assert_eq!(medal(simon(&mut phone, 0, shown[place])), place + 1);
    }
    assert_eq!(value(&phone, "results.medal"), "Streak: 1");
}

#[test]
fn only_a_medal_keeps_the_streak_and_a_worse_try_takes_nothing() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    assert!(!simon(&mut phone, 0, BRONZE).has("results.streak"));
    assert!(simon(&mut phone, 1, 0).has("results.streak"));
    drop(phone);
    let mut phone = Phone::keeping(dir.path(), 1);
    assert_eq!(streak(&mut phone, 1), "1");
    assert_eq!(streak(&mut phone, 2), "0");
    reach(phone.tap("yesterday.simon"), BRONZE);
    simon(&mut phone, 1, 0);
    assert_eq!(streak(&mut phone, 2), "2");
}

#[test]
fn one_touch_wins_no_medal_in_any_set_up() {
    for (day, (game, _)) in (0..13).flat_map(|day| player::GAMES.map(|game| (day, game))) {
        let mut phone = Phone::with(&["--fps", "10"]);
        open(&mut phone, day).tap(&format!("daily.{game}"));
        match game {
            "tiles" => tiles::bot::tap_lowest(&mut phone),
            "simon" => reach(&mut phone, 0),
            _ => phone.tap_at((180.0, 380.0)),
        };
        for _ in 0..30 {
            if phone.screen() == "play" {
                phone.wait(10_000);
            }
        }
        assert_eq!(medal(phone.results()), 0, "{game} on day {day}");
    }
}

#[test]
fn losing_taps_on_a_wrong_clock_keep_no_streak() {
    let mut phone = Phone::new(1);
    for (day, level) in [(0, BRONZE), (900, 0), (2, BRONZE)] {
        simon(&mut phone, day, level);
    }
    assert_eq!(streak(&mut phone, 2), "1");
}

#[test]
fn a_backup_brings_its_medals_and_takes_none() {
    let dir = tempfile::tempdir().unwrap();
    let backup = dir.path().join("backup.zip");
    let [mut old, mut new] = [1, 2].map(Phone::new);
    for (day, levels) in [(0, [BRONZE, 0]), (1, [0, BRONZE]), (2, [0, 0])] {
        simon(&mut old, day, levels[0]);
        simon(&mut new, day, levels[1]);
    }
    files::pick(go_home(&mut old).tap("home.settings"), "settings.export", &backup);
    files::pick(go_home(&mut new).tap("home.settings"), "settings.import", &backup);
    assert_eq!(streak(&mut new, 2), "2");
}

#[test]
fn a_streak_from_before_medals_outlasts_a_losing_tap_and_goes_on() {
    // It has a streak of two, up to 1 January 2027.
    let dir = fixtures::copy(&fixtures::fixture(3));
    let mut phone = Phone::keeping(dir.path(), 1);
    for (game, _) in player::GAMES {
        go_home(&mut phone).tap("home.scores").tap(&format!("scores.{game}"));
        phone.tap(&format!("settings.reset_{game}")).tap("confirm.yes");
    }
    assert_eq!(medal(simon(&mut phone, 6, 0)), 0);
    assert_eq!(streak(&mut phone, 7), "2");
    assert!(value(simon(&mut phone, 7, BRONZE), "results.medal").ends_with("Streak: 3"));
}

#[test]
fn a_song_played_on_the_beat_wins_gold_at_every_level_and_tempo() {
    for day in [0, 4, 8, 11] {
        let mut phone = Phone::with(&["--fps", "30"]);
        let gold = marks(open(&mut phone, day).tap("daily.tiles"), "play.marks")[2];
        tiles::bot::finish(&mut phone);
        let score = phone.count("score");
        assert_eq!(medal(phone.results()), 3, "{day}: {score} for {gold}");
        assert!(gold > score * 2 / 3, "{day}: {score} for {gold}");
    }
}

#[test]
fn a_score_from_before_the_present_runs_keeps_its_streak_and_claims_no_medal() {
    let mut phone = Phone::new(1);
    for date in ["date 2026-12-25", "date 2026-12-26"] {
        reach(go_home(&mut phone).send(date).tap("home.daily").tap("daily.simon"), BRONZE);
    }
    assert_eq!(streak(&mut phone, 0), "2");
    let items = phone.send("system screen_reader on").wait(100).state["reader"].to_string();
    assert!(items.contains("Days played, 2: 25, 26 · Bronze: 26\""), "{items}");
}

#[test]
fn home_offers_each_of_todays_runs_until_it_is_played() {
    let mut phone = Phone::new(1);
    simon(&mut phone, 0, BRONZE);
    go_home(&mut phone).send(&date(1));
    for (game, _) in player::GAMES {
        assert!(value(&phone, "home.today").ends_with("Streak: 1"));
        assert_eq!(phone.tap("home.today").game()["kind"], game);
        player::play(&mut phone, 300);
        player::lose(&mut phone);
        assert!(phone.results().label("results.run").starts_with("Daily"));
        go_home(&mut phone);
    }
    assert!(!phone.has("home.today"));
    assert!(phone.send(&date(2)).has("home.today"));
}
