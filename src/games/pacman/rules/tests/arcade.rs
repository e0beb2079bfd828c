//! The arcade machine's published figures, and the values that follow from them.

use super::super::hunt::{AMBUSHER, DRIFTER, FLANKER};
use super::super::tuning::BLINK;
use super::*;

const PIXEL: i32 = CELL / 8;

fn pixels_in_frames(percent: i32, frames: Tick) -> i32 {
    Pace::Normal.speed(percent) * (frames * FRAME) as i32 / PIXEL
}

#[test]
fn in_160_frames_of_level_1_each_covers_its_pixels() {
    let mut world = arcade(1);
    world.leave_food(1);
    world.house.elroy_suspended = true;
    // Along the bottom row and back, as it is only 18 cells long.
    world.put_player(cell(1, 25), Right);
    world.run_alone(80 * FRAME);
    assert_eq!(world.player.at, cell(1, 25).centre().ahead(Right, 80 * PIXEL));
    world.steer(Left, false);
    world.run_alone(80 * FRAME);
    assert_eq!(world.player.at, cell(1, 25).centre());

    let mut pixels = |at: Cell, edible: bool| {
        world.put_ghost(CHASER, at.centre(), Right);
        world.ghosts[CHASER].edible = edible;
        world.move_ghosts();
        (world.ghosts[CHASER].at.x - at.centre().x) * (160 * FRAME) as i32 / PIXEL
    };
    assert_eq!(pixels(cell(3, 1), false), 150);
    assert_eq!(pixels(cell(3, 1), true), 100);
    assert_eq!(pixels(cell(0, 7), false), 80);
    assert_eq!(pixels(cell(0, 7), true), 80);
}

#[test]
fn ten_dotted_cells_take_90_frames() {
    let mut world = arcade(1);
    world.put_player(cell(1, 25), Right);
    world.run_alone(30 * FRAME);
    let from = world.player.at;
    let events = world.run_alone(90 * FRAME);
    assert!(events.len() == 10 && events.iter().all(|event| matches!(event, Event::Dot(_))));
    assert_eq!(world.player.at, from.ahead(Right, 10 * CELL));
}

#[test]
fn a_pellet_costs_three_frames() {
    let reached = |has_pellet: bool| {
        let mut world = arcade(5);
        world.leave_food(1);
        world.food.rows[22] = u32::from(has_pellet) << 1;
        world.put_player(cell(1, 20), Down);
        world.run_alone(30 * FRAME);
        world.player.at.y
    };
    assert_eq!((reached(false) - reached(true)) * 4, 3 * 5 * PIXEL);
}

#[test]
fn speeds_in_pixels_per_16_frames_follow_the_level() {
    for (levels, due) in [
        (1..=1, [16, 18, 15, 10, 8, 16, 17]),
        (2..=4, [18, 19, 17, 11, 9, 18, 19]),
        (5..=20, [20, 20, 19, 12, 10, 20, 21]),
        (21..=300, [18, 18, 19, 12, 10, 20, 21]),
    ] {
        for level in levels {
            let tuning = arcade(level).tuning;
            let (s, ghost) = (tuning.speeds, tuning.speeds.ghosts[CHASER]);
            let first = (0..200).rev().map(|n| tuning.elroy_boost(n)).find(|&s| s > 0);
            let elroy = [ghost + first.unwrap(), ghost + tuning.elroy_boost(1)];
            let all = [s.player, s.powered, ghost, s.scared, s.tunnel, elroy[0], elroy[1]];
            assert_eq!(all.map(|p| pixels_in_frames(p, 16)), due, "level {level}");
        }
    }
}

#[test]
fn fright_cruise_elroy_and_fruit_follow_the_level() {
    let seconds = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0];
    let elroy = [2, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10, 12, 12];
    let fruit = [1, 3, 5, 5, 7, 7, 10, 10, 20, 20, 30, 30];
    for (i, level) in (1..=20).enumerate() {
        let tuning = Tuning { food: 244, ..arcade(level).tuning };
        let flashes = [0, 3, 5][seconds[i].min(2) as usize];
        assert_eq!(tuning.fright, seconds[i] * SECOND);
        assert_eq!(tuning.warning, flashes * 2 * BLINK);
        assert_eq!(tuning.fruit_points(), 100 * fruit.get(i).unwrap_or(&50));
        let left = [10 * elroy[i] + 1, 10 * elroy[i], 5 * elroy[i] + 1, 5 * elroy[i]];
        assert_eq!(left.map(|left| tuning.elroy_boost(left)), [0, 5, 5, 10]);
    }
}

/// The frames at which the ghosts are told to turn back, other than by a pellet.
fn switches(level: u32, frames: Tick, pellet_at: Option<Tick>) -> Vec<Tick> {
    let mut world = arcade(level);
    let switched = |&frame: &Tick| {
        world.ghosts[CHASER].reversing = false;
        (0..FRAME).for_each(|_| world.run_timers());
        let reversing = world.ghosts[CHASER].reversing;
        if pellet_at == Some(frame) {
            world.frighten();
        }
        reversing
    };
    (1..=frames).filter(switched).collect()
}

