//! Each notice in the player's language.

use super::spoken;
use crate::base::text::Text;
use crate::base::words::Words;
use crate::model::{Missing, Model, Notice, Restored};
use crate::store::{KeptFile, MAX_PAUSED_RUNS};

pub struct Worded {
    pub text: Text,
    pub is_error: bool,
    /// The label of the button that accepts.
    pub offer: Option<&'static str>,
}

pub fn worded(model: &Model, notice: &Notice, offers_keypad: bool) -> Worded {
    let words = model.words;
    let news = |text: &str| Worded { text: text.into(), is_error: false, offer: None };
    let error = |text: &str| Worded { is_error: true, ..news(text) };
    let offering = |label, worded| Worded { offer: Some(label), ..worded };
    let or_keypad =
        |worded| Worded { offer: offers_keypad.then_some(tr!(words, "type-code")), ..worded };
    match notice {
        Notice::News(phrase) => news(&words.phrase(phrase)),
        Notice::Error(phrase) | Notice::CannotSave(phrase) => error(&words.phrase(phrase)),
        Notice::CannotKeep(file, cause) => {
            let name = match file {
                KeptFile::Song(id) => model.listed(id).map_or("", |song| song.title),
                KeptFile::BestRuns => tr!(words, "rivals"),
                KeptFile::Sound => tr!(words, "instrument-own"),
                _ => tr!(words, "picture"),
            };
            error(&tr!(words, "cannot-keep", name = name, cause = cause))
        }
        Notice::Crashed(_) => offering(tr!(words, "share"), error(tr!(words, "crashed"))),
        Notice::RunEnded(_) => offering(tr!(words, "undo"), news(tr!(words, "run-ended"))),
        Notice::CodeRefused(None) => or_keypad(news(tr!(words, "no-code"))),
        Notice::CodeRefused(Some(why)) => or_keypad(error(&words.phrase(why))),
        Notice::CodeDiffers(why) => news(tr!(words, *why)),
        Notice::SongLost(title) => {
            offering(tr!(words, "choose-file"), error(&tr!(words, "song-lost", title = title)))
        }
        Notice::ExportedWithout(missing) => {
            let first = tr!(words, "exported");
            error(&tr!(words, "sentences", first = first, second = lacking(words, missing)))
        }
        Notice::StartedEmpty => {
            let (settings, export) = (msg!("settings"), msg!("export"));
            let steps = tr!(words, "browser-started-empty", settings = settings, export = export);
            offering(tr!(words, "import"), news(&steps))
        }
        Notice::Restored(restored) => news(&what_came(words, restored)),
    }
}

fn lacking(words: &Words, Missing { songs, picture, sound }: &Missing) -> Text {
    /// More titles than this would fill the screen.
    const MOST_NAMED: usize = 3;
    let named = songs.iter().take(MOST_NAMED).map(|title| Text::from(&**title));
    let more = (songs.len() > MOST_NAMED).then(|| "…".into());
    let own = [picture.then_some(msg!("picture")), sound.then_some(msg!("instrument-own"))];
    let own = own.into_iter().flatten().map(|name| tr!(words, name).into());
    tr!(words, "backup-lacks", list = spoken::list(words, own.chain(named).chain(more)))
}

fn what_came(words: &Words, restored: &Restored) -> Text {
    let Restored { merged, took_settings, missing, run_lost } = restored;
    let some = |count: u32, message| (count > 0).then(|| tr!(words, message, count = count));
    let records = merged.has_new_records.then(|| tr!(words, "records-came").into());
    let came = [
        some(merged.runs, msg!("runs-came")).or(records),
        some(merged.songs, msg!("songs-came")),
        some(merged.paused, msg!("paused-came")),
        took_settings.then(|| tr!(words, "settings-came").into()),
    ];
    let mut came = came.into_iter().flatten();
    let last = came.next_back();
    let others = came.reduce(|others, next| tr!(words, "list-comma", others = others, next = next));
    let both = |others, last| tr!(words, "list-and", others = others, last = last);
    let said = match others.into_iter().chain(last).reduce(both) {
        Some(list) => tr!(words, "restored", list = list),
        None => tr!(words, "nothing-came").into(),
    };
    let remarks = [
        some(merged.songs_left_out, msg!("songs-left-out")),
        (merged.paused_left_out > 0).then(|| {
            tr!(words, "paused-left-out", count = merged.paused_left_out, limit = MAX_PAUSED_RUNS)
        }),
        some(merged.paused_finished, msg!("paused-finished")),
        run_lost.then(|| tr!(words, "run-lost").into()),
        (*missing != Missing::default()).then(|| lacking(words, missing)),
    ];
    let add = |first, second| tr!(words, "sentences", first = first, second = second);
    remarks.into_iter().flatten().fold(said, add)
}
