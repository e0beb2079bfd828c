//! What a screen looks like, as data: shapes in dp, measured text, and colours by role.

mod burst;
mod color;
mod cover;
pub mod ease;
pub mod font;
mod frame;
mod icon;
mod label;
mod mirror;
mod script;
mod theme;
mod wrap;

pub use burst::scatter;
pub use color::Color;
pub use cover::Cover;
pub use frame::{Edge, Form, Frame, Mark, Shape};
pub use icon::Icon;
pub use label::{Style, SMALLEST_DP};
pub use script::{Canvas, Line, Run, Script, SystemText};
pub use theme::Theme;
