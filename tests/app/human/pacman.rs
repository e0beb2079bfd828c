//! A person at Pac-Man. Each swipe lands a reaction time after the look that decided it, so they
//! steer for where they will be by then, among ghosts that have moved on meanwhile. They mind only
//! ghosts that are near, overlook some, and now and then swipe the wrong way.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{is_in_play, median, Dice, Skill, JITTER_MS, REACTION_MS};
use crate::pacman::bot::{Board, FAR, WAYS};
use crate::pacman::endless::offer;
use crate::phone::Phone;

const GLANCE_MS: f64 = 70.0;
const READING_MS: u32 = 2000;
const SWIPE_DP: f64 = 44.0;
/// How often the eyes go round the ghosts.
const SURVEY_MS: f64 = 700.0;

/// By skill: within how many cells a ghost is minded, and how many cells of escape are thought out.
const SIGHT: [i32; 3] = [4, 7, 12];
const FORESIGHT: [i32; 3] = [2, 5, 8];
/// By skill: the chance that a survey overlooks a ghost, and that a swipe goes the wrong way.
const OVERLOOK: [f64; 3] = [0.3, 0.1, 0.02];
const WRONG_SWIPE: [f64; 3] = [0.08, 0.03, 0.01];
/// By skill: from how many cells away an edible ghost is worth a chase.
const APPETITE: [i32; 3] = [4, 8, 12];

