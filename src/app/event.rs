//! All that the app hears from its host.

use crate::base::event::{Preferences, Touch, Viewport};
use crate::base::geom::Direction;
use crate::base::outline::{Assist, Command};
use crate::base::output::Output;
use crate::base::readings::Readings;
use crate::base::time::Date;
use crate::model::{Done, Found, JobId, Picked, Step};

pub enum Event {
    Touch(Touch),
    Arrow(Direction),
    Enter,
    /// Any other key that types something. Backspace is `'\u{8}'`.
    Letter(char),
    /// The wheel: scroll this many dp towards the end.
    Wheel(f32),
    Back,
    /// What a screen reader, a switch or a voice does with the last `Effect::Outline`.
    Reader(Command),

    /// The app lost the player's attention: pause, fall silent and save.
    Background,
    Foreground,
    /// Another tab or window has written the save, and this is what the folder holds now.
    TakenOver(Found),
    Viewport(Viewport),
    Preferences(Preferences),
    Assist(Assist),
    /// At launch, and whenever the kind changes or the delay moves by more than a few ms.
    Output(Output),
    /// The player's languages in the system's settings, best first, as BCP 47 tags between commas.
    Languages(String),
    /// The local date.
    Today(Date),
    /// Where the app is on the web. One that the build was given comes first.
    #[allow(dead_code, reason = "only a page has one")]
    Address(String),
    /// The time of the last `Effect::Alarm` has come.
    Alarm,

    /// The answer to `Request::ReadClipboard`; empty if it holds no text.
    Clipboard(String),
    /// The answer to `Request::Type`, unless the player cancels it.
    #[allow(dead_code, reason = "a desktop has no keyboard to ask for")]
    Typed(String),
    /// The answer to `Request::Pick`, even one that an earlier process made. A picker that is
    /// cancelled needs none. With `Purpose::Any`, what another app sent.
    Picked(Vec<Picked>),
    /// Text that another app shared, which may hold a challenge code.
    Message(String),
    /// The player chose the game of this id from the app's icon.
    Shortcut(String),
    /// The answer to `Effect::Start`, and what a transfer tells before that.
    Step(JobId, Step),
    Done(JobId, Done),
    /// The answer to `Effect::CheckDevice`.
    Checked(Box<Readings>),
    /// How a request came out, where the system itself does not tell the player.
    Outcome(Outcome),
}

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each host has its own")]
pub enum Outcome {
    /// There is no share sheet, so the text went to the clipboard.
    Copied,
    NoPicker,
    /// The player has put a backup that was handed over in its place.
    Exported,
    /// A browser has the backup, and does not tell what becomes of it.
    Downloaded,
    /// The share sheet refused the backup.
    NotShared,
    /// The share sheet will open for the backup at the next tap.
    ReadyToShare,
    /// A browser could not start the mixer.
    NoSound,
    /// The page was opened from iOS's home screen, where it has none of the browser's storage.
    StartedEmpty,
}
