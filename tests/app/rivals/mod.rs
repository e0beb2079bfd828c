//! Racing, watching and sending real runs.

mod messages;
mod playback;
mod racing;
mod watching;

use crate::phone::Phone;
use crate::player::{self, go_home};
use crate::tiles::bot;

pub fn paste<'a>(phone: &'a mut Phone, message: &str) -> &'a mut Phone {
    go_home(phone).send(&format!("clipboard {message}")).tap("home.challenge")
}

/// From the results.
fn share(phone: &mut Phone) -> String {
    player::shared(phone.tap("results.share"))
}

/// The 20-letter code in a message.
pub fn code_in(message: &str) -> &str {
    &message[message.find("TC1-").unwrap()..][.."TC1-00000-00000-00000-00000".len()]
}

/// From a run under way to its results.
fn end(phone: &mut Phone) -> &mut Phone {
    if !player::is_over(phone) {
        phone.tap("play.pause").tap("paused.end").tap("confirm.yes");
    }
    phone.results()
}

/// Taps that many blocks of a race, or all that are left, with that long after each.
fn tap_blocks(phone: &mut Phone, count: u32, gap_ms: u32) -> &mut Phone {
    for _ in 0..count {
        if !player::is_over(phone) {
            bot::tap_lowest(phone).wait(gap_ms);
        }
    }
    phone
}
