//! Starts the slow work that the host does for the app, and takes in what comes of it.

use std::task::Poll;

use super::jobs::{Arrival, JobKind, Running};
use super::{
    Done, Effect, Found, Job, JobId, Missing, Model, Notice, Picked, Saved, Step, Transfer,
};
use crate::base::event::Purpose;
use crate::base::time::Time;
use crate::draw::Frame;

impl Model {
    pub(super) fn start_job(&mut self, job: Job) {
        self.effects.push(Effect::Start(self.jobs.add(&job), job));
    }

    pub fn work_on(&mut self, mut files: Vec<Picked>) {
        let Some(purpose) = files.first().map(|file| file.purpose) else { return };
        if purpose == Purpose::Export {
            self.withdraw_undo();
        }
        self.start_job(match purpose {
            Purpose::Sound | Purpose::Picture => Job::Adopt(files.remove(0)),
            _ => Job::Transfer(Transfer { files, save: self.save.clone() }),
        });
    }

    /// How far the work on the player's files has come, from 0 to 1, if that is known.
    pub fn progress(&self) -> Option<f32> {
        self.jobs.progress().map(|thousandths| f32::from(thousandths) / 1000.0)
    }

    /// A second tap, while the picture is being painted, must not open a second sheet.
    pub fn share(&mut self, text: String, picture: Frame) {
        if !self.jobs.any(|kind| *kind == JobKind::Share) {
            self.start_job(Job::Share(text, Box::new(picture)));
        }
    }

    pub fn is_working_on_a_file(&self) -> bool {
        self.jobs.any(|kind| *kind == JobKind::PickedFile)
    }

    /// Whether a job is reading or writing the app's own files.
    pub fn is_using_storage(&self) -> bool {
        self.jobs.any(|kind| !matches!(kind, JobKind::PickedFile | JobKind::Share))
    }

    pub fn is_writing(&self) -> bool {
        self.saver.is_writing()
    }

    /// Gives up on every file that the player picked. The songs that have come so far stay.
    pub fn cancel_work(&mut self) {
        while self.cancel_first(|job| job.kind == JobKind::PickedFile).is_some() {}
    }

    fn cancel_first(&mut self, which: impl Fn(&Running) -> bool) -> Option<JobKind> {
        let job = self.jobs.remove_first(which)?;
        self.effects.push(Effect::Cancel(job.id));
        self.end_import(job.arrivals);
        Some(job.kind)
    }

    /// Gives up on the jobs that are overdue, and starts a write that is due. Returns when it should
    /// be called again.
    pub fn run_timers(&mut self) -> Option<Time> {
        let now = self.now;
        while let Some(kind) = self.cancel_first(|job| job.deadline.is_some_and(|at| at <= now)) {
            match kind {
                JobKind::Save => self.saved(Saved::Failed(msg!("storage-silent").into())),
                JobKind::PickedFile => self.tell_error(msg!("file-timed-out")),
                JobKind::Song(_) | JobKind::OwnFiles { .. } => {
                    self.tell_error(msg!("storage-silent"))
                }
                JobKind::Cover(id) => self.covers.insert(id, None),
                JobKind::BestRuns | JobKind::Share => {}
            }
        }
        if let Some(save) = self.saver.begin(&mut self.save, now) {
            self.start_job(Job::Save(save));
        }
        self.jobs.next_deadline(now).into_iter().chain(self.saver.retry_at()).min()
    }

    /// The app is being left, and may never get another chance.
    pub fn retry_write_now(&mut self) {
        self.saver.retry_by(self.now);
    }

    pub fn take_step(&mut self, id: JobId, step: Step) {
        let is_wanted = self.jobs.get_mut(id).map(|job| job.deadline = None).is_some();
        let (mut progress, mut arrival) = (None, None);
        match step {
            // Even after Cancel, since its files are in the folder.
            Step::Song(song) => arrival = Some(self.import_song(song)),
            _ if !is_wanted => {}
            Step::Progress(thousandths) => progress = Some(thousandths),
            Step::Refused(name, why) => arrival = Some(Arrival::refused(name, why)),
            Step::Backup(backup) => self.restore(*backup),
            Step::Exported(missing, _) if missing != Missing::default() => {
                self.notify(Notice::ExportedWithout(missing))
            }
            Step::Exported(_, true) => self.tell(msg!("exported")),
            Step::Exported(_, false) => {}
        }
        if let Some(job) = self.jobs.get_mut(id) {
            job.progress = job.progress.max(progress);
            job.arrivals.extend(arrival);
        }
    }

    /// Returns whether the job brought a song.
    pub fn finish_job(&mut self, id: JobId, done: Done) -> bool {
        let Some(job) = self.jobs.remove_first(|job| job.id == id) else { return false };
        match (job.kind, done) {
            (_, Done::Saved(saved)) => self.saved(saved),
            (JobKind::Song(id), Done::SongRead(song)) => self.cache_song(id, song),
            (
                JobKind::OwnFiles { picture: wants_picture, sound: wants_sound },
                Done::OwnFilesRead { picture, sound },
            ) => {
                self.take_own_files(wants_picture.then_some(picture), wants_sound.then_some(sound))
            }
            (JobKind::Cover(id), Done::CoverRead(cover)) => self.covers.insert(id, cover),
            (_, Done::BestRunsRead(Some(runs))) => self.take_best_runs(runs),
            (_, Done::SoundImported { name, sound }) => self.import_sound(name, sound),
            (_, Done::PictureImported(picture)) => self.import_picture(picture),
            (_, Done::Told(Some(notice))) => self.notify(notice),
            (_, Done::Told(None) | Done::SongRead(_) | Done::CoverRead(_)) => {}
            (_, Done::OwnFilesRead { .. } | Done::BestRunsRead(None)) => {}
        }
        self.end_import(job.arrivals)
    }

    fn saved(&mut self, saved: Saved) {
        self.saver.end(matches!(saved, Saved::Whole | Saved::Partly(_)));
        let failure = match saved {
            Saved::Overtaken => return,
            Saved::Whole if self.saver.stop_retrying() => {
                return self.notices.retain(|notice| !notice.is_of_a_failed_write())
            }
            Saved::Whole => return,
            Saved::Partly(failure) => {
                self.notices.retain(|notice| !matches!(notice, Notice::CannotSave(_)));
                failure
            }
            Saved::Failed(why) => Some(Notice::CannotSave(why)),
        };
        self.saver.plan_retry(self.now);
        if let Some(notice) = failure.filter(|_| self.saver.should_tell()) {
            self.notify(notice);
        }
    }

    /// Becomes the owner of the save, as it now stands in the folder. Returns the ids of the paused
    /// runs that its last owner has played on or ended.
    pub fn take_over(&mut self, Found { save, notices, needs_writing }: Found) -> Vec<u32> {
        let mut moved = Vec::new();
        if let Some(mut save) = save {
            moved = self.saver.restart_from(&mut save, &self.save);
            (self.save, self.edition) = (save, self.edition.wrapping_add(1));
        }
        if needs_writing {
            self.saver.mark_dirty();
        }
        self.withdraw_undo();
        notices.into_iter().for_each(|notice| self.notify(notice));
        self.stars_told = self.journey_stars();
        self.set_today(self.today);
        self.song_cache.clear();
        self.read_own_files();
        self.read_best_runs();
        self.read_chosen_song();
        // Home must not offer a run that cannot go on.
        if let Some((id, song)) = self.latest_run().map(|run| (run.id, run.song.clone())) {
            if let Poll::Ready(song) = self.song(&song) {
                self.load_run(id, song);
            }
        }
        moved
    }
}
