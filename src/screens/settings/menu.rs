//! The settings.

use super::about::About;
use super::instruments::{pick_sound, Instruments};
use super::languages;
use super::timing::{self, Timing};
use crate::base::event::Purpose;
use crate::base::geom::Rect;
use crate::base::sound::Haptic;
use crate::base::text::{text, Text};
use crate::base::words::Message;
use crate::draw::{Icon, Style, Theme};
use crate::games::{Cue, GameInfo};
use crate::model::{Model, PreviewLength};
use crate::screens::common::dialog::{Dialog, Question};
use crate::screens::common::{backdrop, page, rename};
use crate::screens::{Action, Screen, Ui};
use crate::store::{Settings, MAX_SONGS, PICTURE};
use crate::ui::{Button, Column, End, Look, Pick, Row, GAP, MAIN_TARGET};

const VOLUMES: [u8; 4] = [25, 50, 75, 100];
const SWATCHES_ACROSS: usize = 3;
const SWATCH_RADIUS: f32 = 16.0;

#[derive(Clone)]
pub struct SettingsMenu;

impl Screen for SettingsMenu {
    fn id(&self) -> &'static str {
        "settings"
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        let body = page::titled(ui, model, tr!(ui, "settings"));
        page::content(ui, model, body, |ui, column, _| {
            themes(ui, model, column);
            column.skip(2.0 * GAP);
            ui.list(column, |ui, column| ui.row(column, languages::settings_row(model)));
            sound(ui, model, column);
            feel(ui, model, column);
            backgrounds(ui, model, column);
            rivals(ui, model, column);
            scores(ui, model, column);
            column.skip(2.0 * GAP);
            let version = tr!(ui, "version", version = env!("CARGO_PKG_VERSION"));
            let about = Row::new("settings.about", tr!(ui, "about"), End::MORE, About);
            ui.list(column, |ui, column| ui.row(column, about.value(&version)));
        });
    }
}

