//! One game among people, as a pure state machine: [`step`] is the only way to change a [`Table`].

mod action;
mod clock;
mod draws;
mod due;
mod finish;
mod ids;
mod language;
mod meetings;
mod moving;
mod opening;
mod pairing;
mod pings;
pub mod practice;
mod profile;
mod questions;
mod ranking;
mod rating;
mod refusal;
mod seating;
mod setup;
mod solving;
mod state;
mod step;
mod summary;
mod takebacks;
mod terms;
#[cfg(test)]
pub mod testing;
mod threads;
mod timing;

pub use crate::rules::checkers::MOST_PLIES;
pub use action::{Action, Actor, Event, Guard};
pub use clock::Clock;
pub use due::Due;
pub use ids::{
    ChannelId, GuildId, MessageId, Millis, Person, RoleId, TableId, TournamentId, UserId,
};
pub use language::Language;
pub use meetings::{HeadToHead, Meeting, Meetings, RATED_GAMES_A_DAY, Rivalry};
pub use opening::{Invitation, NoRematch, Proposal};
pub use pairing::Pairing;
pub use pings::{PingKind, PingMark};
pub use profile::Profile;
pub use questions::{Lapse, Offer, Question};
pub use ranking::{Form, Leader, MEDAL_GAMES, MEDAL_OPPONENTS, Month, Period, Ranked};
pub use rating::{Placings, RatingChange, Standing, Tally, settle};
pub use refusal::Refusal;
pub use setup::Setup;
pub use solving::{PuzzleRating, Solving};
pub use state::{Closure, Guests, Occupant, Outcome, Seat, Stage, Table, Termination, Unrated};
pub use step::step;
pub use summary::Summary;
pub use terms::{Coaching, First, Terms};
pub use timing::Unseen;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

/// After a refused draw or takeback, the moves that the asker must make before asking again.
pub const MOVES_AFTER_REFUSAL: u8 = 5;
