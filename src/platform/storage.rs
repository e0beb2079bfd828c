//! The app's files. Each is written by itself, so one that fails holds back no other.
//!
//! The save is kept twice, each copy replaced in one atomic step, so one of them is always whole. A
//! copy that is newer or unreadable is never written over. Nor is a save that another tab or window
//! has written: the app must read it first.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use super::folder::{cause, Folder, RECORDINGS, SONGS};
use crate::audio::songs;
use crate::audio::stream::Open;
use crate::base::recording::FileId;
use crate::base::song::Song;
use crate::base::words::Phrase;
use crate::model::{Found, Notice, Saved};
use crate::store::{BestRuns, Decoded, Flaw, KeptFile, Save, SongEntry};

/// The save, then its copy.
pub const SAVES: [&str; 2] = ["save.json", "save.bak"];

pub struct Storage {
    /// A transfer writes its songs straight into it.
    pub folder: Arc<dyn Folder>,
    pending: Mutex<BTreeMap<KeptFile, Change>>,
    /// Held for the whole of a write.
    saves: Mutex<Saves>,
}

/// What is still to be done to a kept file. It is tried with every save until it succeeds.
#[derive(Clone, PartialEq)]
enum Change {
    Write(Arc<[u8]>),
    /// It waits until neither copy of the save names the file.
    Delete,
}

/// What one of `SAVES` held when the folder was read.
#[derive(Default)]
enum SaveCopy {
    #[default]
    Missing,
    Whole,
    /// It has been moved aside.
    Damaged,
    Newer,
    Unreadable(Phrase),
}

#[derive(Default)]
struct Saves {
    copies: [SaveCopy; 2],
    /// What the first writable copy held when this process last read or wrote it.
    known: Vec<u8>,
    /// That of the last save that this process wrote.
    serial: u64,
}

impl SaveCopy {
    /// Why it must not be written.
    fn refusal(&self) -> Option<Phrase> {
        match self {
            SaveCopy::Newer => Some(msg!("save-newer").into()),
            SaveCopy::Unreadable(cause) => Some(msg!("save-unreadable", cause = cause)),
            SaveCopy::Missing | SaveCopy::Whole | SaveCopy::Damaged => None,
        }
    }
}

impl Saves {
    fn writable(&self) -> impl Iterator<Item = &'static str> + '_ {
        let named = SAVES.into_iter().zip(&self.copies);
        named.filter(|(_, copy)| copy.refusal().is_none()).map(|(name, _)| name)
    }

    fn refusal(&self) -> Option<Phrase> {
        self.copies.iter().find_map(SaveCopy::refusal)
    }

    fn is_overtaken(&self, folder: &dyn Folder) -> bool {
        let bytes = self.writable().next().and_then(|name| folder.read(name).ok());
        let changed = bytes.filter(|bytes| *bytes != self.known);
        changed.is_some_and(|bytes| matches!(Save::decode(&bytes), Ok(_) | Err(Flaw::Newer)))
    }
}

pub fn file_name(file: &KeptFile) -> String {
    match file {
        KeptFile::Picture => "background.jpg".into(),
        KeptFile::Sound => "sound.wav".into(),
        KeptFile::Song(id) => format!("{SONGS}/{id}.song"),
        KeptFile::Cover(id) => format!("{RECORDINGS}/{id}.jpg"),
        KeptFile::Recording(file) => format!("{RECORDINGS}/{file}"),
        KeptFile::BestRuns => "best-runs.json".into(),
        KeptFile::Crash => "crash.txt".into(),
    }
}

/// Opens the recordings in that folder, to be played.
pub fn recordings(folder: Arc<dyn Folder>) -> Open {
    Arc::new(move |file| folder.open(&file_name(&KeptFile::Recording(file))))
}

fn is_ours(name: &str) -> bool {
    let is_kept = [KeptFile::Picture, KeptFile::Sound, KeptFile::BestRuns]
        .iter()
        .any(|file| file_name(file) == name);
    is_kept || SAVES.contains(&name) || name.ends_with(".song") || name.starts_with("rec-")
}

