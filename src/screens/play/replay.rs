//! A run watched again. A whole one can be paused and sought through, and an ending has the player's
//! touches drawn in.

use std::cell::Cell;
use std::sync::Arc;

use super::layout::plain_view;
use crate::base::event::TouchPhase;
use crate::base::geom::{Direction, Rect};
use crate::base::recording::Playhead;
use crate::base::sound::Sound;
use crate::base::text::{clock, text, Text};
use crate::base::time::Time;
use crate::base::words::Message;
use crate::draw::{ease, Frame, Icon, Style, Theme};
use crate::games::{GameInfo, Input};
use crate::model::Model;
use crate::screens::common::{launch, page};
use crate::screens::{Action, Go, Screen, Ui};
use crate::session::{named_setup, Footage, Opponent, PastRun, Plan, Replay};
use crate::store::BoardKey;
use crate::ui::{Button, End, Look, Role, Row, GAP, MAIN_TARGET, TARGET};

/// How long a touch stays drawn, on the run's clock.
const TOUCH_SHOWN: Time = Time::from_ms(450);
/// How far a button seeks.
const SKIP: Time = Time::from_ms(5000);
const KNOB: f32 = 10.0;

pub struct Watch {
    pub game: &'static GameInfo,
    pub replay: Replay,
    /// A whole run, and whose it is.
    whole: Option<(Arc<PastRun>, Opponent)>,
    /// Where the bar for seeking is drawn.
    bar: Cell<Rect>,
    /// The finger on that bar, and whether the run was playing when it landed.
    drag: Option<(u64, bool)>,
}

fn row<'a>(id: &'a str, model: &Model, label: Message, watch: Action) -> Row<'a, Action> {
    Row::new(id, tr!(model, label), End::Icon(Icon::Play), watch)
}

/// Leads to the run that a challenge is played against, if it came with one.
pub fn rival_row<'a>(id: &'a str, model: &Model, plan: &Plan) -> Option<Row<'a, Action>> {
    let (rival, whose) = (plan.origin.target().and(plan.rival.clone())?, plan.opponent.clone());
    let label = if whose == Opponent::OwnBest { msg!("watch-best") } else { msg!("watch-friend") };
    let watch = Action::go(move |model| whole(rival.clone(), whose.clone(), model));
    Some(row(id, model, label, watch))
}

fn whole(run: Arc<PastRun>, whose: Opponent, model: &Model) -> Go {
    let watch =
        Watch::new(run.start.setup.game, Replay::of_whole(&run, model.latency(), model.now));
    Go::Open(Box::new(Watch { whole: Some((run, whose)), ..watch }))
}

/// Leads to the run that set a board's record. None if there is none that today's rules can play.
pub fn best_row<'a>(id: &'a str, model: &Model, key: &BoardKey) -> Option<Row<'a, Action>> {
    let setup = named_setup(&key.game, &key.mode, key.revision, &key.choices);
    let setup = setup.filter(|setup| setup.revision() == key.revision)?;
    let has_song = key.song.as_ref().is_none_or(|id| model.listed(id).is_some());
    let has_run = model.has_best_run(model.records().board(key)?);
    let key = key.clone();
    let watch = Action::go(move |model| {
        let (key, id) = (key.clone(), key.song.clone().unwrap_or_else(|| model.backing_song()));
        Go::with_song(&id.clone(), move |song, model| {
            let Some(song) = model.song_or_default(setup, &id, song) else { return Go::Stay };
            match model.records().board(&key).and_then(|it| model.best_run(it, setup, &song)) {
                Some(run) => whole(Arc::new(run), Opponent::OwnBest, model),
                None => {
                    model.tell_error(msg!("run-unplayable"));
                    Go::Stay
                }
            }
        })
    });
    (has_run && has_song).then(|| row(id, model, msg!("watch-best"), watch))
}

