//! Endless: what each power does, the offers, and the keener ghosts.

use nanoserde::SerJson;

use super::super::saved::SavedWorld;
use super::*;
use crate::base::json::parse;

/// The same maze without the power, and with it.
fn pair(power: Power) -> [World; 2] {
    [World::endless_with(1, &[]), World::endless_with(1, &[power])]
}

impl World {
    /// Eats all that is left, and waits for the offer or the next maze.
    fn clear(&mut self) {
        self.tally.dots += 1;
        self.leave_food(0);
        while matches!(self.phase, WorldPhase::Play | WorldPhase::GetReady) {
            self.step();
        }
        while self.phase == WorldPhase::Cleared {
            self.step();
        }
    }

    fn reloaded(&self) -> Option<World> {
        let saved: SavedWorld = parse(&SavedWorld::of(self).serialize_json())?;
        saved.read(Variant::Endless, self.tuning.pace, self.seed, self.tick)
    }
}

#[test]
fn a_feast_doubles_the_fright() {
    let [plain, feast] = pair(Power::Feast).map(|mut world| {
        world.eat_at(world.maze.cells().find(|&at| world.maze.tile(at) == Tile::Pellet).unwrap());
        world.timers.fright_left
    });
    assert_eq!((plain, feast), (9 * SECOND, 18 * SECOND));
}

#[test]
fn the_magnet_takes_dots_along_corridors_but_no_pellet_and_none_through_a_wall() {
    for seed in 0..3 {
        let start = World::endless_with(seed, &[Power::Magnet]);
        let maze = start.maze();
        for here in maze.cells().filter(|&at| maze.is_open(at)) {
            let mut world = start.clone();
            (0..10).for_each(|_| world.eat_at(here));
            let in_sight =
                maze.exits(here).flat_map(|way| [1, 2].map(|cells| here.ahead(way, cells)));
            let due =
                Vec::from_iter(in_sight.filter(|&at| maze.tile(at) == Tile::Dot).chain([here]));
            assert!(
                maze.food.cells().all(|at| world.food.has(at) != due.contains(&at)),
                "{here:?}"
            );
        }
    }
}

#[test]
fn the_shield_sends_one_ghost_home_in_each_maze_for_no_points() {
    let mut world = World::endless_with(1, &[Power::Shield]);
    for _ in 0..2 {
        assert_eq!(world.meet(CHASER), [Event::Shielded]);
        assert!(world.ghosts[CHASER].is_eyes() && world.tally.score == 0);
        assert_eq!(world.meet(1), [Event::Caught]);
        world.run(2 * SECOND);
        assert!(!world.is_shielded);
        world.begin_level(2);
    }
}

#[test]
fn no_ghost_passes_the_gate_though_the_player_waits_behind_it() {
    let mut entered = 0;
    for seed in 0..12 {
        let [plain, gated] = [&[][..], &[Power::Gate]].map(|powers| {
            let mut world = World::endless_with(seed, powers);
            let tunnel = world.maze.cells().find(|&at| world.maze.tile(at) == Tile::Tunnel);
            (0..60 * SECOND).any(|tick| {
                world.put_player(tunnel.unwrap(), Up);
                if tick == 30 * SECOND {
                    world.frighten();
                }
                world.step();
                world.ghosts.iter().any(|ghost| world.maze.tile(ghost.at.cell()) == Tile::Tunnel)
            })
        });
        assert!(!gated, "{seed}");
        entered += u32::from(plain);
    }
    assert!(entered >= 5, "with no gate they came in {entered} mazes");
}

#[test]
fn dash_is_faster() {
    let [plain, dash] = pair(Power::Dash).map(|mut world| {
        world.run(10);
        world.maze.start.centre().x - world.player.at.x
    });
    assert_eq!(dash * 62, plain * 70);
}

#[test]
fn frost_slows_only_a_dangerous_ghost_that_is_near() {
    for (cells, is_edible, is_slowed) in [(3, false, true), (5, false, false), (3, true, false)] {
        let [plain, frost] = pair(Power::Frost).map(|mut world| {
            world.put_player(world.maze.porch().ahead(Right, cells), Left);
            world.ghosts[CHASER].edible = is_edible;
            world.move_ghosts();
            world.maze.porch().centre().x - world.ghosts[CHASER].at.x
        });
        assert_eq!(frost < plain, is_slowed, "{cells} {is_edible}");
    }
}

