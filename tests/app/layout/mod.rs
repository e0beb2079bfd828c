//! The layout audit: every screen and dialog, in every theme, on every kind of screen.

mod audit;

use std::collections::BTreeSet;

use crate::files::{self, pick};
use crate::journey;
use crate::pacman::endless;
use crate::phone::Phone;
use crate::player::{self, go_home};
use crate::recordings::{charts, made};
use crate::rivals;
use crate::tiles::tunes::{self, Tune};
use audit::Audit;

const SCREENS: usize = 24;

impl Audit {
    fn menus(&mut self, phone: &mut Phone) {
        let dir = tempfile::tempdir().unwrap();
        self.check(phone.tap("home.challenge"));
        self.check(phone.tap("key.W").tap("challenge.play"));
        self.check(go_home(phone).tap("home.scores"));
        self.check(phone.tap("scores.simon"));
        self.check(
            go_home(phone).tap("home.songs").send("type no such song as this one, anywhere"),
        );
        self.check(go_home(phone).tap("home.settings").tap("settings.reset"));
        let sound = files::write(dir.path(), "Voice memo of our cat.wav", files::wav());
        self.check(pick(phone.tap("confirm.no"), "settings.pick_sound", &sound));
        self.check(phone.tap("settings.instrument"));
        self.check(phone.tap("back").tap("settings.timing"));
        phone.tap("timing.start").wait(1400);
        (0..5).for_each(|_| _ = phone.tap_at((180.0, 500.0)).wait(750));
        self.check(phone);
        self.check(phone.wait(9000));
        self.check(phone.tap("back").tap("settings.language"));
        self.check(phone.tap("back").tap("settings.about"));
        self.check(phone.tap("library.notosans"));
        self.check(phone.tap("back").tap("about.check"));
        self.check(phone.tap("check.start"));
        self.check(phone.wait(10_000));
        let song = files::write(
            dir.path(),
            "Прелюдия, with a name that goes on and on.mid",
            files::midi(&[60, 62, 64, 65]),
        );
        self.check(pick(go_home(phone).tap("home.tiles"), "setup.import_song", &song));
        self.check(phone.tap("setup.song"));
        let [edit, delete] = ["edit.", "delete."].map(|prefix| phone.id_starting(prefix));
        self.check(phone.tap(&edit));
        self.check(phone.tap("back").tap(&delete));
        go_home(phone.tap("confirm.yes"));
    }

    fn recordings(&mut self, phone: &mut Phone) {
        let intro = made::Tune { first_ms: 12_000, notes: 12 }.wav();
        let files =
            [("Steps.osz", &charts::osz()[..]), ("Intro.wav", &intro), ("Letter.txt", b"Hi")];
        self.check(made::import(phone, &files));
        self.check(phone.tap("imported.done"));
        made::play(phone.tap("setup.play").wait(500), u64::MAX);
        self.check(phone.results().wait(8000));
        self.check(go_home(phone).tap("home.tiles").tap("setup.song"));
        self.check(made::import(phone, &files[1..2]).tap("setup.play").wait(500));
        self.check(made::touch(phone).wait(1000));
        go_home(phone);
    }

    fn run(&mut self, phone: &mut Phone, game: &str, mode: &str, choices: &[&str]) {
        self.check(phone.tap(&format!("home.{game}")).tap(&format!("mode.{mode}")));
        self.check(go_home(phone).start(game, mode, choices));
        player::play(phone, 2500);
        self.check(phone);
        self.check(phone.tap("play.pause"));
        self.check(phone.tap("paused.end"));
        self.check(phone.tap("confirm.no").tap("paused.restart"));
        self.check(phone.tap("message.action").tap("paused.exit"));
        self.check(phone.tap(&format!("home.{game}")));
        self.check(phone.tap("setup.continue"));
        player::lose(phone.until("play"));
        self.check(phone.results().wait(8000));
        for replay in ["results.why", "results.encore"] {
            if phone.has(replay) {
                self.check(phone.tap(replay).wait(8000));
                phone.tap("back");
            }
        }
        phone.tap("results.exit");
    }

