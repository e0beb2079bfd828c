//! A run as text, and what messengers and people do to it.

use super::{code_in, end, paste, share, tap_blocks};
use crate::human::{self, is_in_play, Dice, Skill};
use crate::phone::Phone;
use crate::player::{self, classic, go_home};
use crate::tiles::bot;
use crate::tiles::tunes::{self, Tune};

/// A link has this many more letters than the text of a build that knows no address.
const ADDRESS: usize = "https://someone.github.io/thumbcade/#".len();

fn sent(gap_ms: u32) -> String {
    share(classic(&mut Phone::new(1), gap_ms))
}

#[track_caller]
fn assert_holds_a_run_within(message: &str, letters: usize, friend: &mut Phone) {
    let length = message.chars().count() + ADDRESS;
    println!("{length} letters: {}", &message[..message.find("TC1").unwrap()]);
    assert!(length <= letters, "{length}: {message}");
    assert!(paste(friend, message).game()["rival"].is_object(), "{message}");
}

fn with_name(seed: u32) -> Phone {
    let mut phone = Phone::with(&["--seed", &seed.to_string(), "--fps", "30"]);
    phone
        .tap("home.settings")
        .tap("settings.name")
        .send("type Александра Иванова")
        .tap("rename.save");
    go_home(&mut phone);
    phone
}

/// Three minutes of notes that are one, two or four quarters of a beat long.
fn long_song(beat_ms: u32) -> Tune {
    let (mut dice, mut notes, mut quarters) = (Dice::new(1), Vec::new(), 0);
    while quarters * beat_ms / 4 < 180_000 {
        let length = [1, 1, 1, 2, 2, 4][dice.below(6)];
        notes.push((66 + dice.below(14) as u8, 24 * length));
        quarters += length;
    }
    Tune::of(beat_ms, &notes)
}

#[test]
fn fifty_blocks_fit_in_500_letters() {
    let mut phone = with_name(1);
    let mut dice = Dice::new(1);
    phone.start("tiles", "classic", &[]);
    while is_in_play(&phone) {
        let gap_ms = 150 + dice.below(500) as u32;
        tap_blocks(phone.send(&format!("lag {}", dice.below(60))), 1, gap_ms);
    }
    assert_holds_a_run_within(&share(phone.send("lag 0").results()), 500, &mut phone);
}

#[test]
fn three_minutes_of_a_busy_song_fit_in_2000_letters() {
    let mut phone = with_name(1);
    let mut dice = Dice::new(1);
    tunes::start_with(&mut phone, &long_song(410), "song", &["level.expert"]);
    while is_in_play(&phone) {
        let (next, late_ms) = (phone.count("hits") + 1, dice.around(45.0, 30.0) as i64);
        bot::keep_time(phone.send(&format!("lag {}", 2 + dice.below(17))), next, |_| late_ms);
    }
    let message = share(phone.send("lag 0").results());
    println!("{} taps", phone.count("hits"));
    assert!(phone.count("hits") > 5 * 180 && phone.count("time_ms") > 179_000, "{}", phone.game());
    assert_holds_a_run_within(&message, 2000, &mut phone);
}

#[test]
fn three_minutes_of_a_maze_fit_in_2000_letters() {
    let mut phone = with_name(1);
    human::pacman::Player::new(Skill::Expert, 1)
        .play(phone.start("pacman", "arcade", &["speed.gentle"]), 180_000);
    assert!(phone.count("time_ms") >= 180_000);
    assert_holds_a_run_within(&share(end(&mut phone)), 2000, &mut phone);
}

#[test]
fn a_longer_run_goes_as_its_score_and_name() {
    let (mut phone, mut dice) = (with_name(1), Dice::new(1));
    let mut simon = crate::simon::bot::Bot::default();
    simon.reach(phone.start("simon", "classic", &[]), 3);
    // Presses during the showing are harmless, and fill the log.
    for _ in 0..4 {
        simon.reach(&mut phone, 0);
        while phone.game()["turn"] == "repeat" {
            simon.step(&mut phone);
        }
        for _ in 0..1500 {
            phone.send(&format!("lag {}", dice.below(400)));
            crate::simon::bot::press(&mut phone, dice.below(4) as u64);
        }
        phone.send("lag 0");
    }
    let message = share(end(&mut phone));
    let mut friend = Phone::new(2);
    assert!(paste(&mut friend, &message).game()["rival"].is_null() && message.len() < 300);
    assert_eq!((friend.message(), friend.label("play.mode")), ("", "Beat level 6"));
}

#[test]
fn a_run_survives_being_wrapped_quoted_and_decorated() {
    let message = sent(200);
    let broken = |every: usize, with: &str| {
        let letters = Vec::from_iter(message.chars());
        Vec::from_iter(letters.chunks(every).map(String::from_iter)).join(with)
    };
    let wide =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    for text in [
        broken(30, " > "),
        broken(7, "\u{200b}"),
        broken(41, "-\u{ad} "),
        format!("[12:01] Ana: *_{message}_* Really good 10 times"),
        format!(
            "TC1-00G0S-CZACX-71C04-P15W0 <https://example.org/run1/#{}>.",
            &message[message.find("TC1").unwrap()..]
        ),
        message.chars().map(wide).collect(),
    ] {
        let mut phone = Phone::new(2);
        assert_eq!(paste(&mut phone, &text).message(), "", "{text}");
        assert_eq!(tap_blocks(&mut phone, 1, 1050).game()["rival"]["hits"], 6, "{text}");
    }
}

