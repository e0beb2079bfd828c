//! A run's life: how it starts, how it is kept while under way, and how it goes on record. A run
//! that has begun leaves the save only by going on record, and no other run ever replaces it.
//!
//! Where a method takes a run's song, None means that the song is not on this phone.

use std::sync::Arc;

use super::library::default_song;
use super::notice::Undo;
use super::{Model, Notice};
use crate::audio::songs;
use crate::base::random::Random;
use crate::base::song::Song;
use crate::base::time::{Date, Time};
use crate::games::challenge::SEED_BITS;
use crate::games::{GameInfo, Outcome, Phase, Setup, Stage, Start, Style};
use crate::session::{saved_setup, Log, Opponent, Origin, Plan, Session};
use crate::store::{beats, Board, Day, Finished, SavedRun, Standing, MAX_PAUSED_RUNS};

/// A run that can start once its song has been read.
pub struct NewRun {
    pub(super) setup: Setup,
    pub(super) seed: u32,
    /// The id that the song is played under.
    pub song: String,
    pub(super) origin: Origin,
    pub(super) opponent: Opponent,
    /// The run that came with a challenge.
    pub(super) rival: Option<Log>,
}

/// How a run came out.
pub struct Verdict {
    pub outcome: Outcome,
    /// Its board before it.
    pub record: Option<Board>,
    /// It beat an earlier run. A challenge is measured against the friend alone.
    pub is_best: bool,
    /// It was the second early loss in a row.
    pub was_too_hard: bool,
    pub unlocked: Option<(&'static GameInfo, &'static Style)>,
}

fn seed_from(random: &mut Random) -> u32 {
    random.below(1 << SEED_BITS)
}

/// A run that was helped, or scored nothing, has no value, and counts in the totals alone.
fn standing(plan: &Plan, outcome: &Outcome) -> Standing {
    let is_time = plan.start.setup.mode.measure.lower_is_better();
    Standing {
        value: outcome.value.filter(|&value| outcome.unranked.is_none() && (value > 0 || is_time)),
        stars: outcome.stars.unwrap_or(0),
        crowns: outcome.crowns.unwrap_or(0),
        badge: outcome.badge.map_or(0, |badge| badge as u8),
    }
}

impl Model {
    /// With a new seed, and the chosen song unless one is given.
    pub fn free_run(&mut self, setup: Setup, song: Option<&str>) -> NewRun {
        let seed = seed_from(&mut self.seeds);
        self.new_run(setup, seed, song, Origin::Free)
    }

    pub fn daily_run(&mut self, game: &'static GameInfo, date: Date) -> NewRun {
        let name = format!("{date} {}", game.id);
        let seed = seed_from(&mut Random::new(crc32fast::hash(name.as_bytes())));
        self.new_run(Setup::daily(game, date), seed, (game.daily)(date).song, Origin::Daily(date))
    }

    pub fn stage_run(&mut self, stage: &'static Stage) -> NewRun {
        self.new_run(stage.setup, stage.seed, stage.song, Origin::Stage(stage))
    }

    /// An ordinary run gets a new seed, and any other is the same again.
    pub fn run_again(&mut self, plan: &Plan, same_song: bool) -> NewRun {
        let Start { setup, seed, song, .. } = &plan.start;
        match plan.origin {
            Origin::Free => self.free_run(*setup, same_song.then_some(&song.id)),
            origin @ Origin::Challenge { .. } => NewRun {
                opponent: plan.opponent.clone(),
                rival: plan.rival.as_ref().map(|rival| rival.log.clone()),
                ..self.new_run(*setup, *seed, Some(&song.id), origin)
            },
            origin => self.new_run(*setup, *seed, Some(&song.id), origin),
        }
    }

    pub(super) fn new_run(
        &mut self,
        setup: Setup,
        seed: u32,
        song: Option<&str>,
        origin: Origin,
    ) -> NewRun {
        self.notices.retain(|notice| !notice.is_of_a_new_run());
        let song = match song {
            Some(id) => id.into(),
            None if setup.game.plays_song => self.deal_song(seed),
            None => songs::DEFAULT_ID.into(),
        };
        let setup = self.with_own_controls(setup);
        NewRun { setup, seed, song, origin, opponent: Opponent::OwnBest, rival: None }
    }

    /// A run that the song does not shape can do with another. The player is told either way.
    pub fn song_or_default(
        &mut self,
        setup: Setup,
        id: &str,
        song: Option<Arc<Song>>,
    ) -> Option<Arc<Song>> {
        if song.is_none() && (setup.follows_song() || self.listed(id).is_some()) {
            self.report_missing_song(id);
        }
        song.or_else(|| (!setup.follows_song()).then(default_song))
    }

