//! All that outlives a screen: the save, the songs, the jobs under way, the notices, and what the
//! host has told of itself. Screens read it and call its methods. Whatever changes the save here is
//! written without further ado, and whatever needs the host becomes an `Effect`.

mod backups;
mod choices;
mod cover_cache;
mod covers;
mod effect;
mod imports;
mod jobs;
mod journey;
mod library;
mod music;
mod notice;
mod preview;
mod rivals;
mod runs;
mod saver;
mod song_awards;
mod timing;
mod work;

pub use effect::{
    Backup, Done, Effect, Found, ImportedSong, Job, JobId, OwnPicture, OwnSound, Personal, Picked,
    Saved, Step, Transfer,
};
pub use jobs::Arrival;
pub use library::{song_title, telling_title, title_of, Listed};
pub use notice::{Missing, Notice, Restored};
pub use preview::Length as PreviewLength;
pub use rivals::player_name;
pub use runs::{NewRun, Verdict};
pub use song_awards::Awards;

use std::sync::Arc;

use crate::base::event::{Preferences, Purpose, Request, Viewport};
use crate::base::outline::Assist;
use crate::base::output::Output;
use crate::base::random::Random;
use crate::base::recording::{FileId, Playhead};
use crate::base::song::Song;
use crate::base::sound::Sound;
use crate::base::time::{Date, Time};
use crate::base::words::{Phrase, Words};
use crate::draw::Theme;
use crate::games::{Cue, LANGUAGES};
use crate::store::{BestRuns, KeptFile, Profile, Records, Save, SavedRun, Settings, PICTURE};

/// Room for the sounds of a busy frame, so that play allocates nothing.
pub const USUAL_EFFECTS: usize = 256;

/// What the app starts from.
pub struct Beginning {
    pub found: Found,
    /// See `Finished::folder`.
    pub folder: u32,
    /// Decides every run's seed.
    pub seed: u32,
    /// Differs at every launch, also where `seed` is fixed. Ids are drawn from it.
    pub entropy: u32,
    pub today: Date,
}

pub struct Model {
    pub now: Time,
    /// When the player last did anything.
    pub touched: Time,
    pub in_front: bool,
    pub viewport: Viewport,
    pub preferences: Preferences,
    pub assist: Assist,
    pub output: Output,
    /// Where the app is on the web, for links to it. Empty if that is not known.
    pub address: String,
    /// From the start of the last frame until it is seen.
    pub screen_delay: Time,
    pub today: Date,
    pub words: &'static Words,
    /// Rises whenever the save or the language may have changed, so a screen can keep what it has worked out.
    pub edition: u32,
    /// To be heard and felt, as far as the settings allow.
    pub cues: Vec<Cue>,
    pub effects: Vec<Effect>,

    /// The language in the settings, and the system's, when `words` was chosen.
    worded_for: (String, String),
    usual_screen_delay: Time,
    save: Save,
    best_runs: BestRuns,
    has_read_best_runs: bool,
    folder: u32,
    saver: saver::Saver,
    jobs: jobs::Jobs,
    /// The imported songs that were read last, oldest first. None stands for a file that is missing.
    song_cache: Vec<(String, Option<Arc<Song>>)>,
    covers: cover_cache::CoverCache,
    /// See `take_arrivals`.
    arrivals: Option<Vec<Arrival>>,
    /// The checksums of the picture and the sound that are in use.
    own_checksums: [Option<u32>; 2],
    /// A backup's settings, until the player has been asked about them.
    offer: Option<Personal>,
    /// Oldest first.
    notices: Vec<Notice>,
    /// The sounds of a preview that are still to come, each with its time, the next one last.
    preview: Vec<(Time, Sound)>,
    /// The recording of a preview, and the ms in it at which that began.
    recorded_preview: Option<(FileId, u32)>,
    preview_began: Time,
    /// The playhead that the host last had, and when.
    music_told: Option<(Playhead, Time)>,
    /// The journey's stars when results last told of the looks that they unlock.
    stars_told: u32,
    seeds: Random,
    ids: Random,
}

impl Model {
    pub fn new(beginning: Beginning) -> Model {
        let mut ids = Random::new(beginning.entropy);
        let mut model = Model {
            now: Time::ZERO,
            touched: Time::ZERO,
            in_front: true,
            viewport: Viewport::default(),
            preferences: Preferences::default(),
            assist: Assist::Off,
            output: Output::default(),
            address: option_env!("THUMBCADE_WEB_ADDRESS").unwrap_or_default().into(),
            screen_delay: Time::ZERO,
            usual_screen_delay: Time::ZERO,
            today: beginning.today,
            words: LANGUAGES.words("", ""),
            edition: 0,
            worded_for: Default::default(),
            cues: Vec::with_capacity(USUAL_EFFECTS),
            effects: Vec::with_capacity(USUAL_EFFECTS),
            save: Save::new(ids.any()),
            best_runs: BestRuns::default(),
            has_read_best_runs: false,
            folder: beginning.folder,
            saver: saver::Saver::default(),
            jobs: jobs::Jobs::default(),
            song_cache: Vec::new(),
            covers: Default::default(),
            arrivals: None,
            own_checksums: [None; 2],
            offer: None,
            notices: Vec::new(),
            preview: Vec::new(),
            recorded_preview: None,
            preview_began: Time::ZERO,
            music_told: None,
            stars_told: 0,
            seeds: Random::new(beginning.seed),
            ids,
        };
        model.take_over(beginning.found);
        model
    }

