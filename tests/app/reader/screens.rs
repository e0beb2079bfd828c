//! What is drawn without words has words for a reader.

use super::{activate, item, items, labels, listening, spoken};
use crate::phone::Phone;
use crate::player::{self, go_home};
use crate::{files, tiles};

#[track_caller]
fn value<'a>(phone: &'a Phone, label: &str, kind: &str) -> &'a str {
    item(phone, label, kind)["value"].as_str().unwrap()
}

/// Checks the screen, and every one that a button leads to without starting a run.
fn walk(phone: &mut Phone, seen: &mut Vec<String>) {
    let (screen, all) = (phone.screen().to_owned(), items(phone));
    assert!(all.iter().any(|item| item["kind"] == "heading"), "{screen} has no title");
    for item in all {
        let label = item["label"].as_str().unwrap();
        assert!(!label.trim().is_empty(), "{screen} {item}");
        assert!(item["value"] != "on" && item["value"] != "off", "{screen} {item}");
    }
    let changes = all.windows(2).filter(|pair| pair[0]["scrolls"] != pair[1]["scrolls"]);
    assert!(changes.count() <= 2, "{screen} is read out of order");
    let buttons = phone.nodes().iter().filter(|node| node["role"] == "button");
    let ids: Vec<_> = buttons.map(|node| node["id"].as_str().unwrap().to_owned()).collect();
    let starts_or_leaves = |id: &str| {
        let runs =
            ["daily.tiles", "daily.simon", "daily.pacman", "home.next", "setup.play", "songs.play"];
        runs.contains(&id)
            || ["home.today", "back", "rename.save", "confirm.", "stage.", "board."]
                .iter()
                .any(|p| id.starts_with(p))
    };
    for id in ids.iter().filter(|id| !starts_or_leaves(id)) {
        if seen.contains(id) || !phone.has(id) {
            continue;
        }
        seen.push(id.clone());
        let label = phone.label(id).to_owned();
        if activate(phone, &[id]).screen() != screen || phone.has("confirm.no") {
            walk(phone, seen);
            phone.effects();
            assert_eq!(spoken(phone.send("back"))[0], format!("focus:{label}"));
        }
    }
}

#[test]
fn every_menu_has_a_title_and_labels_and_gives_the_focus_back() {
    let (mut phone, mut seen) = (listening(1), Vec::new());
    go_home(player::endless(&mut phone, 3));
    walk(&mut phone, &mut seen);
    for deep in ["settings.about", "daily.keypad", "setup.lesson", "scores.board", "home.journey"] {
        assert!(seen.contains(&deep.into()), "{deep}");
    }
}

#[test]
fn results_are_announced_once_and_their_charts_have_text() {
    let mut phone = listening(1);
    go_home(player::endless(&mut phone, 4));
    let said = spoken(player::endless(&mut phone, 2));
    let news = "announce:2 points. You tapped an empty space. ";
    assert!(said.last().unwrap().starts_with(news), "{said:?}");
    assert_eq!(value(&phone, "Last 2 runs", "image"), "Best 4, worst 2. Newest first: 2, 4");
    assert_eq!(spoken(activate(&mut phone, &["results.why", "back"]).wait(5000)).len(), 1);

    tiles::bot::keep_time(go_home(&mut phone).start("tiles", "song", &[]), 999, |_| 0);
    let hits = phone.count("hits");
    assert!(spoken(phone.results()).last().unwrap().starts_with("announce:3 stars. "));
    let counts = format!("Taps early: 0. In time: {hits}. Late: 0.");
    assert!(value(&phone, "100% in time", "image").starts_with(&counts));
    activate(go_home(&mut phone), &["home.tiles", "setup.song"]);
    let chosen =
        items(&phone).iter().find(|item| item["checked"] == true && item["value"] != "").unwrap();
    assert!(chosen["value"].as_str().unwrap().ends_with(" · 3 stars"));
}

#[test]
fn the_calendar_and_the_streak_have_text() {
    let mut phone = listening(1);
    for (date, level) in [("2027-03-03", 0), ("2027-03-04", 3), ("2027-03-05", 9)] {
        phone.send(&format!("date {date}")).tap("home.daily").tap("daily.simon");
        go_home(crate::daily::reach(&mut phone, level));
    }
    assert_eq!(value(&phone, "Daily", "button"), "Streak: 2");
    assert_eq!(
        value(phone.tap("home.daily"), "March 2027", "image"),
        "Days played, 3: 3, 4, 5 · Silver: 5 · Bronze: 4"
    );
}

#[test]
fn the_journey_is_read_from_its_first_stage_and_pages_upwards() {
    let mut phone = listening(1);
    assert!(spoken(activate(&mut phone, &["home.journey"]))[0].starts_with("focus:Stage 1 "));
    let scroll = &phone.state["reader"]["scroll"];
    assert!(scroll["forward"] == true && scroll["back"] == false);
    let stages = |phone: &Phone, game: &str| -> Vec<_> {
        let is_it = |label: &str| label.starts_with("Stage") && label.contains(game);
        items(phone).iter().filter(|item| is_it(item["label"].as_str().unwrap())).cloned().collect()
    };
    let warns = |stage: &serde_json::Value| stage["value"].as_str().unwrap().contains("sight");
    assert!(
        stages(&phone, "Pac-Man").iter().all(warns) && !stages(&phone, "Simon").iter().any(warns)
    );
    assert!(stages(phone.send("page forward").send("page forward"), "")[0]["shown"].is_null());
}

#[test]
fn typing_is_echoed_and_a_row_s_own_button_names_its_row() {
    let mut phone = listening(1);
    activate(&mut phone, &["home.daily", "daily.keypad", "key.W", "key.7"]);
    assert_eq!(spoken(&mut phone), ["announce:W 7"]);
    let dir = tempfile::tempdir().unwrap();
    let song = files::write(dir.path(), "Ours.mid", files::midi(&[60, 62, 64, 65]));
    files::pick(go_home(&mut phone).tap("home.tiles"), "setup.import_song", &song);
    assert!(labels(phone.tap("setup.song")).contains(&"Delete: Ours"));
    let edit = phone.id_starting("edit.");
    assert_eq!(value(phone.tap(&edit).wait(500), "Rename", "button"), "Ours");
}
