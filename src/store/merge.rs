//! The one merge: a backup into this phone's save.
//!
//! It lowers no record and counts no run twice. Within the limits on songs and paused runs, it gives
//! the same records and runs in any order, and however often it is repeated. What is a matter of
//! taste stays as this phone has it: the settings, and each song's name and tune.

use super::{Save, SavedRun, MAX_PAUSED_RUNS, MAX_SONGS};

/// What a merge changed. Each is a count.
#[derive(Default)]
pub struct Merged {
    pub runs: u32,
    pub has_new_records: bool,
    pub songs: u32,
    pub songs_left_out: u32,
    /// The paused runs that are new here, or stand further on than they did.
    pub paused: u32,
    pub paused_left_out: u32,
    /// This phone's paused runs that the backup had finished.
    pub paused_finished: u32,
}

impl Save {
    pub fn merge(&mut self, backup: &Save) -> Merged {
        let (before, mut merged) = (self.clone(), Merged::default());
        let profile = self.profile_mut();
        profile.records.merge(&backup.profile.records);
        profile.liked.extend_from_slice(&backup.profile.liked);
        profile.liked.sort();
        profile.liked.dedup();
        for (id, entry) in &backup.profile.library {
            let has_room = profile.library.len() < MAX_SONGS;
            match profile.library.get_mut(id) {
                Some(ours) => {
                    ours.file_id = ours.file_id.take().or(entry.file_id.clone());
                    ours.found = ours.found.or(entry.found);
                }
                None if has_room => {
                    profile.library.insert(id.clone(), entry.clone());
                    merged.songs += 1;
                }
                None => merged.songs_left_out += 1,
            }
        }

        let profile = self.profile.clone();
        let is_open =
            |run: &SavedRun| !profile.records.has_finished(run.id, (run.played_us / 1000) as u32);
        self.paused.retain(is_open);
        merged.paused_finished = (before.paused.len() - self.paused.len()) as u32;
        let has_latest = self.paused.iter().any(|run| run.latest);
        for run in backup.paused.iter().rev().filter(|run| is_open(run) && !run.unbegun) {
            let has_room = self.paused.len() < MAX_PAUSED_RUNS;
            match self.paused.iter_mut().find(|ours| ours.id == run.id) {
                Some(ours) if ours.progress() >= run.progress() => continue,
                Some(ours) => *ours = SavedRun { latest: ours.latest, ..run.clone() },
                None if has_room => {
                    let latest = run.latest && !has_latest;
                    self.paused.insert(0, SavedRun { latest, ..run.clone() });
                }
                None => {
                    merged.paused_left_out += 1;
                    continue;
                }
            }
            merged.paused += 1;
        }

        self.join_equal_parts();
        let (records, earlier) = (&self.profile.records, &before.profile.records);
        merged.runs = records.totals(None).runs - earlier.totals(None).runs;
        merged.has_new_records = records != earlier;
        merged
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::base::random::Random;
    use crate::base::time::Date;
    use crate::store::{beats, BoardKey, Day, Finished, Records, SongEntry, Standing};

    /// Phones that play and restore each other at random. The first two are copies of one save.
    struct Phones {
        saves: [Save; 3],
        random: Random,
        finished: BTreeSet<u32>,
    }

    impl Phones {
        fn after_a_while(seed: u32) -> Phones {
            let (saves, random) = ([1, 1, 2].map(Save::new), Random::new(seed));
            let mut phones = Phones { saves, random, finished: BTreeSet::new() };
            for _ in 0..150 {
                let [phone, other] = [(); 2].map(|()| phones.random.below(3) as usize);
                let backup = phones.saves[other].clone();
                match phones.random.below(12) {
                    0 => drop(phones.saves[phone].merge(&backup)),
                    1 => {
                        let id = format!("song-{}", phones.random.below(9));
                        phones.saves[phone].profile_mut().library.insert(id, SongEntry::default());
                    }
                    _ => phones.play(phone),
                }
            }
            phones
        }

        /// Starts or continues a run, and then pauses or finishes it.
        fn play(&mut self, phone: usize) {
            let (save, random) = (&mut self.saves[phone], &mut self.random);
            let paused = save.paused.get(random.below(12) as usize).cloned();
            let id = paused.as_ref().map_or_else(|| random.any(), |run| run.id);
            let played_ms = paused.as_ref().map_or(0, |run| run.played_us as u32 / 1000)
                + random.below(3) * 500;
            if random.below(2) == 0 {
                save.paused.retain(|run| run.id != id);
                let (played_us, state) = (u64::from(played_ms) * 1000, random.any().to_string());
                return save.paused.push(SavedRun { id, played_us, state, ..SavedRun::default() });
            }
            let date = Day(Date::from_ordinal_date(2027, 1 + random.below(5) as u16).unwrap());
            let (lower_is_better, value) = (id % 2 == 0, random.below(30));
            self.finished.insert(id);
            save.finish(Finished {
                id,
                is_continued: paused.is_some(),
                is_practice: false,
                folder: 16 * phone as u32,
                key: BoardKey {
                    game: format!("game-{lower_is_better}"),
                    mode: String::new(),
                    revision: 1,
                    choices: BTreeMap::new(),
                    song: None,
                    origin: "free".into(),
                    by_ear: false,
                },
                lower_is_better,
                date,
                daily: (id % 5 == 0).then_some(date),
                has_medal: id % 10 == 0,
                stage: (id % 7 == 0).then_some("stage"),
                won: random.below(2) == 0,
                played_ms,
                standing: Standing {
                    value: Some(value),
                    stars: value as u8 % 4,
                    ..Standing::default()
                },
                splits_ms: vec![random.any()],
            });
        }
    }

    /// All that was earned, without the orders that tell what this phone played last.
    fn earned(save: &Save) -> (Records, Vec<SavedRun>, Vec<String>) {
        let (mut records, mut paused) = (Records::new(0), save.paused.clone());
        records.merge(&save.profile.records);
        records.boards.sort_by_key(|board| board.key.clone());
        records.tallies.sort_by_key(|tally| (tally.game.clone(), tally.install));
        paused.sort_by_key(|run| run.id);
        (records, paused, save.profile.library.keys().cloned().collect())
    }

    fn merged(saves: &[&Save]) -> Save {
        let mut all = saves[0].clone();
        saves[1..].iter().for_each(|backup| _ = all.merge(backup));
        all
    }

    #[test]
    fn backups_give_the_same_in_any_order_and_however_often_they_are_restored() {
        for seed in 0..40 {
            let [a, b, c] = &Phones::after_a_while(seed).saves;
            let (all, b_and_c) = (merged(&[a, b, c]), merged(&[b, c]));
            for order in [&[a, c, b][..], &[b, a, c], &[c, b, a], &[a, &b_and_c], &[b, c, a, b, a]]
            {
                assert_eq!(earned(&merged(order)), earned(&all), "seed {seed}");
            }
            assert_eq!(merged(&[&all, a, b, c, &all]), all, "seed {seed}");
        }
    }

    #[test]
    fn a_restore_lowers_no_record_and_counts_each_run_once() {
        for seed in 0..40 {
            let Phones { saves: [a, b, c], finished, .. } = &Phones::after_a_while(seed);
            let all = merged(&[a, b, c]);
            assert_eq!(all.profile.records.totals(None).runs as usize, finished.len(), "{seed}");
            for board in [a, b, c].iter().flat_map(|save| &save.profile.records.boards) {
                let top = &all.profile.records.board(&board.key).unwrap().top;
                assert!(top.len() >= board.top.len());
                for (was, is) in board.top.iter().zip(top) {
                    assert!(!beats(board.lower_is_better, was.value, is.value), "seed {seed}");
                }
            }
            for run in [a, b, c].iter().flat_map(|save| &save.paused) {
                let is_kept = all.paused_run(run.id).is_some_and(|k| k.played_us >= run.played_us);
                assert!(is_kept || finished.contains(&run.id), "seed {seed}");
            }
        }
    }
}
