//! The picture of a run: the board placed in its layout, with the words and controls around it.
//! It is a pure function of the world, the traces and the run's clock.

mod board;
mod cards;
mod cast;
mod pictures;
mod powers;
mod sprites;
#[cfg(test)]
mod tests;
mod traces;
mod walls;

pub use pictures::{banner, demo, emblem, spare_life};
pub use traces::Traces;

use super::layout::{Dpad, Layout};
use super::offer::Chooser;
use super::rules::grid::{Position, CELL, DIRECTIONS};
use super::rules::{rush, World, WorldPhase};
use crate::base::geom::{point, Direction, Point, Rect};
use crate::base::text::{text, Text};
use crate::base::time::Time;
use crate::draw::{ease, Frame, Icon, Style};
use crate::games::pacman::palette::{self, Palette};
use crate::games::View;

const PRIZE_SHOWN: Time = Time::from_ms(1000);
const ARROW_SLIDE: Time = Time::from_ms(180);

pub struct Scene<'a> {
    pub world: &'a World,
    pub traces: &'a Traces,
    pub started: bool,
    pub held_key: Option<Direction>,
    pub chooser: Chooser,
    pub view: &'a View<'a>,
}

fn in_cells(at: Position) -> Point {
    point(at.x as f32, at.y as f32) * (1.0 / CELL as f32)
}

/// The place between two ticks. A jump, as to the start of a new life, is not smoothed.
pub fn glide(world: &World, from: Position, to: Position, now: Time) -> Point {
    let (x, y) = world.maze().offset(from, to);
    let to_come = 1.0 - (now - Time::of_tick(world.tick)).part_of(Time::of_tick(1));
    let is_jump = x.abs() + y.abs() > CELL / 2;
    in_cells(to) - in_cells(Position { x, y }) * if is_jump { 0.0 } else { to_come }
}

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
struct Placement {
    /// The centre of the top left cell.
    origin: Point,
    cell_dp: f32,
    bounds: Rect,
}

impl Placement {
    fn of(self, at: Position) -> Point {
        self.origin + in_cells(at) * self.cell_dp
    }
}

