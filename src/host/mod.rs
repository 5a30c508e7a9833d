//! Owns the live tables: takes requests, commits changes, keeps deadlines and runs the bots.

pub mod commands;
pub mod port;
