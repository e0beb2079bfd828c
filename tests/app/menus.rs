//! Getting about: Back, buttons, scrolling, settings and the results.

use crate::phone::{centre, rect, Phone};
use crate::player::{self, classic, endless, go_home, runs, value};
use crate::tiles;

#[test]
fn a_game_is_two_taps_from_home_in_the_mode_last_chosen() {
    let dir = tempfile::tempdir().unwrap();
    Phone::keeping(dir.path(), 1).tap("home.tiles").tap("mode.zen").tap("option.time.15");
    let mut phone = Phone::keeping(dir.path(), 1);
    assert_eq!(value(phone.tap("home.tiles"), "option.time.15"), "on");
    assert_eq!(phone.tap("setup.play").game()["mode"], "zen");
    assert_eq!(phone.phase(), "ready");
}

#[test]
fn back_steps_through_the_screens_and_leaves_only_from_home() {
    let mut phone = Phone::new(1);
    phone.tap("home.settings").tap("settings.about").send("back").tap("settings.reset");
    assert!(!phone.has("theme.mono") && phone.has("confirm.no"));
    assert_eq!(phone.send("back").screen(), "settings");
    assert_eq!(phone.node("settings.reset")["visible"], true);
    player::play(phone.send("back").start("tiles", "endless", &[]), 500);
    for screen in ["paused", "home"] {
        assert_eq!(phone.send("back").screen(), screen);
    }
    assert!(phone.has("home.continue") && !phone.effects().contains(&"leave".into()));
    assert_eq!(phone.send("back").effects(), ["leave"]);
}

#[test]
fn a_press_that_slides_off_or_is_cancelled_does_nothing() {
    let mut phone = Phone::new(1);
    let (x, y) = centre(&phone.node("home.settings")["rect"]);
    phone.finger("down", 1, (x, y)).finger("move", 1, (x - 150.0, y)).finger("up", 1, (x, y));
    phone.finger("down", 1, (x, y)).send("cancel 1").finger("up", 1, (x, y));
    assert_eq!(phone.screen(), "home");
    // A thumb that rolls a little still presses, while another rests on the screen.
    phone.finger("down", 2, (2.0, 2.0)).finger("down", 1, (x, y));
    assert_eq!(phone.finger("up", 1, (x + 5.0, y + 5.0)).screen(), "settings");
}

#[test]
fn a_drag_scrolls_without_pressing_and_a_fling_glides_to_rest() {
    let mut phone = Phone::new(1);
    let top = |phone: &Phone| rect(&phone.node("settings.sound")["rect"])[1];
    let (x, y) = centre(&phone.tap("home.settings").wait(500).node("settings.sound")["rect"]);
    let start = top(&phone);
    phone.finger("down", 0, (x, y));
    for step in 1..=10 {
        phone.wait(10).finger("move", 0, (x, y - 8.0 * f64::from(step)));
    }
    let dragged = top(phone.finger("up", 0, (x, y - 80.0)));
    assert_eq!((start - dragged, &phone.state["muted"]), (72.0, &false.into()));
    assert!(top(phone.wait(3000)) < dragged - 200.0);
    assert_eq!(phone.state["moving"], false);
    assert_eq!(top(phone.send("wheel -9000")), start);
}

#[test]
fn every_screen_comes_to_rest_and_only_play_keeps_the_display_on() {
    let mut phone = Phone::new(1);
    let rests = |phone: &mut Phone| {
        let state = &phone.wait(13_000).state;
        assert!(
            state["moving"] == false && state["screen_kept_on"] == false,
            "{}",
            state["screen"]
        );
    };
    for node in ["home.tiles", "home.scores", "home.settings", "home.daily", "home.challenge"] {
        assert_eq!(go_home(&mut phone).tap(node).state["moving"], true);
        rests(&mut phone);
    }
    rests(endless(go_home(&mut phone), 5));
    player::play(phone.tap("results.replay"), 300);
    assert_eq!(phone.state["screen_kept_on"], true);
    rests(phone.tap("play.pause"));
}

