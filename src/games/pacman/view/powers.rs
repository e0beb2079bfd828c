//! What each power looks like, in cells. Its picture is made of the same sign that shows it in the maze.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::sprites::{self, Look, GAPE};
use super::walls::LINE;
use super::{in_cells, Scene};
use crate::base::geom::{point, rect, Direction, Point, Rect};
use crate::base::time::Time;
use crate::draw::{Color, Edge, Form, Frame, Icon, Theme};
use crate::games::pacman::palette::{self, Palette};
use crate::games::pacman::rules::ghost::Ghost;
use crate::games::pacman::rules::grid::{cell, opposite};
use crate::games::pacman::rules::powers::{Power, MAGNET_CELLS};

pub const COIN_RADIUS: f32 = 0.2;
/// How long a dot takes to fly to the Magnet.
const PULL: Time = Time::from_ms(160);

pub fn color(power: Power) -> Color {
    match power {
        Power::Feast => palette::SCARED,
        Power::Magnet | Power::Harvest => palette::FRUIT,
        Power::Shield | Power::Gate => palette::LEAF,
        Power::Frost => palette::ICE,
        Power::Dash | Power::Bounty | Power::Gold => palette::PLAYER,
        Power::Lock => palette::DOT,
    }
}

/// It fits the circle inside `square`, and needs the board's colour under it.
pub fn picture(frame: &mut Frame, theme: &Theme, power: Power, square: Rect) {
    let (mark, middle, color) = (frame.mark(), Point::default(), color(power));
    let player =
        |frame: &mut Frame, at| sprites::player(frame, at, 0.0, 0.75 * GAPE, palette::PLAYER);
    match power {
        Power::Feast => {
            sprites::ghost(frame, theme, middle, Direction::Down, Look::Edible);
            dial(frame, middle, 1.05, 0.8);
        }
        Power::Magnet => {
            let (centre, facing) = (point(0.0, -0.1), -FRAC_PI_2);
            frame.add(
                Form::Arc { centre, radius: 0.52, width: 0.42, facing, half_angle: FRAC_PI_2 },
                color,
            );
            for x in [-0.73, 0.31] {
                frame.fill(rect(x, -0.1, 0.42, 0.6), 0.0, color);
                frame.fill(rect(x, 0.45, 0.42, 0.33), 0.04, Color::WHITE);
            }
        }
        Power::Shield => {
            bubble(frame, middle);
            player(frame, middle);
        }
        Power::Gate => {
            for y in [-0.82, 0.82] {
                frame.line(point(-0.8, y), point(0.8, y), LINE, Palette::of(theme).wall);
            }
            gate(frame, point(-0.68, 0.0));
            sprites::ghost(
                frame,
                theme,
                point(0.3, 0.0),
                Direction::Left,
                Look::Dangerous(palette::GHOSTS[0]),
            );
        }
        Power::Dash => {
            streaks(frame, point(0.42, 0.0), Direction::Right);
            player(frame, point(0.42, 0.0));
        }
        Power::Frost => snowflake(frame, middle, 0.92),
        Power::Bounty => {
            sprites::ghost(frame, theme, point(0.0, 0.28), Direction::Down, Look::Edible);
            crown(frame, point(0.0, 0.28));
        }
        Power::Gold => {
            for at in [point(0.0, -0.5), point(-0.48, 0.32), point(0.48, 0.32)] {
                frame.circle(at, 0.42, color);
                frame.ring(at, 0.3, 0.07, color.mix(Palette::of(theme).board, 0.35));
            }
        }
        Power::Harvest => {
            sprites::fruit(frame, theme, middle, 0);
            halo(frame, middle);
        }
        Power::Lock => padlock(frame, theme, point(0.0, 0.25), 1.25),
    }
    frame.transform(mark, middle, square.centre(), square.w / 2.7);
}

/// A ring that runs down to nothing, clockwise from the top.
fn dial(frame: &mut Frame, centre: Point, radius: f32, left: f32) {
    let (half_angle, facing) = (PI * left, -FRAC_PI_2 - PI * left);
    frame.add(Form::Arc { centre, radius, width: 0.13, facing, half_angle }, color(Power::Feast));
}

fn bubble(frame: &mut Frame, at: Point) {
    frame.circle(at, 0.95, color(Power::Shield).faded(0.22));
    frame.ring(at, 0.98, 0.13, color(Power::Shield));
}

fn gate(frame: &mut Frame, at: Point) {
    frame.rounded(Rect::around(at, 0.1, 1.1), 0.05, Edge::Glow(0.4), color(Power::Gate).faded(0.5));
    for y in [-0.5, 0.0, 0.5] {
        frame.fill(Rect::around(at + point(0.0, y), 0.16, 0.36), 0.08, color(Power::Gate));
    }
}

