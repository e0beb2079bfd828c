//! The save, when things go wrong. At worst the last change is lost, and the player is told.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{json, Value};
use tempfile::TempDir;

use crate::backups::restore;
use crate::files::{self, pick};
use crate::phone::Phone;
use crate::player::{self, endless, go_home, paused_runs, runs, value};
use crate::tiles::tunes::{self, Tune};
use crate::{fixtures, tiles};

/// A folder with two runs on record, the night theme and a paused run; and its save.
fn played() -> (TempDir, Vec<u8>) {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    go_home(phone.tap("home.settings").tap("theme.night"));
    endless(&mut phone, 4).tap("results.exit");
    player::play(endless(&mut phone, 6).tap("results.replay"), 500);
    phone.send("background");
    let bytes = fs::read(dir.path().join("save.json")).unwrap();
    (dir, bytes)
}

fn holds(dir: &Path, bytes: &[u8]) -> bool {
    fs::read_dir(dir).unwrap().any(|entry| fs::read(entry.unwrap().path()).unwrap() == bytes)
}

pub fn edited(bytes: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file = serde_json::from_slice(bytes).unwrap();
    edit(&mut file);
    serde_json::to_vec(&file).unwrap()
}

#[test]
fn scores_and_settings_survive_a_restart() {
    let phone = Phone::keeping(played().0.path(), 2);
    assert_eq!((runs(&phone), &phone.state["theme"], phone.message()), (2, &json!("night"), ""));
    assert!(phone.has("home.continue"));
}

#[test]
fn a_damaged_save_falls_back_to_its_copy_is_kept_and_the_player_is_told_once() {
    let (dir, good) = played();
    let absurd = edited(&good, |file| {
        file["profile"]["records"]["tallies"][0]["totals"]["runs"] = json!(4_000_000_000u32)
    });
    for bad in [&good[..good.len() / 2], &[], &[0; 4096], b"\xff\xfe not ours", &absurd] {
        files::write(dir.path(), "save.json", bad);
        let phone = Phone::keeping(dir.path(), 1);
        assert!(phone.message().contains("last good copy") && holds(dir.path(), bad));
        assert_eq!((runs(&phone), phone.has("home.continue")), (2, true));
        assert_eq!(Phone::keeping(dir.path(), 1).message(), "");
    }
}

#[test]
fn with_both_copies_damaged_the_app_starts_afresh_and_keeps_them() {
    let (dir, good) = played();
    files::write(dir.path(), "save.json", &good[..100]);
    files::write(dir.path(), "save.bak", &good[..200]);
    let mut phone = Phone::keeping(dir.path(), 1);
    assert!(phone.message().contains("no good copy"));
    endless(&mut phone, 2);
    assert!(holds(dir.path(), &good[..100]) && holds(dir.path(), &good[..200]));
    assert_eq!(runs(&Phone::keeping(dir.path(), 1)), 1);
}

#[test]
fn a_newer_save_is_never_touched() {
    let (dir, good) = played();
    let newer = edited(&good, |file| {
        (file["version"], file["profile"]) = (json!(99), json!([[1], {"a": 1.5}]))
    });
    for name in ["save.json", "save.bak"] {
        files::write(dir.path(), name, &newer);
        let mut phone = Phone::keeping(dir.path(), 1);
        assert!(phone.message().contains("newer version"));
        endless(&mut phone, 2).send("background");
        assert_eq!(fs::read(dir.path().join(name)).unwrap(), newer);
    }
    assert!(restore(&mut Phone::new(1), &newer).message().contains("newer version"));
}

#[test]
fn a_bad_paused_run_costs_no_score() {
    let (dir, good) = played();
    let run: String = serde_json::from_slice::<Value>(&good).unwrap()["paused"][0]["run"]
        .as_str()
        .unwrap()
        .into();
    let with_its_checksum = |run: String| {
        edited(&good, |file| {
            (file["paused"][0]["checksum"], file["paused"][0]["run"]) =
                (json!(crc32fast::hash(run.as_bytes())), json!(run))
        })
    };
    for bad in [
        edited(&good, |file| file["paused"][0]["run"] = json!(run[..run.len() / 2])),
        with_its_checksum(run.replace("endless", "unheard_of")),
        with_its_checksum(run.replace("\"revision\":1", "\"revision\":9")),
        with_its_checksum(run.replace("\"played_us\":", "\"played_us\":9999999999")),
    ] {
        files::write(dir.path(), "save.json", bad);
        files::write(dir.path(), "save.bak", &good);
        let phone = Phone::keeping(dir.path(), 1);
        assert_eq!((runs(&phone), phone.has("home.continue")), (2, false));
        assert!(phone.message().contains("paused run"));
    }
}

