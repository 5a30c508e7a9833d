//! A tournament, as a pure state machine: [`step`] is the only way to change a [`Tournament`].
//!
//! It knows its games only by their ids and scores. A pairing names the table that is to be opened for it, and that
//! table's result comes back as one more action:
//!
//! ```text
//! let started = step(&open, &creator, Action::Start, now, seed)?;
//! let bout = started.unscored().next();
//! let scored = step(&started, &Actor::Host, Action::Score(bout.table, Score::Draw), now, seed)?;
//! ```

mod knockout;
mod plan;
mod round_robin;
mod schedule;
mod standings;
mod state;
mod step;
mod swiss;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use plan::{Format, LONGEST_NAME, MOST_ROUNDS, Plan, Repeat};
pub use standings::{Line, Points};
pub use state::{Bout, Closure, Entrant, NAMELESS, Round, Score, Stage, Tournament};
pub use step::{Action, Refusal, step};