fn move_aside(folder: &dyn Folder, name: &str, bytes: &[u8]) -> SaveCopy {
    let aside = format!("damaged-{:08x}-{name}", crc32fast::hash(bytes));
    match folder.write(&aside, bytes) {
        Err(error) if error.kind() != ErrorKind::WouldBlock => SaveCopy::Unreadable(cause(&error)),
        _ => {
            folder.remove(name).ok();
            SaveCopy::Damaged
        }
    }
}

impl Storage {
    pub fn new(folder: Arc<dyn Folder>) -> Storage {
        Storage { folder, pending: Mutex::default(), saves: Mutex::default() }
    }

    /// Whether another tab or window has written the save since this one did. A write that is under
    /// way finds that out for itself.
    pub fn is_overtaken(&self) -> bool {
        self.saves.try_lock().is_ok_and(|saves| saves.is_overtaken(&*self.folder))
    }

    /// Reads the save afresh.
    pub fn take_over(&self) -> Found {
        let folder = &*self.folder;
        let (mut saves, _lock) = (self.saves.lock().unwrap(), folder.lock());
        folder.remove_unfinished(is_ours);
        let mut whole: Vec<(&str, Vec<u8>, Decoded)> = Vec::new();
        let copies = SAVES.map(|name| match folder.read(name) {
            Ok(bytes) if whole.iter().any(|(_, first, _)| *first == bytes) => SaveCopy::Whole,
            Ok(bytes) => match Save::decode(&bytes) {
                Ok(decoded) => {
                    whole.push((name, bytes, decoded));
                    SaveCopy::Whole
                }
                Err(Flaw::Newer) => SaveCopy::Newer,
                Err(Flaw::Damaged | Flaw::Foreign) => move_aside(folder, name, &bytes),
            },
            Err(error) if error.kind() == ErrorKind::NotFound => SaveCopy::Missing,
            Err(error) => SaveCopy::Unreadable(cause(&error)),
        });
        let known = whole.first().map_or(Vec::new(), |(_, bytes, _)| bytes.clone());
        *saves = Saves { copies, known, serial: 0 };

        // Format 1 has no serial, but its count of runs rises too. Of equals, the first was written first.
        let age = |save: &Save| (save.serial, save.profile.records.totals(None).runs);
        let newest = whole.into_iter().rev().max_by_key(|(.., decoded)| age(&decoded.save));
        let is_damaged = saves.copies.iter().any(|copy| matches!(copy, SaveCopy::Damaged));
        let trouble = match (&saves.copies[0], &newest) {
            (SaveCopy::Whole, Some((.., decoded))) => decoded.run_lost.then_some(msg!("run-lost")),
            (_, Some(_)) => Some(msg!("save-recovered")),
            (_, None) => is_damaged.then_some(msg!("save-lost")),
        };
        let is_behind = newest.as_ref().is_some_and(|(name, _, decoded)| {
            *name != SAVES[0] || !decoded.enclosures.songs.is_empty()
        });
        let crash = self.read(&KeptFile::Crash).ok();
        let crash = crash.map(|report| Notice::Crashed(String::from_utf8_lossy(&report).into()));
        let error = saves.refusal().or(trouble.map(Phrase::from));
        Found {
            needs_writing: saves.refusal().is_none()
                && (trouble.is_some() || is_damaged || is_behind),
            notices: crash.into_iter().chain(error.map(Notice::Error)).collect(),
            save: newest.map(|(.., decoded)| self.keep_enclosed_songs(decoded)),
        }
    }

    /// Moves the songs that a save of format 1 encloses into files of their own.
    fn keep_enclosed_songs(&self, Decoded { mut save, enclosures, .. }: Decoded) -> Save {
        for (id, text) in enclosures.songs {
            let entry = songs::parse(&id, &text).map(|song| SongEntry::of(&song));
            let entry = entry.unwrap_or_else(|_| SongEntry::unread(&id));
            save.profile_mut().library.entry(id.clone()).or_insert(entry);
            self.keep(KeptFile::Song(id), Some(text.into_bytes()));
        }
        save
    }

    /// From now on the file holds these bytes, or with none is gone. The folder is not touched until
    /// the next save.
    pub fn keep(&self, file: KeptFile, bytes: Option<Vec<u8>>) {
        let change = bytes.map_or(Change::Delete, |bytes| Change::Write(bytes.into()));
        self.pending.lock().unwrap().insert(file, change);
    }

