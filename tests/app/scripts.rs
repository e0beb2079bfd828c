//! The bots' play, written down as driver commands for docs/screenshots.sh and benches/run.sh to
//! replay. A script's first line is its flags, and its last is the reply that it should end on.

use std::path::PathBuf;
use std::process::Command;

use crate::phone::Phone;
use crate::player::{self, go_home};
use crate::recordings::made;
use crate::{journey, pacman, simon, tiles};

/// The busiest scenes of each game: its mode and its choices.
const BUSIEST: [(&str, &str, &[&str]); 6] = [
    ("tiles", "endless", &["speed.fast", "pattern.doubles"]),
    ("tiles", "song", &["level.expert"]),
    ("simon", "classic", &[]),
    ("pacman", "arcade", &["dpad.right"]),
    ("pacman", "rush", &[]),
    ("pacman", "endless", &[]),
];
/// One picture of the animation. docs/screenshots.sh plays them at this rate.
const FILM_STEP_MS: u64 = 40;
const FILM_MS: u64 = 3000;

struct Script {
    phone: Phone,
    flags: String,
    simon: simon::bot::Bot,
}

impl Script {
    fn new(flags: &str) -> Script {
        let mut phone = Phone::with(&flags.split(' ').collect::<Vec<_>>());
        phone.script = Some(Vec::new());
        phone.send("date 2027-03-14");
        Script { phone, flags: flags.into(), simon: Default::default() }
    }

    fn script(&mut self) -> &mut Vec<String> {
        self.phone.script.as_mut().unwrap()
    }

    fn elapsed_ms(&mut self) -> u64 {
        self.script().iter().filter_map(|line| wait_ms(line)).sum()
    }

    fn choose(&mut self, settings: &[&str]) {
        self.phone.tap("home.settings").wait(300);
        for setting in settings {
            self.phone.tap(setting).wait(100);
        }
        self.phone.send("back").wait(300);
    }

    fn start(&mut self, game: &str, mode: &str, choices: &[&str]) {
        self.phone.start(game, mode, choices).wait(300);
        self.simon = Default::default();
    }

    /// The bot plays until `is_done`, or the run is over.
    fn play(&mut self, is_done: impl Fn(&Phone) -> bool) {
        while matches!(self.phone.phase(), "ready" | "playing") && !is_done(&self.phone) {
            match self.phone.game()["kind"].as_str().unwrap() {
                "tiles" => tiles::bot::step(&mut self.phone),
                "pacman" => pacman::bot::step(&mut self.phone),
                _ => {
                    // Left to itself, this bot presses the whole sequence in no time.
                    if self.phone.game()["turn"] == "repeat" {
                        self.phone.wait(280);
                    }
                    self.simon.step(&mut self.phone);
                }
            }
        }
    }

    fn play_until(&mut self, ms: u64) {
        self.play(|phone| phone.count("time_ms") >= ms);
    }

    /// Stops trying, and waits for the results.
    fn lose(&mut self) {
        if self.phone.game()["kind"] == "simon" {
            self.simon.slip(&mut self.phone);
        }
        while self.phone.phase() == "playing" {
            if self.phone.wait(500).has("power.0") {
                self.phone.tap("power.0");
            }
        }
        self.phone.results();
    }

    /// One run of each scene, with a pause and its save in the middle.
    fn round(&mut self, run_ms: u64) {
        for (game, mode, choices) in BUSIEST {
            self.start(game, mode, choices);
            self.play_until(run_ms / 2);
            if self.phone.phase() == "playing" {
                self.phone.tap("play.pause").wait(500);
                self.phone.tap("paused.resume").until("play");
                self.simon = Default::default();
            }
            self.play_until(run_ms);
            self.lose();
            self.phone.wait(2000).tap("results.exit").wait(300);
        }
    }

    fn shot(&mut self, name: &str) {
        self.script().push(format!("shot {name}.png"));
    }

    /// Plays on, with a shot at every step of the film.
    fn film(&mut self, name: &str) {
        let (from, end) = (self.script().len(), self.phone.count("time_ms") + FILM_MS);
        self.play_until(end);
        assert_eq!(self.phone.phase(), "playing");
        let mut now = 0;
        for line in self.script().split_off(from) {
            let Some(end) = wait_ms(&line).map(|ms| now + ms) else {
                self.script().push(line);
                continue;
            };
            while now < end {
                if now % FILM_STEP_MS == 0 && now < FILM_MS {
                    self.shot(&format!("{name}-{:03}", now / FILM_STEP_MS));
                }
                let step = (end - now).min(FILM_STEP_MS - now % FILM_STEP_MS);
                self.script().push(format!("wait {step}"));
                now += step;
            }
        }
    }

    fn write(mut self, name: &str) {
        let commands = self.script().join("\n");
        let text = format!("{}\n{commands}\n{}\n", self.flags, self.phone.state);
        std::fs::write(folder().join(name), text).unwrap();
    }
}

fn folder() -> PathBuf {
    std::env::var_os("SCRIPT_DIR").expect("a folder to write to").into()
}