    /// None, with a notice, if it cannot be played without its song.
    pub fn start(&mut self, run: NewRun, song: Option<Arc<Song>>) -> Option<Session> {
        let song = self.song_or_default(run.setup, &run.song, song)?;
        if self.latest_run().is_some() {
            let paused = &mut self.save_mut().paused;
            paused.retain(|run| !run.unbegun);
            paused.iter_mut().for_each(|run| run.latest = false);
        }
        let NewRun { mut setup, mut seed, mut origin, opponent, mut rival, .. } = run;
        // A chart leaves nothing to chance, so the seed is free to tell a friend which chart it was.
        if let Some(recording) = song.recording.as_ref().filter(|_| setup.follows_song()) {
            let is_another = std::mem::replace(&mut seed, recording.checksum()) != seed;
            if let (Origin::Challenge { target }, true) = (&mut origin, is_another) {
                (*target, rival) = (None, None);
                self.notify(Notice::CodeDiffers(msg!("chart-differs")));
            }
            setup = if recording.is_authored() { setup.without_level() } else { setup };
        }
        let start = Start { setup, seed, song, aid: origin.aid() };
        let by_ear = self.plays_by_ear(run.setup);
        let mut plan = Plan { by_ear, opponent, ..Plan::new(self.ids.any(), start, origin) };
        rival.into_iter().for_each(|log| self.verify_rival(&mut plan, log));
        let mut run = Session::start(plan, self.now);
        self.add_best_as_rival(&mut run);
        Some(run)
    }

    pub fn plays_by_ear(&self, setup: Setup) -> bool {
        self.is_by_ear() && setup.by_ear().is_some()
    }

    /// The oldest paused run, if it must end to make room for a new one.
    pub fn surplus_run(&self) -> Option<&SavedRun> {
        self.save.paused.first().filter(|_| self.save.paused.len() >= MAX_PAUSED_RUNS)
    }

    pub fn paused_run(&self, id: u32) -> Option<&SavedRun> {
        self.save.paused_run(id)
    }

    /// The run that Home offers.
    pub fn latest_run(&self) -> Option<&SavedRun> {
        self.save.paused.iter().rfind(|run| run.latest)
    }

    /// The paused run of that id, under today's rules and with the player's present controls. None,
    /// with a notice, if it cannot go on.
    pub fn load_run(&mut self, id: u32, song: Option<Arc<Song>>) -> Option<Session> {
        let saved = self.paused_run(id)?.clone();
        let mut run = match saved_setup(&saved) {
            Some(setup) if setup.revision() < saved.revision => {
                self.save_mut().paused.iter_mut().for_each(|run| run.latest &= run.id != id);
                self.tell_error(msg!("run-newer"));
                return None;
            }
            // Without its song the run stays, and goes on once that has been imported again.
            Some(setup) => {
                let song = self.song_or_default(setup, &saved.song, song)?;
                Session::restore(&saved, self.with_own_controls(setup), song)
            }
            None => None,
        };
        if run.is_none() {
            self.forget_run(id);
            self.tell_error(msg!("run-lost"));
        }
        run.iter_mut().for_each(|run| self.add_best_as_rival(run));
        run
    }

    /// Saves the run as it stands, as the one that Home offers. A stage's stars count at once.
    pub fn keep_run(&mut self, run: &Session) {
        self.saver.set_unsettled(None);
        let Some(saved) = run.save() else { return };
        let standing = standing(&run.plan, &run.game().outcome(self.words));
        let is_new = |stage: &&Stage| standing.stars > self.stars_of(stage).unwrap_or(0);
        if let Some(stage) = run.plan.origin.stage().filter(is_new) {
            self.records_mut().raise_stars(stage.id, standing.stars);
        }
        self.keep_saved(SavedRun { standing, ..saved });
    }

    fn keep_saved(&mut self, saved: SavedRun) {
        let paused = &mut self.save_mut().paused;
        paused.retain(|run| run.id != saved.id && !run.unbegun);
        paused.iter_mut().for_each(|run| run.latest = false);
        paused.push(saved);
    }

    /// For a run with nothing in it to keep.
    pub fn forget_run(&mut self, id: u32) {
        if self.paused_run(id).is_some() {
            self.save_mut().paused.retain(|run| run.id != id);
        }
    }

    /// The board that a run is played against.
    pub fn record_for(&self, plan: &Plan) -> Option<Board> {
        self.records().board(&plan.board_key()).cloned()
    }

