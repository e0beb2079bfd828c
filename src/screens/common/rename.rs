//! Typing a name: an imported song's, or the player's own.

use super::{field, page};
use crate::base::words::Message;
use crate::draw::Icon;
use crate::model::{player_name, song_title, Model};
use crate::screens::{Action, Go, Screen, Ui};
use crate::ui::{Button, End, Look, Row, GAP, MAIN_TARGET};

#[derive(Clone)]
struct Rename {
    /// With none, the name is the player's.
    song: Option<String>,
    name: String,
}

/// For the song of that id.
pub fn open(song: &str, title: &str) -> Action {
    Rename { song: Some(song.into()), name: title.into() }.open()
}

/// Shows the player's name, and leads here.
pub fn own_name_row<'a>(id: &'a str, model: &'a Model) -> Row<'a, Action> {
    let name = &model.settings().name;
    let open = Rename { song: None, name: name.clone() }.open();
    let detail = if name.is_empty() { tr!(model, "own-name-detail") } else { name };
    Row::new(id, tr!(model, "own-name"), End::Icon(Icon::Pencil), open).detail(detail)
}

impl Rename {
    /// The keyboard comes up at once.
    fn open(self) -> Action {
        Action::go(move |model| {
            field::open_keyboard(model, tr!(model, self.title()), &self.name);
            Go::Open(Box::new(self.clone()))
        })
    }

    fn title(&self) -> Message {
        self.song.as_ref().map_or(msg!("own-name"), |_| msg!("rename"))
    }

    fn set(&mut self, text: &str) {
        self.name = if self.song.is_some() { song_title(text) } else { player_name(text) };
    }

    fn save(&mut self, model: &mut Model) -> Go {
        match (&self.song, self.name.trim()) {
            (None, name) => model.settings_mut().name = name.into(),
            (Some(_), "") => {}
            (Some(song), title) => model.rename_song(song, title),
        }
        Go::Back
    }
}

impl Screen for Rename {
    fn id(&self) -> &'static str {
        "rename"
    }

    fn letter(&self, letter: char) -> Option<Action> {
        Some(Action::edit(move |rename: &mut Rename, _| {
            let mut name = rename.name.clone();
            field::press(&mut name, letter);
            rename.set(&name);
        }))
    }

    fn paste(&mut self, text: &str, _: &mut Model) -> Go {
        self.set(&[&self.name, text].concat());
        Go::Stay
    }

    fn typed(&mut self, text: &str, model: &mut Model) -> Go {
        self.set(text);
        self.save(model)
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        let mut body = page::titled(ui, model, tr!(ui, self.title()));
        let save = Button::new("rename.save", tr!(ui, "save"), Action::on(Rename::save));
        let paste = Button::new("rename.paste", tr!(ui, "paste"), page::paste());
        page::footer(ui, &mut body, save.look(Look::Main), &[paste]);
        page::content(ui, model, body, |ui, column, _| {
            column.skip(GAP);
            let title = (tr!(ui, self.title()), Icon::Pencil);
            field::build(ui, "rename.name", column.take(MAIN_TARGET), title, &self.name);
        });
    }
}
