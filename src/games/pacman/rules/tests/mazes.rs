//! Every built-in maze is playable, and so is every pair of Rush's halves, and every maze that is made.

use std::collections::BTreeSet;

use super::super::maze::{MAX_SIDE, MAZES};
use super::super::rush::{self, Half};
use super::*;

/// The house, with the corridor above and below it. `_` is any open cell.
const HOUSE: [&str; 5] = ["  ___  ", "###-###", "#-----#", "#######", "   _   "];

fn assert_playable(maze: &Maze, number: usize) {
    assert!(maze.width.max(maze.height) <= MAX_SIDE as i32);
    assert!((0..maze.height).any(|y| maze.is_open(cell(0, y))), "maze {number} has no tunnel");
    for at in maze.cells() {
        let check = |holds: bool, flaw: &str| assert!(holds, "maze {number}, {at:?}: {flaw}");
        let row = HOUSE.get((at.y - maze.door.y + 1) as usize);
        let due = row.and_then(|row| row.chars().nth((at.x - maze.door.x + 3) as usize));
        let fits_house = match (due, maze.tile(at)) {
            (Some('#'), tile) => tile == Tile::Wall,
            (Some('_'), _) => maze.is_open(at),
            (due, tile) => (due == Some('-')) == (tile == Tile::House),
        };
        check(fits_house, "the house is out of shape");
        if !maze.is_open(at) {
            check(maze.exits(at).count() < 4, "a lone wall could pass for a pellet");
            continue;
        }
        let is_sealed =
            at.x % (maze.width - 1) > 0 || maze.is_open(cell(maze.width - 1 - at.x, at.y));
        check(is_sealed && at.y % (maze.height - 1) > 0, "a leak");
        check(maze.exits(at).count() >= 2, "a dead end");
        check(maze.way_home(at).is_some(), "out of reach");
        let square = [(1, 0), (0, 1), (1, 1)].map(|(x, y)| cell(at.x + x, at.y + y));
        check(!square.iter().all(|&at| maze.is_open(at)), "a wide corridor");
    }
}

#[test]
fn every_maze_has_a_house_a_tunnel_and_narrow_corridors_that_all_lead_on() {
    for (number, maze) in MAZES.iter().chain(rush::MAZES.iter()).enumerate() {
        assert_playable(maze, number);
    }
}

fn made(seed: u32) -> Maze {
    generator::generate(seed, 1 + seed % 12)
}

#[test]
fn ten_thousand_made_mazes_are_playable_mirrored_and_even_with_loops_and_four_spread_pellets() {
    let mut kinds = BTreeSet::new();
    for seed in 0..10_000 {
        let maze = &made(seed);
        assert_playable(maze, seed as usize);
        let is_wall = |at: Cell| maze.tile(at) == Tile::Wall;
        for at in maze.cells() {
            assert_eq!(maze.tile(at), maze.tile(cell(maze.width - 1 - at.x, at.y)), "{seed}");
            // Only the outer wall and the row of the house may be three cells thick.
            let mut block = (0..12).map(|i| cell(at.x + i % 4, at.y + i / 4));
            let is_inside = at.x > 0 && at.x + 4 < maze.width && at.y != maze.door.y;
            assert!(!is_inside || !block.all(is_wall), "{seed}: a thick wall at {at:?}");
        }
        let open = Vec::from_iter(maze.cells().filter(|&at| maze.is_open(at)));
        let links = open.iter().map(|&at| maze.exits(at).count()).sum::<usize>() / 2;
        assert!(links + 1 - open.len() >= 12, "{seed}: few loops");
        assert!((165..=215).contains(&maze.food.count()), "{seed}: {}", maze.food.count());
        let pellets = Vec::from_iter(open.iter().filter(|&&at| maze.tile(at) == Tile::Pellet));
        let is_apart = |a: &Cell, b: &Cell| a == b || a.distance_squared(*b) >= 18 * 18;
        assert_eq!(pellets.len(), 4, "{seed}");
        assert!(pellets.iter().all(|a| pellets.iter().all(|b| is_apart(a, b))), "{seed}");
        assert!(maze.leads_on(maze.start, Left) && !maze.food.has(maze.start), "{seed}");
        kinds.insert(maze.id);
    }
    assert!(kinds.len() > 9000, "{}", kinds.len());
}

/// Paused runs and challenge codes hold only the seed, so this figure must never be changed.
#[test]
fn a_seed_keeps_its_mazes_and_offers_in_every_release() {
    let mut checksum = crc32fast::Hasher::new();
    for seed in 0..40 {
        let mut world = World::new(Variant::Endless, Pace::Normal, seed);
        for place in 0..Power::ALL.len() {
            let maze = world.maze();
            checksum.update(&Vec::from_iter(maze.cells().map(|at| maze.tile(at) as u8)));
            checksum.update(&[maze.start.x as u8, maze.start.y as u8]);
            world.begin(WorldPhase::Choosing);
            checksum.update(&Vec::from_iter(world.offer().map(|power| power as u8)));
            world.choose(place % world.offer().count());
        }
    }
    assert_eq!(checksum.finalize(), 1_668_715_641);
}

#[test]
#[ignore = "prints the figures of docs/pacman.md"]
fn time_to_make_a_maze() {
    let best_of_three = |seed| {
        (0..3)
            .map(|_| {
                let began = std::time::Instant::now();
                std::hint::black_box(made(seed));
                began.elapsed()
            })
            .min()
    };
    let mut times = Vec::from_iter((0..10_000).filter_map(best_of_three));
    times.sort();
    println!("median {:?}, slowest {:?}", times[5000], times[9999]);
}

#[test]
fn a_whole_maze_has_four_pellets_and_two_halves_have_fruit_in_reach_and_no_dot_between_them() {
    for maze in MAZES.iter() {
        assert_eq!(maze.cells().filter(|&at| maze.tile(at) == Tile::Pellet).count(), 4);
    }
    for maze in rush::MAZES.iter() {
        assert!(maze.food.count() > 0 && maze.food.cells().all(|at| at.x != maze.door.x));
        assert!(Half::BOTH.iter().all(|half| maze.is_open(half.fruit_cell(maze))));
    }
}

#[test]
fn from_every_cell_of_every_maze_eyes_get_home() {
    let (speed, mut random) = (Pace::Normal.speed(EYES_PERCENT), Random::new(0));
    for maze in MAZES.iter().chain(&[0, 1, 2].map(made)) {
        for (i, from) in maze.cells().filter(|&at| maze.is_open(at)).enumerate() {
            for heading in maze.exits(from) {
                let at = from.centre().ahead(heading, CELL / 3);
                let mut ghost = Ghost { at, heading, ..Ghost::new(maze, CHASER) };
                ghost.be_eaten();
                let is_home = (0..5 * SECOND).any(|_| {
                    ghost.step(maze, i % 4, speed, Aim::Panic, &mut random);
                    !ghost.is_eyes()
                });
                assert!(is_home && maze.tile(ghost.at.cell()) == Tile::House, "{from:?}");
            }
        }
    }
}

#[test]
fn every_eaten_ghost_comes_out_again_dangerous() {
    for start in (1..=5).map(arcade).chain([original(0)]) {
        for index in 0..4 {
            let mut world = start.clone();
            world.frighten();
            world.meet(index);
            let is_back = (0..20 * SECOND).any(|_| {
                world.house.step(&world.tuning, &mut world.ghosts);
                world.move_ghosts();
                world.ghosts[index].mode == GhostMode::Roaming
            });
            assert!(is_back && !world.ghosts[index].edible);
        }
    }
}
