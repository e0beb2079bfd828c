//! The question after a restore: whether the backup's settings replace those of this phone that differ.

use crate::model::{Model, Personal};
use crate::screens::common::dialog::{Dialog, Question};
use crate::screens::common::spoken;
use crate::screens::{Action, Go};
use crate::store::Settings;
use crate::ui::Look;

pub fn ask_about_settings(offer: Personal) -> Go {
    let (theirs, has_picture) = (offer.settings.clone(), offer.picture.is_some());
    let has_sound = offer.sound.is_some();
    let question = move |model: &Model| {
        let differs = |same: fn(&Settings, &Settings) -> bool| !same(model.settings(), &theirs);
        let names = [
            (
                msg!("theme"),
                differs(|a, b| (&a.theme, a.automatic_theme) == (&b.theme, b.automatic_theme)),
            ),
            (msg!("language"), differs(|a, b| a.language == b.language)),
            (msg!("picture"), has_picture),
            (msg!("background"), differs(|a, b| a.background == b.background)),
            (msg!("instrument-own"), has_sound || differs(|a, b| a.own_sound == b.own_sound)),
            (msg!("instrument"), differs(|a, b| a.instrument == b.instrument)),
            (msg!("sound"), differs(|a, b| a.sound == b.sound)),
            (msg!("volume"), differs(|a, b| a.volume_percent == b.volume_percent)),
            (msg!("accompaniment"), differs(|a, b| a.accompaniment == b.accompaniment)),
            (msg!("compatibility"), differs(|a, b| a.compatibility_sound == b.compatibility_sound)),
            (msg!("vibration"), differs(|a, b| a.vibration == b.vibration)),
            (msg!("reduce-motion"), differs(|a, b| a.reduce_motion == b.reduce_motion)),
            (msg!("rivals"), differs(|a, b| a.rival == b.rival)),
            (msg!("own-name"), differs(|a, b| a.name == b.name)),
            (msg!("song"), differs(|a, b| a.song == b.song)),
            (msg!("look"), differs(|a, b| a.styles == b.styles)),
            (
                msg!("game-options"),
                differs(|a, b| (&a.modes, &a.choices) == (&b.modes, &b.choices)),
            ),
        ];
        let names = names.into_iter().filter(|name| name.1).map(|name| tr!(model, name.0).into());
        Question {
            title: tr!(model, "use-settings-question").into(),
            detail: tr!(model, "use-settings-detail", list = spoken::list(model.words, names)),
            yes: tr!(model, "use-settings"),
            no: tr!(model, "keep-settings"),
            look: Look::Main,
        }
    };
    let take = Action::change(move |model| {
        model.take_settings(offer.clone());
        model.tell(msg!("settings-restored"));
    });
    Go::Open(Box::new(Dialog::new(question, take)))
}
