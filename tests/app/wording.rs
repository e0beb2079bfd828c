//! What the screens say is true.

use crate::phone::Phone;
use crate::player::{classic, endless, go_home, value};
use crate::tiles;

#[test]
fn home_names_a_record_with_its_unit_and_mode_whatever_is_set_up_now() {
    let mut phone = Phone::new(1);
    assert_eq!(value(&phone, "home.tiles"), "No record yet");
    go_home(endless(&mut phone, 4)).tap("home.tiles").tap("mode.zen");
    assert_eq!(phone.label("setup.best"), "No record with these settings");
    assert_eq!(value(go_home(&mut phone), "home.tiles"), "Best 4 points · Endless");
    phone.tap("home.tiles").tap("mode.song").tap("setup.song").tap("song.shuffle").tap("back");
    assert_eq!(phone.label("setup.best"), "Each song has its own record");
}

#[test]
fn a_first_run_that_ends_at_once_is_not_celebrated() {
    let mut phone = Phone::new(1);
    assert!(!endless(&mut phone, 5).has("results.best"));
    let (mut phone, mut bot) = crate::simon::bot::ready("classic", &[]);
    bot.reach(&mut phone, 1);
    let pad = format!("pad.{}", (bot.due(&phone) + 1) % 4);
    assert!(!phone.tap(&pad).results().has("results.best"));
    assert_eq!(phone.label("results.comparison"), "Score once to set a record");
    assert_eq!(
        phone.tap("results.exit").tap("home.scores").tap("scores.simon").label("scores.none"),
        "Score once to set a record"
    );
}

#[test]
fn practice_is_neither_won_nor_starred() {
    let mut phone = tiles::bot::ready("song", &["practice.on"]);
    tiles::bot::finish(&mut phone);
    assert_eq!(phone.results().label("title"), "Practice over");
    assert!(!phone.has("results.stars") && !phone.has("results.best"));
}

#[test]
fn resetting_one_game_keeps_the_streak() {
    let mut phone = Phone::new(1);
    for date in ["date 2026-11-01", "date 2026-11-02"] {
        go_home(&mut phone).send(date).tap("home.daily").tap("daily.simon");
        crate::daily::reach(&mut phone, crate::daily::BRONZE);
    }
    go_home(&mut phone)
        .tap("home.scores")
        .tap("scores.simon")
        .tap("settings.reset_simon")
        .tap("confirm.yes");
    assert_eq!(value(go_home(&mut phone).tap("home.daily"), "daily.figure.0"), "2");
}

#[test]
fn every_screen_on_the_way_to_a_game_shows_that_the_sound_is_off() {
    let mut phone = Phone::new(1);
    assert!(!phone.has("sound.off"));
    assert!(go_home(phone.tap("home.settings").tap("settings.sound")).has("sound.off"));
    assert!(phone.tap("home.simon").has("sound.off") && phone.tap("setup.play").has("play.muted"));
    assert_eq!(go_home(&mut phone).tap("sound.off").state["muted"], false);
}

#[test]
fn the_score_counts_up_to_its_true_figure_with_ticks() {
    let mut phone = Phone::new(1);
    let drawn = |phone: &mut Phone| {
        phone.send("texts").state["texts"]
            .as_array()
            .unwrap()
            .iter()
            .any(|line| line["text"] == "4.80" && line["size"].as_f64() > Some(30.0))
    };
    assert!(!drawn(classic(&mut phone, 200)) && drawn(phone.wait(300)));
    assert!(phone.effects().contains(&"sound:tally".into()));
}