impl Screen for Watch {
    fn id(&self) -> &'static str {
        "replay"
    }

    fn is_timed(&self) -> bool {
        self.whole.is_some() && self.replay.is_playing()
    }

    fn music(&self) -> Option<Playhead> {
        self.replay.music()
    }

    fn advance(&mut self, model: &mut Model) -> Go {
        self.replay.advance(model.now, &mut model.cues);
        Go::Stay
    }

    fn back(&mut self, model: &mut Model) -> Go {
        model.sound(Sound::Hush);
        Go::Back
    }

    fn interrupt(&mut self, model: &mut Model) -> Go {
        if self.whole.is_some() {
            self.drag = None;
            self.pause(model);
        }
        Go::Stay
    }

    /// A finger on the bar seeks, and holds the run still until it lifts.
    fn input(&mut self, input: Input, _: Time, model: &mut Model) -> Option<Go> {
        let Input::Touch(touch) = input else { return None };
        let (bar, at) = (self.bar.get(), page::as_laid_out(model, touch.at));
        if touch.phase == TouchPhase::Down && self.drag.is_none() && bar.contains(at) {
            self.drag = Some((touch.id, self.replay.is_playing()));
            self.pause(model);
        }
        let (_, was_playing) = self.drag.filter(|(finger, _)| *finger == touch.id)?;
        let share = ((at.x - bar.x - KNOB) / (bar.w - 2.0 * KNOB)).clamp(0.0, 1.0);
        match touch.phase {
            TouchPhase::Down | TouchPhase::Move => {
                let micros = self.replay.length().micros() as f64 * f64::from(share);
                self.replay.seek(Time::from_micros(micros as u64))
            }
            TouchPhase::Up | TouchPhase::Cancel => {
                self.drag = None;
                if was_playing {
                    self.replay.play(model.now);
                }
            }
        }
        Some(Go::Stay)
    }

    fn build(&self, ui: &mut Ui, model: &Model) {
        let title: Text = match (&self.whole, self.replay.footage) {
            (Some((_, Opponent::OwnBest)), _) => tr!(ui, "your-best").into(),
            (Some((_, Opponent::Friend(name))), _) if !name.is_empty() => text(name),
            (Some(_), _) => tr!(ui, "friends-run").into(),
            (_, Footage::Demonstration) => tr!(ui, "sequence").into(),
            _ => tr!(ui, "why").into(),
        };
        let (mut left, mut body) = page::titled_beside(ui, model, &title);
        self.controls(ui, model, left.as_mut().unwrap_or(&mut body));
        page::content(ui, model, body, |ui, column, height| {
            let area = column.take(height);
            self.picture(ui, model, area, false);
            ui.node("replay.picture", Role::Picture, &title, area);
        });
    }
}

impl Watch {
    pub fn new(game: &'static GameInfo, replay: Replay) -> Watch {
        Watch { game, replay, whole: None, bar: Cell::default(), drag: None }
    }

    fn restart(&mut self, model: &mut Model) {
        self.replay.seek(Time::ZERO);
        self.replay.play(model.now);
        model.stop_speech();
    }

    fn pause(&mut self, model: &mut Model) {
        self.replay.pause();
        model.sound(Sound::Hush);
    }

    fn toggle(&mut self, model: &mut Model) {
        match self.replay.is_playing() {
            true => self.pause(model),
            false => self.replay.play(model.now),
        }
    }

    /// They are cut from the bottom of `body`.
    fn controls(&self, ui: &mut Ui, model: &Model, body: &mut Rect) {
        let Some((run, whose)) = &self.whole else {
            let again =
                Button::new("replay.again", tr!(ui, "watch-again"), Action::edit(Watch::restart));
            return page::footer(ui, body, again.look(Look::Main).icon(Icon::Again), &[]);
        };
        let (label, icon) = match self.replay.is_playing() {
            true => (msg!("pause"), Icon::Pause),
            false if self.replay.is_finished() => (msg!("watch-again"), Icon::Again),
            false => (msg!("resume"), Icon::Play),
        };
        let toggle = Button::new("replay.toggle", tr!(ui, label), Action::edit(Watch::toggle));
        let mut buttons = vec![toggle.look(Look::Main).icon(icon)];
        if *whose == Opponent::OwnBest {
            let run = run.clone();
            let race = Action::go(move |model| launch::start(model.race_run(&run)));
            buttons.insert(0, Button::new("replay.race", tr!(ui, "race-it"), race));
        }
        ui.buttons(body.cut_bottom(MAIN_TARGET), &buttons);
        self.seek_bar(ui, body.cut_bottom(TARGET + GAP).cut_top(TARGET));

        let (now, theme) = (self.replay.clock.min(self.replay.length()), ui.theme);
        let hud = self.replay.game().hud(&plain_view(model, theme, self.game, self.replay.shown()));
        let style = Style::bold(17.0, theme.text);
        let line = body.cut_bottom(ui.frame.line_height(style) + GAP).inset(GAP, 0.0);
        let time = text(format_args!("{} / {}", clock(now.ms()), clock(self.replay.length().ms())));
        // A race against the clock is told by its own time, which counts its pauses.
        let is_timed = run.start.setup.mode.measure.lower_is_better();
        let count = 2 + usize::from(is_timed);
        ui.text(
            "replay.score",
            line.column(0, count, GAP),
            &tr!(ui, "score", score = hud.score),
            style,
        );
        if is_timed {
            ui.text("replay.status", line.column(1, count, GAP), &hud.status, style.centred());
        }
        let muted = Style::regular(15.0, theme.muted).right();
        ui.text("replay.time", line.column(count - 1, count, GAP), &time, muted);
    }

