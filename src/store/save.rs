//! The save: the player's profile, and the runs that are under way.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use nanoserde::{DeJson, SerJson};

use super::{without_part, BoardKey, Day, Finished, Records, Settings, SongEntry, Standing};
use crate::base::recording::FileId;

pub const MAX_PAUSED_RUNS: usize = 50;
/// A clock that is wrong for more days of play than this costs the streak.
const KEPT_CLOCK_DATES: usize = 32;

/// A copy is cheap, since it shares the profile until one of them changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// Rises with every write, so the newer of two copies can be told.
    pub serial: u64,
    pub profile: Arc<Profile>,
    /// Every run that is under way, the one played last at the end.
    pub paused: Vec<SavedRun>,
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Profile {
    pub settings: Settings,
    pub records: Records,
    /// The imported songs, by id. Their notes are in files of their own.
    #[nserde(default)]
    pub library: BTreeMap<String, SongEntry>,
    /// The ids of the songs that the player likes, sorted.
    #[nserde(default)]
    pub liked: Vec<String>,
    pub losses: Option<Losses>,
    /// The clock's date on each of the last days that a medal was won, in the order of play.
    #[nserde(default)]
    pub clock_dates: Vec<Day>,
    /// By folder and output. They are a phone's own, so no other folder uses them and no merge takes them.
    #[nserde(default)]
    pub timings: BTreeMap<String, OutputTiming>,
}

/// What the player has measured of one sound output.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct OutputTiming {
    /// It overrides the delay that the system reports.
    pub sound_ms: Option<u32>,
    /// See `Latency::offset_ms`.
    pub offset_ms: i32,
}

/// The early losses in a row, all in runs of one kind.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Losses {
    pub board: BoardKey,
    pub stage: Option<String>,
    pub count: u8,
}

/// A run that is under way.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct SavedRun {
    /// Random, so that it holds on another phone too.
    #[nserde(default)]
    pub id: u32,
    /// No other run has been played since, so the home screen offers this one.
    pub latest: bool,
    /// It was paused before its first move, so the next run may take its place.
    #[nserde(default)]
    pub unbegun: bool,
    pub game: String,
    pub mode: String,
    pub revision: u8,
    pub choices: BTreeMap<String, String>,
    pub seed: u32,
    pub song: String,
    /// Set for a daily run.
    pub daily: Option<Day>,
    pub challenge: bool,
    /// A challenge's score to beat.
    pub target: Option<u32>,
    /// The id of the journey's stage that it is, and whether it is the easier form of that.
    pub stage: Option<String>,
    #[nserde(default)]
    pub eased: bool,
    /// The system has cancelled a touch that lost it, and the loss was taken back.
    #[nserde(default)]
    pub loss_taken_back: bool,
    #[nserde(default)]
    pub by_ear: bool,
    /// Whether a challenge is against the player's own best, and else the friend's name.
    #[nserde(default)]
    pub against_best: bool,
    #[nserde(default)]
    pub friend: String,
    /// The logs of a challenge's rival, and of this run so far. Either may be empty.
    #[nserde(default)]
    pub rival: String,
    #[nserde(default)]
    pub log: String,
    /// What it goes on record with, if it is ended while its song's file is missing.
    #[nserde(default)]
    pub standing: Standing,
    pub played_us: u64,
    /// The game's own snapshot.
    pub state: String,
}

impl SavedRun {
    /// Of two copies of a run, the one that has been played longer is kept.
    pub fn progress(&self) -> (u64, &str) {
        (self.played_us, &self.state)
    }
}

/// A file that is kept beside the save.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeptFile {
    Picture,
    Sound,
    /// The notes or the charts of the imported song of this id, and its picture.
    Song(String),
    Cover(String),
    Recording(FileId),
    BestRuns,
    /// The report of the last crash.
    Crash,
}