#[test]
fn a_run_of_later_rules_is_kept_for_the_release_that_knows_them() {
    let (dir, _) = played();
    let mut phone = Phone::keeping(dir.path(), 1);
    phone.start("simon", "classic", &[]).tap("pad.0").send("background");
    drop(phone);
    let outdated = edited(&fs::read(dir.path().join("save.json")).unwrap(), |file| {
        let run = file["paused"][0]["run"].as_str().unwrap();
        let run = run.replace("\"revision\":1", "\"revision\":9");
        file["paused"][0] = json!({"checksum": crc32fast::hash(run.as_bytes()), "run": run});
    });
    files::write(dir.path(), "save.json", outdated);
    let mut phone = Phone::keeping(dir.path(), 1);
    assert_eq!(phone.tap("home.tiles").tap("setup.continue").screen(), "setup");
    assert!(phone.message().contains("paused run") && go_home(&mut phone).has("home.continue"));
    assert_eq!(paused_runs(&phone), 2);
}

#[test]
fn on_a_disk_that_takes_no_writes_play_goes_on_and_the_player_is_told() {
    let (dir, good) = played();
    // A file size limit of zero is a full disk that root cannot write to either.
    let mut full = Command::new("sh");
    full.args(["-c", "trap '' XFSZ; ulimit -f 0; printf 'tap home.settings\\ntap theme.mono\\n' | \"$0\" --drive --data-dir \"$1\""]);
    let replies =
        full.arg(env!("CARGO_BIN_EXE_thumbcade")).arg(dir.path()).output().unwrap().stdout;
    let last: Value =
        serde_json::from_str(String::from_utf8(replies).unwrap().lines().last().unwrap()).unwrap();
    assert!(last["message"].as_str().unwrap().contains("could not be saved"));
    assert_eq!(fs::read(dir.path().join("save.json")).unwrap(), good);

    // Nor can anyone make a folder here.
    let mut phone = Phone::keeping(Path::new("/proc/thumbcade"), 1);
    assert!(endless(&mut phone, 3).message().contains("could not be saved"));
    assert_eq!(runs(&phone), 1);
}

#[test]
fn a_kill_at_each_step_of_a_write_leaves_the_old_save_or_the_new() {
    let (dir, old) = played();
    Phone::keeping(dir.path(), 1).tap("home.settings").tap("theme.colorful");
    let new = fs::read(dir.path().join("save.json")).unwrap();
    for (save, unfinished, theme) in [
        (&old, Some((".save.json.a1B2c3", &new[..50])), "night"),
        (&old, Some((".save.json.a1B2c3", &new[..])), "night"),
        (&new, None, "colorful"),
        (&new, Some((".save.bak.a1B2c3", &new[..50])), "colorful"),
    ] {
        files::write(dir.path(), "save.json", save);
        files::write(dir.path(), "save.bak", &old);
        unfinished.map(|(name, bytes)| files::write(dir.path(), name, bytes));
        let phone = Phone::keeping(dir.path(), 1);
        assert_eq!((runs(&phone), &phone.state["theme"], phone.message()), (2, &json!(theme), ""));
        // Both copies of the save, and the best runs.
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 3);
    }
}