#[test]
fn scatter_and_chase_switch_on_the_arcades_frames() {
    let level_1 = [420, 1620, 2040, 3240, 3540, 4740, 5040];
    assert_eq!(switches(1, 8000, None), level_1);
    let level_2 = [420, 1620, 2040, 3240, 3540, 65_520, 65_521];
    assert_eq!(switches(2, 66_000, None), level_2);
    let level_5 = [300, 1500, 1800, 3000, 3300, 65_520, 65_521];
    assert_eq!(switches(5, 66_000, None), level_5);
}

#[test]
fn a_pellet_at_frame_100_moves_the_first_switch_to_780() {
    assert_eq!(switches(1, 1000, Some(100)), [780]);
}

#[test]
fn a_tie_between_exits_goes_up_then_left_then_down() {
    // A crossroads, with the target as far off as (5, 15) is from (10, 10).
    let (maze, at) = (&MAZES[0], cell(10, 4));
    let exit = |heading, x, y| {
        Aim::Target(cell(at.x + x, at.y + y)).exit(maze, at, heading, &mut Random::new(0))
    };
    assert_eq!(maze.exits(at).count(), 4);
    assert_eq!(cell(9, 10).distance_squared(cell(5, 15)), 41);
    assert_eq!(cell(10, 11).distance_squared(cell(5, 15)), 41);
    assert_eq!(exit(Left, -5, 5), Left);
    assert_eq!(exit(Left, -5, -5), Up);
    assert_eq!(exit(Right, 5, 5), Down);
    assert_eq!(exit(Left, 9, 0), Up, "never back");
}

#[test]
fn a_frightened_ghost_steps_clockwise_from_its_draw() {
    // Coming up to a T: a draw of up becomes right, and one of down becomes left.
    let (maze, at) = (&MAZES[0], cell(10, 1));
    for seed in 0..20 {
        let due = [Right, Left, Left, Right][Random::new(seed).below(4) as usize];
        assert_eq!(Aim::Panic.exit(maze, at, Up, &mut Random::new(seed)), due);
    }
}

#[test]
fn each_ghost_has_its_own_target() {
    let maze = &MAZES[1];
    let target = |ghost, facing, at| {
        let sight = Sight { player: cell(10, 20), facing, chaser: cell(8, 24) };
        sight.target(maze, ghost, at)
    };
    let anywhere = cell(1, 1);
    assert_eq!(target(CHASER, Left, anywhere), cell(10, 20));
    assert_eq!(target(AMBUSHER, Left, anywhere), cell(6, 20));
    assert_eq!(target(AMBUSHER, Up, anywhere), cell(6, 16));
    assert_eq!(target(FLANKER, Right, anywhere), cell(16, 16));
    assert_eq!(target(FLANKER, Up, anywhere), cell(8, 12));
    assert_eq!(target(DRIFTER, Left, cell(18, 20)), cell(10, 20));
    assert_eq!(target(DRIFTER, Left, cell(17, 20)), cell(0, maze.height));
}

#[test]
fn a_ghost_settles_its_exit_a_cell_early_and_reverses_in_the_next_cell() {
    let maze = &MAZES[0];
    let walk = |ghost: &mut Ghost, target: Cell, quarters: u32| {
        for _ in 0..quarters {
            let aim = Aim::Target(target);
            ghost.step(maze, CHASER, CELL / 4, aim, &mut Random::new(0));
        }
    };
    let start = Ghost { at: cell(8, 4).centre(), heading: Right, ..Ghost::new(maze, CHASER) };
    let mut ghost = start;
    walk(&mut ghost, cell(10, -9), 2);
    walk(&mut ghost, cell(10, 30), 7);
    assert_eq!((ghost.at.cell(), ghost.heading), (cell(10, 4), Up));

    ghost = Ghost { reversing: true, ..start };
    walk(&mut ghost, cell(30, 4), 3);
    assert_eq!(ghost.heading, Right);
    walk(&mut ghost, cell(30, 4), 1);
    assert_eq!((ghost.at, ghost.heading), (cell(9, 4).centre(), Left));
}

#[test]
fn a_pellet_reverses_ghosts_even_with_no_fright_and_its_end_does_not() {
    let mut world = arcade(19);
    world.frighten();
    assert!(world.ghosts.iter().all(|g| g.reversing && !g.edible));

    world = arcade(1);
    world.frighten();
    world.ghosts[CHASER].reversing = false;
    (0..6 * SECOND).for_each(|_| world.run_timers());
    assert!(!world.ghosts[CHASER].reversing && !world.ghosts[CHASER].edible);
}

#[test]
fn a_ghost_leaves_to_the_left_unless_the_mode_changed_while_it_was_inside() {
    for (changed, due) in [(false, Left), (true, Right)] {
        let mut world = arcade(1);
        world.ghosts[AMBUSHER].reversing = changed;
        while world.ghosts[AMBUSHER].mode != GhostMode::Roaming {
            world.step();
        }
        assert_eq!(world.ghosts[AMBUSHER].heading, due);
    }
}