#[test]
fn a_late_tap_cannot_dismiss_the_results_but_one_within_a_second_plays_again() {
    for (game, mode) in player::GAMES {
        let mut phone = Phone::new(2);
        player::play(phone.start(game, mode, &[]), 500);
        player::lose(&mut phone);
        let button = centre(&phone.wait(750).node("results.replay")["rect"]);
        let exit = centre(&phone.node("results.exit")["rect"]);
        phone.tap_at(exit).finger("down", 1, button).wait(240).finger("up", 1, button);
        assert_eq!(phone.screen(), "results");
        assert_eq!(phone.tap("results.replay").phase(), "ready");
    }
}

#[test]
fn results_compare_the_run_with_the_best() {
    let mut phone = Phone::new(1);
    assert_eq!(classic(&mut phone, 200).label("results.score"), "4.80 s");
    assert_eq!(phone.label("results.comparison"), "Your first record here");
    for (gap_ms, comparison, is_best) in [
        (250, "1.20 s off your best of 4.80 s", false),
        (200, "Equals your best", false),
        (150, "1.20 s faster than before", true),
    ] {
        classic(phone.tap("results.exit"), gap_ms);
        assert_eq!(
            (phone.label("results.comparison"), phone.has("results.best")),
            (comparison, is_best)
        );
    }
    assert_eq!(phone.label("results.chart"), "Last 4 runs");
    assert_eq!(value(phone.tap("results.exit"), "home.tiles"), "Best 3.60 s · Classic");
}

#[test]
fn the_top_ten_keeps_the_best_with_their_dates_and_each_setting_has_its_own() {
    let mut phone = Phone::new(1);
    for day in 1..=12 {
        classic(phone.send(&format!("date 2027-05-{day}")), 150 + day * 7 % 12 * 10)
            .tap("results.exit");
    }
    endless(&mut phone, 3).tap("results.exit").tap("home.scores").tap("scores.tiles");
    assert!(phone.has("scores.top.1") && !phone.has("scores.top.2"));
    assert_eq!(value(&phone, "scores.total.0"), "13");
    phone.tap("scores.board").tap("board.1");
    assert_eq!(phone.label("scores.top.1"), "#1  ·  12 May 2027");
    assert_eq!(value(&phone, "scores.top.1"), "3.60 s");
    assert_eq!(value(&phone, "scores.top.10"), "5.76 s");
    assert!(!phone.has("scores.top.11"));
    go_home(&mut phone).tap("home.tiles").tap("mode.classic").tap("option.speed.fast");
    assert_eq!(phone.label("setup.best"), "No record with these settings");
}

#[test]
fn only_a_confirmed_reset_lowers_a_record() {
    let mut phone = Phone::new(1);
    player::play(endless(&mut phone, 3).tap("results.exit").start("simon", "classic", &[]), 500);
    player::lose(&mut phone);
    phone.results().tap("results.exit").tap("home.settings");
    assert_eq!(runs(phone.tap("settings.reset").tap("confirm.no")), 2);
    assert_eq!(
        runs(
            go_home(&mut phone)
                .tap("home.scores")
                .tap("scores.simon")
                .tap("settings.reset_simon")
                .tap("confirm.yes")
        ),
        1
    );
    assert_ne!(value(go_home(&mut phone), "home.tiles"), "No record yet");
    assert_eq!(runs(phone.tap("home.settings").tap("settings.reset").tap("confirm.yes")), 0);
    assert_eq!(value(go_home(&mut phone), "home.tiles"), "No record yet");
}

#[test]
fn the_switches_silence_sound_and_vibration_and_change_no_score() {
    let play = |switches: &[&str]| {
        let mut phone = Phone::new(1);
        phone.tap("home.settings");
        for switch in switches {
            phone.tap(switch);
        }
        go_home(&mut phone).effects();
        let effects = endless(&mut phone, 12).effects();
        let heard = effects.iter().any(|effect| effect != "vibrate");
        (heard, effects.contains(&"vibrate".into()), phone.count("score"))
    };
    let (heard, felt, score) = play(&[]);
    assert!(heard && felt);
    assert_eq!(play(&["settings.sound"]), (false, true, score));
    assert_eq!(play(&["settings.vibration"]), (true, false, score));
}