#[test]
fn a_real_kill_in_a_storm_of_writes_loses_no_score() {
    let (dir, _) = played();
    for round in 0..20 {
        let mut command = Command::new(env!("CARGO_BIN_EXE_thumbcade"));
        command
            .args(["--drive", "--data-dir"])
            .arg(dir.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut app = command.spawn().unwrap();
        let storm = format!("tap home.settings\n{}", "tap settings.sound\n".repeat(50));
        app.stdin.as_mut().unwrap().write_all(storm.as_bytes()).unwrap();
        BufReader::new(app.stdout.as_mut().unwrap()).lines().nth(round % 3);
        std::thread::sleep(std::time::Duration::from_micros(round as u64 * 370));
        app.kill().unwrap();
        app.wait().unwrap();
        let phone = Phone::keeping(dir.path(), 1);
        assert_eq!((runs(&phone), phone.message()), (2, ""));
    }
}

#[test]
fn the_newer_of_the_two_copies_wins() {
    for older in ["save.json", "save.bak"] {
        let (dir, old) = played();
        Phone::keeping(dir.path(), 1).tap("home.settings").tap("theme.colorful");
        files::write(dir.path(), older, old);
        assert_eq!(Phone::keeping(dir.path(), 1).state["theme"], "colorful");
    }
}

#[test]
fn a_failed_write_is_tried_again_by_itself_and_on_leaving() {
    for then in ["wait 2000", "background"] {
        let parent = tempfile::tempdir().unwrap();
        let dir = parent.path().join("data");
        let mut phone = Phone::keeping(&dir, 1);
        // A file where the folder should be stops every write, even root's.
        fs::remove_dir(&dir).unwrap();
        fs::write(&dir, "").unwrap();
        assert!(phone
            .tap("home.settings")
            .tap("theme.night")
            .message()
            .contains("could not be saved"));
        fs::remove_file(&dir).unwrap();
        assert_eq!(phone.send(then).message(), "");
        assert_eq!(Phone::keeping(&dir, 1).state["theme"], "night");
    }
}

#[test]
fn a_picture_that_cannot_be_written_holds_back_no_score_and_is_kept_once_it_can_be() {
    let [dir, picked] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    // A folder in the file's place stops that one write, even root's.
    let in_the_way = dir.path().join("background.jpg");
    fs::create_dir_all(in_the_way.join("x")).unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    pick(phone.tap("home.settings"), "settings.pick_background", &files::png(picked.path()));
    assert!(phone.message().contains("Your scores are saved"), "{}", phone.message());
    for hits in 1..=4 {
        endless(go_home(&mut phone), hits);
        assert_eq!(runs(&Phone::keeping(fixtures::copy(dir.path()).path(), 1)), hits);
    }
    fs::remove_dir_all(&in_the_way).unwrap();
    assert_eq!(phone.wait(61_000).message(), "");
    let mut phone = Phone::keeping(dir.path(), 1);
    assert_eq!(value(phone.tap("home.settings"), "background.picture"), "on");
}

#[test]
fn with_a_songs_file_missing_every_score_is_kept_and_the_song_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let mut phone = Phone::keeping(dir.path(), 1);
    tunes::start_with(&mut phone, &Tune::scale(500, 9), "song", &[]);
    tiles::bot::keep_time(&mut phone, 9, |_| 0);
    tiles::bot::keep_time(phone.results().tap("results.replay"), 4, |_| 0);
    let points = phone.send("background").count("score").to_string();
    fs::remove_dir_all(dir.path().join("songs")).unwrap();

    let mut phone = Phone::keeping(dir.path(), 1);
    assert!(phone.tap("home.continue").message().contains("“Tune”"));
    assert_eq!((phone.screen(), runs(&phone), paused_runs(&phone)), ("home", 1, 1));
    assert_eq!(phone.tap("home.tiles").tap("setup.play").screen(), "setup");

    let backup = dir.path().join("backup");
    pick(go_home(&mut phone).tap("home.settings"), "settings.export", &backup);
    assert!(phone.message().contains("missing from it: Tune"));
    let mut new = Phone::new(2);
    assert!(restore(&mut new, &fs::read(backup).unwrap()).message().contains("“Tune”"));
    assert_eq!((runs(&new), paused_runs(&new)), (1, 1));

    go_home(&mut phone).tap("home.tiles").tap("mode.zen").tap("setup.runs");
    phone.tap("end.0").tap("confirm.yes");
    assert_eq!(value(phone.tap("home.scores").tap("scores.tiles"), "scores.top.2"), &points);
}
