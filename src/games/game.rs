//! The contract between a game and the app: `GameInfo` describes it, and a `Game` is one run of it.
//! These types name each other, so they share this file.
//!
//! A run has a clock of its own. It stands at zero until the input that ends `Phase::Ready`, and
//! stands still during a pause. A game is deterministic: the same `Start`, and the same inputs
//! between the same steps, give the same run. Replays, challenges and undoing a cancelled touch
//! all rest on that. In steady play, no method but `duplicate`, `snapshot`, `outcome` and `report`
//! may allocate.

use std::ops::Range;
use std::sync::Arc;

use super::by_ear::{ByEar, Prompt};
use super::info::{Card, Daily, Figure, Measure, Setting, Snapshot, Style};
use super::passage::{Passage, Trouble};
use super::view::{Hud, Progress, Target, View};
use crate::base::event::Touch;
use crate::base::geom::{Direction, Rect};
use crate::base::jingle::Jingle;
use crate::base::json::Object;
use crate::base::output::Latency;
use crate::base::recording::Playhead;
use crate::base::song::{Badge, Song};
use crate::base::sound::{Haptic, Sound};
use crate::base::text::Text;
use crate::base::time::{Date, Time};
use crate::base::words::{Message, Words};
use crate::draw::{Frame, Theme};

pub struct GameInfo {
    pub id: &'static str,
    /// Its messages, as Fluent text. Their ids begin with the game's.
    pub english: &'static str,
    pub title: Message,
    /// Three or four words for the home screen.
    pub tagline: Message,
    /// The default comes first.
    pub modes: &'static [Mode],
    /// The run of a day. Once a day has been played, its run must never change.
    pub daily: fn(Date) -> Daily,
    /// The settings that can make a run easier, each with its choices from hard to easy. The first
    /// that has an easier choice left is used.
    pub easier: &'static [(&'static str, &'static [&'static str])],
    /// What `Game::figure` can tell.
    pub figures: &'static [Figure],
    /// The looks that stars unlock. The first is the default, and needs none.
    pub styles: &'static [Style],
    /// Every jingle of its own that a run can play, the most urgent first.
    pub sounds: &'static [&'static Jingle],
    /// Whether its runs play the chosen song.
    pub plays_song: bool,
    /// Whether it is steered from anywhere on the screen, rather than touched inside its area.
    pub steered: bool,
    /// Whether any key, or a tap on the empty part of its results, starts it again.
    pub restarts_anywhere: bool,
    /// None if every mode needs sight.
    pub by_ear: Option<&'static ByEar>,
    pub start: fn(&Start) -> Box<dyn Game>,
    /// Reads a snapshot of this or any earlier revision of the mode.
    pub restore: fn(&Start, Snapshot) -> Option<Box<dyn Game>>,
    /// The theme of the play screen around the game. It keeps the id and title of the player's.
    pub theme: fn(&Theme) -> Theme,
    /// The colours of its card on the home screen.
    pub card: fn(&Theme) -> Card,
    /// A still picture that fills the right half of that card, up to its edges.
    pub banner: fn(&mut Frame, Rect, &Theme),
    /// A still emblem inside a square, on `Card::ground`.
    pub emblem: fn(&mut Frame, Rect, &Theme),
    /// How to play, as a small picture that loops with time, inside an area from twice as wide
    /// as high to a little higher than wide, on `Theme::surface`. At time zero it makes sense as a still.
    pub demo: fn(&mut Frame, Rect, &Theme, (&Mode, Time)),
}

pub struct Mode {
    pub id: &'static str,
    pub title: Message,
    /// How to play, in one short sentence.
    pub how_to: Message,
    /// See `Setup::revision`.
    pub revision: u8,
    /// False for a mode that is not offered at set-up, but opens as an `Outcome::sequel`.
    pub listed: bool,
    pub measure: Measure,
    pub settings: &'static [Setting],
    /// Whether the song shapes the run itself, and not only its sound.
    pub follows_song: fn(&Setup) -> bool,
}

/// No mode has more settings than this.
pub(super) const MAX_SETTINGS: usize = 8;

/// A game, one of its modes, and a choice for each of that mode's settings. It is always valid.
#[derive(Clone, Copy)]
pub struct Setup {
    pub game: &'static GameInfo,
    pub mode: &'static Mode,
    pub(super) picks: [u8; MAX_SETTINGS],
}

/// All that decides a run, apart from the player.
#[derive(Clone)]
pub struct Start {
    pub setup: Setup,
    pub seed: u32,
    pub song: Arc<Song>,
    pub aid: Option<Aid>,
}

/// What makes a run easier than its setup. A game may have no use for it.
#[derive(Clone, PartialEq)]
pub enum Aid {
    /// A mistake costs one of a few hearts, and not the run.
    Hearts,
    /// Only this much of the song is played. Such a run is never saved.
    Passage(Passage),
}

pub trait Game: Send {
    fn phase(&self) -> Phase;

    /// Runs one tick. Called only while playing; after n calls the clock is in tick n.
    fn step(&mut self, cues: &mut Vec<Cue>);

    /// Called while ready or playing, for every finger that did not land on a button, wherever
    /// on the screen it is. `at` is the input's own time on the run's clock. It never goes back
    /// from one input to the next, but may be some ticks before the last step.
    /// `area` is the `View::area` that the player saw. Whatever the input changes, beyond the
    /// picture, is told as a `Cue::Move`.
    fn input(&mut self, input: Input, at: Time, area: Rect, cues: &mut Vec<Cue>);

