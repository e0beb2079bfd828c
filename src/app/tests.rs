use super::{App, Event};
use crate::base::event::{Touch, TouchPhase};
use crate::base::geom::Direction;
use crate::base::outline::Assist;
use crate::base::time::{Date, Time};
use crate::draw::{Frame, SystemText};
use crate::model::{Beginning, Found};

impl App {
    /// A new app, in which these nodes have been tapped half a second apart, where they exist.
    pub fn after_taps(ids: &[&str], system_text: Option<Box<dyn SystemText>>) -> App {
        let beginning =
            Beginning { found: Found::default(), folder: 0, seed: 1, entropy: 1, today: Date::MIN };
        let mut app = App::new(beginning, system_text);
        for (id, place) in ids.iter().zip(1..) {
            app.advance(Time::from_ms(500 * place));
            let node = app.fresh_surface().node(id).map(|node| node.rect.centre());
            for (at, phase) in
                node.into_iter().flat_map(|at| [(at, TouchPhase::Down), (at, TouchPhase::Up)])
            {
                app.handle(Time::from_ms(500 * place), Event::Touch(Touch { id: 0, phase, at }));
            }
        }
        app
    }
}

/// The allocations in two seconds of a game of Simon, after the system has said each of these.
fn allocations_in_play(assists: &[Assist]) -> u64 {
    let mut app = App::after_taps(&["home.simon", "setup.play"], None);
    let (mut frame, mut now) = (Frame::default(), Time::from_ms(1000));
    let mut run = |app: &mut App, event: Option<Event>, frames| {
        event.into_iter().for_each(|event| app.handle(now, event));
        for _ in 0..frames {
            now = now + Time::from_ms(20);
            app.advance(now);
            app.draw(&mut frame);
            app.take_effects().for_each(drop);
        }
    };
    for &assist in assists {
        run(&mut app, Some(Event::Assist(assist)), 1);
    }
    run(&mut app, Some(Event::Arrow(Direction::Up)), 1);
    let counted = allocation_counter::measure(|| run(&mut app, None, 100));
    assert!(app.stack.in_play().is_some());
    counted.count_total
}

#[test]
fn play_pays_for_a_screen_reader_only_while_one_is_on() {
    assert_eq!(allocations_in_play(&[]), 0);
    assert_eq!(allocations_in_play(&[Assist::ScreenReader, Assist::Off]), 0);
    assert!(allocations_in_play(&[Assist::ScreenReader]) > 0);
}

/// Lets a frame pass, after a key if there is one.
fn frame_after(app: &mut App, frame: &mut Frame, key: Option<Direction>) {
    key.into_iter().for_each(|key| app.handle(app.model.now, Event::Arrow(key)));
    app.advance(app.model.now + Time::from_ms(20));
    app.draw(frame);
    app.take_effects().for_each(drop);
}

#[test]
fn logging_a_run_and_racing_another_allocate_nothing() {
    let (mut app, mut frame) =
        (App::after_taps(&["home.pacman", "setup.play"], None), Frame::default());
    let mut keys = Direction::KEYS.into_iter().cycle();
    let mut play = |app: &mut App, frames: u32| {
        (0..frames).for_each(|i| frame_after(app, &mut frame, keys.next().filter(|_| i % 7 == 0)))
    };
    while app.stack.top().id() != "results" {
        play(&mut app, 7);
    }
    (0..50).for_each(|_| frame_after(&mut app, &mut Frame::default(), None));
    app.handle(app.model.now, Event::Enter);
    play(&mut app, 21);
    let counted = allocation_counter::measure(|| play(&mut app, 140));
    assert!(app.stack.in_play().and_then(|run| run.rival()).is_some_and(|rival| rival.score > 0));
    assert_eq!(counted.count_total, 0);
}
