//! A world's saved form. Its keys and words are promised for good. Reading accepts only a world
//! that the rules can run on from.

#![allow(clippy::question_mark)] // in what nanoserde derives for an `Option`

use nanoserde::{DeJson, SerJson};

use super::eating::{EXTRA_LIFE_POINTS, FRUIT_STAY};
use super::ghost::{Ghost, GhostMode};
use super::grid::{Position, CELL};
use super::house::House;
use super::maze::{Food, MAX_SIDE};
use super::player::Player;
use super::powers::{Power, Powers};
use super::rush::{self, Rush, LAYOUTS};
use super::tuning::{Pace, Tuning, Variant, SECOND};
use super::{maze_of, Tally, Timers, World, WorldPhase, ARCADE_LIVES};
use crate::base::geom::Direction;
use crate::base::random::Random;
use crate::base::time::Tick;

/// More than any count of dots, or any wait in ticks, that a level can reach.
const MAX_COUNT: u32 = 3600;

#[derive(SerJson, DeJson)]
pub struct SavedWorld {
    level: u32,
    lives: u8,
    score: u32,
    dots_eaten: u32,
    ghosts_eaten: u32,
    stage: String,
    stage_ghost: u8,
    stage_ticks: u32,
    food_rows: [u32; MAX_SIDE],
    player: SavedPlayer,
    ghosts: Vec<SavedGhost>,
    wave_ticks: u32,
    fright_ticks: u32,
    #[nserde(rename = "afterglow_ticks")]
    fright_ended_ticks: u32,
    fruit_ticks: u32,
    chain: u8,
    house: House,
    draws: u64,
    // Format 1 has none of these.
    #[nserde(default)]
    fruit_eaten: u32,
    #[nserde(default)]
    early_turns: u32,
    #[nserde(default)]
    reversals: u32,
    rush: Option<Rush>,
    endless: Option<SavedEndless>,
}

/// The maze and the offer follow from the seed and the level.
#[derive(Clone, Copy, Default, SerJson, DeJson)]
struct SavedEndless {
    power_bits: u16,
    shielded: bool,
}

#[derive(SerJson, DeJson)]
struct SavedPlayer {
    x: i32,
    y: i32,
    heading: Direction,
    #[nserde(rename = "wishes")]
    queued_turns: Vec<Direction>,
    drag_ticks: u32,
}

#[derive(SerJson, DeJson)]
struct SavedGhost {
    x: i32,
    y: i32,
    heading: Direction,
    #[nserde(rename = "errand")]
    mode: GhostMode,
    edible: bool,
    reversing: bool,
    bumped: bool,
    plan: Vec<Direction>,
}

fn write_turns(turns: [Option<Direction>; 2]) -> Vec<Direction> {
    turns.into_iter().flatten().collect()
}

fn read_turns(turns: &[Direction]) -> Option<[Option<Direction>; 2]> {
    (turns.len() <= 2).then(|| [0, 1].map(|place| turns.get(place).copied()))
}

fn read_position(x: i32, y: i32) -> Option<Position> {
    let range = -CELL..MAX_SIDE as i32 * CELL;
    (range.contains(&x) && range.contains(&y)).then_some(Position { x, y })
}

impl SavedWorld {
    pub fn of(world: &World) -> SavedWorld {
        let (stage, stage_ghost) = match world.phase {
            WorldPhase::Play => ("play", 0),
            WorldPhase::AteGhost(ghost) => ("gulp", ghost),
            WorldPhase::Caught(ghost) => ("caught", ghost),
            WorldPhase::Cleared => ("cleared", 0),
            WorldPhase::Choosing => ("choosing", 0),
            WorldPhase::GetReady => ("get_ready", 0),
            WorldPhase::TimeUp => ("time_up", 0),
        };
        let player = world.player;
        SavedWorld {
            level: world.tuning.level,
            lives: world.lives,
            score: world.tally.score,
            dots_eaten: world.tally.dots,
            ghosts_eaten: world.tally.ghosts,
            stage: stage.into(),
            stage_ghost: stage_ghost as u8,
            stage_ticks: world.tick - world.phase_start,
            food_rows: world.food.rows,
            player: SavedPlayer {
                x: player.at.x,
                y: player.at.y,
                heading: player.heading,
                queued_turns: write_turns([player.queued_turn, player.next_turn]),
                drag_ticks: player.drag,
            },
            ghosts: world.ghosts.iter().map(SavedGhost::of).collect(),
            wave_ticks: world.timers.waves,
            fright_ticks: world.timers.fright_left,
            fright_ended_ticks: world.timers.fright_ended_left,
            fruit_ticks: world.timers.fruit_left,
            chain: world.chain,
            house: world.house,
            draws: world.random.draws(),
            fruit_eaten: world.tally.fruit,
            early_turns: world.tally.early_turns,
            reversals: world.tally.reversals,
            rush: world.tuning.is_rush().then_some(world.rush),
            endless: world.tuning.is_endless().then_some(SavedEndless {
                power_bits: world.tuning.powers.0,
                shielded: world.is_shielded,
            }),
        }
    }

