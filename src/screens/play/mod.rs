//! A run, from its start screen to its results.

pub mod challenge;
pub mod daily;
mod duel;
mod end_run;
mod histogram;
mod hud;
pub mod layout;
mod lead;
mod lesson;
pub mod live;
mod medals;
mod next_steps;
pub mod options;
mod paused;
mod paused_runs;
mod practice;
mod practising;
pub mod replay;
mod report;
mod results;
mod retime;
pub mod setup;
mod share;
mod spoken_board;
pub mod verdict;
