//! The maze and all that is in it, drawn in cells from the centre of the top left one.

use std::f32::consts::{PI, TAU};

use super::powers::{self, COIN_RADIUS};
use super::sprites::{self, Look, GAPE, RADIUS};
use super::walls::{Walls, REACH};
use super::{glide, in_cells, Scene};
use crate::base::geom::{point, rect, Point, Rect};
use crate::base::time::Time;
use crate::draw::{ease, Color, Edge, Frame, Icon};
use crate::games::pacman::palette::{self, Palette};
use crate::games::pacman::rules::ghost::GhostMode;
use crate::games::pacman::rules::grid::opposite;
use crate::games::pacman::rules::maze::Tile;
use crate::games::pacman::rules::powers::Power;
use crate::games::pacman::rules::rush::FULL_CHAIN;
use crate::games::pacman::rules::tuning::BLINK;
use crate::games::pacman::rules::WorldPhase;

pub const DOT_RADIUS: f32 = 0.13;
pub const PELLET_RADIUS: f32 = 0.36;
/// A death or a win. It must be over before the results appear.
const FINALE: Time = Time::from_ms(650);
const RIPPLE: Time = Time::from_ms(400);
const THROB: Time = Time::from_ms(340);
const REFILL: Time = Time::from_ms(700);
/// How solid a rival is. It has the player's shape and colour, so it is never taken for a ghost.
const RIVAL: f32 = 0.38;
/// Under three a second, for those whom flashes harm.
const FLASH_HZ: f32 = 2.5;

