//! A backup is a zip of the save and of the files that it names, each under its name in the folder. One
//! of format 1 or 2 is the save alone, with the files enclosed in its text.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufWriter, Cursor, Write};

use super::archive::Writer;
use super::desk::{Desk, Item, Span};
use super::song_identity::Arrival;
use crate::audio::decode::Source;
use crate::audio::songs;
use crate::base::recording;
use crate::base::song::Song;
use crate::base::words::Phrase;
use crate::model::{Backup, Missing, Picked, Step};
use crate::platform::folder::{unreadable, unwritable};
use crate::platform::intake;
use crate::platform::runtime::{own_picture, own_sound, Written};
use crate::platform::storage::{file_name, SAVES};
use crate::store::{
    with_part, without_part, BestRuns, Decoded, Enclosures, Flaw, KeptFile, Save, SongEntry,
};

/// More than a backup of format 2 could hold.
pub const SAVE_LIMIT_MB: u64 = 160;
/// More than the app writes to a cover, a picture or a sound.
const SMALL_FILE_LIMIT_MB: u64 = 16;

/// Opens a file of a backup, if that has it.
type Files<'a> = &'a dyn Fn(&KeptFile) -> Result<Option<Box<dyn Source>>, Phrase>;

pub fn export(desk: &Desk, picked: &Picked, save: &Save) -> Result<Step, Phrase> {
    let mut missing = Missing::default();
    let written = desk.shell.write(picked, &mut |out| {
        missing = pack(desk, save, &mut BufWriter::with_capacity(1 << 18, out))?;
        Ok(())
    });
    Ok(Step::Exported(missing, written.map_err(unwritable)? == Written::InPlace))
}

/// Returns what could not be put in it.
fn pack(desk: &Desk, save: &Save, out: &mut dyn Write) -> io::Result<Missing> {
    let (mut zip, mut missing, mut packed) =
        (Writer::new(out), Missing::default(), BTreeSet::new());
    let (all_bytes, mut done_bytes) = (save.song_bytes(), 0);
    zip.add(SAVES[0], save.encode().as_bytes(), true)?;
    let mut add = |file: KeptFile| {
        let (name, is_text) =
            (file_name(&file), matches!(file, KeptFile::Song(_) | KeptFile::BestRuns));
        let (content, bytes) = match file {
            _ if !packed.insert(file.clone()) => return Ok(desk.storage.folder.has(&name)),
            KeptFile::Recording(id) => (desk.storage.folder.open(&name), id.bytes()),
            _ => (desk.storage.read(&file).map(|bytes| Box::new(Cursor::new(bytes)) as _), 0),
        };
        let Ok(content) = content else { return Ok(false) };
        let span = Span(0.0, 1.0).part(done_bytes, done_bytes + bytes, all_bytes);
        done_bytes += bytes;
        zip.add(&name, desk.watch(content, bytes, span), is_text).map(|()| true)
    };
    for (id, entry) in &save.profile.library {
        KeptFile::of_song(id, entry).try_for_each(|file| add(file).map(drop))?;
        missing
            .songs
            .extend(desk.storage.read_whole_song(id).is_none().then(|| entry.title.clone()));
    }
    add(KeptFile::BestRuns)?;
    missing.picture = save.names(&KeptFile::Picture) && !add(KeptFile::Picture)?;
    missing.sound = save.names(&KeptFile::Sound) && !add(KeptFile::Sound)?;
    zip.finish().map(|()| missing)
}

/// None if the file does not even name this app.
pub fn read_save(file: Box<dyn Source>) -> Result<Option<Decoded>, Phrase> {
    let bytes = intake::read(file, SAVE_LIMIT_MB)?;
    // An editor may have saved it with a byte-order mark, or as UTF-16.
    match Save::decode(encoding_rs::UTF_8.decode(&bytes).0.as_bytes()) {
        Ok(decoded) => Ok(Some(decoded)),
        Err(Flaw::Foreign) => Ok(None),
        Err(Flaw::Damaged) => Err(msg!("damaged-backup").into()),
        Err(Flaw::Newer) => Err(msg!("newer-backup").into()),
    }
}