    fn rivals(&mut self, phone: &mut Phone) {
        let mut sender = Phone::new(4);
        player::endless(&mut sender, 30).tap("results.name");
        self.check(go_home(phone).tap("home.settings").tap("settings.name"));
        let message =
            player::shared(sender.send("type Ana María").tap("rename.save").tap("results.share"));
        let cut = &message[..message.len() - 30];
        for text in [cut, &message] {
            self.check(rivals::paste(phone, text));
        }
        self.check(phone.tap("play.pause"));
        self.check(phone.tap("paused.watch").wait(2000));
        crate::tiles::bot::play(phone.tap("back").tap("paused.resume").until("play"), 12);
        player::lose(phone);
        self.check(phone.results().wait(8000));
        self.check(player::classic(go_home(phone), 140).tap("results.watch").wait(8000));
        player::play(phone.tap("replay.race"), 300);
        self.check(phone.wait(3000));
        player::lose(phone);
        self.check(phone.results().wait(8000));
        go_home(phone);
    }

    fn practice(&mut self, phone: &mut Phone) {
        tunes::start_with(go_home(phone), &Tune::scale(500, 9), "song", &["level.normal"]);
        crate::tiles::bot::keep_time(phone, 3, |_| 0);
        self.check(
            phone.wait(4000).results().tap("results.practise").tap("practice.start").wait(500),
        );
        crate::tiles::bot::keep_time(phone, u64::MAX, |_| 0);
        self.check(phone.until("practice"));
    }

    fn journey(&mut self, phone: &mut Phone) {
        self.check(phone.tap("home.next"));
        self.check(journey::lose_early(journey::lose_early(phone).tap("results.replay")));
        player::play(phone.tap("results.easier"), 300);
        self.check(phone);
        self.check(journey::clear(phone));
        for _ in 0..2 {
            self.check(phone.tap("results.next"));
            journey::clear(phone);
        }
        self.check(phone.tap("results.exit"));
        go_home(phone);
    }

    fn records(&mut self, phone: &mut Phone) {
        for day in ["2027-02-27", "2027-02-28"] {
            phone.send(&format!("date {day}")).tap("home.daily").tap("daily.tiles");
            player::play(phone, 60_000);
            go_home(phone.results());
        }
        for level in [0, 3] {
            self.check(go_home(phone).tap("home.daily").tap("daily.simon"));
            self.check(crate::daily::reach(phone, level));
        }
        self.check(go_home(phone).send("date 2027-03-02").tap("home.daily").tap("daily.earlier"));
        player::classic(go_home(phone), 200).tap("results.exit");
        self.check(player::classic(phone, 150));
        let challenge = player::shared(phone.tap("results.share"));
        self.check(phone.tap("results.exit").tap("home.scores"));
        self.check(phone.tap("scores.tiles"));
        self.check(phone.tap("scores.board"));
        self.check(go_home(phone).send(&format!("clipboard {challenge}")).tap("home.challenge"));
        player::play(phone, 300);
        self.check(go_home(phone).tap("home.tiles").tap("mode.zen").tap("setup.runs"));
        tunes::start_with(go_home(phone), &Tune::scale(500, 18), "song", &["level.normal"]);
        crate::tiles::bot::keep_time(phone, u64::MAX, |_| 100);
        self.check(phone.results());
        assert!(phone.has("results.retime"));
        let backup = crate::backups::export(player::endless(
            Phone::new(1).tap("home.settings").tap("settings.sound").tap("back"),
            3,
        ));
        self.check(crate::backups::restore(phone, &backup));
        self.check(phone.tap("confirm.yes"));
        self.check(go_home(phone));
    }
}

/// Each theme is walked on another background, the player's picture among them.
fn walk(theme: &str, background: Option<&str>, runs: [(&str, &str, &[&str]); 3]) {
    walk_with(Audit::default(), theme, background, &runs);
}

