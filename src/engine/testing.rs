//! What the tests of every engine share.

use super::{Level, Limits, Options};

/// Limited by nodes and without the book, so that the result is the same on any machine.
pub fn options(level: Level, nodes: u64, seed: u64) -> Options {
    Options {
        level,
        limits: Limits::nodes(nodes),
        seed,
        book: false,
    }
}
