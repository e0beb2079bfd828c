//! The run of each day. A day that has been played must keep its run.

use crate::base::time::Date;
use crate::games::Daily;

/// The day's seed chooses Rush's maze.
const DAILIES: [Daily; 8] = [
    Daily::new("rush", &[("speed", "normal")]),
    Daily::new("arcade", &[("speed", "relaxed")]),
    Daily::new("rush", &[("speed", "gentle")]),
    Daily::new("original", &[("speed", "gentle")]),
    Daily::new("rush", &[("speed", "relaxed")]),
    Daily::new("arcade", &[("speed", "normal")]),
    Daily::new("rush", &[("speed", "normal")]),
    Daily::new("original", &[("speed", "normal")]),
];

pub fn daily(date: Date) -> Daily {
    Daily::in_turn(&DAILIES, date)
}
