//! The parts that screens share.

pub mod backdrop;
pub mod describe;
pub mod dialog;
pub mod field;
pub mod launch;
pub mod notice;
mod notice_text;
pub mod page;
pub mod rename;
pub mod spoken;
