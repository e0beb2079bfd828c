//! A player of Pac-Man that sees only what the driver reports, and acts only by swiping. It
//! remembers nothing between decisions, so it can take over any run at any moment.

use std::collections::VecDeque;

use serde_json::Value;

use crate::phone::Phone;

pub const WAYS: [(&str, i32, i32); 4] =
    [("up", 0, -1), ("left", -1, 0), ("down", 0, 1), ("right", 1, 0)];
/// Short enough to see every cell twice.
const DECISION_MS: u32 = 50;
/// A way out this many cells long is as good as any.
const SAFE_DEPTH: i32 = 10;
pub const FAR: i32 = 999;

/// Decides, swipes if need be, and lets 50 ms pass. It starts a run that is ready, and takes the first
/// power on offer.
pub fn step(phone: &mut Phone) {
    if phone.has("power.0") {
        phone.tap("power.0");
    }
    let way = Board::new(phone.game()).best_way(phone.game());
    go(phone, way);
}

/// One step of a player who runs at the nearest ghost that is in one of these states.
pub fn charge(phone: &mut Phone, states: &[&str]) {
    let board = Board::new(phone.game());
    let ghosts = phone.game()["ghosts"].as_array().unwrap().iter();
    let wanted = ghosts.filter(|ghost| states.iter().any(|state| ghost["state"] == *state));
    let to_ghost = board.spread(wanted.map(|ghost| (board.cell(ghost), 0)), |_, _| true);
    let way = board.exits(board.player).min_by_key(|&(_, next)| to_ghost[next]);
    go(phone, way.unwrap().0);
}

fn go(phone: &mut Phone, way: &str) {
    if phone.phase() == "ready" || phone.game()["player"]["dir"] != way {
        swipe(phone, way);
    }
    phone.wait(DECISION_MS);
}

/// A short flick in the middle of the screen, in which no time passes.
pub fn swipe(phone: &mut Phone, way: &str) {
    let (_, x, y) = WAYS.into_iter().find(|known| known.0 == way).unwrap();
    let to = (160.0 + 12.0 * f64::from(x), 200.0 + 12.0 * f64::from(y));
    phone.finger("down", 0, (160.0, 200.0));
    phone.finger("move", 0, to).finger("up", 0, to);
}

/// Cells are numbered row by row.
pub struct Board {
    pub cells: Vec<u8>,
    width: i32,
    pub player: usize,
}

impl Board {
    pub fn new(game: &Value) -> Board {
        let rows = game["grid"].as_array().unwrap().iter();
        let rows: Vec<_> = rows.map(|row| row.as_str().unwrap()).collect();
        let mut board =
            Board { cells: rows.concat().into_bytes(), width: rows[0].len() as i32, player: 0 };
        board.player = board.cell(&game["player"]);
        board
    }

    pub fn cell(&self, actor: &Value) -> usize {
        let whole = |key: &str| actor[key].as_f64().unwrap().round() as i32;
        (whole("y") * self.width + whole("x")) as usize
    }

    pub fn exits(&self, cell: usize) -> impl Iterator<Item = (&'static str, usize)> + '_ {
        let (x, y) = (cell as i32 % self.width, cell as i32 / self.width);
        WAYS.into_iter().filter_map(move |(way, dx, dy)| {
            let next = ((y + dy) * self.width + (x + dx).rem_euclid(self.width)) as usize;
            let is_shut_out = self.cells[next] == b'-' && self.cells[cell] != b'-';
            (self.cells[next] != b'#' && !is_shut_out).then_some((way, next))
        })
    }

    /// The distance of each cell from the nearest source, by way of the cells that `allows`.
    pub fn spread(
        &self,
        sources: impl IntoIterator<Item = (usize, i32)>,
        allows: impl Fn(usize, i32) -> bool,
    ) -> Vec<i32> {
        let mut distances = vec![FAR; self.cells.len()];
        let mut queue = VecDeque::from_iter(sources);
        while let Some((cell, distance)) = queue.pop_front() {
            if distance < distances[cell] && allows(cell, distance) {
                distances[cell] = distance;
                queue.extend(self.exits(cell).map(|(_, next)| (next, distance + 1)));
            }
        }
        distances
    }

    /// The cells with a dot, a pellet or the fruit of Rush or Endless.
    pub fn food(&self, game: &Value) -> Vec<usize> {
        let dots = (0..self.cells.len()).filter(|&cell| b".o".contains(&self.cells[cell]));
        let wants_fruit = game["mode"] != "arcade" && !game["fruit"].is_null();
        dots.chain(wants_fruit.then(|| self.cell(&game["fruit"]))).collect()
    }

    fn best_way(&self, game: &Value) -> &'static str {
        let is_safe_to_touch = game["scared_ms"].as_u64().unwrap() > 1000;
        let ghosts = game["ghosts"].as_array().unwrap().iter();
        let threats = ghosts.filter_map(|ghost| match ghost["state"].as_str().unwrap() {
            "scared" if is_safe_to_touch => None,
            "scared" | "roaming" => Some((self.cell(ghost), 0)),
            "house" => Some((self.cell(ghost), 2)),
            _ => None,
        });
        let to_threat = self.spread(threats, |_, distance| distance <= 2 * SAFE_DEPTH);
        let food = self.food(game);

        let merit = |&(way, next): &(&str, usize)| {
            let reach = self.spread([(next, 1)], |cell, distance| {
                cell != self.player && distance + 1 < to_threat[cell]
            });
            let depths = (0..reach.len()).filter(|&cell| reach[cell] < FAR);
            let depth = depths.map(|cell| match self.cells[cell] {
                b'o' => SAFE_DEPTH,
                _ => reach[cell].min(SAFE_DEPTH),
            });
            let to_food = food.iter().map(|&cell| reach[cell]).min();
            let is_onward = game["player"]["dir"] == way;
            (depth.max(), to_food.map(|cells| -cells), to_threat[next].min(3), is_onward)
        };
        self.exits(self.player).max_by_key(merit).unwrap().0
    }
}