    pub fn read(&self, variant: Variant, pace: Pace, seed: u32, tick: Tick) -> Option<World> {
        let ghosts: Option<Vec<_>> = self.ghosts.iter().map(SavedGhost::read).collect();
        let [queued_turn, next_turn] = read_turns(&self.player.queued_turns)?;
        let (mut rush, mut endless) = (Rush::default(), SavedEndless::default());
        let has_layouts = |rush: &Rush| rush.layouts.iter().all(|&it| usize::from(it) < LAYOUTS);
        match variant {
            Variant::Rush => rush = self.rush.filter(has_layouts)?,
            Variant::Endless => endless = self.endless?,
            Variant::Original | Variant::Arcade => {}
        }
        let powers = Powers(endless.power_bits);
        let maze = maze_of(variant, seed, self.level, rush, powers);
        let world = World {
            tuning: Tuning::new(variant, pace, self.level, &maze, powers),
            is_shielded: endless.shielded,
            maze,
            seed,
            rush,
            tick,
            phase: match (self.stage.as_str(), usize::from(self.stage_ghost)) {
                ("play", _) => WorldPhase::Play,
                ("gulp", ghost @ ..4) => WorldPhase::AteGhost(ghost),
                ("caught", ghost @ ..4) => WorldPhase::Caught(ghost),
                ("cleared", _) => WorldPhase::Cleared,
                ("choosing", _) => WorldPhase::Choosing,
                ("get_ready", _) => WorldPhase::GetReady,
                _ => return None,
            },
            phase_start: tick.saturating_sub(self.stage_ticks),
            lives: self.lives,
            tally: Tally {
                score: self.score,
                dots: self.dots_eaten,
                ghosts: self.ghosts_eaten,
                fruit: self.fruit_eaten,
                early_turns: self.early_turns,
                reversals: self.reversals,
            },
            food: Food { rows: self.food_rows },
            player: Player {
                at: read_position(self.player.x, self.player.y)?,
                heading: self.player.heading,
                queued_turn,
                next_turn,
                drag: self.player.drag_ticks,
            },
            ghosts: ghosts?.try_into().ok()?,
            timers: Timers {
                waves: self.wave_ticks,
                fright_left: self.fright_ticks,
                fright_ended_left: self.fright_ended_ticks,
                fruit_left: self.fruit_ticks,
            },
            chain: self.chain,
            house: self.house,
            random: Random::resume(seed, self.draws),
        };
        (world.has_sound_board() && world.has_sound_counts()).then_some(world)
    }
}

impl SavedGhost {
    fn of(ghost: &Ghost) -> SavedGhost {
        SavedGhost {
            x: ghost.at.x,
            y: ghost.at.y,
            heading: ghost.heading,
            mode: ghost.mode,
            edible: ghost.edible,
            reversing: ghost.reversing,
            bumped: ghost.bumped,
            plan: write_turns(ghost.plan),
        }
    }

    fn read(&self) -> Option<Ghost> {
        Some(Ghost {
            at: read_position(self.x, self.y)?,
            heading: self.heading,
            mode: self.mode,
            edible: self.edible,
            reversing: self.reversing,
            bumped: self.bumped,
            plan: read_turns(&self.plan)?,
        })
    }
}

impl World {
    pub(super) fn has_sound_board(&self) -> bool {
        let maze = self.maze();
        let mut rows = self.food.rows.iter().zip(maze.food.rows);
        rows.all(|(left, all)| left & !all == 0)
            && (self.food.count() == 0 && !self.tuning.is_rush())
                == matches!(self.phase, WorldPhase::Cleared | WorldPhase::Choosing)
            && maze.is_open(self.player.at.cell())
            && self.ghosts.iter().enumerate().all(|(index, ghost)| {
                let may_be_edible = self.timers.fright_left > 0 && !ghost.is_eyes();
                ghost.is_on_course(maze, index) && (may_be_edible || !ghost.edible)
            })
    }

    fn has_sound_counts(&self) -> bool {
        let (tuning, tally, timers, house) = (self.tuning, self.tally, self.timers, self.house);
        let fits_mode = if tuning.has_arcade_rules() {
            let most_lives = ARCADE_LIVES + u8::from(tally.score >= EXTRA_LIFE_POINTS);
            (1..=most_lives).contains(&self.lives)
                && (1..=tally.dots.saturating_add(1)).contains(&tuning.level)
                && timers.fruit_left <= tuning.pace.time(FRUIT_STAY + SECOND)
        } else {
            (self.lives, tuning.level, self.phase, timers.fruit_left) == (1, 1, WorldPhase::Play, 0)
        };
        // A dot brings at most a fruit with it, and a ghost is worth less than that.
        let most_points = (u64::from(tally.dots) + u64::from(tally.ghosts)) * 5050;
        let others = [house.shared_count, house.idle, self.player.drag];
        let powers_due = if tuning.is_endless() { tuning.level.saturating_sub(1) } else { 0 };
        fits_mode
            && tuning.powers.iter().count() as u32 == powers_due.min(Power::ALL.len() as u32)
            && (self.phase != WorldPhase::Choosing || self.offer().next().is_some())
            && (!self.is_shielded || self.has(Power::Shield))
            && tally.dots <= self.tick.saturating_add(1)
            && tally.ghosts / 4 <= tally.dots
            && u64::from(tally.score) <= most_points
            && timers.fright_left <= tuning.pace.time(tuning.fright)
            && timers.fright_ended_left <= SECOND
            && self.rush.chain <= tally.dots
            && self.rush.chain_left <= tuning.pace.time(rush::CHAIN_WAIT)
            && house.counts.iter().chain(&others).all(|&n| n <= MAX_COUNT)
    }
}
