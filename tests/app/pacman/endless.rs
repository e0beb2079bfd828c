//! Endless: a new maze on every level, and the choice of a power between them.

use serde_json::Value;

use super::{assert_results_say, bot, count_of, play, start};
use crate::phone::{centre, Phone};
use crate::player::{self, go_home, shared};

fn ids(phone: &Phone, key: &str) -> Vec<String> {
    serde_json::from_value(phone.game()[key].clone()).unwrap()
}

pub fn offer(phone: &Phone) -> Vec<String> {
    ids(phone, "offer")
}

/// Clears the maze, and stops as the cards come.
pub fn clear(phone: &mut Phone) -> &mut Phone {
    play(phone, bot::step, |p| !offer(p).is_empty());
    assert_eq!(phone.phase(), "playing");
    phone
}

fn at_offer(choices: &[&str]) -> Phone {
    let mut phone = start(1, "endless", &[&["speed.gentle"], choices].concat());
    clear(&mut phone);
    phone
}

fn walls(phone: &Phone) -> String {
    phone.game()["grid"].to_string().replace(['.', 'o'], " ")
}

/// On the second card.
const MIDDLE: (f64, f64) = (180.0, 420.0);

#[test]
fn each_tapped_card_gives_its_power_for_the_run_and_a_new_maze() {
    let (mut phone, mut taken) = (start(1, "endless", &["speed.gentle"]), Vec::new());
    let mut mazes = vec![walls(&phone)];
    for place in [2, 1] {
        taken.push(offer(clear(&mut phone))[place].clone());
        phone.wait(600).tap(&format!("power.{place}"));
        assert!(taken.iter().all(|power| ids(&phone, "powers").contains(power)));
        assert!(!mazes.contains(&walls(&phone)) && !phone.has("power.0"));
        mazes.push(walls(&phone));
    }
    assert_eq!((phone.count("level"), count_of(&phone.effects(), "sound:power")), (3, 2));
    player::lose(&mut phone);
    let score = phone.count("score");
    assert_results_say(&mut phone, "on level 3");
    let best = go_home(&mut phone).tap("home.pacman").label("setup.best");
    assert!(best.replace(',', "").contains(&score.to_string()), "{best}");
}

#[test]
fn a_thumb_that_is_still_swiping_or_drumming_chooses_nothing() {
    let mut phone = at_offer(&["dpad.right"]);
    for _ in 0..8 {
        phone.tap_at(MIDDLE).wait(300);
    }
    for way in ["left", "up", "right", "down"].repeat(4) {
        let (_, x, y) = bot::WAYS.into_iter().find(|known| known.0 == way).unwrap();
        let to = (MIDDLE.0 + 20.0 * f64::from(x), MIDDLE.1 + 20.0 * f64::from(y));
        phone.wait(600).finger("down", 0, MIDDLE).finger("move", 0, to);
        phone.finger("move", 0, MIDDLE).finger("up", 0, MIDDLE);
    }
    phone.finger("down", 0, MIDDLE).send("cancel 0");
    assert_eq!((phone.count("level"), phone.has("dpad.up")), (1, false));
    let second = offer(&phone).remove(1);
    assert_eq!(ids(phone.tap_at(MIDDLE), "powers"), [second]);
    assert!(phone.has("dpad.up"));
}

#[test]
fn keys_choose_once_they_have_rested() {
    let mut phone = at_offer(&[]);
    for key in ["up", "right", "left", "down", "right"] {
        phone.send(&format!("key {key}")).wait(200);
    }
    let third = offer(phone.wait(400)).remove(2);
    phone.send("key right").send("key up").send("key down").send("key up").send("key right");
    assert_eq!(ids(&phone, "powers"), [third]);
}

#[test]
fn a_screen_reader_hears_what_each_card_does_and_can_take_it() {
    let mut phone = at_offer(&[]);
    phone.send("system screen_reader on").wait(1100);
    let (line, first) = (phone.label("power.0").to_owned(), offer(&phone).remove(0));
    assert!(phone.state["reader"].to_string().contains(&line));
    assert_eq!(ids(phone.send("activate power.0"), "powers"), [first]);
}

#[test]
fn the_offer_waits_with_no_frames_and_is_the_same_after_a_pause_or_a_kill() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    let offered = offer(clear(phone.start("pacman", "endless", &["speed.gentle"])));
    assert_eq!(phone.wait(2000).state["moving"], false);
    assert_eq!(phone.send("stall 60000").screen(), "play");
    let card = centre(&phone.node("power.1")["rect"]);
    phone.finger("down", 1, card).tap("play.pause").tap("paused.resume").until("play");
    assert_eq!(offer(phone.finger("up", 1, card)), offered);
    drop(phone);

    let mut phone = Phone::keeping(dir.path(), 99);
    assert_eq!(offer(phone.tap("home.continue").until("play").wait(2000)), offered);
    phone.tap("power.1").wait(20);
    drop(phone);
    assert_eq!(ids(Phone::keeping(dir.path(), 98).tap("home.continue"), "powers"), offered[1..2]);
}

#[test]
fn a_challenge_gives_a_friend_the_same_mazes_and_offers_and_a_rival_who_chooses_as_the_sender_did()
{
    let story = |phone: &mut Phone| -> (String, Vec<String>, Value) {
        let (first, offered) = (walls(phone), offer(clear(phone)));
        (first, offered, phone.wait(600).tap("power.0").game()["grid"].clone())
    };
    let mut sender = start(1, "endless", &["speed.gentle"]);
    let sent = story(&mut sender);
    player::play(&mut sender, 10_000);
    player::lose(&mut sender);
    let score = sender.count("score");
    let message = shared(sender.results().tap("results.share"));
    let mut friend = Phone::new(22);
    assert_eq!(story(friend.send(&format!("clipboard {message}")).tap("home.challenge")), sent);
    player::lose(&mut friend);
    let rival = friend.results().wait(8000).node("results.rival").to_string();
    assert!(rival.replace(',', "").contains(&score.to_string()), "{score}: {rival}");
    assert_ne!(walls(&start(2, "endless", &[])), sent.0);
}