impl Scene<'_> {
    pub fn draw(&self, layout: &Layout, frame: &mut Frame) {
        let placement = self.place(layout.maze, frame.viewport.density);
        let Placement { origin, cell_dp, .. } = placement;
        let mark = frame.mark();
        self.draw_maze(frame);
        frame.transform(mark, Point::default(), origin, cell_dp);
        if self.world.phase == WorldPhase::Choosing {
            return self.draw_cards(frame);
        }
        if let Some(shelf) = layout.shelf {
            self.draw_shelf(frame, shelf);
        }
        // Words go under the actors, so that they never hide a ghost.
        self.draw_words(frame, placement, layout.dpad.is_some());
        let mark = frame.mark();
        self.draw_actors(frame);
        frame.transform(mark, Point::default(), origin, cell_dp);
        let shows_cast = !self.started && self.world.tuning.has_arcade_rules();
        let cast_room = layout.hint.filter(|hint| shows_cast && hint.h >= cast::LEAST_HEIGHT_DP);
        match (cast_room, layout.hint) {
            (Some(room), _) => cast::draw(frame, room, self.view),
            (None, Some(hint)) => self.draw_hint(frame, hint),
            (None, None) => self.draw_chain_in_maze(frame, placement),
        }
        if shows_cast && cast_room.is_none() {
            cast::draw_over(frame, layout.maze, self.view);
        }
        if let Some(dpad) = layout.dpad {
            self.draw_dpad(frame, dpad);
        }
    }

    /// A cell is a whole number of pixels, so that every wall and dot comes out alike.
    fn place(&self, bounds: Rect, density: f32) -> Placement {
        let maze = self.world.maze();
        let snap = |dp: f32| (dp * density).floor() / density;
        let cell_dp = snap(bounds.w / maze.width as f32);
        let span = point((maze.width - 1) as f32, (maze.height - 1) as f32) * cell_dp;
        let corner = bounds.centre() - span * 0.5;
        Placement { origin: point(snap(corner.x), snap(corner.y)), cell_dp, bounds }
    }

    fn draw_words(&self, frame: &mut Frame, placement: Placement, has_dpad: bool) {
        let world = self.world;
        let prompt = match world.phase {
            _ if !self.started && has_dpad => text(tr!(self.view, "pacman-press-to-start")),
            _ if !self.started => text(tr!(self.view, "pacman-swipe-to-start")),
            WorldPhase::TimeUp => text(tr!(self.view, "pacman-time-up")),
            WorldPhase::GetReady
                if world.tuning.has_levels() && world.food == world.maze().food =>
            {
                tr!(self.view, "pacman-level", count = world.tuning.level)
            }
            WorldPhase::GetReady => text(tr!(self.view, "pacman-get-ready")),
            _ => return self.draw_prizes(frame, placement),
        };
        let below_house = placement.of(world.maze().fruit_cell().centre());
        let centre = below_house + point(0.0, 0.4 * placement.cell_dp);
        self.draw_badge(frame, placement, centre, &prompt, 0.95);
    }

    /// Points rise from what was eaten, and fade.
    fn draw_prizes(&self, frame: &mut Frame, placement: Placement) {
        let style = Style::bold(placement.cell_dp.round().max(12.0), palette::GHOSTS[2]).centred();
        let mut newer: [Option<Rect>; 3] = [None; 3];
        for (place, (prize, since)) in self.traces.prizes.into_iter().flatten().enumerate() {
            let progress = (self.view.now - since).part_of(PRIZE_SHOWN);
            let risen = if self.view.reduce_motion { 0.5 } else { ease::out(progress) };
            // In the top rows there is no room above.
            let up = if prize.at.y < 4 * CELL { 1.0 } else { -1.0 };
            let lift = point(0.0, up * ease::mix(0.9, 2.6, risen) * placement.cell_dp);
            let words = tr!(self.view, "pacman-gain", count = prize.points);
            let (w, h) = (frame.text_width(&words, style) + 8.0, frame.line_height(style));
            let tag = self.kept_inside(placement, placement.of(prize.at) + lift, w, h);
            let is_covered = newer.iter().flatten().any(|other| !other.intersect(tag).is_empty());
            if progress < 1.0 && !is_covered {
                newer[place] = Some(tag);
                let mark = frame.mark();
                frame.fill(tag, h, Palette::of(self.view.theme).board.faded(0.85));
                frame.label(tag, &words, style);
                frame.fade(mark, 4.0 * (1.0 - progress));
            }
        }
    }

    fn kept_inside(&self, on: Placement, centre: Point, w: f32, h: f32) -> Rect {
        let room = if w < on.bounds.w { on.bounds } else { self.view.area };
        let w = w.min(room.w);
        let x = (centre.x.max(room.x + w / 2.0)).min(room.right() - w / 2.0);
        Rect::around(point(x, centre.y), w, h)
    }

    fn chain(&self) -> Option<Text> {
        let chain = self.world.rush.chain;
        (chain > 0).then(|| tr!(self.view, "pacman-chain", count = chain))
    }

    /// Where there is no room below the maze, the chain stands on the wall under the house.
    fn draw_chain_in_maze(&self, frame: &mut Frame, placement: Placement) {
        if let Some(chain) = self.chain().filter(|_| self.world.phase == WorldPhase::Play) {
            let wall = self.world.maze().fruit_cell().centre().ahead(Direction::Down, 3 * CELL / 2);
            let plate =
                Rect::around(placement.of(wall), 5.0 * placement.cell_dp, 1.5 * placement.cell_dp);
            if frame.text_width(&chain, Style::bold(11.0, palette::PLAYER)) <= plate.w {
                frame.fill(plate, plate.h, Palette::of(self.view.theme).board);
                frame.label(plate, &chain, Style::bold(12.0, palette::PLAYER).centred());
            }
        }
    }

    /// Words on a ground of their own, about `cells` high, kept inside the maze.
    fn draw_badge(&self, frame: &mut Frame, on: Placement, centre: Point, words: &str, cells: f32) {
        let theme = self.view.theme;
        let size = (cells * on.cell_dp).round().max(11.0);
        let style = Style::bold(size, theme.on_accent).centred();
        let height = frame.line_height(style) + 0.3 * size;
        let width = frame.text_width(words, style) + height;
        let badge = self.kept_inside(on, centre, width, height);
        frame.fill(badge.inset(-2.0, -2.0), height, Palette::of(theme).board);
        frame.fill(badge, height, theme.accent);
        frame.label(badge.inset(4.0, 0.0), words, style);
    }

    /// A place for the thumb, clear of the maze. Its arrow answers each swipe, and in Rush the
    /// chain stands above that, with the time that it has left.
    fn draw_hint(&self, frame: &mut Frame, mut hint: Rect) {
        let (theme, chain) = (self.view.theme, self.chain());
        let style = match chain {
            Some(_) => Style::bold(18.0, theme.accent).centred(),
            None => Style::regular(14.0, theme.muted).centred(),
        };
        let line = frame.line_height(Style::bold(18.0, theme.accent)) + 8.0;
        if hint.h >= line + 48.0 {
            let mut arrow = hint.inset(0.0, ((hint.h - line - 68.0) / 2.0).max(0.0));
            hint = arrow.cut_top(line);
            let radius = (arrow.h / 2.0 - 2.0).min(28.0);
            frame.circle(arrow.centre(), radius, theme.surface);
            self.draw_arrow(frame, arrow.centre(), 0.45 * radius);
        }
        let mut words = Rect::around(hint.centre(), hint.w - 16.0, line.min(hint.h));
        let timer = words.cut_bottom(8.0);
        let how = if self.view.is_replay { "" } else { tr!(self.view, "pacman-swipe-anywhere") };
        frame.label(words, chain.as_deref().unwrap_or(how), style);
        if chain.is_some() {
            let wait = self.world.tuning.pace.time(rush::CHAIN_WAIT);
            let width = 96.0 * self.world.rush.chain_left as f32 / wait as f32;
            frame.fill(Rect::around(timer.at(0.5, 0.3), width, 3.0), 1.5, theme.accent);
        }
    }

    fn draw_arrow(&self, frame: &mut Frame, centre: Point, reach: f32) {
        let (direction, grown) = match self.traces.steering {
            Some((direction, since)) if !self.view.reduce_motion => {
                let progress = (self.view.now - since).part_of(ARROW_SLIDE);
                (direction, ease::out(progress))
            }
            Some((direction, _)) => (direction, 1.0),
            None => (self.world.player.heading, 1.0),
        };
        let (unit, color) = (direction.unit(), self.view.theme.muted);
        let tip = centre + unit * (reach * grown);
        frame.line(centre - unit * reach, tip, 2.75, color);
        frame.icon(Icon::Chevron(direction), tip - unit * 3.75, 30.0, color);
    }

    fn draw_dpad(&self, frame: &mut Frame, dpad: Dpad) {
        let theme = self.view.theme;
        for direction in DIRECTIONS {
            let key = dpad.key(direction);
            let (ground, rim, ink) = if self.held_key == Some(direction) {
                (theme.accent, theme.accent, theme.on_accent)
            } else {
                (theme.surface, theme.outline, theme.text)
            };
            frame.fill(key, 16.0, ground);
            frame.outline(key, 16.0, 1.5, rim);
            frame.icon(Icon::Chevron(direction), key.centre(), 0.55 * key.w, ink);
        }
    }
}
