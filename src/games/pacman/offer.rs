//! The offer of powers between Endless's mazes: their names, where their cards lie, and how one is
//! chosen by a finger or by keys.
//!
//! The cards come up under a thumb that was steering. So a swipe never chooses, and neither does a tap
//! or a key that comes too soon after the cards, or after another that came too soon.

use super::rules::powers::{Power, OFFERED};
use super::rules::World;
use crate::base::event::{Touch, TouchPhase};
use crate::base::geom::{Direction, Point, Rect};
use crate::base::time::Time;
use crate::base::words::Message;
use crate::games::{Input, Target};

const TOO_SOON: Time = Time::from_ms(500);
/// A player who is still tapping after this long has seen the cards, and means it.
const LONGEST_GUARD: Time = Time::from_ms(3000);
/// A finger that goes further is swiping.
const TAP_DP: f32 = 12.0;
const CARD_DP: (f32, f32) = (400.0, 104.0);
const GAP: f32 = 8.0;
const IDS: [&str; OFFERED] = ["power.0", "power.1", "power.2"];

/// Its id for the driver, its name, and what it does.
pub fn describe(power: Power) -> (&'static str, Message, Message) {
    match power {
        Power::Feast => ("feast", msg!("pacman-feast"), msg!("pacman-feast-line")),
        Power::Magnet => ("magnet", msg!("pacman-magnet"), msg!("pacman-magnet-line")),
        Power::Shield => ("shield", msg!("pacman-shield"), msg!("pacman-shield-line")),
        Power::Gate => ("gate", msg!("pacman-gate"), msg!("pacman-gate-line")),
        Power::Dash => ("dash", msg!("pacman-dash"), msg!("pacman-dash-line")),
        Power::Frost => ("frost", msg!("pacman-frost"), msg!("pacman-frost-line")),
        Power::Bounty => ("bounty", msg!("pacman-bounty"), msg!("pacman-bounty-line")),
        Power::Gold => ("gold", msg!("pacman-gold"), msg!("pacman-gold-line")),
        Power::Harvest => ("harvest", msg!("pacman-harvest"), msg!("pacman-harvest-line")),
        Power::Lock => ("lock", msg!("pacman-lock"), msg!("pacman-lock-line")),
    }
}

pub struct Cards {
    pub heading: Rect,
    stack: Rect,
    count: usize,
}

impl Cards {
    pub fn new(area: Rect, world: &World) -> Cards {
        let (count, heading_h) = (world.offer().count(), (0.14 * area.h).min(56.0));
        let room = area.inset(2.0 * GAP, GAP / 2.0);
        let height = heading_h + count as f32 * (CARD_DP.1 + GAP) - GAP;
        let mut stack = Rect::around(room.centre(), room.w.min(CARD_DP.0), room.h.min(height));
        Cards { heading: stack.cut_top(heading_h), stack, count }
    }

    pub fn card(&self, place: usize) -> Rect {
        self.stack.row(place, self.count, GAP)
    }

    fn under(&self, at: Point) -> Option<usize> {
        (0..self.count).find(|&place| self.card(place).contains(at))
    }
}

/// The cards, once they can be tapped.
pub fn targets(world: &World, area: Rect, add: &mut dyn FnMut(Target)) {
    if Time::of_tick(world.tick) >= Time::of_tick(world.phase_start) + TOO_SOON {
        let cards = Cards::new(area, world);
        for (place, power) in world.offer().enumerate() {
            add(Target { id: IDS[place], label: describe(power).2, rect: cards.card(place) });
        }
    }
}

/// A finger on a card.
#[derive(Clone, Copy)]
struct Press {
    finger: u64,
    landed: Point,
    place: usize,
    is_stray: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Chooser {
    press: Option<Press>,
    /// The card that the keys have come to.
    pub focus: Option<usize>,
    /// When the last tap or key came too soon.
    last_stray: Time,
}

impl Chooser {
    pub fn pressed(&self) -> Option<usize> {
        self.press.filter(|press| !press.is_stray).map(|press| press.place)
    }

    /// The place of the card that this input chooses, if it does.
    pub fn input(&mut self, input: Input, at: Time, area: Rect, world: &World) -> Option<usize> {
        let (cards, shown) = (Cards::new(area, world), Time::of_tick(world.phase_start));
        let is_soon = at < shown.max(self.last_stray) + TOO_SOON && at < shown + LONGEST_GUARD;
        let tapped = match input {
            Input::Arrow(direction) if !is_soon => return self.key(direction, cards.count),
            Input::Arrow(_) => None,
            Input::Touch(touch) => {
                let press = self.touch(touch, is_soon, &cards)?;
                (!press.is_stray).then_some(press.place)
            }
        };
        if tapped.is_none() {
            self.last_stray = at;
        }
        tapped
    }

    /// The first key only marks a card. Then Up and Down move the mark, and Left or Right takes it.
    fn key(&mut self, direction: Direction, count: usize) -> Option<usize> {
        self.focus = Some(match (self.focus, direction) {
            (None, _) => 0,
            (Some(place), Direction::Up) => (place + count - 1) % count,
            (Some(place), Direction::Down) => (place + 1) % count,
            (Some(place), Direction::Left | Direction::Right) => return Some(place),
        });
        None
    }

    /// The press that this touch ends as a tap.
    fn touch(&mut self, touch: Touch, is_stray: bool, cards: &Cards) -> Option<Press> {
        if touch.phase == TouchPhase::Down {
            let (finger, landed) = (touch.id, touch.at);
            self.press = cards.under(landed).map(|place| Press { finger, landed, place, is_stray });
            return None;
        }
        let press = self.press.filter(|press| press.finger == touch.id)?;
        let is_tap = (touch.at - press.landed).length() <= TAP_DP;
        self.press.take_if(|_| !is_tap || touch.phase != TouchPhase::Move);
        (is_tap && touch.phase == TouchPhase::Up).then_some(press)
    }
}
