//! Every figure that sets one level of one mode apart from another. Arcade's are those of the
//! 1980 machine, whose frame is two of our ticks.

use super::maze::Maze;
use super::powers::{Power, Powers};
use crate::base::time::{Tick, TICKS_PER_SECOND};

pub const FRAME: Tick = 2;
pub const SECOND: Tick = TICKS_PER_SECOND;
/// Half of one flash of a ghost whose fright is ending.
pub const BLINK: Tick = 14 * FRAME;

/// The arcade's dots and pellets, by which its thresholds are scaled to other mazes.
const ARCADE_FOOD: u32 = 244;

/// For each level: seconds of fright, flashes at its end, dots left when the Chaser becomes
/// Cruise Elroy (and faster again at half as many), and the fruit's points. The last row holds for ever.
const LEVELS: [(Tick, Tick, u32, u32); 19] = [
    (6, 5, 20, 100),
    (5, 5, 30, 300),
    (4, 5, 40, 500),
    (3, 5, 40, 500),
    (2, 5, 40, 700),
    (5, 5, 50, 700),
    (2, 5, 50, 1000),
    (2, 5, 50, 1000),
    (1, 3, 60, 2000),
    (5, 5, 60, 2000),
    (2, 5, 60, 3000),
    (1, 3, 80, 3000),
    (1, 3, 80, 5000),
    (3, 5, 80, 5000),
    (1, 3, 100, 5000),
    (1, 3, 100, 5000),
    (0, 0, 100, 5000),
    (1, 3, 100, 5000),
    (0, 0, 120, 5000),
];

/// In Endless the ghosts grow keener up to this level, by when they far outrun the player.
const KEENEST_LEVEL: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Original,
    Arcade,
    /// Arcade's ghosts and lives, against the clock, in a maze that refills. See `rush`.
    Rush,
    /// Arcade's ghosts and lives, in a new maze on every level, with powers. See `endless`.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Normal,
    /// Everything moves at two thirds of the speed, and every timer lasts half as long again.
    Relaxed,
    /// For a first run: the player is as quick as ever, but the ghosts are slow, stay edible for
    /// longer, and come out of the house one by one with long waits between.
    Gentle,
}

impl Pace {
    /// Steps a tick, for a percentage of the arcade's full speed.
    pub fn speed(self, percent: i32) -> i32 {
        percent * if self == Pace::Relaxed { 4 } else { 6 }
    }

    pub fn ghost_speed(self, percent: i32) -> i32 {
        percent * if self == Pace::Gentle { 3 } else { self.speed(1) }
    }

    fn house_time(self, ticks: Tick) -> Tick {
        match self {
            Pace::Gentle => ticks + 14 * SECOND,
            _ => self.time(ticks),
        }
    }

    pub fn time(self, ticks: Tick) -> Tick {
        ticks * if self == Pace::Normal { 2 } else { 3 } / 2
    }
}

/// In percent of the arcade's full speed, 9.375 cells a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speeds {
    pub player: i32,
    pub powered: i32,
    pub ghosts: [i32; 4],
    pub scared: i32,
    pub tunnel: i32,
}

/// Between the two figures, 120% and 160%, that well-known remakes use.
pub const EYES_PERCENT: i32 = 140;
/// Slower than the arcade's 40%, as our house is shallower: a ghost is seen coming.
pub const HOUSE_PERCENT: i32 = 30;

/// Times are at the normal pace, but for `house_wait`.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub variant: Variant,
    pub pace: Pace,
    pub level: u32,
    pub powers: Powers,
    /// How many dots and pellets the maze starts with.
    pub food: u32,
    pub speeds: Speeds,
    pub fright: Tick,
    /// The last part of the fright, in which the ghosts flash.
    pub warning: Tick,
    /// How long a ghost waits in the house when nothing else frees it.
    pub house_wait: Tick,
    pub dot_points: u32,
    pub pellet_points: u32,
}

impl Tuning {
    pub fn new(variant: Variant, pace: Pace, level: u32, maze: &Maze, powers: Powers) -> Tuning {
        // One life, and a thumb in place of a joystick: slow enough to think, and the player
        // outruns every ghost.
        let original = Tuning {
            variant,
            pace,
            level,
            powers,
            food: maze.food.count(),
            speeds: Speeds {
                player: 60,
                powered: 60,
                ghosts: [48, 43, 38, 33],
                scared: 27,
                tunnel: 27,
            },
            fright: 10 * SECOND,
            warning: 10 * BLINK,
            house_wait: pace.house_time(3 * SECOND / 2),
            dot_points: 1,
            pellet_points: 10,
        };
        match variant {
            Variant::Original => original,
            Variant::Arcade => original.arcade(),
            Variant::Endless => original.endless(),
            // These are the speeds with no chain. They start a thumb off as kindly as Original's.
            Variant::Rush => Tuning {
                speeds: Speeds { player: 62, powered: 66, ghosts: [44; 4], scared: 30, tunnel: 27 },
                fright: 7 * SECOND,
                house_wait: pace.house_time(4 * SECOND),
                dot_points: 10,
                pellet_points: 50,
                ..original
            },
        }
    }