    /// For `tr!`.
    pub fn words(&self) -> &'static Words {
        self.words
    }

    pub fn set_today(&mut self, today: Date) {
        self.today = today;
        let Profile { records, clock_dates, .. } = &*self.save.profile;
        for day in records.calendar.misdated_days(clock_dates, today) {
            self.records_mut().calendar.add_misdated(day);
        }
    }

    pub fn set_system_languages(&mut self, tags: String) {
        self.worded_for.1 = tags;
        self.choose_words();
    }

    /// The setting changes in Settings, with a backup, and from another instance of the app.
    pub fn follow_language_setting(&mut self) {
        if self.worded_for.0 != self.settings().language {
            self.choose_words();
        }
    }

    fn choose_words(&mut self) {
        self.worded_for.0 = self.settings().language.clone();
        self.words = LANGUAGES.words(&self.worded_for.0, &self.worded_for.1);
        self.edition = self.edition.wrapping_add(1);
    }

    pub fn settings(&self) -> &Settings {
        &self.save.profile.settings
    }

    pub fn records(&self) -> &Records {
        &self.save.profile.records
    }

    /// The one played last comes last.
    pub fn paused_runs(&self) -> &[SavedRun] {
        &self.save.paused
    }

    pub fn theme(&self) -> &'static Theme {
        let (settings, dark) = (self.settings(), self.preferences.dark);
        let chosen = Theme::find(&settings.theme, dark);
        let gives_way = settings.automatic_theme && chosen.is_dark() != dark;
        let theme = if gives_way { Theme::find("", dark) } else { chosen };
        if settings.background == PICTURE {
            theme.over_picture()
        } else {
            theme
        }
    }

    pub fn reduce_motion(&self) -> bool {
        self.settings().reduce_motion || self.preferences.reduce_motion
    }

    pub fn is_by_ear(&self) -> bool {
        self.assist == Assist::ScreenReader
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.profile_mut().settings
    }

    /// Forgets one game's records, or all of them with the journey's paused stages.
    pub fn reset_records(&mut self, game: Option<&str>) {
        self.records_mut().reset(game);
        self.drop_beaten_runs();
        self.write_best_runs();
        self.saver.forget_results(|run| game.is_none_or(|game| run.key.game == game));
        if game.is_none() {
            self.save.paused.retain(|run| run.stage.is_none());
            let profile = self.profile_mut();
            (profile.losses, profile.clock_dates, self.stars_told) = (None, Vec::new(), 0);
        }
        self.tell(msg!("scores-reset"));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.retain(|earlier| !notice.replaces(earlier));
        self.notices.push(notice);
    }

    pub fn tell(&mut self, news: impl Into<Phrase>) {
        self.notify(Notice::News(news.into()));
    }

    pub fn tell_error(&mut self, error: impl Into<Phrase>) {
        self.notify(Notice::Error(error.into()));
    }

    /// The newest that `fits` the screen.
    pub fn notice(&self, fits: impl Fn(&Notice) -> bool) -> Option<&Notice> {
        self.notices.iter().rfind(|notice| fits(notice))
    }

    /// Removes the newest that `fits`.
    pub fn take_notice(&mut self, fits: impl Fn(&Notice) -> bool) -> Option<Notice> {
        let notice = self.notices.remove(self.notices.iter().rposition(fits)?);
        if let Notice::Crashed(_) = notice {
            self.keep_file(KeptFile::Crash, None);
        }
        Some(notice)
    }

    pub fn ask(&mut self, request: Request) {
        self.effects.push(Effect::Host(request));
    }

    pub fn pick(&mut self, purpose: Purpose) {
        let name = if purpose == Purpose::Export {
            format!("thumbcade-{}.zip", self.today)
        } else {
            String::new()
        };
        self.ask(Request::Pick { purpose, name });
    }

    pub fn sound(&mut self, sound: Sound) {
        self.cues.push(Cue::Sound(sound));
    }

    pub fn stop_speech(&mut self) {
        self.effects.extend(self.is_by_ear().then_some(Effect::StopSpeech));
    }

    fn save_mut(&mut self) -> &mut Save {
        self.saver.mark_dirty();
        self.edition = self.edition.wrapping_add(1);
        &mut self.save
    }

    fn profile_mut(&mut self) -> &mut Profile {
        self.save_mut().profile_mut()
    }

    fn records_mut(&mut self) -> &mut Records {
        self.withdraw_undo();
        &mut self.profile_mut().records
    }

    /// Undo puts the earlier records back, so it holds only until they change or are backed up.
    fn withdraw_undo(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::RunEnded(_)));
    }

    /// Writes a file, or with no bytes deletes it, along with the next save.
    fn keep_file(&mut self, file: KeptFile, bytes: Option<Vec<u8>>) {
        self.saver.mark_dirty();
        self.effects.push(Effect::Keep(file, bytes));
    }
}
