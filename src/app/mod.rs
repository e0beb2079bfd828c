//! The whole app as a closed state machine. Events go in by `handle`, time by `advance`, and out come
//! a frame and effects. It touches no clock, file, window or sound card, so every host plays the same.

mod arrivals;
mod audio_guide;
mod event;
mod input;
mod navigation;
mod reader;
mod report;
mod stack;
#[cfg(test)]
mod tests;

pub use event::{Event, Outcome};

use crate::base::event::{Request, WindowState};
use crate::base::outline::Assist;
use crate::base::output::{Output, OutputKind};
use crate::base::sound::{Sound, SpeakerSetup};
use crate::base::time::Time;
use crate::draw::{Frame, Script, SystemText};
use crate::games::Cue;
use crate::model::{Beginning, Effect, Model, Notice};
use crate::screens::{self, Action, Go, Kind};
use crate::ui::{Surface, Ui};
use audio_guide::AudioGuide;
use reader::Reader;
use stack::Stack;

/// Simon waits for ever, and so does Practice. After this long without a touch the display may
/// sleep, which pauses the run.
const SCREEN_KEPT_ON: Time = Time::from_ms(180_000);

pub struct App {
    model: Model,
    stack: Stack,
    surface: Surface<Action>,
    reader: Reader,
    guide: AudioGuide,
    /// The nodes no longer match the model, so they must be built again before a touch is judged.
    dirty: bool,
    /// Where that is done when no frame has come in between.
    scratch: Frame,
    script: Script,
    /// A `Go::WithSong` whose song is being read.
    waiting: Option<Go>,
    /// What the host was last told.
    told: Option<(SpeakerSetup, WindowState)>,
    alarm: Option<Time>,
}

impl App {
    pub fn new(beginning: Beginning, system_text: Option<Box<dyn SystemText>>) -> App {
        let mut app = App {
            model: Model::new(beginning),
            stack: Stack::at_home(Time::ZERO),
            surface: Surface::new(),
            reader: Reader::default(),
            guide: AudioGuide::default(),
            dirty: true,
            scratch: Frame::default(),
            script: Script::new(system_text),
            waiting: None,
            told: None,
            alarm: None,
        };
        app.make_effects();
        app
    }

    /// `at` is when the event happened, which may be a little before the last frame.
    pub fn handle(&mut self, at: Time, event: Event) {
        self.advance(at);
        let is_touch = matches!(event, Event::Touch(_));
        match event {
            Event::Touch(touch) => self.touch(touch, at),
            Event::Arrow(direction) => self.arrow(direction, at),
            Event::Enter => self.enter(),
            Event::Letter(letter) => self.letter(letter, at),
            Event::Wheel(dp) => self.wheel(dp),
            Event::Back => self.choose(Action::Back),
            Event::Reader(command) => self.obey_reader(command, at),

            Event::Background => self.leave_front(),
            Event::Foreground => self.receive(|model| model.in_front = true),
            Event::TakenOver(found) => self.take_over(found),
            Event::Viewport(viewport) => self.model.viewport = viewport,
            Event::Preferences(preferences) => self.model.preferences = preferences,
            Event::Languages(tags) => self.model.set_system_languages(tags),
            Event::Assist(assist) => self.set_assist(assist),
            Event::Output(output) => self.set_output(output),
            Event::Today(date) => self.model.set_today(date),
            Event::Address(address) if self.model.address.is_empty() => {
                self.model.address = address
            }
            Event::Address(_) => {}
            Event::Alarm => self.ring(),

            Event::Clipboard(text) => self.act(|screen, model| screen.paste(&text, model)),
            Event::Typed(text) => self.act(|screen, model| screen.typed(&text, model)),
            Event::Checked(readings) => self.act(|screen, model| screen.checked(*readings, model)),
            Event::Picked(files) => self.take_files(files),
            Event::Message(text) => self.take_message(text),
            Event::Shortcut(game) => self.take_shortcut(&game),
            Event::Step(job, step) => self.receive(|model| model.take_step(job, step)),
            Event::Done(job, done) => self.finish_job(job, done),
            Event::Outcome(outcome) => self.receive(|model| match outcome {
                Outcome::Copied => model.tell(msg!("copied")),
                Outcome::NoPicker => model.tell_error(msg!("no-picker")),
                Outcome::Exported => model.tell(msg!("exported")),
                Outcome::Downloaded => model.tell(msg!("browser-downloaded")),
                Outcome::NotShared => model.tell_error(msg!("browser-not-shared")),
                Outcome::ReadyToShare => model.tell(msg!("browser-ready-to-share")),
                Outcome::NoSound => model.tell_error(msg!("browser-no-sound")),
                Outcome::StartedEmpty => model.notify(Notice::StartedEmpty),
            }),
        }
        self.make_effects();
        self.dirty |= !is_touch;
    }

    pub fn advance(&mut self, now: Time) {
        if now <= self.model.now {
            return;
        }
        self.model.now = now;
        self.dirty |= self.surface.is_moving();
        self.surface.advance(now);
        self.model.advance_preview();
        let next = self.stack.top_mut().screen.advance(&mut self.model);
        self.go(next);
        self.make_effects();
    }

    /// The next frame will be seen at this time.
    pub fn expect_frame_at(&mut self, seen_at: Time) {
        self.model.set_screen_delay(seen_at - self.model.now);
    }

    /// Returns whether the picture is moving, so that another frame should follow.
    pub fn draw(&mut self, frame: &mut Frame) -> bool {
        let is_moving = self.build(frame) || self.model.in_front && self.guide.is_busy();
        self.model.read_wanted_covers();
        if self.model.assist != Assist::Off {
            let top = self.stack.top_mut();
            self.reader.describe(
                (&*top.screen, &mut top.visit),
                &self.surface,
                &mut self.model,
                is_moving,
            );
        }
        is_moving
    }

