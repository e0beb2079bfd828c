//! A world in words and figures: for the header and footer, the results, and the driver.

use super::rules::ghost::Ghost;
use super::rules::grid::{cell, Cell, Position, CELL};
use super::rules::maze::Tile;
use super::rules::tuning::{Variant, SECOND};
use super::rules::{rush, World, WorldPhase};
use super::{offer, view};
use crate::base::json::Object;
use crate::base::text::{clock, text, Text};
use crate::base::time::Time;
use crate::base::words::{Message, Words};
use crate::games::{Figure, Hud, Outcome, Stat, Tokens};

/// Inside a sentence.
const GHOST_NAMES: [Message; 4] = [
    msg!("pacman-the-chaser"),
    msg!("pacman-the-ambusher"),
    msg!("pacman-the-flanker"),
    msg!("pacman-the-drifter"),
];

pub const FIGURES: &[Figure] = &[
    Figure { id: "score", goal: msg!("pacman-score-goal"), amount: msg!("pacman-points") },
    Figure { id: "dots", goal: msg!("pacman-dots-goal"), amount: msg!("pacman-dots") },
    Figure { id: "ghosts", goal: msg!("pacman-ghosts-goal"), amount: msg!("pacman-ghosts") },
    Figure { id: "fruit", goal: msg!("pacman-fruit-goal"), amount: msg!("pacman-fruit") },
    Figure {
        id: "early_turns",
        goal: msg!("pacman-early-turns-goal"),
        amount: msg!("pacman-early-turns"),
    },
    Figure {
        id: "reversals",
        goal: msg!("pacman-reversals-goal"),
        amount: msg!("pacman-reversals"),
    },
    Figure { id: "seconds", goal: msg!("pacman-seconds-goal"), amount: msg!("pacman-seconds") },
    Figure { id: "level", goal: msg!("pacman-level-goal"), amount: msg!("pacman-level-reached") },
    Figure { id: "chain", goal: msg!("pacman-chain-goal"), amount: msg!("pacman-chain-length") },
];

pub fn figure(world: &World, name: &str) -> Option<u32> {
    let tally = world.tally;
    Some(match name {
        "score" => tally.score,
        "dots" => tally.dots,
        "ghosts" => tally.ghosts,
        "fruit" => tally.fruit,
        "early_turns" => tally.early_turns,
        "reversals" => tally.reversals,
        "seconds" => world.tick / SECOND,
        "level" => world.tuning.level,
        "chain" => world.rush.longest_chain,
        _ => return None,
    })
}

fn time_played(world: &World) -> Text {
    clock(Time::of_tick(world.tick).ms())
}

fn time_left(world: &World) -> Text {
    clock(rush::LENGTH.saturating_sub(world.tick).div_ceil(SECOND) * 1000)
}

pub fn hud(world: &World, words: &Words) -> Hud {
    let left = world.food.count();
    // A lost life leaves the row of spares only when the next one takes its place.
    let in_play = u8::from(!matches!(world.phase, WorldPhase::Caught(_)));
    let count = world.lives.saturating_sub(in_play);
    let label = tr!(words, "pacman-lives", count = count);
    let cleared = 1.0 - left as f32 / world.maze().food.count() as f32;
    let to_go = tr!(words, "pacman-to-go", count = left);
    let (progress, status, detail) = match world.tuning.variant {
        Variant::Original => (cleared, time_played(world), to_go),
        Variant::Arcade | Variant::Endless => {
            (cleared, tr!(words, "pacman-level", count = world.tuning.level), to_go)
        }
        Variant::Rush => {
            let ticks_left = rush::LENGTH.saturating_sub(world.tick);
            let detail = if world.is_lost() { "" } else { tr!(words, "pacman-last-life") };
            (ticks_left as f32 / rush::LENGTH as f32, time_left(world), text(detail))
        }
    };
    Hud {
        score: words.number(world.tally.score),
        progress,
        pace: None,
        hearts: None,
        marks: None,
        status,
        detail,
        tokens: (count > 0).then_some(Tokens { count, label, draw: view::spare_life }),
    }
}