#[test]
fn the_automatic_theme_follows_the_system_and_a_chosen_one_does_not() {
    let mut phone = Phone::new(1);
    assert_eq!(phone.send("system dark on").state["theme"], "mono");
    assert_eq!(phone.tap("home.settings").tap("theme.auto").state["theme"], "night");
    assert_eq!(phone.send("system dark off").state["theme"], "mono");
    assert_eq!(phone.tap("theme.colorful").send("system dark on").state["theme"], "colorful");
    assert_eq!(phone.tap("theme.auto").state["theme"], "night");
    assert_eq!(phone.tap("theme.auto").state["theme"], "colorful");
}

#[test]
fn reduce_motion_stills_the_start_screen_and_the_results() {
    for switch in ["tap settings.reduce_motion", "system reduce_motion on"] {
        let mut phone = Phone::new(1);
        go_home(phone.tap("home.settings").send(switch));
        assert_eq!(phone.tap("home.pacman").state["moving"], false);
        assert_eq!(endless(go_home(&mut phone), 3).state["moving"], false);
    }
}

#[test]
fn the_replay_of_a_loss_is_slow_silent_and_changes_nothing() {
    let mut phone = Phone::new(1);
    let game = endless(&mut phone, 20).game().clone();
    phone.effects();
    assert_eq!(phone.tap("results.why").wait(7000).state["moving"], true);
    assert_eq!(phone.wait(1000).state["moving"], false);
    assert_eq!(phone.tap("back").game(), &game);
    assert_eq!((phone.effects(), runs(&phone)), (vec!["sound:button".into(); 2], 1));
    assert!(!classic(phone.tap("results.exit"), 200).has("results.why"));
}

#[test]
fn the_keyboard_gets_from_home_into_a_game_and_pauses_it() {
    let mut phone = Phone::new(1);
    phone.send("key down").send("key enter").send("key enter");
    let lane = tiles::bot::lane(&tiles::bot::blocks(&phone)[0]) as usize;
    phone.send(&format!("key {}", ["left", "down", "up", "right"][lane]));
    assert_eq!(phone.count("hits"), 1);
    assert_eq!(phone.send("key enter").screen(), "paused");
}

#[test]
fn a_double_tap_on_reset_does_not_answer_its_own_question() {
    let mut phone = Phone::new(1);
    go_home(endless(&mut phone, 3)).tap("home.settings").tap("settings.reset");
    let yes = centre(&phone.node("confirm.yes")["rect"]);
    phone.tap("confirm.no").tap_at(yes).wait(150).tap_at(yes);
    assert_eq!((runs(&phone), phone.has("confirm.yes")), (1, true));
    assert_eq!(runs(phone.wait(400).tap_at(yes)), 0);
}

#[test]
fn a_run_left_waiting_lets_the_display_sleep() {
    let mut phone = Phone::new(1);
    phone.start("simon", "classic", &[]).tap("pad.0");
    assert_eq!(phone.wait(179_000).state["screen_kept_on"], true);
    assert_eq!(phone.wait(2000).state["screen_kept_on"], false);
    assert_eq!(phone.tap_at((180.0, 100.0)).state["screen_kept_on"], true);
}

#[test]
fn the_start_screen_moves_for_a_player_who_came_by_keyboard() {
    let mut phone = Phone::new(1);
    (0..5).fold(&mut phone, |phone, _| phone.send("key down")).send("key enter").wait(1000);
    assert_eq!((phone.screen(), &phone.state["moving"]), ("setup", &true.into()));
}

#[test]
fn words_agree_with_their_figures() {
    let (mut phone, mut bot) = crate::simon::bot::ready("classic", &[]);
    bot.reach(&mut phone, 3);
    player::lose(&mut phone);
    go_home(phone.results());
    assert_eq!(value(&phone, "home.simon"), "Best level 2 · Classic");
    assert_eq!(phone.tap("home.scores").tap("scores.simon").label("scores.total.0"), "run");
}

#[test]
fn the_words_of_the_new_best_badge_grow_with_it() {
    let mut phone = Phone::new(1);
    tiles::bot::play(endless(&mut phone, 3).tap("results.replay"), 40);
    player::lose(&mut phone);
    let [early, late] = [710, 1000].map(|ms| {
        let texts = phone.wait(ms).send("texts").state["texts"].as_array().unwrap();
        rect(&texts.iter().find(|line| line["text"] == "New best").unwrap()["rect"])[2]
    });
    assert!(early < 0.8 * late, "{early} {late}");
}