    fn build(&mut self, frame: &mut Frame) -> bool {
        let (model, visible) = (&self.model, self.stack.visible());
        let theme = visible[0].screen.theme(model);
        frame.script = self.script.reading(model.words);
        // The system keeps the last frame on show, so it must not be half faded in.
        let is_still = model.reduce_motion() || !model.in_front;
        let mut build = |surface: &mut Surface<Action>| {
            frame.begin(model.viewport, theme.background, model.preferences.font_scale);
            let mut ui = Ui::new(frame, surface, &theme, model.words, model.now, is_still);
            for entry in visible {
                ui.opened = entry.opened;
                screens::draw(&*entry.screen, &mut ui, model);
            }
            ui.moving
        };
        let offset = self.surface.scroll.offset;
        let mut moving = build(&mut self.surface);
        // Only building tells how far a screen can scroll.
        if self.surface.scroll.offset != offset {
            moving = build(&mut self.surface);
        }
        self.dirty = false;
        model.in_front && (moving || self.surface.is_moving() || model.is_previewing())
    }

    /// For the host to carry out, in order, after every call.
    pub fn take_effects(&mut self) -> impl Iterator<Item = Effect> + '_ {
        self.model.effects.drain(..)
    }

    /// Takes in something that the player did not just do.
    fn receive(&mut self, change: impl FnOnce(&mut Model)) {
        let shown = |app: &App| {
            (screens::message(app.stack.top(), &app.model), app.model.is_working_on_a_file())
        };
        let before = shown(self);
        change(&mut self.model);
        if shown(self) != before && self.stack.in_play().is_none() {
            self.surface.expect_change(self.model.now);
        }
        if let Some(waiting) = self.waiting.take_if(|_| self.model.in_front) {
            self.act(|_, _| waiting);
        }
    }

    fn leave_front(&mut self) {
        self.model.in_front = false;
        self.surface.let_go();
        self.model.stop_preview();
        self.act(|screen, model| screen.interrupt(model));
        self.model.retry_write_now();
    }

    /// Music that was in headphones must not go on out loud.
    fn set_output(&mut self, output: Output) {
        let earlier = std::mem::replace(&mut self.model.output, output).kind;
        if earlier != output.kind && earlier != OutputKind::Speaker {
            self.model.stop_preview();
            self.act(|screen, model| screen.interrupt(model));
        }
    }

    fn ring(&mut self) {
        self.alarm = None;
        if self.stack.top().alarm().is_some_and(|due| due <= self.model.now) {
            self.stack.top_mut().screen.ring(&mut self.model);
        }
    }

    /// Turns what just happened into effects. The speaker is set before it is given a sound.
    fn make_effects(&mut self) {
        if matches!(self.stack.top().kind(), Kind::Home | Kind::Page) {
            let question = self.model.take_offer().map(screens::ask_about_settings);
            let next = question.or_else(|| self.model.take_arrivals().map(screens::list_arrivals));
            self.go(next.unwrap_or(Go::Stay));
        }
        self.model.follow_language_setting();
        let may_sleep_at = self.stack.in_play().map(|_| self.model.touched + SCREEN_KEPT_ON);
        let may_sleep_at = may_sleep_at.filter(|at| *at > self.model.now);
        self.tell_host(may_sleep_at.is_some() || self.stack.top().is_timed());
        if self.model.is_by_ear() {
            self.guide.add_cues(self.stack.in_play(), &mut self.model);
        }
        self.play_cues();
        self.model.play_music(self.stack.top().music());

        let timers = [may_sleep_at, self.stack.top().alarm(), self.model.run_timers()];
        let due = timers.into_iter().flatten().min();
        // An alarm that rings too soon does no harm, so it is only ever brought forward.
        if let Some(due) = due.filter(|due| self.alarm.is_none_or(|set| *due < set)) {
            self.alarm = Some(due);
            self.model.effects.push(Effect::Alarm(due));
        }
    }

    fn play_cues(&mut self) {
        let (model, settings) = (&self.model, self.model.settings());
        let audible = settings.sound && model.in_front;
        let (accompanied, vibrates) =
            (settings.accompaniment, settings.vibration && model.in_front);
        let Model { cues, effects, .. } = &mut self.model;
        effects.extend(cues.drain(..).filter_map(|cue| match cue {
            Cue::Sound(Sound::Backing { .. }) if !accompanied => None,
            Cue::Sound(sound) => audible.then_some(Effect::Sound(sound)),
            Cue::Haptic(haptic) => vibrates.then_some(Effect::Host(Request::Vibrate(haptic))),
            Cue::Checkpoint | Cue::Move(_) => None,
        }));
    }

    fn tell_host(&mut self, keeps_screen_on: bool) {
        let (model, settings) = (&self.model, self.model.settings());
        let speaker = SpeakerSetup {
            on: settings.sound && model.in_front,
            volume_percent: settings.volume_percent.min(100),
            instrument: settings.instrument(),
            compatibility: settings.compatibility_sound,
        };
        let window = WindowState {
            play_area: keeps_screen_on.then(|| screens::game_area(model, self.stack.in_play())),
            dark: self.stack.visible()[0].screen.theme(model).is_dark(),
            back_leaves: self.stack.top().kind() == Kind::Home,
        };
        let (old_speaker, old_window) = self.told.replace((speaker, window)).unzip();
        if old_speaker != Some(speaker) {
            self.model.effects.push(Effect::Speaker(speaker));
        }
        if old_window != Some(window) {
            self.model.ask(Request::Window(window));
        }
    }
}
