//! Pac-Man, played through touches from the home screen to the results.

pub mod bot;
pub mod endless;
mod feel;
mod rush;
mod steering;

use serde_json::Value;

use crate::phone::Phone;

fn start(seed: u32, mode: &str, choices: &[&str]) -> Phone {
    let mut phone = Phone::new(seed);
    phone.start("pacman", mode, choices);
    phone
}

fn is_over(phone: &Phone) -> bool {
    matches!(phone.phase(), "won" | "lost")
}

/// Repeats `step` until `is_done` or the end of the run, which must come within five minutes.
fn play(phone: &mut Phone, step: impl Fn(&mut Phone), is_done: impl Fn(&Phone) -> bool) {
    while !is_done(phone) && !is_over(phone) {
        assert!(phone.count("time_ms") < 300_000, "{}", phone.game());
        step(phone);
    }
}

fn in_grid(phone: &Phone, symbol: char) -> usize {
    let rows = phone.game()["grid"].as_array().unwrap().iter();
    rows.flat_map(|row| row.as_str().unwrap().matches(symbol)).count()
}

fn ghosts_that_are(phone: &Phone, state: &str) -> usize {
    let ghosts = phone.game()["ghosts"].as_array().unwrap().iter();
    ghosts.filter(|ghost| ghost["state"] == state).count()
}

fn count_of(effects: &[String], effect: &str) -> usize {
    effects.iter().filter(|heard| *heard == effect).count()
}

#[track_caller]
fn assert_results_say(phone: &mut Phone, words: &str) {
    let says = |node: &Value| node["label"].as_str().is_some_and(|s| s.contains(words));
    let nodes = phone.results().nodes();
    assert!(nodes.iter().any(says), "no {words:?} in {nodes:?}");
}

#[test]
fn original_waits_with_234_dots_4_pellets_and_one_life() {
    let mut phone = start(1, "original", &[]);
    let ready = phone.game().clone();
    assert_eq!((in_grid(&phone, '.'), in_grid(&phone, 'o')), (234, 4));
    assert_eq!(["lives", "level", "score"].map(|key| phone.count(key)), [1, 1, 0]);
    assert_eq!(ghosts_that_are(&phone, "house"), 3);
    assert_eq!(phone.phase(), "ready");
    assert_eq!(phone.wait(3000).game(), &ready);
}

#[test]
fn a_bot_wins_original_by_swipes_alone() {
    let mut phone = start(1, "original", &[]);
    play(&mut phone, bot::step, |_| false);
    let effects = phone.effects();
    assert_eq!((phone.phase(), in_grid(&phone, '.')), ("won", 0));
    let ghosts = count_of(&effects, "sound:ghost") as u64;
    assert_eq!(phone.count("score"), 274 + 100 * ghosts);
    assert_eq!(count_of(&effects, "sound:pellet"), 4);
    assert_eq!(count_of(&effects, "sound:win"), 1);
    assert_results_say(&mut phone, "You ate every dot and pellet");
}

#[test]
fn running_into_a_ghost_ends_original() {
    let mut phone = start(1, "original", &[]);
    play(&mut phone, |p| bot::charge(p, &["roaming"]), |_| false);
    assert_eq!((phone.phase(), phone.count("lives")), ("lost", 0));
    assert_eq!(count_of(&phone.effects(), "sound:fail"), 1);
    let left = in_grid(&phone, '.') + in_grid(&phone, 'o');
    assert_results_say(&mut phone, &format!("Caught with {left} dots to go"));
}

#[test]
fn an_eaten_ghost_is_worth_100_and_comes_back_dangerous() {
    let mut phone = start(1, "original", &["speed.normal"]);
    play(&mut phone, bot::step, |p| ghosts_that_are(p, "scared") > 0);
    let has_eyes = |p: &Phone| ghosts_that_are(p, "eyes") > 0;
    play(&mut phone, |p| bot::charge(p, &["scared"]), has_eyes);
    let eaten = 234 - in_grid(&phone, '.') + 10 * (4 - in_grid(&phone, 'o'));
    assert_eq!(phone.count("score"), eaten as u64 + 100);
    let follow = |p: &mut Phone| bot::charge(p, &["eyes", "house", "roaming"]);
    play(&mut phone, follow, |_| false);
    assert_results_say(&mut phone, "Caught by a ghost fresh from the house");
}

