//! The player's choices. Names are plain strings, and whoever reads one that it does not know
//! uses its default.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use crate::base::sound::Instrument;

/// The `background` that is the player's own picture.
pub const PICTURE: &str = "picture";
/// The `song` that is a different one in each run.
pub const SHUFFLE: &str = "shuffle";

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Settings {
    pub theme: String,
    /// The system's dark mode overrules `theme` where the two disagree.
    #[nserde(default)]
    pub automatic_theme: bool,
    /// A BCP 47 tag, or empty to follow the system.
    #[nserde(default)]
    pub language: String,
    pub background: String,
    pub has_picture: bool,
    pub sound: bool,
    pub volume_percent: u8,
    pub instrument: String,
    /// The name of the imported sound, if there is one.
    pub own_sound: Option<String>,
    #[nserde(default = "true")]
    pub accompaniment: bool,
    pub compatibility_sound: bool,
    /// Empty until the player chooses one.
    pub song: String,
    /// The songs that Shuffle has played since it last ran out, in order.
    #[nserde(default)]
    pub shuffled: Vec<String>,
    pub vibration: bool,
    pub reduce_motion: bool,
    /// Whether a rival is shown in play.
    #[nserde(default = "true")]
    pub rival: bool,
    /// It goes with the player's challenges.
    #[nserde(default)]
    pub name: String,
    /// The last mode of each game.
    pub modes: BTreeMap<String, String>,
    /// The last choice for each `game.mode.setting`.
    pub choices: BTreeMap<String, String>,
    /// The look chosen for each game.
    #[nserde(default)]
    pub styles: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: "mono".into(),
            automatic_theme: false,
            language: String::new(),
            background: "plain".into(),
            has_picture: false,
            sound: true,
            volume_percent: 100,
            instrument: Instrument::default().id().into(),
            own_sound: None,
            accompaniment: true,
            compatibility_sound: false,
            song: String::new(),
            shuffled: Vec::new(),
            vibration: true,
            reduce_motion: false,
            rival: true,
            name: String::new(),
            modes: BTreeMap::new(),
            choices: BTreeMap::new(),
            styles: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn instrument(&self) -> Instrument {
        let known = Instrument::ALL.into_iter().find(|i| i.id() == self.instrument);
        known.unwrap_or_default()
    }

    pub fn forget_picture(&mut self) {
        self.has_picture = false;
        if self.background == PICTURE {
            self.background = Settings::default().background;
        }
    }

    pub fn forget_sound(&mut self) {
        self.own_sound = None;
        if self.instrument() == Instrument::Own {
            self.instrument = Settings::default().instrument;
        }
    }
}
