//! What the picture tells the player must be true, legible and inside the game's area.

use super::super::layout::Side;
use super::super::rules::grid::cell;
use super::super::rules::maze::{Tile, MAZES};
use super::super::rules::powers::Power;
use super::super::rules::tuning::{Pace, Variant, SECOND};
use super::super::rules::Event;
use super::sprites::{self, Look};
use super::walls::Walls;
use super::*;
use crate::base::event::Viewport;
use crate::base::geom::rect;
use crate::draw::{Color, Form, Theme};
use crate::games::pacman::palette::{self, Palette};
use crate::games::plain_view;

const AREAS: [(f32, f32); 6] = [
    (360.0, 600.0),
    (360.0, 530.0),
    (320.0, 420.0),
    (560.0, 1100.0),
    (440.0, 360.0),
    (200.0, 200.0),
];

fn with_scene<T>(world: &World, area: Rect, started: bool, look: impl FnOnce(Scene) -> T) -> T {
    let view = &plain_view(area, Time::of_tick(world.tick));
    look(Scene {
        world,
        traces: &Traces::new(world),
        started,
        held_key: None,
        chooser: Chooser::default(),
        view,
    })
}

#[test]
fn on_every_tick_a_ghost_drawn_as_edible_is_edible_and_it_warns_before_the_end() {
    for variant in [Variant::Original, Variant::Arcade] {
        let mut world = World::new(variant, Pace::Normal, 2);
        let pellet = (world.food.cells()).find(|&at| world.maze().tile(at) == Tile::Pellet);
        world.player.at = pellet.unwrap().centre();
        let mut looks = Vec::new();
        while world.tick < 11 * SECOND && world.phase == WorldPhase::Play {
            world.step();
            let look = with_scene(&world, Rect::default(), true, |scene| scene.look(0));
            let mut trial = world.clone();
            trial.player.at = world.ghosts[0].at;
            trial.timers.fright_left += u32::from(world.timers.fright_left > 0);
            trial.food.rows[..25].fill(0);
            let is_caught = trial.step().iter().any(|h| h == Event::Caught);
            assert_eq!(matches!(look, Look::Dangerous(_)), is_caught);
            looks.push(look);
        }
        looks.dedup();
        assert_eq!(looks[..10], [Look::Edible, Look::Recovering].repeat(5));
        assert!(matches!(looks[10..], [Look::Dangerous(_)]));
    }
}

/// Whether a ghost stands out from the board at a point, going by brightness alone.
fn is_inked(theme: &Theme, look: Look, at: Point) -> bool {
    let mut frame = Frame::default();
    sprites::ghost(&mut frame, theme, Point::default(), Direction::Up, look);
    let top = frame.shapes.iter().rfind(|shape| match shape.form {
        Form::Box { rect, turn, .. } => turn == 0.0 && rect.intersect(shape.clip).contains(at),
        _ => false,
    });
    top.is_some_and(|shape| shape.color.contrast(Palette::of(theme).board) >= 3.0)
}

#[test]
fn in_greyscale_every_state_of_a_ghost_has_a_shape_of_its_own() {
    let (brow, hem) = (point(0.0, -0.6), point(0.0, 0.38));
    let forehead = point(0.0, -0.505);
    for theme in Theme::all() {
        let shape = |look| [brow, forehead, hem].map(|at| is_inked(theme, look, at));
        for color in palette::GHOSTS {
            assert_eq!(shape(Look::Dangerous(color)), [true; 3]);
        }
        assert_eq!(shape(Look::Edible), [true, false, false]);
        assert_eq!(shape(Look::Recovering), [true, false, true]);
        assert_eq!(shape(Look::Eyes), [false; 3]);
    }
}

#[test]
fn every_piece_stands_out_from_the_board() {
    for theme in Theme::all() {
        let pieces = [
            Palette::of(theme).wall,
            palette::DOT,
            palette::PLAYER,
            palette::SCARED,
            palette::FRUIT,
        ];
        for color in pieces.into_iter().chain(palette::GHOSTS) {
            assert!(color.contrast(Palette::of(theme).board) >= 3.0, "{} {color:?}", theme.id);
        }
        for style in palette::STYLES {
            let Palette { wall, board, .. } = Palette::of(theme).styled(style.id);
            assert!(wall.contrast(board) >= 3.0, "{} {}", theme.id, style.id);
        }
        assert!(palette::PUPIL.contrast(palette::EYE) >= 3.0);
    }
}

#[test]
fn a_few_shapes_cover_every_wall_and_no_corridor() {
    let made = Vec::from_iter((0..30).map(|seed| World::endless_with(seed, &[]).maze().clone()));
    for maze in MAZES.iter().chain(rush::MAZES.iter()).chain(&made) {
        let mut frame = Frame::default();
        Walls::of(maze).draw(&mut frame, Color::BLACK, Color::WHITE);
        let is_wall = |x, y| maze.tile(cell(x, y)) == Tile::Wall;
        // At every centre, and at every point half way between centres.
        for (x, y) in (0..2 * maze.width).flat_map(|x| (0..2 * maze.height).map(move |y| (x, y))) {
            let at = point(x as f32, y as f32) * 0.5;
            let is_filled = frame.shapes.iter().any(|shape| {
                let covers = matches!(shape.form, Form::Box { rect, .. } if rect.contains(at));
                covers && shape.color == Color::WHITE
            });
            let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
            let is_due = (corners.iter()).all(|(dx, dy)| is_wall((x + dx) / 2, (y + dy) / 2));
            assert_eq!(is_filled, is_due, "{at:?}");
        }
        assert!(frame.shapes.len() < 250, "{}", frame.shapes.len());
    }
}