#[test]
fn chasing_a_ghost_for_too_long_is_put_down_to_the_pellet() {
    let is_blamed = |seed| {
        let mut phone = start(seed, "original", &["speed.normal"]);
        play(&mut phone, bot::step, |p| (1..400).contains(&p.count("scared_ms")));
        let pounce = |p: &mut Phone| bot::charge(p, &["scared", "roaming"]);
        play(&mut phone, pounce, |_| false);
        let nodes = phone.results().state["nodes"].to_string();
        nodes.contains("Caught just after the pellet wore off")
    };
    assert!((1..20).any(is_blamed));
}

#[test]
fn a_bot_clears_an_arcade_level_and_goes_on_in_another_maze() {
    let mut phone = start(1, "arcade", &[]);
    let first = phone.game()["grid"].clone();
    play(&mut phone, bot::step, |p| p.count("level") == 2);
    assert_eq!((phone.phase(), phone.count("level")), ("playing", 2));
    assert!(phone.count("score") >= 2600 && phone.game()["grid"] != first);
    assert_eq!(count_of(&phone.effects(), "sound:level"), 1);
}

#[test]
fn arcade_ends_with_the_third_life() {
    let mut phone = start(1, "arcade", &[]);
    assert_eq!(phone.count("lives"), 3);
    phone.tap_at((180.0, 300.0));
    play(&mut phone, |p| _ = p.wait(500), |_| false);
    let effects = phone.effects();
    let sounds = ["sound:caught", "sound:fail"].map(|sound| count_of(&effects, sound));
    assert_eq!((phone.phase(), sounds), ("lost", [2, 1]));
    assert_results_say(&mut phone, "on level 1");
}

#[test]
fn the_same_swipes_give_the_same_run_at_any_frame_rate_and_with_jitter() {
    for mode in ["original", "arcade", "rush", "endless"] {
        let rates = ["30", "60", "90", "120", "144"].map(|fps| (fps, &[733][..]));
        let jitter = ("60", &[3, 41, 7, 1, 29, 13, 639][..]);
        let run = |(fps, waits): (&str, &[u32])| {
            let mut phone = Phone::with(&["--seed", "4", "--fps", fps]);
            phone.start("pacman", mode, &[]);
            for way in ["right", "up", "left", "down", "left", "up", "right", "up"] {
                bot::swipe(&mut phone, way);
                waits.iter().for_each(|&ms| _ = phone.wait(ms));
            }
            phone.game().clone()
        };
        let runs: Vec<_> = rates.into_iter().chain([jitter]).map(run).collect();
        assert!(runs[0]["score"].as_u64() > Some(10));
        assert!(runs.iter().all(|run| *run == runs[0]));
    }
}

#[test]
fn a_run_killed_in_a_fright_or_between_lives_goes_on_the_same() {
    let is_scared: fn(&Phone) -> bool = |p| ghosts_that_are(p, "scared") > 0;
    let is_caught: fn(&Phone) -> bool = |p| p.count("lives") == 2;
    let blunder: fn(&mut Phone) = |p| bot::charge(p, &["roaming"]);
    for (mode, step, moment) in [
        ("original", bot::step as fn(&mut Phone), is_scared),
        ("arcade", blunder, is_caught),
        ("rush", bot::step, |p| p.count("level") == 3),
        ("endless", bot::step, |p| p.count("level") == 2),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let mut phones = [Phone::keeping(dir.path(), 2), Phone::new(2)];
        for phone in &mut phones {
            play(phone.start("pacman", mode, &[]), step, moment);
            phone.send("background");
        }
        let [killed, mut kept] = phones;
        drop(killed);
        let mut revived = Phone::keeping(dir.path(), 99);
        revived.tap("home.continue");
        kept.send("foreground").tap("paused.resume");
        assert_eq!(revived.game(), kept.game());
        for phone in [&mut revived, &mut kept] {
            phone.wait(8000);
        }
        assert_eq!(revived.game(), kept.game());
    }
}