fn streaks(frame: &mut Frame, at: Point, heading: Direction) {
    let ahead = heading.unit();
    for (side, from, to) in [(-0.38, 0.75, 1.2), (0.0, 0.88, 1.45), (0.38, 0.75, 1.2)] {
        let beside = at + ahead.perp() * side;
        frame.line(beside - ahead * from, beside - ahead * to, 0.12, palette::PLAYER.faded(0.7));
    }
}

fn snowflake(frame: &mut Frame, at: Point, radius: f32) {
    for arm in 0..6u8 {
        let out = |turn: f32| Point::from_angle((f32::from(arm) + 0.5 + turn) * TAU / 6.0) * radius;
        let fork = at + out(0.0) * 0.55;
        frame.line(at, at + out(0.0), 0.13, color(Power::Frost));
        for turn in [-0.85, 0.85] {
            frame.line(fork, fork + out(turn) * 0.3, 0.11, color(Power::Frost));
        }
    }
}

/// On the head of a ghost that is at `at`.
fn crown(frame: &mut Frame, at: Point) {
    frame.icon(Icon::Crown, at + point(0.0, -0.85), 0.95, color(Power::Bounty));
}

/// In the colour of a pellet.
fn halo(frame: &mut Frame, at: Point) {
    frame.ring(at, 1.02, 0.13, palette::DOT);
}

fn padlock(frame: &mut Frame, theme: &Theme, at: Point, width: f32) {
    let (mark, color) = (frame.mark(), color(Power::Lock));
    frame.outline(rect(-0.33, -0.9, 0.66, 1.0), 0.33, 0.14, color);
    frame.fill(rect(-0.5, -0.38, 1.0, 0.8), 0.14, color);
    frame.line(point(0.0, -0.08), point(0.0, 0.12), 0.17, Palette::of(theme).board);
    frame.transform(mark, Point::default(), at, width);
}

impl Scene<'_> {
    /// The signs that stand in the maze, under the actors.
    pub(super) fn draw_maze_powers(&self, frame: &mut Frame) {
        let (world, maze) = (self.world, self.world.maze());
        if world.has(Power::Lock) {
            padlock(frame, self.view.theme, in_cells(maze.door.centre()) + point(0.0, 0.1), 0.75);
        }
        if world.has(Power::Harvest) {
            world.fruit_cells().for_each(|at| halo(frame, in_cells(at.centre())));
        }
        if let Some(y) = (0..maze.height).find(|&y| maze.bars_ghosts(cell(0, y))) {
            let last = (1..).take_while(|&x| maze.bars_ghosts(cell(x, y))).count() as f32;
            for x in [last, (maze.width - 1) as f32 - last] {
                gate(frame, point(x, y as f32));
            }
        }
    }

    /// The signs that go with the player, who is drawn over them.
    pub(super) fn draw_player_powers(&self, frame: &mut Frame, at: Point) {
        let (world, heading) = (self.world, self.world.player.heading);
        if world.has(Power::Magnet) {
            frame.ring(at, MAGNET_CELLS as f32, 0.07, color(Power::Magnet).faded(0.45));
        }
        for (from, since) in self.traces.pulled.into_iter().flatten() {
            let (from, flown) = (in_cells(from.centre()), (self.view.now - since).part_of(PULL));
            if flown < 1.0 && from.distance(at) < 2.0 * MAGNET_CELLS as f32 {
                self.draw_dot(frame, from.lerp(at, flown));
            }
        }
        // Just after a corner there is a wall behind the player.
        let has_room = world.maze().leads_on(world.player.at.cell(), opposite(heading));
        if world.has(Power::Dash) && has_room && self.traces.player != world.player.at {
            streaks(frame, at, heading);
        }
        if world.is_shielded {
            bubble(frame, at);
        }
        if world.has(Power::Feast) && world.timers.fright_left > 0 {
            let whole = world.tuning.pace.time(world.tuning.fright);
            dial(frame, at, 1.15, world.timers.fright_left as f32 / whole as f32);
        }
    }

    /// The signs that go with a ghost, which is drawn over them.
    pub(super) fn draw_ghost_powers(&self, frame: &mut Frame, ghost: &Ghost, at: Point) {
        if self.world.is_chilled(ghost) {
            snowflake(frame, at, 1.15);
        }
        if self.world.has(Power::Bounty) && ghost.edible {
            crown(frame, at);
        }
    }
}
