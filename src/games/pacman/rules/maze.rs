//! A maze, read from the text in `assets/mazes` or made by `generator`. It holds nothing on the heap,
//! so play can change it. `tests/mazes.rs` shows that each is playable.

use std::sync::LazyLock;

use super::grid::{cell, opposite, Cell, Position, CELL, DIRECTIONS};
use crate::base::geom::Direction::{self, Down, Up};

/// The most cells on either side, and so the bits in a row of `Food`.
pub const MAX_SIDE: usize = 32;
const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Original plays the first. Arcade starts on the second and goes round them all.
pub static MAZES: LazyLock<Vec<Maze>> =
    LazyLock::new(|| SOURCES.iter().copied().map(Maze::parse).collect());

const SOURCES: &[&str] = &[
    include_str!("../../../../assets/mazes/courtyard.maze"),
    include_str!("../../../../assets/mazes/lanterns.maze"),
    include_str!("../../../../assets/mazes/orchard.maze"),
    include_str!("../../../../assets/mazes/terraces.maze"),
    include_str!("../../../../assets/mazes/keyhole.maze"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    House,
    Floor,
    /// Floor on which ghosts are slow.
    Tunnel,
    Dot,
    Pellet,
}

#[derive(Clone, Debug)]
pub struct Maze {
    /// The checksum of its walls.
    pub id: u32,
    pub width: i32,
    pub height: i32,
    pub start: Cell,
    pub door: Cell,
    /// Every dot and pellet.
    pub food: Food,
    /// For each row, one bit for each cell that is a wall.
    pub walls: [u32; MAX_SIDE],
    /// Ghosts keep out of its tunnel.
    pub is_gated: bool,
    tiles: [Tile; MAX_CELLS],
    /// For each open cell, the first move of a shortest way to the porch.
    homeward: [Option<Direction>; MAX_CELLS],
}

impl Maze {
    pub fn new((width, height): (i32, i32), start: Cell, tile_at: impl Fn(Cell) -> Tile) -> Maze {
        let mut maze = Maze {
            id: 0,
            width,
            height,
            start,
            door: Cell::default(),
            food: Food::default(),
            walls: [0; MAX_SIDE],
            is_gated: false,
            tiles: [Tile::Wall; MAX_CELLS],
            homeward: [None; MAX_CELLS],
        };
        for (index, at) in maze.cells().enumerate() {
            let (tile, row) = (tile_at(at), at.y as usize);
            maze.tiles[index] = tile;
            maze.food.rows[row] |= u32::from(matches!(tile, Tile::Dot | Tile::Pellet)) << at.x;
            maze.walls[row] |= u32::from(tile == Tile::Wall) << at.x;
        }
        maze.door = maze.cells().find(|&at| maze.tile(at) == Tile::House).expect("it has a house");
        maze.id = crc32fast::hash(maze.walls.map(u32::to_le_bytes).as_flattened());
        maze.find_ways_home();
        maze
    }

    pub fn parse(source: &str) -> Maze {
        let rows = Vec::from_iter(source.trim_end().lines().map(str::as_bytes));
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows differ in length");
        assert_eq!(source.matches('P').count(), 1, "a maze has one start");
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        let start = rows.concat().iter().take_while(|&&symbol| symbol != b'P').count() as i32;
        Maze::new((width, height), cell(start % width, start / width), |at| {
            match char::from(rows[at.y as usize][at.x as usize]) {
                '#' => Tile::Wall,
                '-' => Tile::House,
                ' ' | 'P' => Tile::Floor,
                '=' => Tile::Tunnel,
                '.' => Tile::Dot,
                'o' => Tile::Pellet,
                symbol => panic!("{at:?} has the unknown symbol {symbol:?}"),
            }
        })
    }

    /// A breadth-first search from the door, whose one open neighbour is the porch.
    fn find_ways_home(&mut self) {
        let (mut queue, mut next, mut end) = ([self.door; MAX_CELLS], 0, 1);
        while next < end {
            for out in DIRECTIONS {
                let at = self.next(queue[next], out);
                let index = self.index(at).filter(|_| self.is_open(at));
                if let Some(index) = index.filter(|&index| self.homeward[index].is_none()) {
                    self.homeward[index] = Some(opposite(out));
                    (queue[end], end) = (at, end + 1);
                }
            }
            next += 1;
        }
    }

    fn index(&self, at: Cell) -> Option<usize> {
        let inside = (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y);
        inside.then(|| (at.y * self.width + at.x) as usize)
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| cell(x, y)))
    }

    /// Outside the maze there is bare floor, though none that is open.
    pub fn tile(&self, at: Cell) -> Tile {
        self.index(at).map_or(Tile::Floor, |i| self.tiles[i])
    }

    /// Whether the player may be there.
    pub fn is_open(&self, at: Cell) -> bool {
        self.index(at).is_some_and(|i| !matches!(self.tiles[i], Tile::Wall | Tile::House))
    }

    /// The neighbouring cell, through the tunnel if need be.
    pub fn next(&self, at: Cell, direction: Direction) -> Cell {
        let next = at.ahead(direction, 1);
        cell(next.x.rem_euclid(self.width), next.y)
    }

    pub fn leads_on(&self, at: Cell, direction: Direction) -> bool {
        self.is_open(self.next(at, direction))
    }

    pub fn exits(&self, at: Cell) -> impl Iterator<Item = Direction> + Clone + '_ {
        (DIRECTIONS.into_iter()).filter(move |&direction| self.leads_on(at, direction))
    }

    pub fn bars_ghosts(&self, at: Cell) -> bool {
        self.is_gated && self.tile(at) == Tile::Tunnel
    }

    /// Brings what left by one end of a tunnel in at the other.
    pub fn wrap(&self, at: Position) -> Position {
        let x = (at.x + CELL / 2).rem_euclid(self.width * CELL) - CELL / 2;
        Position { x, ..at }
    }

    /// The shortest offset between two positions, which may be through the tunnel.
    pub fn offset(&self, from: Position, to: Position) -> (i32, i32) {
        let width = self.width * CELL;
        let across = (to.x - from.x + width / 2).rem_euclid(width) - width / 2;
        (across, to.y - from.y)
    }

    pub fn way_home(&self, at: Cell) -> Option<Direction> {
        self.homeward[self.index(at)?]
    }

    /// The open cell above the door.
    pub fn porch(&self) -> Cell {
        self.door.ahead(Up, 1)
    }

    /// The open cell below the house.
    pub fn fruit_cell(&self) -> Cell {
        self.door.ahead(Down, 3)
    }
}

/// The cells that still hold a dot or a pellet, as one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Food {
    pub rows: [u32; MAX_SIDE],
}

impl Food {
    pub fn has(&self, at: Cell) -> bool {
        self.rows[at.y as usize] & (1 << at.x) != 0
    }

    /// Removes what is there, and tells whether there was anything.
    pub fn take(&mut self, at: Cell) -> bool {
        let had = self.has(at);
        self.rows[at.y as usize] &= !(1 << at.x);
        had
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..).zip(&self.rows).flat_map(|(y, &row)| {
            let without_lowest = |&bits: &u32| Some(bits & bits.wrapping_sub(1));
            let rests = std::iter::successors(Some(row), without_lowest).take_while(|&b| b != 0);
            rests.map(move |bits| cell(bits.trailing_zeros() as i32, y))
        })
    }

    pub fn count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }
}