#[test]
fn cruise_elroy_ignores_scatter_but_rests_after_a_lost_life() {
    let mut world = arcade(1);
    let scattering = Aim::Target(cell(18, -3));
    assert_eq!(world.aim(CHASER), scattering);
    world.leave_food(20);
    assert_eq!(world.aim(CHASER), Aim::Target(world.maze().start));
    assert_eq!([0, 1].map(|ghost| world.elroy_boost(ghost)), [5, 0]);

    world.house.lose_life();
    while world.waiting() > 0 {
        assert_eq!((world.aim(CHASER), world.ghost_percent(CHASER)), (scattering, 75));
        world.house.step(&world.tuning, &mut world.ghosts);
    }
    assert_eq!(world.ghost_percent(CHASER), 80);
}

/// After how many dots each of the three leaves, in a maze of 244.
fn leaving_dots(mut world: World) -> Vec<usize> {
    (world.maze, world.food, world.tuning.food) = (MAZES[1].clone(), MAZES[1].food, 244);
    let mut left_at = Vec::new();
    for dots in 0..100 {
        (0..3).for_each(|_| world.house.step(&world.tuning, &mut world.ghosts));
        left_at.resize(3 - world.waiting(), dots);
        world.eat_dots(1);
    }
    left_at
}

#[test]
fn ghosts_leave_the_house_by_counting_dots() {
    assert_eq!(leaving_dots(arcade(1)), [0, 30, 90]);
    assert_eq!(leaving_dots(arcade(2)), [0, 0, 50]);
    assert_eq!(leaving_dots(arcade(3)), [0, 0, 0]);
}

#[test]
fn after_a_lost_life_they_share_one_count_and_keep_their_own() {
    let mut world = arcade(1);
    world.eat_dots(11);
    let counts = world.house.counts;
    world.meet(CHASER);
    world.run(WorldPhase::Caught(0).length(&world.tuning));
    assert_eq!((world.lives, world.phase), (2, WorldPhase::GetReady));
    assert_eq!((world.timers, world.food.count()), (Timers::default(), 233));
    assert_eq!(leaving_dots(world.clone()), [7, 17, 32]);
    world.eat_dots(32);
    assert_eq!((world.house.counts, world.house.sharing), (counts, false));
}

#[test]
fn with_no_dot_eaten_a_ghost_leaves_every_four_seconds_then_every_three() {
    for (level, seconds) in [(1, 4), (4, 4), (5, 3)] {
        let mut world = arcade(level);
        world.house.lose_life();
        for tick in 0..=3 * seconds * SECOND {
            assert_eq!(world.waiting() as u32, 3 - tick / (seconds * SECOND));
            world.house.step(&world.tuning, &mut world.ghosts);
        }
    }
}

#[test]
fn cutting_a_corner_gains_half_a_cell_in_arcade_only() {
    let gain = |mut world: World| {
        world.leave_food(1);
        world.put_player(cell(9, 4), Right);
        world.steer(Up, false);
        let speed = world.tuning.pace.speed(world.tuning.speeds.player);
        world.run_alone((3 * CELL / speed) as Tick);
        assert_eq!(world.player.at.x, 10 * CELL);
        (2 * CELL - world.player.at.y) as f32 / CELL as f32
    };
    assert!((0.35..=0.5).contains(&gain(arcade(5))));
    assert!(gain(original(0)).abs() < 0.1);
}

#[test]
fn fruit_comes_after_70_and_170_dots_for_nine_to_ten_seconds() {
    let mut world = arcade(1);
    for dots in 1..=240 {
        world.eat_dots(1);
        let stay = std::mem::take(&mut world.timers.fruit_left);
        assert_eq!(stay > 0, dots == 70 || dots == 170);
        assert!(stay == 0 || (9 * SECOND..=10 * SECOND).contains(&stay));
    }
}

#[test]
fn a_perfect_first_level_is_14_800_and_earns_one_extra_life() {
    let (mut world, maze) = (arcade(1), &MAZES[1]);
    let mut prizes = Vec::new();
    for at in maze.food.cells() {
        world.eat_at(at);
        for index in (0..4).filter(|_| maze.tile(at) == Tile::Pellet) {
            let before = world.tally.score;
            world.meet(index);
            prizes.push(world.tally.score - before);
            assert_eq!(world.phase, WorldPhase::AteGhost(index));
            world.ghosts[index] = Ghost::new(maze, index);
        }
        world.eat_at(maze.fruit_cell());
        assert_eq!(world.lives, 3 + u8::from(world.tally.score >= 10_000));
    }
    assert_eq!(prizes, [200, 400, 800, 1600].repeat(4));
    assert_eq!(world.tally.score, 14_800);
}

#[test]
fn eating_a_ghost_holds_everything_for_a_second() {
    let mut world = arcade(1);
    world.frighten();
    world.meet(CHASER);
    let before = (world.player, world.ghosts, world.timers);
    world.run(SECOND);
    assert_eq!((world.player, world.ghosts, world.timers), before);
    assert_eq!(world.phase, WorldPhase::Play);
}