pub struct Player {
    skill: Skill,
    dice: Dice,
    /// The swipes decided on, each with the time at which it lands, the soonest first.
    coming: Vec<(f64, &'static str)>,
    /// The last one that was made.
    swiped: (f64, &'static str),
    /// When the ghosts were last surveyed, and which were noticed.
    survey: (f64, [bool; 4]),
    /// When the player and the first ghost were last seen, and where.
    seen: (f64, [(f64, f64); 2]),
    /// How fast each of the two seems to be.
    cells_a_ms: [f64; 2],
}

impl Player {
    pub fn new(skill: Skill, seed: u32) -> Player {
        Player {
            skill,
            dice: Dice::new(seed),
            coming: Vec::new(),
            swiped: (f64::MIN, "left"),
            survey: (f64::MIN, [true; 4]),
            seen: (0.0, Default::default()),
            cells_a_ms: [0.005; 2],
        }
    }

    /// Plays a run that is ready until it is over, or its clock reaches `until_ms`.
    pub fn play(&mut self, phone: &mut Phone, until_ms: u64) {
        while is_in_play(phone) && phone.count("time_ms") < until_ms {
            self.step(phone);
        }
    }

    /// One look, and up to 70 ms.
    pub fn step(&mut self, phone: &mut Phone) {
        if phone.phase() == "ready" {
            return self.swipe(phone, "left");
        }
        if phone.has("power.0") {
            let place = self.dice.below(offer(phone).len());
            return self.take(phone, place);
        }
        let now = phone.count("time_ms") as f64;
        self.look(phone.game(), now);
        match self.coming.first().copied().filter(|&(lands, _)| lands <= now + GLANCE_MS) {
            Some((lands, way)) => {
                self.swiped = self.coming.remove(0);
                if is_in_play(phone.wait((lands - now).max(1.0) as u32)) {
                    self.swipe(phone, way);
                }
            }
            None => _ = phone.wait(GLANCE_MS as u32),
        }
    }

    /// Reads the cards, and taps one.
    fn take(&mut self, phone: &mut Phone, place: usize) {
        self.coming.clear();
        phone.wait(READING_MS).tap(&format!("power.{place}"));
    }

    fn swipe(&mut self, phone: &mut Phone, meant: &str) {
        let mut way = WAYS.iter().position(|way| way.0 == meant).unwrap();
        if self.dice.happens(WRONG_SWIPE[self.skill as usize]) {
            way = (way + 1 + 2 * self.dice.below(2)) % 4;
        }
        let [x, y] = [WAYS[way].1, WAYS[way].2].map(|unit| SWIPE_DP * f64::from(unit));
        let (from, to) = ((160.0, 300.0), (160.0 + x, 300.0 + y));
        let (from, to) = (self.dice.scattered(from), self.dice.scattered(to));
        phone.finger("down", 0, from).finger("move", 0, to).finger("up", 0, to);
    }

    fn look(&mut self, game: &Value, now: f64) {
        let actors = [&game["player"], &game["ghosts"][0]];
        let at = actors.map(|actor| (actor["x"].as_f64().unwrap(), actor["y"].as_f64().unwrap()));
        let (then, was) = std::mem::replace(&mut self.seen, (now, at));
        for (i, least) in [0.004, 0.001].into_iter().enumerate() {
            let pace = ((at[i].0 - was[i].0).abs() + (at[i].1 - was[i].1).abs()) / (now - then);
            let is_telling = now - then > 40.0 && (i == 0 || actors[i]["state"] == "roaming");
            if is_telling && (least..0.012).contains(&pace) {
                self.cells_a_ms[i] += 0.2 * (pace - self.cells_a_ms[i]);
            }
        }
        if now - self.survey.0 >= SURVEY_MS {
            let overlook = OVERLOOK[self.skill as usize];
            self.survey = (now, [0; 4].map(|_| !self.dice.happens(overlook)));
        }
        let last = self.coming.last().unwrap_or(&self.swiped).0;
        if now + REACTION_MS < last + self.skill.touch_gap_ms() {
            return;
        }
        let mut board = Board::new(game);
        let (heading, wish) = self.foresee(&mut board, game, now);
        if let Some(way) = self.choose(&mut board, game, heading).filter(|&way| way != wish) {
            self.coming.push((self.dice.around(now + REACTION_MS, JITTER_MS).max(last), way));
        }
    }

    /// Moves the board's player to the first cell that a swipe decided now can still turn in, and
    /// returns its heading there, and the turn that will be waiting.
    fn foresee(&self, board: &mut Board, game: &Value, now: f64) -> (&'static str, &'static str) {
        let (mut heading, dx, dy) =
            *WAYS.iter().find(|way| game["player"]["dir"] == way.0).unwrap();
        let (x, y) = self.seen.1[0];
        let past = (x - x.round()) * f64::from(dx) + (y - y.round()) * f64::from(dy);
        let mut time = now - past / self.cells_a_ms[0];
        // A swipe that has had no effect for a second is given up on.
        let mut wish = if now - self.swiped.0 < 1000.0 { self.swiped.1 } else { heading };
        let mut coming = self.coming.iter().peekable();
        while time < now + REACTION_MS {
            let late = time + 0.5 / self.cells_a_ms[0];
            while let Some(&(_, way)) = coming.next_if(|(lands, _)| *lands <= late) {
                wish = way;
            }
            let exit = |way| board.exits(board.player).find(|exit| exit.0 == way);
            if let Some(next) = exit(wish).or(exit(heading)) {
                board.cells[board.player] = b' ';
                (heading, board.player) = next;
            }
            time += 1.0 / self.cells_a_ms[0];
        }
        (heading, coming.last().map_or(wish, |last| last.1))
    }

    /// The way to swipe for the next turn, if that is near enough to be asked for.
    fn choose(&self, board: &mut Board, game: &Value, heading: &str) -> Option<&'static str> {
        let way = self.best_way(board, game, heading);
        let onward = board.exits(board.player).find(|exit| exit.0 == heading);
        let Some((_, next)) = onward.filter(|_| way == heading) else { return Some(way) };
        // Going straight on here, so the turn in the next cell can be asked for early.
        let here = std::mem::replace(&mut board.player, next);
        board.cells[here] = b' ';
        let then = self.best_way(board, game, heading);
        Some(if board.exits(here).any(|exit| exit.0 == then) { way } else { then })
    }

    fn best_way(&self, board: &Board, game: &Value, heading: &str) -> &'static str {
        let skill = self.skill as usize;
        let near = board.spread([(board.player, 0)], |_, cells| cells <= 12);
        let is_safe_to_touch = game["scared_ms"].as_u64().unwrap() > 1200;
        let (mut to_threat, mut prey) = (vec![FAR; board.cells.len()], Vec::new());
        for (ghost, is_noticed) in game["ghosts"].as_array().unwrap().iter().zip(self.survey.1) {
            let cell = board.cell(ghost);
            match ghost["state"].as_str().unwrap() {
                "scared" if is_safe_to_touch => {
                    prey.extend((near[cell] <= APPETITE[skill]).then_some(cell))
                }
                "scared" | "roaming" if is_noticed && near[cell] <= SIGHT[skill] => {
                    // Ghosts hardly ever turn back.
                    let way = WAYS.iter().position(|way| ghost["dir"] == way.0).unwrap();
                    let behind = board.exits(cell).find(|exit| exit.0 == WAYS[(way + 2) % 4].0);
                    let reach = board.spread([(cell, 0)], |to, cells| {
                        cells <= FORESIGHT[skill] + 5 && behind.is_none_or(|exit| exit.1 != to)
                    });
                    to_threat.iter_mut().zip(reach).for_each(|(all, one)| *all = one.min(*all));
                }
                _ => {}
            }
        }
        let [own_pace, ghost_pace] = self.cells_a_ms;
        let ghost_goes = |cells| (REACTION_MS + f64::from(cells) / own_pace) * ghost_pace + 1.0;
        let aims = if prey.is_empty() { board.food(game) } else { prey };
        let merit = |&(way, next): &(&str, usize)| {
            let reach = board.spread([(next, 1)], |cell, cells| {
                let is_ahead_of_ghosts =
                    cells > FORESIGHT[skill] || ghost_goes(cells) < f64::from(to_threat[cell]);
                cell != board.player && is_ahead_of_ghosts
            });
            let room = reach.iter().filter(|&&cells| cells < FAR).max();
            let to_aim = aims.iter().map(|&cell| reach[cell]).min().unwrap_or(FAR);
            let room = room.map(|&cells| cells.min(FORESIGHT[skill] + 1));
            let to_aim = if room > Some(FORESIGHT[skill]) { to_aim } else { FAR };
            (room, -to_aim, to_threat[next].min(6), way == heading)
        };
        board.exits(board.player).max_by_key(merit).unwrap().0
    }
}

