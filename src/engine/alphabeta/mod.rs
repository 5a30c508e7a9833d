//! The search, network, levels and trainer that American checkers and every other kind of draughts share. Each is
//! compiled once for each [`Board`], so sharing costs no speed.

mod board;
mod bot;
pub(super) mod budget;
mod draw;
mod glance;
pub(super) mod network;
pub(super) mod score;
pub(super) mod search;
mod tables;
pub mod train;

use crate::rules::checkers::cpu;

pub use board::{Board, Played};
pub use bot::Engine;
pub use tables::Tables;
