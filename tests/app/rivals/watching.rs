//! Watching a whole run.

use super::{end, tap_blocks};
use crate::phone::{rect, Phone};
use crate::player::{self, classic, go_home};
use crate::recordings::made;

fn watching() -> Phone {
    let mut phone = Phone::new(1);
    classic(&mut phone, 500).tap("results.watch").effects();
    phone
}

fn shown(phone: &Phone) -> [&str; 2] {
    ["replay.score", "replay.time"].map(|id| phone.label(id))
}

fn notes(phone: &mut Phone) -> usize {
    let effects = phone.effects();
    assert!(!effects.contains(&"vibrate".into()));
    effects.iter().filter(|effect| effect.starts_with("note:")).count()
}

#[test]
fn a_best_run_plays_whole_with_its_tune_and_can_be_paused() {
    let mut phone = watching();
    assert_eq!(shown(phone.wait(2200)), ["Score 5", "0:02 / 0:12"]);
    assert_eq!(shown(phone.tap("replay.toggle").wait(3000)), ["Score 5", "0:02 / 0:12"]);
    assert_eq!(phone.state["moving"], false);
    assert_eq!(shown(phone.tap("replay.toggle").wait(20_000)), ["Score 25", "0:12 / 0:12"]);
    assert_eq!(phone.label("replay.status"), "12.00 s");
    assert_eq!((notes(&mut phone), player::runs(&phone)), (25, 1));
    assert_eq!(shown(phone.tap("replay.toggle").wait(700)), ["Score 2", "0:00 / 0:12"]);
}

#[test]
fn the_bar_and_the_buttons_seek_both_ways_in_silence() {
    let mut phone = watching();
    let [x, y, w, h] = rect(&phone.wait(600).node("replay.bar")["rect"]);
    let at = |share: f64| (x + 10.0 + (w - 20.0) * share, y + h / 2.0);
    phone.effects();
    assert_eq!(shown(phone.finger("down", 1, at(0.77)).wait(900)), ["Score 19", "0:09 / 0:12"]);
    assert_eq!(shown(phone.finger("move", 1, at(0.1))), ["Score 3", "0:01 / 0:12"]);
    assert_eq!(notes(&mut phone), 0);
    assert_eq!(shown(phone.finger("up", 1, at(0.1)).wait(1000))[0], "Score 5");
    assert_eq!(shown(phone.tap("replay.later"))[1], "0:07 / 0:12");
    assert_eq!(shown(phone.tap("replay.earlier").tap("replay.earlier"))[1], "0:00 / 0:12");
}

#[test]
fn leaving_the_app_pauses_it() {
    let mut phone = watching();
    phone.wait(1200).send("background").wait(5000).send("foreground").wait(1000);
    assert_eq!((shown(&phone)[0], phone.label("replay.toggle")), ("Score 3", "Resume"));
}

#[test]
fn scores_lead_to_the_best_run_and_that_to_a_race_on_its_blocks() {
    let mut phone = Phone::new(1);
    let blocks = phone.start("tiles", "classic", &["blocks.25"]).game()["blocks"].clone();
    go_home(tap_blocks(&mut phone, 25, 200).results());
    phone.tap("home.scores").tap("scores.tiles").tap("scores.watch").tap("replay.race");
    assert_eq!((&phone.game()["blocks"], phone.label("play.mode")), (&blocks, "Beat 4.80 s"));
    assert_eq!(tap_blocks(&mut phone, 25, 250).results().label("title"), "Your best wins");
}

#[test]
fn a_recording_is_heard_while_its_run_is_watched_and_not_while_that_is_paused() {
    let (dir, mut phone) = (tempfile::tempdir().unwrap(), made::ready(made::TUNE, &[]));
    let loudest = |phone: &mut Phone| {
        let path = dir.path().join("heard.wav");
        let wav = format!("wav {}", path.display());
        phone.wait(1000).send(&wav).wait(2000).send(&wav);
        let bytes = std::fs::read(path).unwrap();
        bytes[44..].chunks(2).map(|it| i16::from_le_bytes([it[0], it[1]])).max().unwrap_or(0)
    };
    made::play(&mut phone, 20);
    assert!(loudest(end(&mut phone).tap("results.watch")) > 1000);
    assert_eq!(loudest(phone.tap("replay.toggle")), 0);
}
