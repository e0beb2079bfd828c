//! What the player holds, read from the save on disk, and the only ways in which any of it may go.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::phone::Phone;

/// Settings that one choice changes together.
const LINKED: [[&str; 2]; 4] = [
    ["theme", "automatic_theme"],
    ["background", "has_picture"],
    ["instrument", "own_sound"],
    ["song", "shuffled"],
];

pub struct Holdings {
    profile: Value,
    /// Those that have begun.
    paused: Vec<Value>,
    runs: u64,
    /// What the screen offered at the time.
    could_confirm: bool,
    /// A notice's button, which may be Undo. The monkey changes the language too, so its words tell
    /// nothing.
    could_accept: bool,
    could_choose: bool,
}

impl Holdings {
    /// None while a loss may yet be taken back, as the disk is then ahead of the app.
    pub fn of(phone: &Phone, dir: &Path) -> Option<Holdings> {
        if phone.screen() == "play" && phone.phase() == "lost" {
            return None;
        }
        let save: Value = serde_json::from_slice(&fs::read(dir.join("save.json")).ok()?).unwrap();
        let unseal =
            |sealed: &Value| serde_json::from_str(sealed["run"].as_str().unwrap()).unwrap();
        let paused = save["paused"].as_array().unwrap().iter().map(unseal);
        let is_choice = |node: &Value| node["role"] == "switch" || node["role"] == "option";
        Some(Holdings {
            profile: save["profile"].clone(),
            paused: paused.filter(|run: &Value| run["unbegun"] == false).collect(),
            runs: crate::player::runs(phone),
            could_confirm: phone.has("confirm.yes"),
            could_accept: phone.has("message.action"),
            could_choose: phone.nodes().iter().any(is_choice)
                || ["sound.off", "results.look", "rename.save"].iter().any(|id| phone.has(id)),
        })
    }

    /// The first thing that has gone since `earlier`, and that the player did not give up.
    pub fn loss_since(&self, earlier: &Holdings, phone: &Phone) -> Option<String> {
        if earlier.could_confirm {
            return None;
        }
        let is_undone = earlier.could_accept && self.paused.len() > earlier.paused.len();
        let lost_record = self.lost_record(earlier).filter(|_| !is_undone);
        let took_a_backups_settings = earlier.runs == 0 && !phone.message().is_empty();
        let lost_setting = self.lost_setting(earlier).filter(|_| !took_a_backups_settings);
        let lost_song = gone(&earlier.profile["library"], &self.profile["library"]);
        self.lost_run(earlier).or(lost_record).or(lost_setting).or(lost_song)
    }

    pub fn latest_run(&self) -> &Value {
        self.paused.iter().find(|run| run["latest"] == true).unwrap()
    }

    /// The first record, song or stretch of a paused run that `earlier` held, on any phone, and that
    /// is not here.
    pub fn lacks(
        &self,
        earlier: &Holdings,
        is_finished: impl Fn(&Value) -> bool,
    ) -> Option<String> {
        let is_kept = |run: &Value| {
            let copy = self.paused.iter().find(|kept| kept["id"] == run["id"]);
            copy.is_some_and(|copy| copy["played_us"].as_u64() >= run["played_us"].as_u64())
        };
        let run = earlier.paused.iter().find(|run| !is_kept(run) && !is_finished(run));
        (run.map(|run| format!("the run {run}")).or(self.lost_record(earlier)))
            .or(gone(&earlier.profile["library"], &self.profile["library"]))
    }

    fn lost_run(&self, earlier: &Holdings) -> Option<String> {
        let is_gone = |run: &&Value| self.paused.iter().all(|kept| kept["id"] != run["id"]);
        let ranked = |run: &&Value| run["choices"]["practice"] != "on";
        let mut gone = earlier.paused.iter().filter(is_gone).filter(ranked);
        gone.nth(self.runs.saturating_sub(earlier.runs) as usize)
            .map(|run| format!("the run {run}"))
    }

    fn lost_record(&self, earlier: &Holdings) -> Option<String> {
        let (old, new) = (&earlier.profile["records"], &self.profile["records"]);
        let is_kept = |old: &&Value| {
            let best = |board: &Value| {
                let value = board["top"][0]["value"].as_i64().unwrap();
                if board["lower_is_better"] == true {
                    -value
                } else {
                    value
                }
            };
            new["boards"].as_array().unwrap().iter().any(|new| {
                new["key"] == old["key"]
                    && best(new) >= best(old)
                    && ["stars", "crowns"].iter().all(|key| new[key].as_u64() >= old[key].as_u64())
            })
        };
        let board = old["boards"].as_array().unwrap().iter().find(|old| !is_kept(old));
        let mut stages = old["stages"].as_object().into_iter().flatten();
        let stage = stages.find(|(id, stars)| new["stages"][id].as_u64() < stars.as_u64());
        (board.map(|board| format!("the record of {}", board["key"])))
            .or(stage.map(|(id, _)| format!("a star of {id}")))
            .or((self.runs < earlier.runs).then(|| "a finished run".into()))
    }

    /// One choice changes one setting, and only a question takes away the picture or the sound.
    fn lost_setting(&self, earlier: &Holdings) -> Option<String> {
        let (old, new) = (&earlier.profile["settings"], &self.profile["settings"]);
        let keys = old.as_object().unwrap().keys().chain(new.as_object().unwrap().keys());
        let group = |key: &str| {
            LINKED
                .iter()
                .find(|linked| linked.contains(&key))
                .map_or(key, |linked| linked[0])
                .to_owned()
        };
        let changed = keys.filter(|key| old[key] != new[key]).map(|key| group(key));
        // Playing and importing move the song on.
        let changed = std::collections::BTreeSet::from_iter(changed.filter(|key| key != "song"));
        let lost_file = old["has_picture"] == true && new["has_picture"] != true
            || old["own_sound"].is_string() && !new["own_sound"].is_string();
        let lost_entry =
            ["modes", "choices", "styles"].iter().find_map(|map| gone(&old[map], &new[map]));
        let has_picked = changed.iter().all(|key| key == "background" || key == "instrument");
        (lost_file || changed.len() > usize::from(earlier.could_choose || has_picked))
            .then(|| format!("the settings {changed:?}"))
            .or(lost_entry)
    }
}

/// The first key of `old` that `new` lacks.
fn gone(old: &Value, new: &Value) -> Option<String> {
    old.as_object()?.keys().find(|key| new.get(key).is_none()).cloned()
}