impl KeptFile {
    /// All that the song has.
    pub fn of_song(id: &str, entry: &SongEntry) -> impl Iterator<Item = KeptFile> {
        let cover = entry.has_cover().then(|| KeptFile::Cover(id.into()));
        let recording = entry.recording_file().map(KeptFile::Recording);
        [KeptFile::Song(id.into())].into_iter().chain(cover).chain(recording)
    }
}

impl Save {
    /// The room that the imported songs take.
    pub fn song_bytes(&self) -> u64 {
        let entries = self.profile.library.values();
        let recordings = BTreeSet::from_iter(entries.clone().filter_map(SongEntry::recording_file));
        entries
            .map(|entry| entry.bytes.into())
            .chain(recordings.into_iter().map(FileId::bytes))
            .sum()
    }

    /// `install` should differ from phone to phone: see `Records`.
    pub fn new(install: u32) -> Save {
        let profile = Profile {
            liked: Vec::new(),
            settings: Settings::default(),
            records: Records::new(install),
            library: BTreeMap::new(),
            losses: None,
            clock_dates: Vec::new(),
            timings: BTreeMap::new(),
        };
        Save { serial: 0, profile: Arc::new(profile), paused: Vec::new() }
    }

    /// Whether the player has yet to play, import or set anything.
    pub fn is_untouched(&self) -> bool {
        let Profile { settings, records, library, .. } = &*self.profile;
        records.is_empty()
            && library.is_empty()
            && self.paused.iter().all(|run| run.unbegun)
            && *settings == Settings::default()
    }

    pub fn paused_run(&self, id: u32) -> Option<&SavedRun> {
        self.paused.iter().find(|run| run.id == id)
    }

    /// Takes a run out of those under way, and puts it on record.
    pub fn finish(&mut self, run: Finished) {
        self.paused.retain(|paused| paused.id != run.id);
        let Profile { records, clock_dates, .. } = self.profile_mut();
        if run.has_medal && !clock_dates.contains(&run.date) {
            clock_dates.push(run.date);
            clock_dates.drain(..clock_dates.len().saturating_sub(KEPT_CLOCK_DATES));
        }
        records.add(run);
    }

    /// Whether a board or a paused run is of that song, in any of its parts.
    pub fn has_runs_of(&self, song: &str) -> bool {
        let boards = self.profile.records.boards.iter().filter_map(|board| board.key.song.as_ref());
        let mut ids = boards.chain(self.paused.iter().map(|run| &run.song));
        ids.any(|id| without_part(id).0 == song)
    }

    /// Moves boards and paused runs to other songs. `new_id` takes the id that a song is played under.
    pub fn move_runs(&mut self, new_id: impl Fn(&str) -> String) {
        self.paused.iter_mut().for_each(|run| run.song = new_id(&run.song));
        let records = &mut self.profile_mut().records;
        for mut board in std::mem::take(&mut records.boards).into_iter().rev() {
            board.key.song = board.key.song.map(|id| new_id(&id));
            records.merge_board(board);
        }
    }

    /// Gives a song the runs of any part that is the same chart as its own tune.
    pub fn join_equal_parts(&mut self) {
        let profile = self.profile.clone();
        self.move_runs(|id| {
            let (song, part) = without_part(id);
            profile.library.get(song).map_or(id.into(), |entry| entry.played_id(song, part))
        });
    }

    pub fn names(&self, file: &KeptFile) -> bool {
        match file {
            KeptFile::Picture => self.profile.settings.has_picture,
            KeptFile::Sound => self.profile.settings.own_sound.is_some(),
            KeptFile::Song(id) | KeptFile::Cover(id) => self.profile.library.contains_key(id),
            KeptFile::Recording(file) => {
                self.profile.library.values().any(|entry| entry.recording_file() == Some(*file))
            }
            KeptFile::BestRuns => true,
            KeptFile::Crash => false,
        }
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        Arc::make_mut(&mut self.profile)
    }
}