#[test]
fn a_run_that_is_cut_anywhere_falls_back_to_its_score_and_says_so() {
    let (message, mut phone) = (sent(200), Phone::new(2));
    let cuts = (message.find("RUN1").unwrap() + 4..message.len())
        .map(|end| format!("{}… more", &message[..end]));
    for text in cuts.chain([message.to_lowercase()]) {
        assert_eq!(
            phone.send(&format!("message {text}")).game()["rival"].is_null(),
            phone.message().contains("cut short")
        );
        // The last letters may be padding.
        assert!(phone.game()["rival"].is_null() || text.len() > message.len(), "{text}");
        assert_eq!(
            phone.tap("play.pause").tap("paused.resume").until("play").label("play.mode"),
            "Beat 4.80 s"
        );
    }
}

#[test]
fn an_edited_score_does_not_pass() {
    let (honest, faster) = (sent(200), sent(100));
    let mut phone = Phone::new(2);
    paste(&mut phone, &honest.replace(code_in(&honest), code_in(&faster)));
    assert_eq!(phone.label("play.mode"), "Beat 4.80 s");
    assert!(phone.message().contains("does not match"));
}

#[test]
fn a_run_from_earlier_rules_falls_back_to_its_score_and_says_so() {
    let (message, mut phone) = (sent(200), Phone::new(2));
    paste(&mut phone, &message.replace(code_in(&message), "TC1-00G14-V554C-HBR04-P19RQ"));
    assert!(phone.message().contains("other rules") && phone.game()["rival"].is_null());
    assert_eq!(phone.label("play.mode"), "Beat 4.80 s");
}

#[test]
fn a_name_stays_plain_text_and_short() {
    for (typed, shown) in [
        ("<b>{ $x }%s\"\\", "<b>{ $x }%s\"\\"),
        ("  \u{202e}Ana\tMaría de la Cruz y Borbón", "AnaMaría de la C"),
        ("TC1-RUN1- 👩‍👩‍👧", "TC1-RUN1- 👩‍👩‍👧"),
    ] {
        let mut sender = Phone::new(1);
        classic(&mut sender, 200).tap("results.name").send(&format!("clipboard {typed}"));
        let message = share(sender.tap("rename.paste").tap("rename.save"));
        let mut friend = Phone::new(2);
        tap_blocks(paste(&mut friend, &message), 25, 300).results();
        assert_eq!(friend.label("title"), format!("{shown} wins"));
    }
}

#[test]
fn text_past_the_limit_is_refused() {
    let (message, mut phone) = (sent(200), Phone::new(2));
    let padded =
        |bytes: usize| format!("message {message} {}", "x".repeat(bytes - message.len() - 1));
    assert!(phone.send(&padded(100_001)).message().contains("too long"));
    assert!(phone.send(&padded(100_000)).game()["rival"].is_object());
}

#[test]
fn any_change_to_a_message_gives_its_run_its_score_or_a_refusal() {
    let (message, mut dice, mut phone) = (sent(200), Dice::new(1), Phone::new(2));
    for _ in 0..400 {
        let mut letters = Vec::from_iter(message[message.find("TC1").unwrap()..].chars());
        for _ in 0..=dice.below(3) {
            let (place, other) = (dice.below(letters.len()), dice.below(letters.len()));
            match dice.below(4) {
                0 => _ = letters.remove(place),
                1 => letters.swap(place, other),
                2 => letters.insert(place, letters[other]),
                _ => letters[place] = char::from_u32(33 + dice.below(400) as u32).unwrap(),
            }
        }
        let text = String::from_iter(letters);
        match phone.send(&format!("message {text}")).screen() {
            "play" => assert_eq!(phone.label("play.mode"), "Beat 4.80 s", "{text}"),
            _ => assert_ne!(phone.message(), "", "{text}"),
        }
    }
}

/// Each line is what there is to beat, and a run of `session::log::RULES` 1. The browser's and Android's
/// tests play them too.
const RELEASED_RUNS: &str = "tests/fixtures/runs-1.tsv";

#[test]
fn the_runs_of_the_first_rules_still_come_to_their_scores() {
    let mut phone = Phone::new(1);
    for line in std::fs::read_to_string(RELEASED_RUNS).unwrap().lines() {
        let (to_beat, run) = line.split_once('\t').unwrap();
        paste(&mut phone, run);
        assert_eq!((phone.message(), phone.label("play.mode")), ("", to_beat));
        assert!(phone.game()["rival"].is_object());
    }
}

#[test]
#[ignore = "for a new number of the rules"]
fn write_runs() {
    let lines = player::MODES.into_iter().chain([("pacman", "rush"), ("pacman", "endless")]).map(
        |(game, mode)| {
            let mut phone = with_name(1);
            player::play(phone.start(game, mode, &[]).send("lag 11"), 2000);
            // Long enough to choose a power.
            let ms = if (game, mode) == ("pacman", "endless") { 150_000 } else { 28_000 };
            player::play(phone.tap("play.pause").tap("paused.resume").until("play"), ms);
            let message = share(end(&mut phone));
            let run = &message[message.find("TC1").unwrap()..];
            format!("{}\t{run}\n", paste(&mut phone, run).label("play.mode"))
        },
    );
    std::fs::write(RELEASED_RUNS, String::from_iter(lines)).unwrap();
}