fn wait_ms(command: &str) -> Option<u64> {
    command.strip_prefix("wait ")?.parse().ok()
}

#[test]
#[ignore = "run by benches/run.sh"]
fn for_the_benchmarks() {
    let mut games = Script::new("--seed 1 --fps 120");
    games.choose(&["theme.night", "background.stars"]);
    games.phone.tap("home.tiles").tap("setup.song").tap("song.maple-leaf-rag").wait(300);
    games.phone.send("back").wait(300).send("back").wait(300);
    games.round(60_000);
    // Now each has a rival.
    games.round(60_000);
    games.write("games");

    let mut hour = Script::new("--seed 2 --fps 60");
    for theme in ["theme.mono", "theme.colorful", "theme.night"].iter().cycle() {
        hour.choose(&[theme]);
        hour.round(40_000);
        hour.phone.tap("home.scores").wait(1000).send("back");
        hour.phone.effects();
        if hour.elapsed_ms() >= 3_600_000 {
            break;
        }
    }
    hour.write("hour");
}

#[test]
#[ignore = "run by benches/run.sh"]
fn for_the_benchmarks_of_recordings() {
    let mut song = Script::new("--seed 1 --fps 60");
    tiles::bot::start(&mut song.phone, "maple-leaf-rag", "song", &["level.expert"]).wait(300);
    song.play(|_| false);
    let wav = folder().join("song.wav");
    let played = song.phone.script.take();
    song.phone.send(&format!("wav {}", wav.display()));
    song.phone.script = played;
    song.write("song");

    // What the bot has just played, over and over, as people's MP3s are encoded.
    for seconds in ["10", "60", "240", "900"] {
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args(["-v", "error", "-stream_loop", "-1", "-i"]).arg(&wav);
        ffmpeg.args(["-t", seconds, "-ar", "44100", "-ac", "2", "-b:a", "192k"]);
        assert!(ffmpeg.arg(folder().join(format!("{seconds}.mp3"))).status().unwrap().success());
    }

    let mut long = Script::new("--seed 1 --fps 60");
    let open = format!("open {}", folder().join("900.mp3").display());
    long.phone.send(&open).wait(5000);
    long.phone.tap("option.level.expert").wait(300).tap("setup.play").wait(500);
    made::play(&mut long.phone, u64::MAX);
    assert_eq!(long.phone.phase(), "won");
    long.write("recording");
}

#[test]
#[ignore = "run by docs/screenshots.sh"]
fn for_the_screenshots() {
    let mut stills = Script::new("--seed 3 --density 1.5");
    // The first stages, of which a few fall short of the last star.
    for stage in 0..10 {
        stills.phone.tap("home.next").wait(300);
        stills.simon = Default::default();
        stills.play(|phone| journey::stars(phone) >= if stage % 3 == 1 { 2 } else { 3 });
        stills.phone.tap("play.pause");
        if stills.phone.has("paused.end") {
            stills.phone.tap("paused.end").tap("confirm.yes");
        }
        go_home(stills.phone.results());
    }
    stills.start("tiles", "song", &[]);
    stills.play(|phone| phone.count("hits") >= 23);
    stills.phone.wait(90);
    stills.shot("3-tiles");
    stills.play(|_| false);
    stills.phone.until("results").wait(1200);
    go_home(&mut stills.phone).tap("home.songs").wait(1000);
    stills.shot("2-songs");
    stills.phone.tap("songs.play").wait(500);
    stills.play(|phone| phone.count("hits") >= 30);
    stills.lose();
    stills.phone.tap("results.practise").wait(1000);
    stills.shot("4-practice");
    go_home(&mut stills.phone);

    stills.choose(&["theme.colorful"]);
    stills.start("simon", "classic", &[]);
    stills.play(|phone| phone.count("level") == 7);
    stills.phone.wait(2200);
    stills.play(|phone| !phone.game()["lit"].is_null());
    stills.phone.wait(60);
    stills.shot("5-simon");
    stills.phone.wait(4000);
    player::lose(&mut stills.phone);
    go_home(stills.phone.results());

    stills.choose(&["theme.night"]);
    stills.start("pacman", "rush", &[]);
    stills.play_until(12_900);
    stills.shot("6-pacman");
    stills.phone.tap("play.pause").tap("paused.end").tap("confirm.yes");
    go_home(stills.phone.results());
    stills.choose(&["theme.mono"]);
    stills.shot("1-home");
    stills.write("stills");

    let mut film = Script::new("--seed 3");
    for (place, game, mode, theme, lead_ms) in [
        (1, "tiles", "endless", "theme.mono", 2500),
        (2, "simon", "classic", "theme.colorful", 5000),
        (3, "pacman", "rush", "theme.night", 12_500),
    ] {
        film.choose(&[theme]);
        film.start(game, mode, &[]);
        film.play_until(lead_ms);
        film.film(&format!("film-{place}"));
        film.lose();
        film.phone.tap("results.exit");
    }
    film.write("film");
}
