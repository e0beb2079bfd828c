//! The results and the shared text agree, and are true, for every kind of run and ending.

use crate::journey;
use crate::phone::{centre, Phone};
use crate::player::{self, go_home, shared, MODES};
use crate::simon;
use crate::tiles::bot;

/// Checks what holds for any results, and returns their headline.
#[track_caller]
fn headline(phone: &mut Phone) -> String {
    phone.wait(2000);
    let [title, run, score] =
        ["title", "results.run", "results.score"].map(|id| phone.label(id).to_owned());
    let is_good_news = ["You did it!", "You win!", "Stage cleared!"].contains(&&*title);
    assert!(!(is_good_news && phone.has("results.why")), "{title}");
    assert!(score.contains(char::is_alphabetic), "{score} has no unit");
    let text = shared(phone.tap("results.share"));
    assert!(text.contains(&run) && (text.contains(&score) || text.starts_with("Try")), "{text}");
    title
}

fn end(phone: &mut Phone) -> &mut Phone {
    phone.tap("play.pause").tap("paused.end").tap("confirm.yes")
}

#[test]
fn a_first_run_is_no_new_best_however_it_ends() {
    for (game, mode) in MODES {
        let mut phone = Phone::new(1);
        player::play(phone.start(game, mode, &[]), 2500);
        assert_eq!(headline(end(&mut phone)), "Run ended");
        assert!(!phone.has("results.best"));
        player::play(phone.tap("results.replay"), 1);
        player::lose(&mut phone);
        let title = headline(phone.results());
        assert!(title == "Game over" || mode == "pass" && title.starts_with("Player"), "{title}");
    }
}

#[test]
fn a_challenge_says_who_won_and_is_never_a_new_best() {
    let code = shared(player::classic(&mut Phone::new(1), 200).tap("results.share"));
    assert!(code.contains("faster"), "{code}");
    let mut phone = Phone::new(2);
    for (gap_ms, title) in
        [(300, "Your friend wins"), (250, "Your friend wins"), (200, "A draw"), (150, "You win!")]
    {
        go_home(&mut phone).send(&format!("clipboard {code}")).tap("home.challenge");
        while !player::is_over(&phone) {
            bot::tap_lowest(&mut phone).wait(gap_ms);
        }
        assert_eq!((&*headline(phone.results()), phone.has("results.best")), (title, false));
    }
    assert_eq!(phone.label("results.comparison"), "by 1.20 s");
}

#[test]
fn a_daily_run_and_a_stage_are_named_and_counted_in_their_own_terms() {
    let mut phone = Phone::new(1);
    player::play(phone.tap("home.daily").tap("daily.simon"), 3000);
    headline(end(&mut phone));
    assert!(phone.label("results.run").starts_with("Daily"));

    bot::play(go_home(&mut phone).tap("home.next"), 12);
    assert_eq!(phone.label("play.detail"), "");
    player::lose(&mut phone);
    assert_eq!(headline(phone.results()), "Stage cleared!");
    assert!(phone.label("results.next").starts_with("Next: Simon Says"));
    assert_eq!(headline(journey::lose_early(phone.tap("results.next"))), "Not this time");
    assert_eq!(phone.label("results.run"), "Stage 2 · Simon Says");
}

#[test]
fn a_song_that_was_not_finished_claims_no_percentage() {
    let mut phone = Phone::new(1);
    bot::keep_time(phone.start("tiles", "song", &[]), 9, |_| 0);
    phone.wait(6000).results();
    assert_eq!(phone.label("results.accuracy"), "9 of 12 in time");
}

#[test]
fn ending_a_run_that_sets_no_record_promises_no_score() {
    let (mut phone, mut bot) = simon::bot::ready("classic", &[]);
    bot.reach(&mut phone, 3);
    phone.tap("play.pause").tap("paused.help").until("play").tap("play.pause").tap("paused.end");
    assert_eq!(phone.label("confirm.detail"), "It stops where it stands, and sets no record.");
}

#[test]
fn pressing_on_after_a_slip_in_simon_leaves_the_results_on_show() {
    let (mut phone, mut bot) = simon::bot::ready("classic", &[]);
    bot.reach(&mut phone, 3);
    let pads = [0, 1, 2, 3].map(|pad| centre(&phone.node(&format!("pad.{pad}"))["rect"]));
    bot.slip(&mut phone);
    for pad in pads.into_iter().cycle().take(12) {
        phone.wait(450).tap_at(pad);
    }
    assert_eq!(phone.screen(), "results");
    // Someone who has seen them may tap as fast as that.
    let again = centre(&phone.node("results.replay")["rect"]);
    phone.wait(700).tap("results.why").tap("back").wait(450).tap_at(again);
    assert_eq!(phone.phase(), "ready");
}

#[test]
fn a_grip_on_the_pads_while_the_phone_changes_hands_loses_nothing() {
    let (mut phone, mut bot) = simon::bot::ready("pass", &[]);
    bot.reach(&mut phone, 2);
    assert_eq!(phone.game()["passing"], true);
    let pads = [0, 1, 2, 3].map(|pad| centre(&phone.node(&format!("pad.{pad}"))["rect"]));
    for pad in pads {
        phone.finger("down", 1, pad).wait(900).finger("up", 1, pad);
    }
    phone.tap_at(pads[(bot.sequence[0] as usize + 1) % 4]);
    assert_eq!(phone.game()["passing"], true);
    bot.reach(&mut phone, 4);
    assert_eq!(phone.phase(), "playing");
}
