//! JavaScript to Rust: what the page has seen, as events. Lengths are in CSS pixels, which are dp.

use super::instance::{app, time};
use super::page::{self, Given, PURPOSES};
use crate::app::{Event, Outcome};
use crate::base::event::{Preferences, Touch, TouchPhase, Viewport};
use crate::base::geom::{point, Direction};
use crate::base::output::{Output, OutputKind};
use crate::base::time::Time;
use crate::model::Picked;

/// In the order of their numbers in `web/page/input.js`.
const PHASES: [TouchPhase; 4] =
    [TouchPhase::Down, TouchPhase::Move, TouchPhase::Up, TouchPhase::Cancel];

/// In the order of their numbers in `web/page/program.js`.
const OUTCOMES: [Outcome; 7] = [
    Outcome::Copied,
    Outcome::Exported,
    Outcome::Downloaded,
    Outcome::NotShared,
    Outcome::NoSound,
    Outcome::StartedEmpty,
    Outcome::ReadyToShare,
];

pub fn send(event: Event) {
    app().send(time(page::now_ms()), event);
}

#[no_mangle]
extern "C" fn app_touch(id: u32, phase: usize, x: f32, y: f32, at_ms: f64) {
    let touch = Touch { id: id.into(), phase: PHASES[phase], at: point(x, y) };
    app().send(time(at_ms), Event::Touch(touch));
}

/// Takes a `KeyboardEvent.key`, and returns whether the app has a use for it.
#[no_mangle]
extern "C" fn app_key(key: Given, is_repeat: bool, at_ms: f64) -> bool {
    let event = match &*key.text() {
        "ArrowUp" => Event::Arrow(Direction::Up),
        "ArrowLeft" => Event::Arrow(Direction::Left),
        "ArrowDown" => Event::Arrow(Direction::Down),
        "ArrowRight" => Event::Arrow(Direction::Right),
        "Enter" if !is_repeat => Event::Enter,
        "Escape" if !is_repeat => Event::Back,
        "Backspace" => Event::Letter('\u{8}'),
        other => match other.parse() {
            Ok(letter) => Event::Letter(letter),
            Err(_) => return false,
        },
    };
    app().send(time(at_ms), event);
    true
}

#[no_mangle]
extern "C" fn app_wheel(dp: f32) {
    send(Event::Wheel(dp));
}

#[no_mangle]
extern "C" fn app_back() {
    send(Event::Back);
}

#[no_mangle]
extern "C" fn app_front(is_in_front: bool) {
    send(if is_in_front { Event::Foreground } else { Event::Background });
}

#[no_mangle]
extern "C" fn app_viewport(
    width: f32,
    height: f32,
    density: f32,
    top: f32,
    right: f32,
    bottom: f32,
    left: f32,
) {
    send(Event::Viewport(Viewport { width, height, density, insets: [top, right, bottom, left] }));
}

#[no_mangle]
extern "C" fn app_preferences(dark: bool, font_scale: f32, reduce_motion: bool) {
    send(Event::Preferences(Preferences { dark, font_scale, reduce_motion }));
}

#[no_mangle]
extern "C" fn app_languages(tags: Given) {
    send(Event::Languages(tags.text()));
}

#[no_mangle]
extern "C" fn app_alarm() {
    send(Event::Alarm);
}

#[no_mangle]
extern "C" fn app_clipboard(text: Given) {
    send(Event::Clipboard(text.text()));
}

#[no_mangle]
extern "C" fn app_typed(text: Given) {
    send(Event::Typed(text.text()));
}

/// The page's own address, for links to it.
#[no_mangle]
extern "C" fn app_address(address: Given) {
    send(Event::Address(address.text()));
}

/// The part of the page's address that follows `#`.
#[no_mangle]
extern "C" fn app_link(fragment: Given) {
    send(Event::Message(fragment.text()));
}

#[no_mangle]
extern "C" fn app_outcome(outcome: usize) {
    send(Event::Outcome(OUTCOMES[outcome]));
}

/// A page cannot tell wired headphones from the speaker.
#[no_mangle]
extern "C" fn app_output(is_wireless: bool, delay_ms: f64) {
    let kind = if is_wireless { OutputKind::Bluetooth } else { OutputKind::Speaker };
    send(Event::Output(Output {
        kind,
        delay: Some(Time::from_micros((delay_ms * 1000.0) as u64)),
    }));
}

/// Each file is its address and its name, with a zero after each.
#[no_mangle]
extern "C" fn app_picked(purpose: usize, files: Given) {
    let (purpose, files) = (PURPOSES[purpose], files.text());
    let file = |it: &[&str]| Picked { purpose, address: it[0].into(), name: it[1].into() };
    send(Event::Picked(Vec::from_iter(files.split('\0')).chunks_exact(2).map(file).collect()));
}
