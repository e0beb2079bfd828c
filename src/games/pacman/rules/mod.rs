//! The one engine behind every mode. A `World` takes turns and ticks, and reports what happened;
//! it is all integers, and knows nothing of screens or fingers.
//!
//! Each tick of play moves the player, who eats; then the timers, the house and the ghosts; then
//! settles who touches whom. What differs between modes and levels is in `tuning`, what only
//! Rush has is in `rush` and `refill`, and what only Endless has is in `endless`, `generator` and `powers`.

mod eating;
mod endless;
mod generator;
pub mod ghost;
pub mod grid;
mod house;
mod hunt;
pub mod maze;
mod pack;
mod player;
pub mod powers;
mod refill;
pub mod rush;
pub mod saved;
#[cfg(test)]
mod tests;
pub mod tuning;

use crate::base::geom::Direction;
use crate::base::random::Random;
use crate::base::time::{ticks, Tick};
use ghost::Ghost;
use grid::{opposite, Cell, Position};
use house::House;
use maze::{Food, Maze, MAZES};
use player::Player;
use powers::{Power, Powers};
use rush::{Half, Rush};
use tuning::{Pace, Tuning, Variant, SECOND};

const ARCADE_LIVES: u8 = 3;

/// All but `Play` hold everything still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorldPhase {
    Play,
    /// The moment after eating this ghost, except in Original.
    AteGhost(usize),
    /// The player was caught by this ghost.
    Caught(usize),
    Cleared,
    /// After a maze of Endless, until the player has chosen a power.
    Choosing,
    /// Before each life and level but the first.
    GetReady,
    /// Rush's clock has run out.
    TimeUp,
}

