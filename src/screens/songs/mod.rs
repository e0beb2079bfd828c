//! The song list, and the player's own songs.

pub mod arrivals;
pub mod list;
mod panel;
mod parts;
pub mod row;