impl Scene<'_> {
    /// The floor, the walls and the food.
    pub(super) fn draw_maze(&self, frame: &mut Frame) {
        let (world, maze) = (self.world, self.world.maze());
        let palette = Palette::of(self.view.theme).styled(self.view.style);
        let [glow, line, fill] = self.wall_colors(palette);
        frame.fill(self.floor(), REACH, palette.board);
        if world.phase == WorldPhase::Choosing {
            // The cards stand on it, so it is only a pattern.
            Walls::of(maze).draw(frame, line, fill);
            return frame.fill(self.floor().inset(-0.1, -0.1), REACH, palette.board.faded(0.85));
        }
        Walls::of(maze).glow(frame, glow);
        Walls::of(maze).draw(frame, line, fill);

        let pellet_radius = PELLET_RADIUS + 0.05 * self.sway(1.5);
        for at in world.food.cells() {
            match maze.tile(at) {
                Tile::Pellet => frame.circle(in_cells(at.centre()), pellet_radius, palette::DOT),
                _ => self.draw_dot(frame, in_cells(at.centre())),
            }
        }
        for at in world.fruit_cells().map(|cell| in_cells(cell.centre())) {
            let halo = Edge::Glow(0.9 + 0.25 * self.sway(1.5));
            frame.rounded(Rect::around(at, 0.6, 0.6), 0.3, halo, palette::FRUIT.faded(0.55));
            sprites::fruit(frame, self.view.theme, at, world.tuning.fruit_points());
        }
        self.draw_maze_powers(frame);
        self.draw_refill(frame, palette);
    }

    pub(super) fn draw_dot(&self, frame: &mut Frame, at: Point) {
        match self.world.has(Power::Gold) {
            true => frame.circle(at, COIN_RADIUS, powers::color(Power::Gold)),
            false => frame.circle(at, DOT_RADIUS, palette::DOT),
        }
    }

    /// Their glow, line and fill. They throb with the beat, and flash once the maze is cleared.
    fn wall_colors(&self, Palette { wall, wall_fill, .. }: Palette) -> [Color; 3] {
        if matches!(self.world.phase, WorldPhase::Cleared | WorldPhase::TimeUp) {
            let flash = self.flash();
            let line = palette::PLAYER.mix(Color::WHITE, flash);
            return [line.faded(0.35), line, wall_fill.mix(wall, flash)];
        }
        let beat = self.traces.beat.filter(|_| !self.view.reduce_motion);
        let (tint, swell) = beat.map_or((wall, 0.0), |beat| {
            let fading = 1.0 - (self.view.now - Time::of_tick(beat.tick)).part_of(THROB);
            match beat.is_hunt {
                true => (palette::SCARED, 0.5 * fading),
                false => (palette::DANGER, (beat.danger as f32 / 100.0).powi(2) * fading),
            }
        });
        let glow = wall.mix(tint, swell).faded(0.2 + 0.2 * swell);
        [glow, wall.mix(tint, 0.45 * swell), wall_fill]
    }

    /// From 0 to 1 and back, for each flash of a cleared maze.
    pub(super) fn flash(&self) -> f32 {
        let since = self.view.now - Time::of_tick(self.world.phase_start);
        let turns = if self.view.reduce_motion { 0.0 } else { since.seconds() * FLASH_HZ };
        0.5 - 0.5 * (turns * TAU).cos()
    }

    /// A light that fades from the half that has just been laid out anew.
    fn draw_refill(&self, frame: &mut Frame, palette: Palette) {
        let Some((half, since)) = self.traces.refill.filter(|_| !self.view.reduce_motion) else {
            return;
        };
        let left = 1.0 - ease::out((self.view.now - since).part_of(REFILL));
        if left > 0.0 {
            let light = palette.wall.mix(Color::WHITE, 0.4).faded(0.7 * left);
            frame.fill(self.floor().column(half as usize, 2, 0.0), REACH, light);
        }
    }

    /// The player and the ghosts.
    pub(super) fn draw_actors(&self, frame: &mut Frame) {
        let mark = frame.mark();
        if let Some((at, since)) = self.traces.ripple {
            self.ripple(frame, in_cells(at), (self.view.now - since).part_of(RIPPLE), 2.5);
        }
        if let Some(rival) = self.view.rival.filter(|rival| rival.board == self.world.maze().id) {
            let (facing, color) = (rival.heading.unit().to_angle(), palette::PLAYER.faded(RIVAL));
            self.at_both_ends(rival.at, |at| sprites::player(frame, at, facing, GAPE, color));
        }
        let player = glide(self.world, self.traces.player, self.world.player.at, self.view.now);
        let is_caught = matches!(self.world.phase, WorldPhase::Caught(_));
        if !is_caught {
            self.at_both_ends(player, |at| self.draw_player(frame, at));
        }
        for index in (0..self.world.ghosts.len()).rev() {
            self.draw_ghost(frame, index);
        }
        if is_caught {
            self.at_both_ends(player, |at| self.draw_death(frame, at));
        }
        frame.clip(mark, self.floor());
    }

    fn floor(&self) -> Rect {
        let maze = self.world.maze();
        rect(0.0, 0.0, (maze.width - 1) as f32, (maze.height - 1) as f32).inset(-REACH, -REACH)
    }

    /// Whatever is going through the tunnel shows at both of its ends.
    fn at_both_ends(&self, at: Point, mut draw: impl FnMut(Point)) {
        let width = self.world.maze().width as f32;
        draw(at);
        if at.x < 0.0 || at.x > width - 1.0 {
            draw(point(at.x - width.copysign(at.x), at.y));
        }
    }

    /// From -1 to 1 and back, so many times a second.
    fn sway(&self, hertz: f32) -> f32 {
        if self.view.reduce_motion {
            return 0.0;
        }
        // Whole turns are dropped first, or a long run would leave a float too coarse.
        let seconds = (self.view.now.ms() % 60_000) as f32 / 1000.0;
        (seconds * hertz * TAU).sin()
    }

    /// How far a death or a win has come, from 0 to 1.
    fn finale(&self) -> f32 {
        if self.view.reduce_motion {
            return 1.0;
        }
        (self.view.now - Time::of_tick(self.world.phase_start)).part_of(FINALE)
    }

    fn ripple(&self, frame: &mut Frame, centre: Point, progress: f32, reach: f32) {
        if progress > 0.0 && progress < 1.0 && !self.view.reduce_motion {
            let radius = ease::mix(RADIUS, reach, ease::out(progress));
            let color = palette::PLAYER.faded(0.7 * (1.0 - progress));
            frame.ring(centre, radius, 0.14, color);
        }
    }

    fn draw_player(&self, frame: &mut Frame, at: Point) {
        let (player, color) = (&self.world.player, palette::PLAYER);
        let facing = player.heading.unit().to_angle();
        if matches!(self.world.phase, WorldPhase::Cleared | WorldPhase::TimeUp) {
            let progress = self.finale();
            self.ripple(frame, at, progress, 9.0);
            self.ripple(frame, at, (progress - 0.2) / 0.8, 5.0);
            let mark = frame.mark();
            sprites::player(frame, at, facing + TAU * ease::out(progress), GAPE, color);
            return frame.transform(mark, at, at, 1.0 + 0.7 * (PI * progress).sin());
        }
        self.draw_trail(frame, at);
        self.draw_player_powers(frame, at);
        sprites::player(frame, at, facing, sprites::chomp(at), color);
        if let Some(queued_turn) = player.waiting_turn() {
            frame.icon(Icon::Chevron(queued_turn), at + queued_turn.unit(), 1.3, color);
        }
    }

    /// The speed of Rush's chain, as a streak behind the player.
    fn draw_trail(&self, frame: &mut Frame, at: Point) {
        let (world, heading) = (self.world, self.world.player.heading);
        let is_moving = self.traces.player != world.player.at && !self.view.reduce_motion;
        let strength = (world.rush.chain as f32 / FULL_CHAIN as f32).min(1.0).sqrt();
        // Just after a corner there is a wall behind the player.
        let has_room = world.maze().leads_on(world.player.at.cell(), opposite(heading));
        if is_moving && has_room && strength > 0.0 {
            for step in [1.0, 2.0, 3.0] {
                let behind = at - heading.unit() * (0.42 * step * strength);
                frame.circle(behind, RADIUS * (0.95 - 0.14 * step), palette::PLAYER.faded(0.16));
            }
        }
    }

    /// The player spins as its mouth opens until nothing is left, and a burst stays to mark the spot.
    fn draw_death(&self, frame: &mut Frame, at: Point) {
        let progress = self.finale();
        let folded = progress / 0.65;
        if folded < 1.0 {
            let facing = self.world.player.heading.unit().to_angle();
            let gap = ease::mix(GAPE, PI, folded * folded);
            return sprites::player(
                frame,
                at,
                facing + TAU * ease::out(folded),
                gap,
                palette::PLAYER,
            );
        }
        let burst = ease::out((progress - 0.65) / 0.35);
        for ray in 0..8u8 {
            let out = Point::from_angle(f32::from(ray) * TAU / 8.0) * burst;
            frame.line(at + out, at + out * 1.45, 0.2, palette::PLAYER);
        }
    }

    fn draw_ghost(&self, frame: &mut Frame, index: usize) {
        let ghost = &self.world.ghosts[index];
        let size = match self.world.phase {
            WorldPhase::AteGhost(eaten) if eaten == index => return,
            WorldPhase::Cleared | WorldPhase::TimeUp => 1.0 - ease::out(2.0 * self.finale()),
            // Only the one to blame stays to watch.
            WorldPhase::Caught(catcher) if catcher != index => 1.0 - ease::out(3.0 * self.finale()),
            _ => 1.0,
        };
        let mut at = glide(self.world, self.traces.ghosts[index], ghost.at, self.view.now);
        if ghost.mode == GhostMode::Waiting {
            at.y += self.sway(1.0) * [0.07, -0.07][index / 2];
        }
        if size > 0.0 {
            self.at_both_ends(at, |at| {
                let mark = frame.mark();
                self.draw_ghost_powers(frame, ghost, at);
                sprites::ghost(frame, self.view.theme, at, ghost.heading, self.look(index));
                frame.transform(mark, at, at, size);
            });
        }
    }

    pub(super) fn look(&self, index: usize) -> Look {
        let (ghost, tuning) = (&self.world.ghosts[index], &self.world.tuning);
        let left = self.world.timers.fright_left;
        let is_lit = self.view.reduce_motion || left.saturating_sub(1) / BLINK % 2 == 0;
        match ghost.edible {
            true if is_lit && left <= tuning.pace.time(tuning.warning) => Look::Recovering,
            true => Look::Edible,
            false if ghost.is_eyes() => Look::Eyes,
            false => Look::Dangerous(palette::GHOSTS[index]),
        }
    }
}