#[test]
fn the_maze_the_words_and_the_keys_fit_every_area_at_the_largest_font() {
    let worlds = [Variant::Original, Variant::Arcade, Variant::Endless]
        .map(|mode| World::new(mode, Pace::Normal, 0));
    for (world, (w, h)) in worlds.iter().flat_map(|world| AREAS.map(|area| (world, area))) {
        for side in [None, Some(Side::Left), Some(Side::Right)] {
            let area = rect(7.0, 70.0, w, h);
            let layout = Layout::new(area, world, side);
            let mut parts = vec![layout.maze];
            parts.extend(layout.hint.into_iter().chain(layout.shelf));
            for (dpad, way) in layout.dpad.into_iter().flat_map(|d| DIRECTIONS.map(|w| (d, w))) {
                let key = dpad.key(way);
                assert!(key.w >= 48.0 && key.h >= 48.0);
                for corner in [key.at(0.0, 0.0), key.at(1.0, 1.0), key.at(0.0, 1.0)] {
                    assert!(dpad.covers(corner) && dpad.key_for(corner) == way);
                }
                parts.push(key);
            }
            for (i, part) in parts.iter().enumerate() {
                assert!(area.encloses(*part), "{w}x{h} {side:?}");
                assert!(parts[..i].iter().all(|p| p.intersect(*part).is_empty()));
            }

            let mut frame = Frame::default();
            frame.begin(Viewport::default(), Color::WHITE, 1.5);
            with_scene(world, area, false, |scene| scene.draw(&layout, &mut frame));
            assert!(frame.text.contains("to start"));
            assert_eq!(frame.text.contains("Ambusher"), world.tuning.has_arcade_rules());
            for shape in &frame.shapes {
                if let Form::Text { cut, origin, width, .. } = shape.form {
                    assert!(
                        !cut && area.encloses(rect(origin.x, origin.y, width, 0.0)),
                        "{w}x{h} {side:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_cleared_maze_flashes_under_three_times_a_second_and_not_at_all_with_reduce_motion() {
    let mut world = World::new(Variant::Arcade, Pace::Normal, 0);
    world.phase = WorldPhase::Cleared;
    for (reduce_motion, flashes) in [(false, 3), (true, 0)] {
        let is_bright = |ms| {
            with_scene(&world, Rect::default(), true, |scene| {
                let view = &View { now: Time::from_ms(ms), reduce_motion, ..*scene.view };
                Scene { view, ..scene }.flash() > 0.5
            })
        };
        let mut seen: Vec<_> = (0..1200).map(is_bright).collect();
        seen.dedup();
        assert_eq!(seen.iter().filter(|&&bright| bright).count(), flashes);
    }
}

#[test]
fn every_power_shows_in_the_maze_itself() {
    let mut world = World::new(Variant::Endless, Pace::Normal, 3);
    world.step();
    // One ghost is edible and another is near, and fruit is out.
    (world.timers.fright_left, world.timers.fruit_left) = (SECOND, SECOND);
    world.ghosts[1].edible = true;
    world.ghosts[0].at = world.player.at.ahead(Direction::Right, CELL);
    let picture = |world: &World| {
        let mut frame = Frame::default();
        with_scene(world, Rect::default(), true, |scene| {
            let mut traces = scene.traces.clone();
            traces.player = world.maze().start.centre();
            let scene = Scene { traces: &traces, ..scene };
            scene.draw_maze(&mut frame);
            scene.draw_actors(&mut frame);
        });
        frame
    };
    for power in Power::ALL {
        let mut with = World::endless_with(3, &[power]);
        (with.player, with.ghosts, with.timers) = (world.player, world.ghosts, world.timers);
        (with.tick, with.phase) = (world.tick, world.phase);
        assert!(picture(&with) != picture(&world), "{power:?}");
    }
}

#[test]
fn a_new_maze_with_every_power_is_drawn_with_no_allocation() {
    let (area, mut frame) = (rect(0.0, 0.0, 360.0, 600.0), Frame::default());
    let mut draw = |world: &World| {
        frame.begin(Viewport::default(), Color::WHITE, 1.0);
        let layout = Layout::new(area, world, None);
        with_scene(world, area, true, |scene| scene.draw(&layout, &mut frame));
    };
    draw(&World::endless_with(0, &[]));
    let counted = allocation_counter::measure(|| {
        (1..200).for_each(|seed| draw(&World::endless_with(seed, &Power::ALL)));
    });
    assert_eq!(counted.count_total, 0);
}
