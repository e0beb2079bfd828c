//! What a run remembers only for its picture. Losing it changes no rule, so it is never saved.

use crate::base::geom::Direction;
use crate::base::time::Time;
use crate::games::pacman::pulse::Beat;
use crate::games::pacman::rules::grid::{Cell, Position};
use crate::games::pacman::rules::rush::Half;
use crate::games::pacman::rules::{Event, Prize, World};

#[derive(Clone)]
pub struct Traces {
    /// Where the player and the ghosts were a tick ago.
    pub player: Position,
    pub ghosts: [Position; 4],
    /// The latest first.
    pub prizes: [Option<(Prize, Time)>; 3],
    pub beat: Option<Beat>,
    pub refill: Option<(Half, Time)>,
    /// Where a pellet was eaten, or the shield burst.
    pub ripple: Option<(Position, Time)>,
    /// The dots that the Magnet has drawn in, the latest first.
    pub pulled: [Option<(Cell, Time)>; 6],
    pub steering: Option<(Direction, Time)>,
}

impl Traces {
    pub fn new(world: &World) -> Traces {
        Traces {
            player: world.player.at,
            ghosts: world.ghosts.map(|ghost| ghost.at),
            prizes: [None; 3],
            beat: None,
            refill: None,
            ripple: None,
            pulled: [None; 6],
            steering: None,
        }
    }

    pub fn note_places(&mut self, world: &World) {
        (self.player, self.ghosts) = (world.player.at, world.ghosts.map(|ghost| ghost.at));
    }

    pub fn note(&mut self, event: Event, world: &World) {
        let now = Time::of_tick(world.tick);
        match event {
            Event::Ghost(prize) | Event::Fruit(prize) => {
                self.prizes.rotate_right(1);
                self.prizes[0] = Some((prize, now));
            }
            Event::Refill(half) => self.refill = Some((half, now)),
            Event::Pellet | Event::Shielded => {
                self.ripple = Some((world.player.at.cell().centre(), now))
            }
            Event::Dot(at) if at != world.player.at.cell() => {
                self.pulled.rotate_right(1);
                self.pulled[0] = Some((at, now));
            }
            Event::Caught | Event::Cleared => (self.prizes, self.steering) = Default::default(),
            _ => {}
        }
    }

    pub fn note_steering(&mut self, direction: Direction, at: Time) {
        if self.steering.is_none_or(|(last, _)| last != direction) {
            self.steering = Some((direction, at));
        }
    }
}
