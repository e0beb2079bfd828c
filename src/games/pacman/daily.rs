//! The run of each day. A day that has been played must keep its run.

use crate::base::time::Date;
use crate::games::Daily;

/// The day's seed chooses Rush's maze.
const DAILIES: [Daily; 8] = [
    Daily::new("rush", &[("speed", "normal")], [1500, 8000, 20_000]),
    Daily::new("arcade", &[("speed", "relaxed")], [800, 2500, 4000]),
    Daily::new("rush", &[("speed", "gentle")], [3000, 30_000, 75_000]),
    Daily::new("original", &[("speed", "gentle")], [100, 450, 850]),
    Daily::new("rush", &[("speed", "relaxed")], [2000, 10_000, 20_000]),
    Daily::new("arcade", &[("speed", "normal")], [700, 2000, 3000]),
    Daily::new("rush", &[("speed", "normal")], [1500, 8000, 20_000]),
    Daily::new("original", &[("speed", "normal")], [80, 400, 650]),
];

pub fn daily(date: Date) -> Daily {
    Daily::in_turn(&DAILIES, date)
}