    pub fn read(&self, file: &KeptFile) -> io::Result<Vec<u8>> {
        let change = self.pending.lock().unwrap().get(file).cloned();
        match change {
            Some(Change::Write(bytes)) => Ok(bytes.to_vec()),
            // A song's file may have been imported again since.
            Some(Change::Delete) if *file == KeptFile::Crash => Err(ErrorKind::NotFound.into()),
            _ => self.folder.read(&file_name(file)),
        }
    }

    /// None if the file is there and cannot be read.
    pub fn read_best_runs(&self) -> Option<BestRuns> {
        match self.read(&KeptFile::BestRuns) {
            Ok(bytes) => Some(BestRuns::decode(&bytes)),
            Err(_) => (!self.folder.has(&file_name(&KeptFile::BestRuns))).then(BestRuns::default),
        }
    }

    pub fn has_recording(&self, file: FileId) -> bool {
        self.folder.has(&file_name(&KeptFile::Recording(file)))
    }

    /// None if the file is missing or damaged. Its recording may be missing.
    pub fn read_song(&self, id: &str) -> Option<Song> {
        let text = String::from_utf8(self.read(&KeptFile::Song(id.into())).ok()?).ok()?;
        songs::parse(id, &text).ok()
    }

    /// None unless it can be played.
    pub fn read_whole_song(&self, id: &str) -> Option<Song> {
        let song = self.read_song(id)?;
        song.recording.as_ref().is_none_or(|it| self.has_recording(it.file)).then_some(song)
    }

    /// New files are written before the save and old ones deleted after it, so that a kill leaves no
    /// save that names a missing file.
    pub fn write_save(&self, save: &Save) -> Saved {
        let folder = &*self.folder;
        if !folder.is_lasting() {
            self.delete_unused(save);
            return Saved::Whole;
        }
        let (text, mut saves) = (save.encode().into_bytes(), self.saves.lock().unwrap());
        let (names, _lock) = (Vec::from_iter(saves.writable()), folder.lock());
        if let Some(refusal) = saves.refusal().filter(|_| names.is_empty()) {
            return Saved::Failed(refusal);
        } else if save.serial < saves.serial {
            // This write was given up on, and has woken after a later one.
            return Saved::Whole;
        } else if saves.is_overtaken(folder) {
            return Saved::Overtaken;
        }

        let mut outcome = Saved::Whole;
        let pending = self.pending.lock().unwrap().clone();
        for (file, change) in &pending {
            let Change::Write(bytes) = change else { continue };
            match (folder.write(&file_name(file), bytes), &outcome) {
                (Ok(()), _) => self.settle(file, change),
                (Err(_), Saved::Partly(Some(_))) => {}
                (Err(error), _) if error.kind() == ErrorKind::WouldBlock => {
                    outcome = Saved::Partly(None)
                }
                (Err(error), _) => {
                    outcome = Saved::Partly(Some(Notice::CannotKeep(file.clone(), cause(&error))))
                }
            }
        }
        if let Err(error) = folder.write(names[0], &text) {
            return Saved::Failed(msg!("cannot-save", cause = cause(&error)));
        }
        (saves.known, saves.serial) = (text, save.serial);
        // The save is safe now. A copy that cannot be written is tried again with the next one.
        let has_failed = |error: io::Error| error.kind() != ErrorKind::WouldBlock;
        if !names[1..].iter().any(|name| folder.write(name, &saves.known).is_err_and(has_failed)) {
            self.delete_unused(save);
        }
        outcome
    }

    fn delete_unused(&self, save: &Save) {
        // Not under the lock, which the app's threads take.
        let pending = self.pending.lock().unwrap().clone();
        for (file, change) in &pending {
            if *change == Change::Delete && !save.names(file) {
                self.folder.remove(&file_name(file)).ok();
                self.settle(file, change);
            }
        }
    }

    /// The change has been made. A later one to the same file is still pending.
    fn settle(&self, file: &KeptFile, done: &Change) {
        self.pending.lock().unwrap().retain(|other, change| other != file || change != done);
    }
}