#[test]
fn bounty_triples_a_ghost_and_gold_doubles_a_dot() {
    let ghost = pair(Power::Bounty).map(|mut world| {
        world.frighten();
        world.meet(CHASER);
        world.tally.score
    });
    let dot = pair(Power::Gold).map(|mut world| {
        world.eat_dots(1);
        world.tally.score
    });
    assert_eq!((ghost, dot), ([200, 600], [10, 20]));
}

#[test]
fn with_harvest_fruit_stays_and_frightens_the_ghosts() {
    let ends = pair(Power::Harvest).map(|mut world| {
        world.eat_dots(70);
        assert_eq!(world.fruit_cells().count(), 1);
        (0..15 * SECOND).for_each(|_| world.run_timers());
        world.eat_at(world.maze.fruit_cell());
        (world.tally.fruit, world.ghosts[CHASER].edible)
    });
    assert_eq!(ends, [(0, false), (1, true)]);
}

#[test]
fn the_lock_keeps_ghosts_in_their_house() {
    let waiting = pair(Power::Lock).map(|mut world| {
        (0..13 * SECOND).for_each(|_| world.house.step(&world.tuning, &mut world.ghosts));
        world.waiting()
    });
    assert_eq!(waiting, [1, 2]);
}

#[test]
fn offers_hold_only_new_powers_until_none_is_left_and_then_mazes_follow_at_once() {
    let (mut world, mut sizes) = (World::new(Variant::Endless, Pace::Normal, 5), Vec::new());
    for level in 1..=12 {
        assert_eq!((world.tuning.level, world.choose(0)), (level, None));
        world.clear();
        let mut offer = Vec::from_iter(world.offer());
        assert_eq!(offer, Vec::from_iter(world.reloaded().unwrap().offer()));
        assert!(!offer.iter().any(|&power| world.has(power)));
        assert_eq!(world.choose(offer.len()), None);
        assert_eq!(world.choose(0), offer.first().copied());
        offer.sort_by_key(|&power| power as u8);
        offer.dedup();
        sizes.push(offer.len());
    }
    assert_eq!(sizes, [3, 3, 3, 3, 3, 3, 3, 3, 2, 1, 0, 0]);
}

#[test]
fn ghosts_grow_keener_with_each_of_fifteen_mazes() {
    let mut world = World::endless_with(1, &[]);
    let scatter = |tuning: Tuning| (0..).find(|&tick| tuning.waves_over(tick) > 0);
    for level in 2..=15 {
        let before = world.tuning;
        world.begin_level(level);
        let after = world.tuning;
        assert!(after.speeds.ghosts[0] > before.speeds.ghosts[0] && after.fright <= before.fright);
        assert!(after.house_wait < before.house_wait && scatter(after) < scatter(before));
    }
}

#[test]
fn a_run_saved_at_any_moment_with_any_powers_goes_on_the_same() {
    for (seed, pace) in (0..).zip([Pace::Normal, Pace::Relaxed, Pace::Gentle]) {
        let (mut world, mut thumb) = (World::new(Variant::Endless, pace, seed), Random::new(seed));
        for _ in 0..25 {
            for _ in 0..12 {
                world.lives = 3;
                let mut copy = world.reloaded().expect("a real save is accepted");
                for _ in 0..83 {
                    assert_eq!(copy.fumble(&mut thumb.clone()), world.fumble(&mut thumb));
                }
                let [ours, theirs] = [&world, &copy].map(|it| SavedWorld::of(it).serialize_json());
                assert_eq!(ours, theirs);
            }
            world.take_places();
            world.clear();
            world.choose(0);
        }
    }
}

#[test]
fn a_run_saved_during_the_longest_wait_in_the_house_is_accepted() {
    let mut world = World::new(Variant::Endless, Pace::Gentle, 1);
    (world.tuning.powers, world.tally.dots) = (Powers::default().with(Power::Lock), 1);
    world.begin_level(2);
    (1..world.tuning.house_wait).for_each(|_| world.house.step(&world.tuning, &mut world.ghosts));
    assert!(world.waiting() == 3 && world.reloaded().is_some());
}

#[test]
fn a_save_with_powers_that_were_not_earned_is_refused() {
    let mut world = World::endless_with(1, &[]);
    assert!(
        world.reloaded().is_some() && World::endless_with(1, &[Power::Gold]).reloaded().is_none()
    );
    world.is_shielded = true;
    assert!(world.reloaded().is_none());
}

#[test]
fn going_from_maze_to_maze_allocates_nothing() {
    let mut world = World::endless_with(1, &[]);
    let counted = allocation_counter::measure(|| {
        for _ in 0..12 {
            world.clear();
            world.choose(0);
        }
    });
    assert_eq!((counted.count_total, world.tuning.level), (0, 13));
}
