//! An imported song's own page: its name, and which of its parts is the tune.

use crate::audio::midi;
use crate::base::song::Song;
use crate::base::text::{text, Text};
use crate::base::words::Words;
use crate::draw::Icon;
use crate::model::{Listed, Model, PreviewLength};
use crate::screens::common::{page, rename};
use crate::screens::{Action, Go, Screen, Ui};
use crate::ui::{End, Row, GAP};

/// It does nothing if the song's file is missing.
fn with_song(id: &str, work: impl Fn(&Song, &mut Model) + Copy + Send + Sync + 'static) -> Action {
    let id = id.to_owned();
    Action::go(move |_| {
        Go::with_song(&id, move |song, model| {
            song.iter().for_each(|song| work(song, model));
            Go::Stay
        })
    })
}

/// None stands for the tune that was found.
fn choose_tune(id: &str, part: Option<u8>) -> Action {
    with_song(id, move |song, model| {
        model.choose_tune(song, part);
        model.preview_chosen_song(PreviewLength::Opening);
    })
}

fn hear(id: &str, part: u8) -> Action {
    with_song(id, move |song, model| {
        model.preview(&midi::part_alone(song, part), PreviewLength::Opening)
    })
}

/// A song keeps the names that the importer made in English, such as `Violin 2`.
fn part_name(words: &Words, kept: &str) -> Text {
    let name = kept.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    text(format_args!("{}{}", words.name("midi", name), &kept[name.len()..]))
}

/// It holds the song's id.
#[derive(Clone)]
pub struct Parts(pub String);

impl Screen for Parts {
    fn id(&self) -> &'static str {
        "song"
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        let body = page::titled(ui, model, tr!(ui, "song"));
        let Some(Listed { id, title, entry: Some(entry), .. }) = model.listed(&self.0) else {
            return;
        };
        page::content(ui, model, body, |ui, column, _| {
            column.skip(GAP);
            let rename = Row::new(
                "song.rename",
                tr!(ui, "rename"),
                End::Icon(Icon::Pencil),
                rename::open(id, title),
            );
            ui.list(column, |ui, column| ui.row(column, rename.detail(title)));
            ui.heading("heading.tune", column, tr!(ui, "tune"));
            ui.list(column, |ui, column| {
                let found = Row::new(
                    "part.auto",
                    tr!(ui, "automatic"),
                    End::Radio(entry.tune.is_none()),
                    choose_tune(id, None),
                );
                ui.row(column, found.detail(tr!(ui, "tune-found")));
                for (name, part) in model.part_names(id).iter().zip(0u8..) {
                    let [row_id, hear_id] =
                        ["part", "hear"].map(|prefix| text(format_args!("{prefix}.{part}")));
                    let end = End::Radio(entry.tune == Some(part));
                    let name = part_name(ui.words, name);
                    let row = Row {
                        extra: Some((&hear_id, tr!(ui, "hear-part"), Icon::Play, hear(id, part))),
                        ..Row::new(&row_id, &name, end, choose_tune(id, Some(part)))
                    };
                    ui.row(column, row);
                }
            });
        });
    }
}
