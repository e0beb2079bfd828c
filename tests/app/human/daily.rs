//! People at the daily runs. The medals' marks are set against these figures.

use super::{is_in_play, median, pacman, simon, tiles, Skill};
use crate::daily::{date, medal};
use crate::phone::Phone;
use crate::player::value;

/// Each game, with the number of days after which its set-ups come round again.
const ROUNDS: [(&str, u32); 3] = [("tiles", 13), ("simon", 9), ("pacman", 8)];
/// A try that lasts longer than this is ended where it stands.
const LONGEST_MS: u64 = 300_000;

/// One try at a game's run of that day, which ends on its results.
fn attempt(game: &str, day: u32, skill: Skill) -> Phone {
    let mut phone = Phone::with(&["--seed", "1", "--fps", "30"]);
    phone.send(&date(day)).tap("home.daily").tap(&format!("daily.{game}"));
    let mut tiles = tiles::Human::new(skill, day);
    let (mut simon, mut pacman) = (simon::Player::new(skill, day), pacman::Player::new(skill, day));
    while is_in_play(&phone) && phone.count("time_ms") < LONGEST_MS {
        match game {
            "tiles" => tiles.step(&mut phone),
            "simon" => simon.step(&mut phone),
            _ => pacman.step(&mut phone),
        }
    }
    if is_in_play(&phone) {
        phone.tap("play.pause").tap("paused.end").tap("confirm.yes");
    }
    phone.results();
    phone
}

#[test]
fn a_novice_keeps_a_streak_for_a_week_with_one_try_at_each_run() {
    for day in 0..7 {
        let wins = |game| medal(&attempt(game, day, Skill::Novice)) > 0;
        assert!(["simon", "tiles", "pacman"].into_iter().any(wins), "{}", date(day));
    }
}

/// What the run is ranked by. A race that was lost is slower than any other.
fn result(phone: &Phone) -> u64 {
    match (phone.game()["kind"].as_str(), phone.game()["mode"].as_str()) {
        (Some("tiles"), Some("classic")) if phone.phase() == "lost" => LONGEST_MS,
        (Some("tiles"), Some("classic")) => phone.count("time_ms"),
        (Some("tiles"), Some("zen")) => phone.count("hits"),
        _ => phone.count("score"),
    }
}

#[test]
#[ignore = "prints the figures of docs/daily.md"]
fn figures() {
    const DAYS: u32 = 11;
    let only = std::env::var("ONLY").unwrap_or_default();
    for (game, round) in ROUNDS.into_iter().filter(|(game, _)| game.contains(&only)) {
        let mut medals = [[0; 3]; 3];
        for first in 0..round {
            let mut phone = Phone::new(1);
            phone.send(&date(first)).tap("home.daily");
            println!("{}", value(&phone, &format!("daily.{game}")));
            for skill in Skill::ALL {
                let ends = (0..DAYS).map(|n| attempt(game, first + n * round, skill));
                let (results, won): (Vec<_>, Vec<_>) =
                    ends.map(|phone| (result(&phone), medal(&phone))).unzip();
                let middle = median(results.clone());
                println!("  {skill:?}: median {middle} of {results:?}, medals {won:?}");
                let reached = won.into_iter().flat_map(|best| 0..best);
                reached.for_each(|medal| medals[skill as usize][medal] += 1);
            }
        }
        let shares = medals.map(|counts| counts.map(|count| 100 * count / (round * DAYS)));
        println!("{game}: percent with at least bronze, silver and gold, by skill: {shares:?}");
    }
}