pub fn outcome(world: &World, words: &Words) -> Outcome {
    let (headline, reason) = match world.phase {
        WorldPhase::Caught(ghost) => {
            (tr!(words, "pacman-game-over"), why_caught(world, ghost, words))
        }
        WorldPhase::TimeUp => (tr!(words, "pacman-you-win"), text(tr!(words, "pacman-lasted"))),
        _ => (tr!(words, "pacman-you-win"), text(tr!(words, "pacman-cleared"))),
    };
    let stats = [
        (words.number(world.tally.dots), tr!(words, "pacman-dots-stat", count = world.tally.dots)),
        (
            words.number(world.tally.ghosts),
            tr!(words, "pacman-ghosts-stat", count = world.tally.ghosts),
        ),
        match world.tuning.is_rush() {
            true => {
                (words.number(world.rush.longest_chain), tr!(words, "pacman-chain-stat").into())
            }
            false => (time_played(world), tr!(words, "pacman-time-stat").into()),
        },
    ];
    Outcome {
        value: Some(world.tally.score),
        trouble: None,
        unranked: None,
        title: None,
        headline: text(headline),
        reason,
        stats: stats.map(|(value, label)| Stat { value, label }),
        stars: None,
        crowns: None,
        badge: None,
        histogram: None,
        sequel: None,
        splits_ms: Vec::new(),
    }
}

fn why_caught(world: &World, ghost: usize, words: &Words) -> Text {
    if world.timers.fright_left > 0 {
        text(tr!(words, "pacman-caught-by-revived"))
    } else if world.timers.fright_ended_left > 0 {
        text(tr!(words, "pacman-caught-as-pellet-ended"))
    } else if world.tuning.is_rush() {
        tr!(
            words,
            "pacman-caught-by-with-time",
            ghost = GHOST_NAMES[ghost],
            time = time_left(world)
        )
    } else if world.tuning.has_arcade_rules() {
        let name = GHOST_NAMES[ghost];
        tr!(words, "pacman-caught-by", ghost = name, level = world.tuning.level)
    } else {
        tr!(words, "pacman-caught", count = world.food.count())
    }
}

pub fn to_driver(world: &World, object: Object) -> Object {
    let maze = world.maze();
    let row = |y| (0..maze.width).map(move |x| symbol(world, cell(x, y)));
    let grid: Vec<String> = (0..maze.height).map(|y| row(y).collect()).collect();
    let player = place(world.player.at).with("dir", &world.player.heading);
    let ghost = |ghost: &Ghost| {
        (place(ghost.at).with("dir", &ghost.heading)).with("state", state(world, ghost))
    };
    let fruit = world.fruit_cells().next().map(|at| place(at.centre()));
    let object = if world.tuning.is_endless() { with_powers(world, object) } else { object };
    object
        .with("score", &world.tally.score)
        .with("level", &world.tuning.level)
        .with("lives", &world.lives)
        .with("grid", &grid)
        .with("player", &player)
        .with("ghosts", &Vec::from_iter(world.ghosts.iter().map(ghost)))
        .with("scared_ms", &Time::of_tick(world.timers.fright_left).ms())
        .with("fruit", &fruit)
        .with("chain", &world.rush.chain)
}

fn with_powers(world: &World, object: Object) -> Object {
    let id = |power| offer::describe(power).0.to_owned();
    object
        .with("powers", &Vec::from_iter(world.tuning.powers.iter().map(id)))
        .with("offer", &Vec::from_iter(world.offer().map(id)))
        .with("shielded", &world.is_shielded)
}

fn symbol(world: &World, at: Cell) -> char {
    match world.maze().tile(at) {
        Tile::Wall => '#',
        Tile::House => '-',
        Tile::Dot if world.food.has(at) => '.',
        Tile::Pellet if world.food.has(at) => 'o',
        _ => ' ',
    }
}

fn state(world: &World, ghost: &Ghost) -> &'static str {
    match world.maze().tile(ghost.at.cell()) {
        _ if ghost.is_eyes() => "eyes",
        Tile::House => "house",
        _ if ghost.edible => "scared",
        _ => "roaming",
    }
}

/// To a thousandth of a cell, and never on a border, so any rounding gives the cell that it is in.
fn place(at: Position) -> Object {
    let cells = |steps: i32, cell: i32| {
        let thousandths = ((steps - cell * CELL) * 1000 / CELL).max(-499);
        f64::from(cell * 1000 + thousandths) / 1000.0
    };
    (Object::default().with("x", &cells(at.x, at.cell().x))).with("y", &cells(at.y, at.cell().y))
}
