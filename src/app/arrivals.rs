//! What comes from outside the app: a file that is opened with it, a message that is shared to it,
//! and a shortcut on its icon. Each may come at any moment, so each begins by keeping the run that
//! is on screen and closing every screen but Home, which offers that run again.

use super::App;
use crate::base::event::Purpose;
use crate::games::challenge::Refusal;
use crate::games::{GameInfo, GAMES};
use crate::model::{Done, Found, JobId, Picked};
use crate::screens::{Go, Kind, StartScreen};
use crate::session::Invitation;

impl App {
    pub(super) fn take_files(&mut self, files: Vec<Picked>) {
        if files.iter().any(|file| file.purpose == Purpose::Any) {
            self.go_home(None);
        }
        self.receive(|model| model.work_on(files));
    }

    /// A song that arrives on Home leads to where it can be played.
    pub(super) fn finish_job(&mut self, job: JobId, done: Done) {
        let mut is_song = false;
        self.receive(|model| is_song = model.finish_job(job, done));
        if is_song && self.stack.top().kind() == Kind::Home {
            self.go_home(GAMES.iter().copied().find(|game| game.plays_song));
        }
    }

    pub(super) fn take_message(&mut self, text: String) {
        self.go_home(None);
        match Invitation::find(&text) {
            Err(Refusal::NoCode) => self.model.tell_error(msg!("message-without-code")),
            _ => self.act(|home, model| home.paste(&text, model)),
        }
    }

    pub(super) fn take_shortcut(&mut self, id: &str) {
        self.go_home(GAMES.iter().copied().find(|game| game.id == id));
    }

    /// A screen closes only if its run has gone on without it.
    pub(super) fn take_over(&mut self, found: Found) {
        self.surface.expect_change(self.model.now);
        let moved = self.model.take_over(found);
        if self.stack.runs().any(|run| moved.contains(&run.plan.id)) {
            self.go(Go::Home(None));
            self.model.tell(msg!("run-moved"));
        }
    }

    /// Goes on to the start screen of the game, if one is given.
    fn go_home(&mut self, game: Option<&'static GameInfo>) {
        // This also puts on record a run that has just been lost.
        self.act(|screen, model| screen.interrupt(model));
        self.go(Go::Home(game.map(|game| Box::new(StartScreen(game)) as _)));
    }
}