/// The frame rate changes no run, and long runs are quicker with few frames.
fn phone(seed: u32) -> Phone {
    Phone::with(&["--seed", &seed.to_string(), "--fps", "5"])
}

fn played(skill: Skill, seed: u32, mode: &str, choices: &[&str], until_ms: u64) -> Phone {
    let mut phone = phone(seed);
    Player::new(skill, seed).play(phone.start("pacman", mode, choices), until_ms);
    phone
}

#[test]
fn a_novice_lasts_45_seconds_at_the_median_in_the_first_run_offered() {
    let lasted = (0..11).map(|seed| {
        let mut phone = Phone::new(seed);
        Player::new(Skill::Novice, seed).play(phone.tap("home.pacman").tap("setup.play"), 45_000);
        phone.count("time_ms")
    });
    assert!(median(lasted) >= 45_000);
}

/// No bot's run of Endless comes near this.
const LONGEST_MS: u64 = 3_600_000;

/// Plays Endless until the first offer, or the end of the run.
fn at_first_offer(skill: Skill, seed: u32, speed: &str) -> (Player, Phone) {
    let (mut player, mut phone) = (Player::new(skill, seed), phone(seed));
    phone.start("pacman", "endless", &[speed]);
    while is_in_play(&phone) && !phone.has("power.0") {
        assert!(phone.count("time_ms") < LONGEST_MS);
        player.step(&mut phone);
    }
    (player, phone)
}

#[test]
fn a_novice_usually_clears_the_first_maze_of_endless_on_gentle() {
    let clears = |&seed: &u32| at_first_offer(Skill::Novice, seed, "speed.gentle").1.has("power.0");
    assert!((0..7).filter(clears).count() >= 5);
}

#[test]
fn an_average_run_of_endless_lasts_three_to_eight_minutes() {
    let lasted =
        (0..3).map(|seed| played(Skill::Average, seed, "endless", &[], 500_000).count("time_ms"));
    assert!((180_000..480_000).contains(&median(lasted)));
}

/// Each seed's run is played three times, once with each card of its first offer.
#[test]
#[ignore = "prints the figures of docs/pacman.md"]
fn powers() {
    let runs: u32 = std::env::var("RUNS").map_or(100, |runs| runs.parse().unwrap());
    let mut trials = BTreeMap::<String, Vec<(bool, u64, u64)>>::new();
    for seed in 0..runs {
        let ends = Vec::from_iter((0..3).map_while(|place| {
            let (mut player, mut phone) = at_first_offer(Skill::Average, seed, "speed.normal");
            let power = offer(&phone).get(place)?.clone();
            player.take(&mut phone, place);
            player.play(&mut phone, LONGEST_MS);
            Some((power, phone.count("score"), phone.count("time_ms")))
        }));
        let best = ends.iter().map(|end| end.1).max();
        for (power, score, ms) in ends {
            trials.entry(power).or_default().push((Some(score) == best, score, ms));
        }
    }
    for (power, trials) in &trials {
        let best = trials.iter().filter(|trial| trial.0).count();
        let (score, ms) =
            (median(trials.iter().map(|it| it.1)), median(trials.iter().map(|it| it.2)));
        println!("{power}: best in {best} of {}, {score} points, {} s", trials.len(), ms / 1000);
    }
}

#[test]
#[ignore = "prints the figures of docs/pacman.md"]
fn figures() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let runs: u32 = std::env::var("RUNS").map_or(21, |runs| runs.parse().unwrap());
    for mode in ["original", "arcade", "rush", "endless"] {
        for (speed, skill) in
            ["speed.gentle", "speed.normal"].iter().flat_map(|s| Skill::ALL.map(|k| (s, k)))
        {
            let name = format!("{mode} {speed} {skill:?}");
            if !name.contains(&only) {
                continue;
            }
            let until_ms = if mode == "endless" { LONGEST_MS } else { 240_000 };
            let ends = (0..runs).map(|seed| played(skill, seed, mode, &[speed], until_ms));
            let ends = Vec::from_iter(ends);
            let [ms, score, level] = ["time_ms", "score", "level"]
                .map(|key| median(ends.iter().map(|phone| phone.count(key))));
            let wins = ends.iter().filter(|phone| phone.phase() == "won").count();
            let cleared = ends.iter().filter(|phone| phone.count("level") > 1).count();
            println!(
                "{name}: {} s, {score} points, level {level}, {wins} wins, {cleared} past level 1",
                ms / 1000
            );
        }
    }
}
