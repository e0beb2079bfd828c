//! The slow work that the app asks for, but for transfers: reading, decoding and writing files. A job
//! changes nothing in the app; its result goes back as an event.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

use super::Shell;
use crate::audio::decode::Source;
use crate::base::event::Purpose;
use crate::base::words::Phrase;
use crate::draw::Cover;
use crate::model::{title_of, Done, Job, Notice, OwnPicture, OwnSound, Picked};
use crate::platform::folder::unreadable;
use crate::platform::painter::software;
use crate::platform::storage::Storage;
use crate::platform::{intake, picture};
use crate::store::KeptFile;

pub struct Worker<'a> {
    pub shell: &'a dyn Shell,
    pub storage: &'a Storage,
    /// Set once the job has been cancelled.
    pub stop: &'a AtomicBool,
}

/// A file that fails as soon as its job is cancelled.
struct Stoppable<'a>(Box<dyn Source>, &'a AtomicBool);

impl Read for Stoppable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1.load(Ordering::Relaxed) {
            true => Err(io::ErrorKind::ConnectionAborted.into()),
            false => self.0.read(buffer),
        }
    }
}

pub fn own_picture(file: Vec<u8>) -> Option<OwnPicture> {
    Some(OwnPicture { pixels: Arc::new(intake::read_kept_picture(&file)?), file })
}

pub fn own_sound(shell: &dyn Shell, file: Vec<u8>) -> Option<OwnSound> {
    Some(OwnSound { sample: Arc::new(shell.decode_sound(&mut &file[..]).ok()?), file })
}

/// The kept files that the job will read.
pub fn reads(job: &Job) -> Vec<KeptFile> {
    match job {
        Job::ReadSong(id) => vec![KeptFile::Song(id.clone())],
        Job::ReadCover(id) => vec![KeptFile::Cover(id.clone())],
        Job::ReadBestRuns => vec![KeptFile::BestRuns],
        Job::ReadOwnFiles { .. } => vec![KeptFile::Picture, KeptFile::Sound],
        _ => Vec::new(),
    }
}

impl Worker<'_> {
    pub fn run(&self, job: Job) -> Done {
        let kept = |wanted: bool, file| wanted.then(|| self.storage.read(&file).ok())?;
        match job {
            Job::Save(save) => Done::Saved(self.storage.write_save(&save)),
            Job::ReadSong(id) => Done::SongRead(self.storage.read_whole_song(&id)),
            Job::ReadCover(id) => {
                let picture = kept(true, KeptFile::Cover(id));
                Done::CoverRead(
                    picture.and_then(|it| intake::read_kept_picture(&it)).map(Cover::new),
                )
            }
            Job::ReadBestRuns => Done::BestRunsRead(self.storage.read_best_runs()),
            Job::ReadOwnFiles { picture, sound } => Done::OwnFilesRead {
                picture: kept(picture, KeptFile::Picture).and_then(own_picture),
                sound: kept(sound, KeptFile::Sound).and_then(|file| own_sound(self.shell, file)),
            },
            Job::Adopt(picked) => {
                self.adopt(&picked).unwrap_or_else(|why| Done::Told(Some(Notice::Error(why))))
            }
            Job::Share(text, frame) => {
                self.shell.share_picture(text, software::png(&frame, None));
                Done::Told(None)
            }
            Job::Transfer(_) => unreachable!("the host carries out a transfer"),
        }
    }

    fn open(&self, picked: &Picked) -> Result<Stoppable<'_>, Phrase> {
        Ok(Stoppable(self.shell.open(picked).map_err(unreadable)?, self.stop))
    }

    fn adopt(&self, picked: &Picked) -> Result<Done, Phrase> {
        if picked.purpose == Purpose::Picture {
            return self.import_picture(picked).map(Done::PictureImported);
        }
        let sample = self.shell.decode_sound(&mut self.open(picked)?)?;
        let sound = OwnSound { file: sample.to_wav(), sample: Arc::new(sample) };
        Ok(Done::SoundImported { name: title_of(&self.shell.name(picked)), sound })
    }

    fn import_picture(&self, picked: &Picked) -> Result<OwnPicture, Phrase> {
        let undecodable = || Phrase::from(msg!("picture-undecodable"));
        let whole = match self.shell.decode_picture(picked, self.stop) {
            Some(decoded) => decoded.map_err(|error| match error.kind() {
                io::ErrorKind::InvalidData => undecodable(),
                _ => unreadable(error),
            })?,
            #[cfg(any(target_os = "android", target_os = "ios", target_family = "wasm"))]
            None => return Err(undecodable()),
            #[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
            None => intake::read_picture(self.open(picked)?)?,
        };
        let pixels = picture::crop(&whole).ok_or_else(undecodable)?;
        Ok(OwnPicture { file: picture::encode(&pixels), pixels: Arc::new(pixels) })
    }
}