    /// The run is lost, though the system may yet take that back.
    pub fn keep_unsettled_loss(&mut self, run: &Session) {
        let finished = self.finished(run, &run.game().outcome(self.words));
        // A kill now would leave its score on record, and that must not lack its run.
        let mut records = self.records().clone();
        records.add(finished.clone());
        self.keep_if_best(run, finished.standing.value, records.board(&finished.key));
        self.saver.set_unsettled(Some(finished));
    }

    pub fn put_on_record(&mut self, run: &Session) -> Verdict {
        let (outcome, record) = (run.game().outcome(self.words), self.record_for(&run.plan));
        let new = self.finished(run, &outcome);
        let best = record.as_ref().and_then(Board::best);
        let improves = |value| best.is_some_and(|best| beats(new.lower_is_better, value, best));
        let is_own = matches!(run.plan.origin, Origin::Free | Origin::Daily(_));
        let is_best = is_own && !new.is_practice && new.standing.value.is_some_and(improves);
        // The run that this one beats stays until the next, since Undo may bring its record back.
        self.drop_beaten_runs();
        let value = new.standing.value;
        self.finish(new);
        self.keep_if_best(run, value, self.record_for(&run.plan).as_ref());
        let was_too_hard = self.count_loss(run, outcome.stars);
        Verdict { outcome, record, is_best, was_too_hard, unlocked: self.newly_unlocked_style() }
    }

    /// The score goes in and the run comes out in one write.
    fn finish(&mut self, run: Finished) {
        self.withdraw_undo();
        self.saver.set_unsettled(None);
        self.saver.add_result(run.clone());
        self.save_mut().finish(run);
    }

    fn finished(&self, run: &Session, outcome: &Outcome) -> Finished {
        Finished {
            won: run.game().phase() == Phase::Won,
            splits_ms: outcome.splits_ms.clone(),
            ..self.result(&run.plan, run.played(), standing(&run.plan, outcome))
        }
    }

    fn result(&self, plan: &Plan, played: Time, standing: Standing) -> Finished {
        Finished {
            id: plan.id,
            is_continued: plan.is_continued,
            is_practice: plan.start.setup.is_practice(),
            folder: self.folder,
            key: plan.board_key(),
            lower_is_better: plan.start.setup.mode.measure.lower_is_better(),
            date: Day(self.today),
            daily: plan.origin.daily(),
            has_medal: plan.medal_marks().and_then(|it| it.earned(standing.value)).is_some(),
            stage: plan.origin.stage().map(|stage| stage.id),
            won: false,
            played_ms: played.ms(),
            standing,
            splits_ms: Vec::new(),
        }
    }

    /// Ends a run where it stands. One that has not begun just goes.
    pub fn end(&mut self, run: &Session) -> Option<Verdict> {
        let verdict = (run.game().phase() != Phase::Ready).then(|| self.put_on_record(run));
        self.forget_run(run.plan.id);
        verdict
    }

    /// Ends a run that is in the save. If its song is missing, it goes on record as it was last saved,
    /// and there are no results to show.
    pub fn end_paused(&mut self, id: u32, song: Option<Arc<Song>>) -> Option<(Session, Verdict)> {
        let saved = self.paused_run(id)?.clone();
        let needs_song = |setup: &Setup| song.is_none() && setup.follows_song() && !saved.unbegun;
        if let Some(setup) = saved_setup(&saved).filter(needs_song) {
            let unread = Arc::new(Song { id: saved.song.clone(), ..Song::default() });
            let (plan, played) =
                (Plan::restore(&saved, setup, unread), Time::from_micros(saved.played_us));
            self.finish(self.result(&plan, played, saved.standing));
            self.report_missing_song(&saved.song);
        }
        let ended = self.load_run(id, song).and_then(|run| self.end(&run).map(|end| (run, end)));
        self.forget_run(id);
        ended
    }

    /// Calls `end`, which must end the paused run of that id, and offers Undo.
    pub fn undoably(&mut self, id: u32, end: impl FnOnce(&mut Model)) {
        let (run, records) = (self.paused_run(id).cloned(), self.records().clone());
        end(self);
        if let Some(run) = run.filter(|run| !run.unbegun) {
            self.notify(Notice::RunEnded(Box::new(Undo { run, records })));
        }
    }

    /// Brings an ended run back, and returns its id.
    pub fn undo(&mut self, Undo { run, records }: Undo) -> u32 {
        let id = run.id;
        *self.records_mut() = records;
        self.saver.forget_results(|ended| ended.id == id);
        self.keep_saved(SavedRun { latest: true, ..run });
        id
    }
}
