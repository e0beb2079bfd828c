//! The songs that can be played. The save lists the imported ones; their notes are read from their
//! files when they are needed, and the last few stay in memory.

use std::path::Path;
use std::sync::Arc;
use std::task::Poll;

use unicode_segmentation::UnicodeSegmentation;

use super::jobs::JobKind;
use super::{Job, Model, Notice};
use crate::audio::{midi, songs};
use crate::base::random::Random;
use crate::base::song::Song;
use crate::base::words::Words;
use crate::games::challenge::song_tag;
use crate::session::saved_setup;
use crate::store::{with_part, without_part, KeptFile, SavedRun, SongEntry, SHUFFLE};

const SONGS_IN_MEMORY: usize = 4;
/// In letters as a reader counts them, each with its marks. Any file name is within the second.
const LONGEST_TITLE: usize = 60;
const MOST_TITLE_CHARS: usize = 255;

/// A song as a list shows it.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub composer: &'a str,
    /// Zero if it is not known yet.
    pub length_ms: u32,
    pub contour: [u8; 5],
    /// Set for an imported song.
    pub entry: Option<&'a SongEntry>,
}

impl<'a> Listed<'a> {
    fn imported((id, entry): (&'a String, &'a SongEntry)) -> Listed<'a> {
        let SongEntry { length_ms, contour, .. } = *entry;
        let composer = entry.recording.as_ref().map_or("", |recording| &recording.artist);
        Listed { id, title: &entry.title, composer, length_ms, contour, entry: Some(entry) }
    }

    /// A built-in song, under the names that it and its composer have in that language.
    fn named(song: &'a Song, words: &Words) -> Listed<'a> {
        let (title, composer) = (words.song_title(song), words.name("composer", &song.composer));
        let (length_ms, contour) = (song.length_ms(), song.contour());
        Listed { id: &song.id, title, composer, length_ms, contour, entry: None }
    }

    /// The id under which it is played, with the tune that is chosen now.
    pub fn played_id(&self) -> String {
        self.entry.map_or(self.id.into(), |entry| entry.played_id(self.id, entry.tune))
    }
}

/// That text as a song's title: in any script, on one line, and no longer than fits. It loses the
/// controls that would turn the sentence around it the other way.
pub fn song_title(text: &str) -> String {
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = text.chars().filter(|&c| !is_control(c)).take(MOST_TITLE_CHARS).collect();
    kept.graphemes(true).take(LONGEST_TITLE).collect()
}

/// The same, or nothing if it has no letter, digit or emoji.
pub fn telling_title(text: &str) -> String {
    let title = song_title(text);
    let says_something =
        |c: char| c.is_alphanumeric() || !c.is_ascii() && c != char::REPLACEMENT_CHARACTER;
    if title.chars().any(says_something) { title.trim() } else { "" }.into()
}

/// The title that a file's name gives, without its extension.
pub fn title_of(name: &str) -> String {
    telling_title(&Path::new(name).file_stem().unwrap_or_default().to_string_lossy())
}

pub(super) fn default_song() -> Arc<Song> {
    songs::find(songs::DEFAULT_ID).expect("the default song is built in").clone()
}

/// The same song, with that part as its tune or as its first chart.
fn with_part_played(song: &Song, part: u8) -> Song {
    let Some(mut recording) = song.recording.clone() else { return midi::with_tune(song, part) };
    recording.charts.drain(..usize::from(part).min(recording.charts.len() - 1));
    Song { id: with_part(&song.id, Some(part)), recording: Some(recording), ..song.clone() }
}