impl WorldPhase {
    /// Except after eating a ghost, these are shorter than the arcade's pauses, since a phone is
    /// played in spare minutes.
    fn length(self, tuning: &Tuning) -> Tick {
        match self {
            WorldPhase::Play | WorldPhase::Choosing | WorldPhase::TimeUp => Tick::MAX,
            // The clock is running.
            WorldPhase::AteGhost(_) if tuning.is_rush() => ticks(300),
            WorldPhase::AteGhost(_) => SECOND,
            WorldPhase::Caught(_) | WorldPhase::Cleared => ticks(1200),
            WorldPhase::GetReady => ticks(1500),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// With its cell, which under the Magnet need not be the player's.
    Dot(Cell),
    Pellet,
    Ghost(Prize),
    Fruit(Prize),
    Refill(Half),
    ExtraLife,
    /// The shield has sent a ghost home.
    Shielded,
    Caught,
    Cleared,
}

/// What one tick brought, in order: at most a fruit, a refill, a dot, a contact and an extra life.
#[derive(Default)]
pub struct Events([Option<Event>; 5]);

impl Events {
    fn add(&mut self, event: Event) {
        if let Some(free) = self.0.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(event);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Event> {
        self.0.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub points: u32,
    pub at: Position,
}

/// What the whole run has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub score: u32,
    /// Dots and pellets eaten.
    pub dots: u32,
    pub ghosts: u32,
    pub fruit: u32,
    /// Turns that were asked for before they fitted, and then taken.
    pub early_turns: u32,
    pub reversals: u32,
}

/// The timers of one life on one level. They run only in `WorldPhase::Play`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timers {
    /// Time without fright, which decides between scatter and chase.
    pub waves: Tick,
    pub fright_left: Tick,
    /// For a second after a fright, so that a catch can be put down to it.
    pub fright_ended_left: Tick,
    pub fruit_left: Tick,
}

#[derive(Clone, Debug)]
pub struct World {
    pub tuning: Tuning,
    pub tick: Tick,
    pub phase: WorldPhase,
    pub phase_start: Tick,
    /// Counting the life in play.
    pub lives: u8,
    pub tally: Tally,
    pub food: Food,
    pub player: Player,
    pub ghosts: [Ghost; 4],
    pub timers: Timers,
    pub rush: Rush,
    /// The Shield is held, and has not yet been used in this maze.
    pub is_shielded: bool,
    maze: Maze,
    seed: u32,
    /// Ghosts eaten on the last pellet, or in Rush since the fright began.
    chain: u8,
    house: House,
    random: Random,
}

fn maze_of(variant: Variant, seed: u32, level: u32, rush: Rush, powers: Powers) -> Maze {
    match variant {
        Variant::Original => MAZES[0].clone(),
        Variant::Arcade => MAZES[(level % MAZES.len() as u32) as usize].clone(),
        Variant::Rush => rush::maze(rush.layouts).clone(),
        Variant::Endless => {
            let mut maze = generator::generate(seed, level);
            maze.is_gated = powers.has(Power::Gate);
            maze
        }
    }
}

impl World {
    pub fn new(variant: Variant, pace: Pace, seed: u32) -> World {
        let (mut random, powers) = (Random::new(seed), Powers::default());
        let rush = if variant == Variant::Rush { Rush::new(&mut random) } else { Rush::default() };
        let maze = maze_of(variant, seed, 1, rush, powers);
        let tuning = Tuning::new(variant, pace, 1, &maze, powers);
        World {
            tuning,
            tick: 0,
            phase: WorldPhase::Play,
            phase_start: 0,
            lives: if tuning.has_arcade_rules() { ARCADE_LIVES } else { 1 },
            tally: Tally::default(),
            food: maze.food,
            player: Player::new(&maze),
            ghosts: std::array::from_fn(|index| Ghost::new(&maze, index)),
            timers: Timers::default(),
            chain: 0,
            house: House::default(),
            rush,
            is_shielded: false,
            maze,
            seed,
            random,
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn is_won(&self) -> bool {
        self.phase == WorldPhase::TimeUp
            || self.phase == WorldPhase::Cleared && !self.tuning.has_arcade_rules()
    }

    pub fn is_lost(&self) -> bool {
        self.lives == 0
    }

    /// Where fruit is waiting.
    pub fn fruit_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let timed = (self.timers.fruit_left > 0).then(|| self.maze().fruit_cell());
        timed.into_iter().chain(self.cleared_halves().map(|half| half.fruit_cell(self.maze())))
    }

    fn takes_turns(&self) -> bool {
        !matches!(self.phase, WorldPhase::Caught(_) | WorldPhase::Cleared | WorldPhase::Choosing)
    }

    /// Asks for a turn. `is_second_leg` marks one that closely follows another in the same drag.
    pub fn steer(&mut self, direction: Direction, is_second_leg: bool) {
        let (maze, heading) = (&self.maze, self.player.heading);
        if self.takes_turns() && !(is_second_leg && self.player.steer_next(maze, direction)) {
            self.player.steer(maze, direction, self.tuning.has_arcade_rules());
        }
        if self.phase == WorldPhase::Play && self.player.heading == opposite(heading) {
            self.tally.reversals = self.tally.reversals.saturating_add(1);
        }
    }

    pub fn step(&mut self) -> Events {
        let mut report = Events::default();
        self.tick = self.tick.saturating_add(1);
        let is_over = self.is_won() || self.is_lost();
        match self.phase {
            _ if is_over => {}
            _ if self.tuning.is_rush() && self.tick >= rush::LENGTH => {
                self.begin(WorldPhase::TimeUp)
            }
            WorldPhase::Play => self.play(&mut report),
            phase if self.tick - self.phase_start < phase.length(&self.tuning) => {}
            WorldPhase::Choosing | WorldPhase::TimeUp => {}
            WorldPhase::AteGhost(_) | WorldPhase::GetReady => self.begin(WorldPhase::Play),
            WorldPhase::Caught(_) => {
                self.house.lose_life();
                self.take_places();
            }
            WorldPhase::Cleared if self.next_offer().next().is_some() => {
                self.begin(WorldPhase::Choosing)
            }
            WorldPhase::Cleared => self.begin_level(self.tuning.level.saturating_add(1)),
        }
        report
    }

    fn begin(&mut self, phase: WorldPhase) {
        (self.phase, self.phase_start) = (phase, self.tick);
    }

    fn begin_level(&mut self, level: u32) {
        let Tuning { variant, pace, powers, .. } = self.tuning;
        self.maze = maze_of(variant, self.seed, level, self.rush, powers);
        self.tuning = Tuning::new(variant, pace, level, &self.maze, powers);
        self.is_shielded = powers.has(Power::Shield);
        (self.food, self.house) = (self.maze().food, House::default());
        self.take_places();
    }

    fn take_places(&mut self) {
        self.player = Player::new(self.maze());
        self.ghosts = std::array::from_fn(|index| Ghost::new(self.maze(), index));
        self.timers = Timers::default();
        (self.rush.chain, self.rush.chain_left) = (0, 0);
        self.begin(WorldPhase::GetReady);
    }

    fn play(&mut self, report: &mut Events) {
        let Tuning { speeds, pace, .. } = self.tuning;
        let percent = match self.timers.fright_left {
            0 => speeds.player,
            _ => speeds.powered,
        };
        self.run_timers();
        let (speed, before) = (pace.speed(percent + self.rush.boosts()[0]), self.player);
        (self.player).step(&self.maze, speed, self.tuning.has_arcade_rules());
        if before.waiting_turn() == Some(self.player.heading) {
            self.tally.early_turns = self.tally.early_turns.saturating_add(1);
        }
        self.eat(report);
        if self.food.count() == 0 && !self.tuning.is_rush() {
            self.begin(WorldPhase::Cleared);
            return report.add(Event::Cleared);
        }
        self.house.step(&self.tuning, &mut self.ghosts);
        self.move_ghosts();
        self.settle_contacts(report);
    }

    fn run_timers(&mut self) {
        self.rush.run_timer();
        let (fruit_spoils, timers) = (!self.has(Power::Harvest), &mut self.timers);
        timers.fruit_left = timers.fruit_left.saturating_sub(fruit_spoils.into());
        timers.fright_ended_left = timers.fright_ended_left.saturating_sub(1);
        if timers.fright_left > 0 {
            timers.fright_left -= 1;
            if timers.fright_left == 0 {
                timers.fright_ended_left = SECOND;
                (self.ghosts.iter_mut()).for_each(|ghost| ghost.edible = false);
            }
        } else {
            let before = self.tuning.waves_over(timers.waves);
            timers.waves = timers.waves.saturating_add(1);
            if self.tuning.waves_over(timers.waves) != before {
                self.reverse_ghosts();
            }
        }
    }

    fn reverse_ghosts(&mut self) {
        for ghost in &mut self.ghosts {
            ghost.reversing = self.tuning.has_arcade_rules() && !ghost.is_eyes();
        }
    }
}
