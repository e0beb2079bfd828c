//! All that the app asks of its host, and what comes back from the slow part of that. Each carries
//! its data, so a host never looks inside the app.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbImage;

use super::{Missing, Notice};
use crate::audio::sample::Sample;
use crate::base::event::{Purpose, Request};
use crate::base::outline::Outline;
use crate::base::recording::Playhead;
use crate::base::song::Song;
use crate::base::sound::{Sound, SpeakerSetup};
use crate::base::time::Time;
use crate::base::words::Phrase;
use crate::draw::{Cover, Frame};
use crate::store::{BestRuns, KeptFile, Save, Settings, SongEntry};

pub enum Effect {
    Sound(Sound),
    /// Where the recording should be at that time, or None for no recording.
    Music(Option<Playhead>, Time),
    Speaker(SpeakerSetup),
    /// What `Instrument::Own` plays from now on.
    OwnSound(Option<Arc<Sample>>),
    /// What `Form::Picture` shows from now on.
    Picture(Option<Arc<RgbImage>>),
    /// From now on the file holds these bytes, or with none is gone. It reaches the disk with the
    /// next `Job::Save`.
    Keep(KeptFile, Option<Vec<u8>>),
    /// Do this away from the frame's path, and answer with `Event::Done`.
    Start(JobId, Job),
    /// Stop that job as soon as may be. No answer is needed.
    Cancel(JobId),
    /// Send `Event::Alarm` at this time, away from the frame's path, in place of any earlier order.
    Alarm(Time),
    /// Measure the next ten seconds, in place of any earlier order, and answer with `Event::Checked`.
    CheckDevice,
    Host(Request),
    /// The screen has changed, for whatever reads it.
    Outline(Box<Outline>),
    /// For a screen reader to say, after what it is saying.
    Announce(String),
    /// Tones are about to play.
    StopSpeech,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobId(pub u32);

pub enum Job {
    Save(Save),
    /// Read the imported song of this id, or its cover.
    ReadSong(String),
    ReadCover(String),
    ReadBestRuns,
    /// Read those of the player's kept files that are asked for.
    ReadOwnFiles {
        picture: bool,
        sound: bool,
    },
    /// Read a file as the player's sound or picture.
    Adopt(Picked),
    Transfer(Transfer),
    /// Paint the frame, and offer it to other apps with the text.
    Share(String, Box<Frame>),
}

/// Moves songs and backups in or out of the app's folder, and tells of each as an `Event::Step`.
pub struct Transfer {
    /// All have one purpose. For `Purpose::Export` there is one, which is written.
    pub files: Vec<Picked>,
    /// What is here already, or what to back up.
    pub save: Save,
}

/// What comes of a transfer. The files of a song or a backup are in the folder by then.
pub enum Step {
    /// How far it has come, in thousandths.
    Progress(u16),
    Song(ImportedSong),
    Backup(Box<Backup>),
    /// With the file's name.
    Refused(String, Phrase),
    /// With what the backup lacks, and whether it is in the place that the player chose.
    Exported(Missing, bool),
}

/// A file that the player chose.
#[derive(Clone, Debug)]
pub struct Picked {
    pub purpose: Purpose,
    /// As the player knows it, with its extension.
    pub name: String,
    /// What the host finds it by: a path, or an address of the system's own.
    pub address: OsString,
}

impl Picked {
    pub fn at(purpose: Purpose, path: PathBuf) -> Picked {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Picked { purpose, name, address: path.into() }
    }
}

pub enum Done {
    Saved(Saved),
    /// None if the file is gone or damaged, or the song's recording is gone.
    SongRead(Option<Song>),
    CoverRead(Option<Cover>),
    /// None if the file is there and cannot be read.
    BestRunsRead(Option<BestRuns>),
    /// Each is None if it was not asked for, or is gone or damaged.
    OwnFilesRead {
        picture: Option<OwnPicture>,
        sound: Option<OwnSound>,
    },
    SoundImported {
        name: String,
        sound: OwnSound,
    },
    PictureImported(OwnPicture),
    /// There is nothing to keep, and at most something to say.
    Told(Option<Notice>),
}

/// How a write came out.
pub enum Saved {
    Whole,
    /// The save is written, but a file beside it is not yet. There is a notice if that has failed.
    Partly(Option<Notice>),
    Failed(Phrase),
    /// Nothing was written, since another tab or window has taken the save over.
    Overtaken,
}

/// What the app's folder holds.
#[derive(Default)]
pub struct Found {
    pub save: Option<Save>,
    /// What there is to say of the save, and of the last crash.
    pub notices: Vec<Notice>,
    /// The save on disk is not this one: it is damaged, or of an earlier format.
    pub needs_writing: bool,
}

pub struct ImportedSong {
    /// The id that it has on this phone, or is to have.
    pub id: String,
    pub entry: SongEntry,
    /// This phone had it already, with all its files.
    pub was_here: bool,
    /// What was lost or changed on the way, each as a sentence.
    pub remarks: Vec<Phrase>,
}

#[derive(Clone)]
pub struct OwnPicture {
    pub pixels: Arc<RgbImage>,
    pub file: Vec<u8>,
}

#[derive(Clone)]
pub struct OwnSound {
    pub sample: Arc<Sample>,
    pub file: Vec<u8>,
}

/// The settings, with the files that they name.
#[derive(Clone)]
pub struct Personal {
    pub settings: Settings,
    pub picture: Option<OwnPicture>,
    pub sound: Option<OwnSound>,
}

/// A backup whose files have all been opened once, and whose songs have the ids of this phone.
pub struct Backup {
    pub save: Save,
    pub best_runs: BestRuns,
    pub picture: Option<OwnPicture>,
    pub sound: Option<OwnSound>,
    pub missing: Missing,
    /// A paused run in it could not be read.
    pub run_lost: bool,
}