fn walk_with(
    mut audit: Audit,
    theme: &str,
    background: Option<&str>,
    runs: &[(&str, &str, &[&str])],
) {
    let mut phone = Phone::new(3);
    phone.tap("home.settings").tap(&format!("theme.{theme}"));
    match background {
        Some(id) => phone.tap(&format!("background.{id}")),
        None => pick(
            &mut phone,
            "settings.pick_background",
            &files::png(tempfile::tempdir().unwrap().path()),
        ),
    };
    audit.check(go_home(&mut phone));
    audit.menus(&mut phone);
    for (game, mode, choices) in runs {
        audit.run(&mut phone, game, mode, choices);
    }
    audit.journey(&mut phone);
    audit.records(&mut phone);
    audit.rivals(&mut phone);
    audit.recordings(&mut phone);
    audit.practice(&mut phone);
    assert_eq!(audit.screens.len(), SCREENS, "{:?}", audit.screens);
    audit.finish();
}

#[test]
fn every_screen_fits_and_reads_in_mono() {
    walk(
        "mono",
        Some("bubbles"),
        [("tiles", "classic", &[]), ("simon", "classic", &[]), ("pacman", "original", &[])],
    );
}

#[test]
fn every_screen_fits_and_reads_in_colorful() {
    let tiles = ("tiles", "zen", &["pattern.holds"][..]);
    walk(
        "colorful",
        None,
        [tiles, ("simon", "pass", &["limit.3"]), ("pacman", "arcade", &["dpad.left"])],
    );
}

#[test]
fn every_screen_fits_and_reads_in_night() {
    walk(
        "night",
        None,
        [
            ("tiles", "song", &[]),
            ("simon", "reverse", &["goal.31"]),
            ("pacman", "rush", &["dpad.right"]),
        ],
    );
}

#[test]
fn every_screen_fits_in_every_language() {
    let audit = Audit::in_every_language();
    let runs = [
        ("tiles", "song", &[][..]),
        ("simon", "pass", &["limit.3"]),
        ("pacman", "arcade", &["dpad.left"]),
    ];
    walk_with(audit, "mono", Some("plain"), &runs);
}

#[test]
fn every_mode_fits_in_every_language() {
    let mut audit = Audit::in_every_language();
    let mut phone = Phone::new(3);
    for (game, mode) in player::MODES.into_iter().chain([("pacman", "endless")]) {
        audit.check(go_home(&mut phone).start(game, mode, &[]));
    }
    audit.finish();
}

#[test]
fn every_mode_fits_and_reads_on_every_background() {
    let (mut audit, mut phone) = (Audit::default(), Phone::new(3));
    let looks = ["dots", "bubbles", "ripples", "stars"]
        .into_iter()
        .cycle()
        .zip(["mono", "colorful", "night"].into_iter().cycle());
    for ((background, theme), (game, mode)) in looks.zip(player::MODES.into_iter().cycle()).take(12)
    {
        phone
            .tap("home.settings")
            .tap(&format!("theme.{theme}"))
            .tap(&format!("background.{background}"));
        audit.check(go_home(&mut phone).tap(&format!("home.{game}")).tap(&format!("mode.{mode}")));
        audit.check(phone.tap("setup.play"));
        go_home(&mut phone);
    }
    audit.finish();
}

#[test]
fn the_font_scale_is_honoured_up_to_two() {
    let mut phone = Phone::new(1);
    phone.tap("home.settings");
    let sizes = ["1", "1.5", "2", "3"].map(|scale| {
        phone.send(&format!("system font_scale {scale}")).send("texts");
        let mut lines = phone.state["texts"].as_array().unwrap().iter();
        lines.find(|line| line["text"] == "Automatic").unwrap()["size"].as_f64().unwrap()
    });
    assert_eq!(sizes, [16.0, 24.0, 32.0, 32.0]);
}

#[test]
fn the_card_of_every_power_fits_in_every_theme_and_language() {
    let (mut audits, mut seen) = ([Audit::default(), Audit::in_every_language()], BTreeSet::new());
    for (seed, theme) in
        [3, 8, 16, 18].into_iter().zip(["mono", "colorful", "night"].into_iter().cycle())
    {
        let mut phone = Phone::new(seed);
        go_home(phone.tap("home.settings").tap(&format!("theme.{theme}")));
        endless::clear(phone.start("pacman", "endless", &["speed.gentle"]));
        seen.extend(endless::offer(phone.wait(600).send("key down")));
        audits.iter_mut().for_each(|audit| audit.check(&mut phone));
    }
    assert_eq!(seen.len(), 10);
    audits.into_iter().for_each(Audit::finish);
}