    fn seek_bar(&self, ui: &mut Ui, mut row: Rect) {
        let skip = |to: fn(Time, Time) -> Time| {
            Action::edit(move |watch: &mut Watch, model| {
                watch.replay.seek(to(watch.replay.clock, SKIP));
                model.sound(Sound::Hush);
            })
        };
        let [back, forth] = [Direction::Left, Direction::Right].map(Icon::Chevron);
        let (earlier, later) = (skip(std::ops::Sub::sub), skip(std::ops::Add::add));
        ui.icon_button("replay.earlier", tr!(ui, "seek-back"), back, row.cut_left(TARGET), earlier);
        ui.icon_button("replay.later", tr!(ui, "seek-on"), forth, row.cut_right(TARGET), later);
        self.bar.set(row);
        let (theme, done) = (ui.theme, self.replay.clock.part_of(self.replay.length()));
        let track = Rect::around(row.centre(), row.w - 2.0 * KNOB, 6.0);
        ui.frame.fill(track, track.h, theme.outline);
        ui.frame.fill(Rect { w: done * track.w, ..track }, track.h, theme.accent);
        ui.frame.circle(track.at(done, 0.5), KNOB, theme.accent);
        let percent = tr!(ui, "percent", percent = (100.0 * done) as u8);
        ui.node("replay.bar", Role::Picture, &percent, row);
    }

    /// Draws the game as it was laid out in play, shrunk to fit `area`: whole, or only its spotlight.
    pub fn picture(&self, ui: &mut Ui, model: &Model, area: Rect, is_close_up: bool) {
        let theme = ui.theme;
        ui.frame.unmirrored(area, |frame| self.draw(frame, theme, model, area, is_close_up));
        ui.moving |= self.replay.is_playing() && !area.is_empty();
    }

    fn draw(
        &self,
        frame: &mut Frame,
        around: &Theme,
        model: &Model,
        area: Rect,
        is_close_up: bool,
    ) {
        let (replay, theme) = (&self.replay, (self.game.theme)(around));
        let mut view = plain_view(model, &theme, self.game, replay.shown());
        (view.area, view.is_replay) = (replay.area().unwrap_or(view.area), true);
        let played = if is_close_up { replay.game().spotlight(&view) } else { view.area };
        let mark = frame.mark();
        if played.is_empty() || area.is_empty() {
            return;
        }
        // A close-up stands on a card, which is ground enough for a game with none of its own.
        let has_ground = !is_close_up || theme.background != around.background;
        frame.fill(played, 0.0, theme.background.faded(has_ground.into()));
        replay.game().draw(&view, frame);
        // A game that is tapped shows its own good taps.
        for (touch, age) in replay.touches(self.game.steered).filter(|(_, age)| *age < TOUCH_SHOWN)
        {
            let faded = age.part_of(TOUCH_SHOWN);
            let radius =
                if touch.phase == TouchPhase::Down { ease::mix(20.0, 32.0, faded) } else { 7.0 };
            // Dark in a light rim, or the reverse, so that it shows on a block and beside one.
            frame.ring(touch.at, radius + 4.0, 13.0, theme.background.faded(1.0 - faded));
            frame.ring(touch.at, radius, 5.0, theme.text.faded(1.0 - faded));
        }
        frame.clip(mark, played);
        let shown = area.fit(played.w, played.h);
        frame.transform(mark, played.centre(), shown.centre(), shown.w / played.w);
        frame.outline(shown.inset(-1.0, -1.0), 2.0, 1.0, around.outline.faded(has_ground.into()));
    }
}