impl Model {
    /// The imported songs by title, then the built-in ones from easy to hard.
    pub fn songs(&self) -> Vec<Listed<'_>> {
        let mut all: Vec<_> = self.save.profile.library.iter().map(Listed::imported).collect();
        all.sort_by_cached_key(|song| song.title.to_lowercase());
        all.extend(songs::built_in().iter().map(|song| Listed::named(song, self.words)));
        all
    }

    /// It takes a played id too.
    pub fn listed(&self, id: &str) -> Option<Listed<'_>> {
        let imported = self.save.profile.library.get_key_value(without_part(id).0);
        imported
            .map(Listed::imported)
            .or_else(|| songs::find(id).map(|song| Listed::named(song, self.words)))
    }

    /// None for Shuffle.
    pub fn chosen_song(&self) -> Option<Listed<'_>> {
        let id = &self.settings().song;
        (id != SHUFFLE).then(|| self.listed(id).or_else(|| self.listed(songs::DEFAULT_ID)))?
    }

    /// The played id of a song for a run that takes only its sound from it.
    pub fn backing_song(&self) -> String {
        self.chosen_song().map_or(songs::DEFAULT_ID.into(), |song| song.played_id())
    }

    /// The one below it in the list.
    pub fn song_after(&self, id: &str) -> Option<Listed<'_>> {
        let all = self.songs();
        let place = all.iter().position(|song| song.id == without_part(id).0)?;
        Some(all[(place + 1) % all.len()])
    }

    /// Those of an imported song that has been read.
    pub fn part_names(&self, id: &str) -> &[String] {
        let read = self.song_cache.iter().find(|(other, _)| other == id);
        read.and_then(|(_, song)| song.as_ref()).map_or(&[], |song| &song.parts)
    }

    pub fn choose_song(&mut self, id: &str) {
        self.settings_mut().song = without_part(id).0.into();
        self.read_chosen_song();
    }

    /// So that Play need not wait for it.
    pub(super) fn read_chosen_song(&mut self) {
        if self.save.profile.library.contains_key(&self.settings().song) {
            _ = self.song(&self.settings().song.clone());
        }
    }

    /// The song of that played id, or None if it is not on this phone. If it is pending, its file is
    /// being read.
    pub fn song(&mut self, id: &str) -> Poll<Option<Arc<Song>>> {
        let (file, part) = without_part(id);
        let Some(entry) = self.save.profile.library.get(file) else {
            return Poll::Ready(songs::find(id).cloned());
        };
        let Some((_, read)) = self.song_cache.iter_mut().find(|(id, _)| id == file) else {
            if !self.jobs.any(|kind| matches!(kind, JobKind::Song(id) if id == file)) {
                self.start_job(Job::ReadSong(file.into()));
            }
            return Poll::Pending;
        };
        Poll::Ready(read.as_mut().and_then(|song| {
            if song.title != entry.title {
                Arc::make_mut(song).title.clone_from(&entry.title);
            }
            match part.filter(|_| part != entry.found) {
                None => Some(song.clone()),
                Some(part) => (part < entry.parts).then(|| Arc::new(with_part_played(song, part))),
            }
        }))
    }

    /// The played id of the chosen song, or of the one that Shuffle deals for `seed`. Shuffle plays
    /// every song before it plays any again, and none twice in a row.
    pub(super) fn deal_song(&mut self, seed: u32) -> String {
        if let Some(song) = self.chosen_song() {
            return song.played_id();
        }
        let (mut left, dealt) = (self.songs(), &self.settings().shuffled);
        let has_run_out = left.iter().all(|song| dealt.iter().any(|id| id == song.id));
        let barred = &dealt[if has_run_out { dealt.len() - 1 } else { 0 }..];
        left.retain(|song| barred.iter().all(|id| id != song.id));
        let drawn = left[Random::new(!seed).below(left.len() as u32) as usize];
        let (id, played_id) = (drawn.id.to_owned(), drawn.played_id());
        let dealt = &mut self.settings_mut().shuffled;
        dealt.retain(|_| !has_run_out);
        dealt.push(id);
        played_id
    }

    /// The played id of the song that a challenge code names. The sender's phone may know the song by
    /// the checksum of its file or by that of its tune.
    pub(super) fn song_tagged(&self, tag: u32) -> Option<String> {
        let library = &self.save.profile.library;
        let by_id = library.iter().map(|song| (song, song.0));
        let by_file = library.iter().filter_map(|song| Some((song, song.1.file_id.as_ref()?)));
        let by_tune = library.iter().map(|song| (song, &song.1.tune_id));
        let imported = by_id
            .chain(by_file)
            .chain(by_tune.filter(|(_, id)| !id.is_empty()))
            .find_map(|((id, entry), name)| {
                let mut parts = [None].into_iter().chain((0..entry.parts).map(Some));
                let part = parts.find(|&part| song_tag(&with_part(name, part)) == tag)?;
                Some(entry.played_id(id, part))
            });
        songs::ids().find(|id| song_tag(id) == tag).map(String::from).or(imported)
    }

    pub(super) fn cache_song(&mut self, id: String, song: Option<Song>) {
        match &song {
            Some(song) => {
                self.check_tune(song);
                if self.listed(&id).is_some_and(|listed| listed.length_ms == 0) {
                    let known = (song.length_ms(), song.contour());
                    self.edit_song(&id, |entry| (entry.length_ms, entry.contour) = known);
                }
            }
            None if self.listed(&id).is_some() => self.report_missing_song(&id),
            None => {}
        }
        let cache = &mut self.song_cache;
        cache.retain(|(other, _)| *other != id);
        cache.drain(..cache.len().saturating_sub(SONGS_IN_MEMORY - 1));
        cache.push((id, song.map(Arc::new)));
    }

    pub(super) fn report_missing_song(&mut self, id: &str) {
        let title = self.listed(id).map_or(tr!(self, "deleted-song"), |song| song.title);
        self.notify(Notice::SongLost(title.into()));
    }

    /// Files have come that may have been missing.
    pub(super) fn forget_what_was_read(&mut self) {
        self.song_cache.retain(|(_, song)| song.is_some());
        self.notices.retain(|notice| !matches!(notice, Notice::SongLost(_)));
        self.covers.forget_missing();
    }

    /// A recording stays for as long as another song has it.
    pub(super) fn delete_files(&mut self, id: &str, entry: &SongEntry) {
        for file in KeptFile::of_song(id, entry) {
            if !self.save.names(&file) {
                self.keep_file(file, None);
            }
        }
    }

    /// How many songs the player has imported, and the room that they take.
    pub fn song_room(&self) -> (usize, u64) {
        (self.save.profile.library.len(), self.save.song_bytes())
    }

    /// Chooses one of the charts that people made for a recording.
    pub fn choose_level(&mut self, id: &str, level: u8) {
        self.edit_song(id, |entry| entry.tune = Some(level));
    }

    pub fn is_liked(&self, id: &str) -> bool {
        self.save.profile.liked.binary_search_by(|liked| liked.as_str().cmp(id)).is_ok()
    }

    pub fn toggle_like(&mut self, id: &str) {
        let liked = &mut self.profile_mut().liked;
        match liked.binary_search_by(|liked| liked.as_str().cmp(id)) {
            Ok(place) => drop(liked.remove(place)),
            Err(place) => liked.insert(place, id.into()),
        }
    }

    pub fn rename_song(&mut self, id: &str, title: &str) {
        self.edit_song(id, |entry| entry.title = title.into());
    }

    /// Makes a part the tune of an imported song, or with none the tune that was found.
    pub fn choose_tune(&mut self, song: &Song, part: Option<u8>) {
        self.edit_song(&song.id, |entry| entry.tune = part);
        self.check_tune(song);
    }

    /// If the chosen part is the tune that was found, the two share their records from now on.
    fn check_tune(&mut self, song: &Song) {
        let entry = self.save.profile.library.get(&song.id);
        let chosen = entry.and_then(|entry| entry.tune.filter(|_| entry.found.is_none()));
        if chosen.is_some_and(|part| midi::with_tune(song, part).steps == song.steps) {
            self.edit_song(&song.id, |entry| entry.found = chosen);
            self.withdraw_undo();
            self.save_mut().join_equal_parts();
        }
    }

    fn edit_song(&mut self, id: &str, edit: impl FnOnce(&mut SongEntry)) {
        self.profile_mut().library.get_mut(id).map(edit);
    }

    /// The paused runs that cannot go on without that imported song.
    pub fn runs_following<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a SavedRun> {
        let follows = |run: &SavedRun| saved_setup(run).is_some_and(|setup| setup.follows_song());
        self.save.paused.iter().filter(move |run| without_part(&run.song).0 == id && follows(run))
    }

    /// The runs that follow it are ended, and keep their scores. The song must have been read.
    pub fn delete_song(&mut self, id: &str) {
        for run in Vec::from_iter(self.runs_following(id).cloned()) {
            if let Poll::Ready(song) = self.song(&run.song) {
                self.end_paused(run.id, song);
            }
        }
        self.song_cache.retain(|(other, _)| other != id);
        self.notices.retain(|notice| !matches!(notice, Notice::SongLost(_)));
        self.stop_preview();
        let profile = self.profile_mut();
        if profile.settings.song == id {
            profile.settings.song.clear();
        }
        if let Some(entry) = profile.library.remove(id) {
            self.delete_files(id, &entry);
        }
    }
}
