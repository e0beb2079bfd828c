//! Every screen, in a folder for each part of the app. `screen.rs` has the contract that they keep,
//! and `common` the parts that they share.

mod common;
mod home;
mod journey;
mod play;
mod scores;
mod screen;
mod settings;
mod songs;

pub use common::notice::{message, pass_notice};
pub use common::page::draw;
pub use home::Home;
pub use play::layout::{game_area, rival_of, view_of};
pub use play::live::screen_for;
pub use play::setup::StartScreen;
pub use screen::{Action, Go, Kind, Screen, Ui};
pub use settings::restore::ask_about_settings;
pub use songs::arrivals::list_arrivals;