    /// Does what the input that gave this move did. It may be outside data, so any move must be
    /// harmless. A change to what a move does calls for a new `session::log::RULES`.
    fn play(&mut self, made: Move, cues: &mut Vec<Cue>);

    /// How far it has come at `now`, for a run that races it.
    fn progress(&self, now: Time) -> Progress;

    /// Whether nothing will happen until the player acts. A second after the last input, its
    /// picture must be still.
    fn is_waiting(&self) -> bool {
        self.phase() == Phase::Ready
    }

    /// Called before the first step, and whenever a delay changes. Only the offset may change a score.
    fn set_latency(&mut self, _: Latency) {}

    /// Where its recording should be mixed, if it has one. `countdown` is how long it still is until the
    /// run's clock moves again.
    fn music(&self, _now: Time, _countdown: Time) -> Option<Playhead> {
        None
    }

    /// The player paused, left or killed the app. `interrupt` follows. It is not called for a stall,
    /// which is the app's own fault.
    fn count_pause(&mut self) {}

    /// The run was paused, by the player or by a stall. Every finger is gone, and no `Up` will come.
    fn interrupt(&mut self);

    fn hud(&self, view: &View) -> Hud;

    /// Draws inside `view.area`, but for controls beside it, and a flash that covers `frame.viewport`.
    fn draw(&self, view: &View, frame: &mut Frame);

    /// The part of `view.area` that tells most of how the run is going, for a small picture of it.
    fn spotlight(&self, view: &View) -> Rect;

    /// Names the things that can be touched, such as pads.
    fn targets(&self, _area: Rect, _add: &mut dyn FnMut(Target)) {}

    /// What a player who goes by ear should hear before the next move.
    fn prompt(&self) -> Option<Prompt> {
        None
    }

    /// Called once the run is won or lost, or when the player chooses to end it. A run under way
    /// gives its score and stars so far, and the app then shows a reason of its own.
    fn outcome(&self, words: &Words) -> Outcome;

    /// The running value of one of `GameInfo::figures`. None for any other name.
    fn figure(&self, name: &str) -> Option<u32>;

    /// What pausing costs this run, as the pause screen says it. None if it costs nothing.
    fn pause_rule(&self, _words: &Words) -> Option<Text> {
        None
    }

    /// The label of help that the pause screen offers now, at the price of the record.
    fn help(&self) -> Option<Message> {
        None
    }

    /// The player chose `help`, while paused. From here on the outcome is `unranked`.
    fn accept_help(&mut self) {}

    /// A run that plays by itself and shows the player what was due, until its phase is over.
    fn demonstration(&self) -> Option<Box<dyn Game>> {
        None
    }

    fn duplicate(&self) -> Box<dyn Game>;

    /// The state that `GameInfo::restore` needs beyond the `Start`, as JSON of integers, booleans
    /// and strings. Called right after `interrupt`, at any moment while ready or playing.
    fn snapshot(&self) -> String;

    /// Adds `score` and the game's own keys to the driver's `game` object.
    fn report(&self, view: &View, object: Object) -> Object;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Phase::Won | Phase::Lost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Touch(Touch),
    Arrow(Direction),
}

/// What an input did to a game, with no screen or finger in it. A run is logged as its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// In the game's own numbering. A small number takes less room, and 0 should be the commonest.
    pub code: u16,
    /// The input's own time. Where that changes nothing, the start of the tick takes less room.
    pub at: Time,
}

/// Something to hear or feel. The session adds the sound and the thud of a win or a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Sound(Sound),
    Haptic(Haptic),
    /// The run must be saved at once, because a kill must not undo what just happened.
    Checkpoint,
    /// For the run's log.
    Move(Move),
}

pub struct Outcome {
    /// In the mode's `Measure`. None where there is nothing to rank, as in a lost race.
    pub value: Option<u32>,
    /// The sentence that says why this run sets no record, with no full stop.
    pub unranked: Option<&'static str>,
    /// Replaces the results screen's own title, as `Player 2 wins` does.
    pub title: Option<Text>,
    /// The large words on the results screen where `value` is None.
    pub headline: Text,
    /// Why it ended, as one short sentence with no full stop.
    pub reason: Text,
    pub stats: [Stat; 3],
    /// For a mode that awards up to three.
    pub stars: Option<u8>,
    /// For a mode that awards crowns in place of stars.
    pub crowns: Option<u8>,
    pub badge: Option<Badge>,
    pub histogram: Option<Histogram>,
    pub trouble: Option<Trouble>,
    /// A further run that this result has opened, on the same song, and the label of its button.
    pub sequel: Option<(&'static str, Setup)>,
    /// When each hit came, for the pace marker of later runs. Empty in modes that have none.
    pub splits_ms: Vec<u32>,
}

/// How the run's taps fell around their aim, as a histogram.
pub struct Histogram {
    /// `94% in time`
    pub title: Text,
    pub bins: [u16; Histogram::BINS],
    /// The bins that count as earned.
    pub good: Range<usize>,
    /// Under the left end, the middle and the right end.
    pub ends: [&'static str; 3],
    /// How long after their beats the taps came, with no offset taken out, if they agree on that.
    pub steady_ms: Option<i32>,
}

impl Histogram {
    pub const BINS: usize = 21;
}

pub struct Stat {
    pub value: Text,
    pub label: Text,
}
