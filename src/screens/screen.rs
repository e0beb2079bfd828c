//! The contract between a screen and the app, which keeps the open screens on a stack.
//!
//! A screen is one file with its state, its layout and its actions. It is built anew for every frame,
//! and each button carries what it does. Any other screen can open it by handing it to a button.

use std::any::Any;
use std::sync::Arc;

use crate::base::readings::Readings;
use crate::base::recording::Playhead;
use crate::base::song::Song;
use crate::base::time::Time;
use crate::draw::Theme;
use crate::games::Input;
use crate::model::Model;
use crate::session::Session;

pub type Ui<'a> = crate::ui::Ui<'a, Action>;

/// Only the top screen is told anything. Most need no more than `id` and `build`.
pub trait Screen: AsAny + Send {
    /// As the driver names it.
    fn id(&self) -> &'static str;

    fn build(&self, ui: &mut Ui, model: &Model);

    fn kind(&self) -> Kind {
        Kind::Page
    }

    fn theme(&self, model: &Model) -> Theme {
        *model.theme()
    }

    /// The id of the node that should be in view when the screen opens.
    fn opens_at(&self, _: &Model) -> Option<String> {
        None
    }

    /// The run that it shows.
    fn run(&self) -> Option<&Session> {
        None
    }

    /// Where a recording should be mixed.
    fn music(&self) -> Option<Playhead> {
        self.run().and_then(Session::music)
    }

    /// Whether it is being timed, so that the display must stay on, at its highest rate.
    fn is_timed(&self) -> bool {
        false
    }

    /// Brings whatever moves by itself up to the model's time.
    fn advance(&mut self, _: &mut Model) -> Go {
        Go::Stay
    }

    /// When `ring` should next be called. That is done away from the frame's path, so it may allocate.
    fn alarm(&self) -> Option<Time> {
        None
    }

    fn ring(&mut self, _: &mut Model) {}

    /// The system's Back, or a button with `Action::Back`.
    fn back(&mut self, _: &mut Model) -> Go {
        Go::Back
    }

    /// The player is leaving the app, or something from another app is about to close this screen.
    fn interrupt(&mut self, _: &mut Model) -> Go {
        Go::Stay
    }

    /// A finger that is on no button, or an arrow key. None leaves it to scroll or to move the focus.
    fn input(&mut self, _: Input, _at: Time, _: &mut Model) -> Option<Go> {
        None
    }

    /// What a letter from a keyboard does here.
    fn letter(&self, _: char) -> Option<Action> {
        None
    }

    /// The clipboard's text. It may come late, so another screen may have asked for it.
    fn paste(&mut self, _text: &str, _: &mut Model) -> Go {
        Go::Stay
    }

    /// What its field is to hold, from the system's keyboard.
    fn typed(&mut self, _text: &str, _: &mut Model) -> Go {
        Go::Stay
    }

    /// The answer to `Effect::CheckDevice`.
    fn checked(&mut self, _: Readings, _: &mut Model) -> Go {
        Go::Stay
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The bottom of the stack.
    Home,
    /// It slides in, and is mirrored for a language that reads from the right.
    Page,
    /// It is drawn over the screen below it.
    Dialog,
    /// It lies exactly where a game does, so it neither slides nor is mirrored.
    Board,
    /// A board with a run in play.
    Game,
}

pub trait AsAny: Any {
    fn as_any(&mut self) -> &mut dyn Any;
}

impl<T: Any> AsAny for T {
    fn as_any(&mut self) -> &mut dyn Any {
        self
    }
}

/// Where the app goes next.
pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Back,
    /// Goes back, and does this on the screen there.
    BackAnd(Action),
    /// Closes every screen but Home, and opens this one if there is one.
    Home(Option<Box<dyn Screen>>),
    /// Closes every screen but Home, and shows the run.
    Play(Box<Session>),
    /// Takes the place of a screen that thumbs were playing on until this time.
    Interrupt(Box<dyn Screen>, Time),
    /// Waits until the song of this id has been read. The player's next action ends the wait.
    WithSong(String, WithSong),
}

/// It is given None if the song is not on this phone.
type WithSong = Box<dyn FnOnce(Option<Arc<Song>>, &mut Model) -> Go + Send>;

impl Go {
    pub fn home_and(screen: impl Screen) -> Go {
        Go::Home(Some(Box::new(screen)))
    }

    pub fn with_song(
        id: &str,
        then: impl FnOnce(Option<Arc<Song>>, &mut Model) -> Go + Send + 'static,
    ) -> Go {
        Go::WithSong(id.into(), Box::new(then))
    }
}

/// What a button does. It should name things by id, so that it stays right when a list changes.
#[derive(Clone)]
pub enum Action {
    /// It needs no allocation, so a game's Pause uses it.
    Back,
    Do(Work),
    /// It answers the notice on show. Any other action dismisses that.
    Answer(Work),
}

type Work = Arc<dyn Fn(&mut dyn Screen, &mut Model) -> Go + Send + Sync>;

impl Action {
    pub fn go(work: impl Fn(&mut Model) -> Go + Send + Sync + 'static) -> Action {
        Action::Do(Arc::new(move |_, model| work(model)))
    }

    /// Changes the model, and stays on the screen.
    pub fn change(work: impl Fn(&mut Model) + Send + Sync + 'static) -> Action {
        Action::go(move |model| {
            work(model);
            Go::Stay
        })
    }

    /// Works on the screen that built the button.
    pub fn on<S: Screen>(
        work: impl Fn(&mut S, &mut Model) -> Go + Send + Sync + 'static,
    ) -> Action {
        Action::Do(Arc::new(move |screen, model| {
            work(screen.as_any().downcast_mut().expect("a button acts on its own screen"), model)
        }))
    }

    /// Changes the screen that built the button, and stays there.
    pub fn edit<S: Screen>(work: impl Fn(&mut S, &mut Model) + Send + Sync + 'static) -> Action {
        Action::on(move |screen, model| {
            work(screen, model);
            Go::Stay
        })
    }

    pub fn perform(&self, screen: &mut dyn Screen, model: &mut Model) -> Go {
        match self {
            Action::Back => screen.back(model),
            Action::Do(work) | Action::Answer(work) => work(screen, model),
        }
    }
}

/// A button that is handed a screen opens it.
impl<S: Screen + Clone + Sync> From<S> for Action {
    fn from(screen: S) -> Action {
        Action::go(move |_| Go::Open(Box::new(screen.clone())))
    }
}