/// `beside` are the files of the zip that the save was in, and `folder` is the save's own there.
pub fn restore(
    desk: &Desk,
    (decoded, ours): (Decoded, &Save),
    (beside, folder): (&[Item], &str),
    span: Span,
) -> Result<Backup, Phrase> {
    let Decoded { mut save, enclosures: Enclosures { songs, picture, sound }, run_lost } = decoded;
    // A backup of format 1 has no list of its songs.
    for (id, text) in &songs {
        let entry = || {
            songs::parse(id, text).map_or_else(|_| SongEntry::unread(id), |it| SongEntry::of(&it))
        };
        save.profile_mut().library.entry(id.clone()).or_insert_with(entry);
    }
    let files: Files = &|file| {
        let enclosed = match file {
            KeptFile::Song(id) => songs.get(id).map(|text| text.clone().into_bytes()),
            KeptFile::Picture => picture.clone(),
            KeptFile::Sound => sound.clone(),
            _ => None,
        };
        let path = format!("{folder}{}", file_name(file));
        match beside.iter().find(|item| item.path == path) {
            Some(item) => (item.open)().map(Some),
            None => Ok(enclosed.map(|bytes| Box::new(Cursor::new(bytes)) as _)),
        }
    };
    let picture = read_small(files, &KeptFile::Picture)?.and_then(own_picture);
    let sound = read_small(files, &KeptFile::Sound)?.and_then(|file| own_sound(desk.shell, file));
    let best_runs = BestRuns::decode(&read_small(files, &KeptFile::BestRuns)?.unwrap_or_default());
    let settings = &save.profile.settings;
    let missing = Missing {
        picture: settings.has_picture && picture.is_none(),
        sound: settings.own_sound.is_some() && sound.is_none(),
        songs: desk
            .all_or_nothing(|new| unpack_songs(desk, (&mut save, ours), files, new, span))?,
    };
    Ok(Backup { save, best_runs, picture, sound, missing, run_lost })
}

fn read_small(files: Files, file: &KeptFile) -> Result<Option<Vec<u8>>, Phrase> {
    Ok(files(file)?.and_then(|file| intake::read(file, SMALL_FILE_LIMIT_MB).ok()))
}

/// Writes the files that this phone lacks, and gives the backup's songs the ids that they have here.
/// Returns the titles of those that neither has whole. They stay in the list, with their records.
fn unpack_songs(
    desk: &Desk,
    (save, ours): (&mut Save, &Save),
    files: Files,
    new_files: &mut Vec<KeptFile>,
    span: Span,
) -> Result<Vec<String>, Phrase> {
    let read = |id: &str, entry: &SongEntry| -> Result<_, Phrase> {
        let text = read_small(files, &KeptFile::Song(id.into()))?.unwrap_or_default();
        let song = songs::parse(id, &String::from_utf8_lossy(&text)).ok();
        let is_listed =
            |song: &Song| song.recording.as_ref().map(|it| it.file) == entry.recording_file();
        Ok(song.filter(is_listed).map(|song| (song, text)))
    };
    let (mut new_ids, mut old_ids) = (BTreeMap::new(), BTreeMap::<String, String>::new());
    for (id, entry) in std::mem::take(&mut save.profile_mut().library) {
        let song = read(&id, &entry)?.map(|(song, _)| song);
        let arrival = Arrival { id: &id, entry: &entry, song: song.as_ref() };
        let new_id = arrival.id_here(ours, desk.storage, |id| old_ids.contains_key(id));
        save.profile_mut().library.insert(new_id.clone(), entry);
        old_ids.insert(new_id.clone(), id.clone());
        new_ids.insert(id, new_id);
    }
    // Only the merge knows which songs there is room for.
    let (mut merged, mut missing) = (ours.clone(), Vec::new());
    merged.merge(save);
    let is_whole = |id: &str| desk.storage.read_whole_song(id).is_some();
    for (number, (id, entry)) in save.profile.library.iter().enumerate() {
        if merged.profile.library.contains_key(id)
            && !(ours.profile.library.contains_key(id) && is_whole(id))
        {
            new_files.extend(KeptFile::of_song(id, entry).filter(|file| !ours.names(file)));
            if let Some((song, text)) = read(&old_ids[id], entry)? {
                desk.write(&KeptFile::Song(id.clone()), &text)?;
                unpack_recording(desk, &song, files, span.nth(number, old_ids.len()))?;
            }
            missing.extend((!is_whole(id)).then(|| entry.title.clone()));
        }
    }
    if desk.is_cancelled() {
        return Err(unreadable(io::ErrorKind::ConnectionAborted.into()));
    }
    let renamed = |played_id: &str| {
        let (id, part) = without_part(played_id);
        new_ids.get(id).map_or(played_id.into(), |id| with_part(id, part))
    };
    save.move_runs(renamed);
    let settings = &mut save.profile_mut().settings;
    settings.song = renamed(&settings.song);
    Ok(missing)
}

fn unpack_recording(desk: &Desk, song: &Song, files: Files, span: Span) -> Result<(), Phrase> {
    let Some(id) = song.recording.as_ref().map(|recording| recording.file) else { return Ok(()) };
    let (kept, cover) = (KeptFile::Recording(id), KeptFile::Cover(song.id.clone()));
    read_small(files, &cover)?.map_or(Ok(()), |bytes| desk.write(&cover, &bytes))?;
    let Some(file) = files(&kept)? else { return Ok(()) };
    match desk.copy(desk.watch(file, id.bytes(), span), recording::LIMIT_MB)? {
        (draft, copied) if copied == id => draft.keep(&file_name(&kept)).map_err(unwritable),
        _ => Ok(()),
    }
}