fn set(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Action {
    Action::change(move |model| change(model.settings_mut()))
}

fn switch<'a>(id: &'a str, label: &'a str, on: bool, toggle: fn(&mut Settings)) -> Row<'a, Action> {
    Row::new(id, label, End::Switch(on), set(toggle))
}

/// A row that asks before it erases something.
fn erasing<'a>(id: &'a str, label: &'a str, dialog: Dialog) -> Row<'a, Action> {
    Row::new(id, label, End::Icon(Icon::Bin), dialog)
}

fn ask_to_remove(title: Message, remove: fn(&mut Model)) -> Dialog {
    let question = move |model: &Model| {
        let (detail, yes) = (tr!(model, "remove-detail"), tr!(model, "remove"));
        Question::before_erasing(model, tr!(model, title), detail, yes)
    };
    Dialog::new(question, Action::change(remove))
}

/// One game's scores, or all.
pub fn ask_to_reset(game: Option<&'static GameInfo>) -> Dialog {
    let question = move |model: &Model| {
        let (title, mut detail): (Text, Text) = match game {
            Some(game) => (
                tr!(model, "reset-game-question", game = game.title),
                tr!(model, "reset-game-detail").into(),
            ),
            None => {
                (tr!(model, "reset-all-question").into(), tr!(model, "reset-all-detail").into())
            }
        };
        if game.is_none() && model.paused_runs().iter().any(|run| run.stage.is_some()) {
            detail =
                tr!(model, "sentences", first = detail, second = tr!(model, "reset-paused-stages"));
        }
        Question::before_erasing(model, &title, &detail, tr!(model, "reset"))
    };
    Dialog::new(
        question,
        Action::change(move |model| model.reset_records(game.map(|game| game.id))),
    )
}

/// A sample in the colours of `theme`, over its name. `sample` draws the picture.
fn swatch(
    ui: &mut Ui,
    prefix: &str,
    pick: Pick<Action>,
    area: Rect,
    theme: &Theme,
    sample: impl FnOnce(&mut Ui, Rect),
) {
    let style = Style::bold(13.0, theme.text).centred();
    ui.frame.fill(area, SWATCH_RADIUS, theme.background);
    let mut picture = area.inset(GAP, GAP);
    let name = picture.cut_bottom(ui.frame.line_height(style));
    picture.cut_bottom(GAP / 2.0);
    sample(ui, picture);
    ui.frame.label(name, pick.label, style);
    match pick.chosen {
        true => ui.frame.outline(area, SWATCH_RADIUS, 3.0, ui.theme.accent),
        false => ui.frame.outline(area, SWATCH_RADIUS, 1.0, ui.theme.outline),
    }
    ui.option(prefix, &pick, area);
    ui.on_tap(pick.action, SWATCH_RADIUS, theme.text);
}

fn themes(ui: &mut Ui, model: &Model, column: &mut Column) {
    ui.heading("heading.theme", column, tr!(ui, "theme"));
    let strip = column.take(116.0);
    for (i, theme) in Theme::all().iter().enumerate() {
        let pick = Pick {
            id: theme.id,
            label: tr!(ui, theme.title),
            chosen: theme.id == ui.theme.id,
            action: set(|to| (to.theme, to.automatic_theme) = (theme.id.into(), false)),
        };
        swatch(
            ui,
            "theme",
            pick,
            strip.column(i, Theme::all().len(), GAP),
            theme,
            |ui, picture| {
                let blocks = picture.inset(0.0, 4.0).fit(1.0, 1.0);
                for (lane, row) in [1, 0, 2].into_iter().enumerate() {
                    ui.frame.fill(
                        blocks.column(lane, 3, 6.0).row(row, 3, 0.0),
                        4.0,
                        if theme.id == Theme::all()[0].id {
                            theme.accent
                        } else {
                            theme.confetti[lane]
                        },
                    );
                }
            },
        );
    }
    column.skip(GAP);
    let row = switch("theme.auto", tr!(ui, "automatic"), model.settings().automatic_theme, |to| {
        to.automatic_theme ^= true
    });
    ui.list(column, |ui, column| ui.row(column, row.detail(tr!(ui, "automatic-detail"))));
}

fn sound(ui: &mut Ui, model: &Model, column: &mut Column) {
    let settings = model.settings();
    ui.heading("heading.sound", column, tr!(ui, "sound"));
    ui.list(column, |ui, column| {
        ui.row(column, page::sound_row("settings.sound", model));
        let accompaniment = switch(
            "settings.accompaniment",
            tr!(ui, "accompaniment"),
            settings.accompaniment,
            |to| to.accompaniment ^= true,
        );
        ui.row(column, accompaniment.detail(tr!(ui, "accompaniment-detail")));
        let instrument =
            Row::new("settings.instrument", tr!(ui, "instrument"), End::MORE, Instruments);
        ui.row(column, instrument.detail(tr!(ui, settings.instrument().title())));
        let row = Row::new("settings.timing", tr!(ui, "timing"), End::MORE, Timing::default());
        ui.row(column, row.detail(&timing::summary(model)));
        ui.row(column, pick_sound(model, "settings.pick_sound"));
        if settings.own_sound.is_some() {
            ui.row(
                column,
                erasing(
                    "settings.remove_sound",
                    tr!(ui, "remove-sound"),
                    ask_to_remove(msg!("remove-sound-question"), |model| model.set_sound(None)),
                ),
            );
        }
        let on = settings.compatibility_sound;
        let compatibility = switch("settings.compatibility", tr!(ui, "compatibility"), on, |to| {
            to.compatibility_sound ^= true
        });
        ui.row(column, compatibility.detail(tr!(ui, "compatibility-detail")));
    });
    ui.heading("heading.volume", column, tr!(ui, "volume"));
    let volumes =
        VOLUMES.map(|percent| (percent, text(percent), tr!(ui, "percent", percent = percent)));
    let picks = volumes.iter().map(|(percent, id, label)| Pick {
        id,
        label,
        chosen: *percent == settings.volume_percent,
        action: set_volume(*percent),
    });
    ui.picks("volume", column, picks);
}

fn set_volume(percent: u8) -> Action {
    Action::change(move |model| {
        model.settings_mut().volume_percent = percent;
        model.preview_chosen_song(PreviewLength::Taste);
    })
}

fn rivals(ui: &mut Ui, model: &Model, column: &mut Column) {
    ui.heading("heading.rivals", column, tr!(ui, "rivals"));
    ui.list(column, |ui, column| {
        ui.row(column, page::rival_switch("settings.rival", model).detail(tr!(ui, "rival-detail")));
        ui.row(column, rename::own_name_row("settings.name", model));
    });
}

fn feel(ui: &mut Ui, model: &Model, column: &mut Column) {
    let settings = model.settings();
    ui.heading("heading.feel", column, tr!(ui, "feel"));
    ui.list(column, |ui, column| {
        let toggle = Action::change(|model| {
            model.settings_mut().vibration ^= true;
            model.cues.push(Cue::Haptic(Haptic::Tap));
        });
        let end = End::Switch(settings.vibration);
        ui.row(column, Row::new("settings.vibration", tr!(ui, "vibration"), end, toggle));
        let motion = switch(
            "settings.reduce_motion",
            tr!(ui, "reduce-motion"),
            settings.reduce_motion,
            |to| to.reduce_motion ^= true,
        );
        ui.row(
            column,
            motion.detail(if model.preferences.reduce_motion {
                tr!(ui, "reduced-by-system")
            } else {
                ""
            }),
        );
    });
}

fn backgrounds(ui: &mut Ui, model: &Model, column: &mut Column) {
    let settings = model.settings();
    ui.heading("heading.background", column, tr!(ui, "background"));
    let own = settings.has_picture.then_some((PICTURE, msg!("picture")));
    let mut strip = Rect::default();
    for (i, (id, label)) in backdrop::BUILT_IN.into_iter().chain(own).enumerate() {
        if i % SWATCHES_ACROSS == 0 {
            strip = column.take(88.0);
            column.skip(GAP);
        }
        let pick = Pick {
            id,
            label: tr!(ui, label),
            chosen: settings.background == id,
            action: set(move |to| to.background = id.into()),
        };
        let area = strip.column(i % SWATCHES_ACROSS, SWATCHES_ACROSS, GAP);
        swatch(ui, "background", pick, area, ui.theme, |ui, picture| {
            backdrop::sample(ui.frame, ui.theme, picture, id)
        });
    }
    let pick = Row::new(
        "settings.pick_background",
        tr!(ui, "pick-picture"),
        End::Icon(Icon::Plus),
        page::pick(Purpose::Picture),
    );
    ui.list(column, |ui, column| {
        ui.row(column, pick);
        if settings.has_picture {
            ui.row(
                column,
                erasing(
                    "settings.remove_background",
                    tr!(ui, "remove-picture"),
                    ask_to_remove(msg!("remove-picture-question"), |model| model.set_picture(None)),
                ),
            );
        }
    });
}

fn scores(ui: &mut Ui, model: &Model, column: &mut Column) {
    ui.heading("heading.scores", column, tr!(ui, "your-data"));
    ui.list(column, |ui, column| {
        if let (count @ 1.., bytes) = model.song_room() {
            let (label, megabytes) = (tr!(ui, "your-songs"), bytes.div_ceil(1 << 20).max(1));
            let room = tr!(ui, "megabytes", count = megabytes);
            let used = tr!(ui, "count-of", count = count, mark = MAX_SONGS);
            ui.row(column, Row::fact("settings.song_room", label, &room).detail(&used));
        }
        ui.row(
            column,
            Row::new("settings.export", tr!(ui, "export"), End::MORE, page::pick(Purpose::Export))
                .detail(tr!(ui, "export-detail")),
        );
        ui.row(
            column,
            Row::new("settings.import", tr!(ui, "import"), End::MORE, page::pick(Purpose::Restore)),
        );
    });
    column.skip(GAP);
    let reset = Button::new("settings.reset", tr!(ui, "reset-all"), ask_to_reset(None));
    ui.button(column.take(MAIN_TARGET), reset.look(Look::Warning));
}
