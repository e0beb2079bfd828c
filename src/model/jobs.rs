//! The jobs under way. Each ends exactly once: by its answer, by being cancelled, or by running out
//! of time. An answer that comes after that is ignored.

use super::{Job, JobId};
use crate::base::time::Time;
use crate::base::words::Phrase;

/// With no progress. A file may have to come from a cloud drive over a poor connection.
const PICKED_FILE_TIMEOUT: Time = Time::from_ms(120_000);
/// The app's own storage answers within a second, unless something is badly wrong.
const OWN_FILE_TIMEOUT: Time = Time::from_ms(30_000);

#[derive(Default)]
pub struct Jobs {
    last: JobId,
    running: Vec<Running>,
}

pub struct Running {
    pub id: JobId,
    pub kind: JobKind,
    /// None until the app has been told the time.
    pub deadline: Option<Time>,
    /// In thousandths, once it has told of any.
    pub progress: Option<u16>,
    pub arrivals: Vec<Arrival>,
}

/// How one of the files of an import came out.
#[derive(Clone)]
pub struct Arrival {
    /// The song's title, or else the file's name.
    pub name: String,
    /// The song's id, or why there is none.
    pub outcome: Result<String, Phrase>,
    pub was_here: bool,
    pub remarks: Vec<Phrase>,
}

impl Arrival {
    pub fn refused(name: String, why: Phrase) -> Arrival {
        Arrival { name, outcome: Err(why), was_here: false, remarks: Vec::new() }
    }
}

#[derive(PartialEq)]
pub enum JobKind {
    Save,
    Song(String),
    Cover(String),
    BestRuns,
    OwnFiles { picture: bool, sound: bool },
    PickedFile,
    Share,
}

impl Jobs {
    pub fn add(&mut self, job: &Job) -> JobId {
        let kind = match job {
            Job::Save(_) => JobKind::Save,
            Job::ReadSong(id) => JobKind::Song(id.clone()),
            Job::ReadCover(id) => JobKind::Cover(id.clone()),
            Job::ReadBestRuns => JobKind::BestRuns,
            &Job::ReadOwnFiles { picture, sound } => JobKind::OwnFiles { picture, sound },
            Job::Adopt(_) | Job::Transfer(_) => JobKind::PickedFile,
            Job::Share(..) => JobKind::Share,
        };
        self.last.0 += 1;
        let (deadline, progress, arrivals) = Default::default();
        self.running.push(Running { id: self.last, kind, deadline, progress, arrivals });
        self.last
    }

    pub fn any(&self, which: impl Fn(&JobKind) -> bool) -> bool {
        self.running.iter().any(|job| which(&job.kind))
    }

    pub fn get_mut(&mut self, id: JobId) -> Option<&mut Running> {
        self.running.iter_mut().find(|job| job.id == id)
    }

    /// That of the job which has furthest to go.
    pub fn progress(&self) -> Option<u16> {
        self.running.iter().filter_map(|job| job.progress).min()
    }

    pub fn remove_first(&mut self, which: impl Fn(&Running) -> bool) -> Option<Running> {
        Some(self.running.remove(self.running.iter().position(which)?))
    }

    pub fn next_deadline(&mut self, now: Time) -> Option<Time> {
        let timeout = |kind: &JobKind| match kind {
            JobKind::PickedFile => PICKED_FILE_TIMEOUT,
            _ => OWN_FILE_TIMEOUT,
        };
        let timed = self.running.iter_mut().filter(|_| now > Time::ZERO);
        timed.map(|job| *job.deadline.get_or_insert(now + timeout(&job.kind))).min()
    }
}