    fn arcade(self) -> Tuning {
        let level = self.level;
        let [player, powered, ghost, scared, tunnel] = match level {
            ..=1 => [80, 90, 75, 50, 40],
            2..=4 => [90, 95, 85, 55, 45],
            5..=20 => [100, 100, 95, 60, 50],
            _ => [90, 90, 95, 60, 50],
        };
        let (seconds, flashes, ..) = self.row();
        Tuning {
            speeds: Speeds { player, powered, ghosts: [ghost; 4], scared, tunnel },
            fright: seconds * SECOND,
            warning: 2 * flashes * BLINK,
            house_wait: self.pace.house_time(if level < 5 { 4 * SECOND } else { 3 * SECOND }),
            dot_points: 10,
            pellet_points: 50,
            ..self
        }
    }

    /// The player's speed is one that a thumb can steer at, and it is the ghosts that change.
    fn endless(self) -> Tuning {
        let keenness = self.keenness();
        let with = |power, without, with| if self.powers.has(power) { with } else { without };
        // Gentle halves a ghost's speed, but must not halve its gain, or a run there would never end.
        let gain = if self.pace == Pace::Gentle { 16 } else { 8 };
        let (player, ghost) = (with(Power::Dash, 62, 70) as i32, 32 + gain * keenness as i32);
        let house_wait =
            self.pace.house_time(6 * SECOND) * (KEENEST_LEVEL - keenness) / KEENEST_LEVEL;
        let fright = (9 * SECOND).saturating_sub(keenness * SECOND / 2).max(3 * SECOND);
        Tuning {
            speeds: Speeds {
                player,
                powered: player + 4,
                ghosts: [ghost; 4],
                scared: 2 * ghost / 3,
                tunnel: ghost / 2,
            },
            fright: fright * with(Power::Feast, 1, 2),
            house_wait: house_wait + with(Power::Lock, 0, 6 * SECOND),
            dot_points: with(Power::Gold, 10, 20),
            pellet_points: 50,
            ..self
        }
    }

    /// In Endless, how many steps keener the ghosts are than in the first maze.
    fn keenness(&self) -> u32 {
        self.level.clamp(1, KEENEST_LEVEL) - 1
    }

    /// Whether ghosts hunt in waves, lives are several, and corners are cut.
    pub fn has_arcade_rules(&self) -> bool {
        self.variant != Variant::Original
    }

    pub fn is_rush(&self) -> bool {
        self.variant == Variant::Rush
    }

    pub fn is_endless(&self) -> bool {
        self.variant == Variant::Endless
    }

    /// Whether one maze follows another, each with fruit at two counts of its dots.
    pub fn has_levels(&self) -> bool {
        matches!(self.variant, Variant::Arcade | Variant::Endless)
    }

    /// Whether the count of dots slows the player, frees ghosts, and brings Cruise Elroy.
    pub fn counts_dots(&self) -> bool {
        self.variant == Variant::Arcade
    }

    fn row(&self) -> (Tick, Tick, u32, u32) {
        LEVELS[(self.level as usize).clamp(1, LEVELS.len()) - 1]
    }

    /// One of the arcade's counts of dots, for this maze.
    pub fn scaled(&self, dots: u32) -> u32 {
        (dots * self.food + ARCADE_FOOD / 2) / ARCADE_FOOD
    }

    /// For the ghost eaten after `chain` others on the same pellet, or in Rush the same fright.
    pub fn ghost_points(&self, chain: u8) -> u32 {
        match self.variant {
            Variant::Original => 100,
            Variant::Endless if self.powers.has(Power::Bounty) => 600 << chain.min(3),
            Variant::Arcade | Variant::Endless => 200 << chain.min(3),
            Variant::Rush => 200 << chain.min(4),
        }
    }

    pub fn fruit_points(&self) -> u32 {
        self.row().3
    }

    /// The percentage that the Chaser, as Cruise Elroy, adds to its speed with this much food left.
    pub fn elroy_boost(&self, food_left: u32) -> i32 {
        let first = self.row().2;
        let reached = |dots| i32::from(self.counts_dots() && food_left <= self.scaled(dots));
        5 * (reached(first) + reached(first / 2))
    }

    /// How many dots a ghost counts before it leaves the house, until a life is lost.
    pub fn dots_to_leave(&self, ghost: usize) -> u32 {
        self.scaled(match (self.level, ghost) {
            (1, 2) => 30,
            (1, 3) => 60,
            (2, 3) => 50,
            _ => 0,
        })
    }

    /// How many waves are over after `elapsed` ticks without fright. Ghosts scatter on an even
    /// count, and chase on an odd one.
    pub fn waves_over(&self, elapsed: Tick) -> usize {
        if self.is_rush() || self.is_endless() {
            let scatter = match self.is_rush() {
                true => 7 * SECOND,
                false => 8 * SECOND - self.keenness() * SECOND / 3,
            };
            let [scatter, round] = [scatter, 20 * SECOND].map(|ticks| self.pace.time(ticks));
            return (2 * (elapsed / round) + Tick::from(elapsed % round >= scatter)) as usize;
        }
        let [early, third_chase, last_scatter] = match self.level {
            ..=1 => [7 * SECOND, 20 * SECOND, 5 * SECOND],
            2..=4 => [7 * SECOND, 1033 * SECOND, FRAME],
            _ => [5 * SECOND, 1037 * SECOND, FRAME],
        };
        let (chase, scatter) = (20 * SECOND, 5 * SECOND);
        let lengths = [early, chase, early, chase, scatter, third_chase, last_scatter];
        let mut end = 0;
        let is_over = |&length: &Tick| {
            end += self.pace.time(length);
            self.has_arcade_rules() && end <= elapsed
        };
        lengths.into_iter().take_while(is_over).count()
    }
}
