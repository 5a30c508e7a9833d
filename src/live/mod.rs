//! The one owner of the running tables. It knows nothing of messages or interactions.
//!
//! A change travels one way: [`Live::apply`], `table::step`, commit, publish. A person's move, a bot's move and a
//! timeout all enter there, and every [`Subscriber`] is then handed the new table.
//!
//! ```text
//! let table = live.open(&actor, id, proposal).await?;
//! live.apply(Venue::of(&table), id, &actor, Action::Resign).await?;
//! ```
//!
//! Locks are taken in this order: a channel's (`rooms`), a server's (`ledger`), and then any one of the short ones
//! that are never held across an `await`.

mod assembly;
mod background;
mod census;
mod driver;
mod eraser;
mod ledger;
mod links;
mod owner;
mod pool;
mod rooms;
mod seating;
mod servers;
mod startup;
mod stripes;
mod thinkers;
mod time;
mod timekeeper;
mod tournaments;
mod uptime;

use std::sync::Arc;

pub use assembly::Assembly;
pub use background::Background;
pub use driver::Driver;
pub use eraser::Eraser;
pub use ledger::Ledger;
pub use links::{Links, Pass, Revoked, Token};
pub use owner::Live;
pub use pool::{Pool, Task, spawn};
pub use servers::Servers;
pub use stripes::Stripes;
pub use thinkers::Thinkers;
pub use time::{SystemTime, TimeSource};
pub use timekeeper::Timekeeper;
pub use tournaments::{TournamentDenied, TournamentSubscriber, Tournaments};

use crate::{
    engine::DrawAnswer,
    store::{StoreError, records::Write},
    table::{ChannelId, Event, GuildId, Refusal, Table, TableId},
};

/// A channel, with the server that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Venue {
    pub guild: GuildId,
    pub channel: ChannelId,
}

impl Venue {
    pub fn of(table: &Table) -> Self {
        Self {
            guild: table.guild,
            channel: table.channel,
        }
    }
}

/// A step that has been taken but not stored.
pub struct Change {
    /// `None` for a new table.
    pub before: Option<Arc<Table>>,
    pub after: Table,
    pub events: Vec<Event>,
}

/// Follows the live tables. Both methods run under the channel's lock, so they must only take note.
pub trait Subscriber: Send + Sync {
    /// Adds what must be stored with the change or not at all. A finished table comes here once, with its ratings.
    fn add_to(&self, _change: &Change, _write: &mut Write) {}

    /// The table as it is now stored. After one that is no longer live, no more follow under its id.
    fn publish(self: Arc<Self>, table: &Arc<Table>);
}

/// An action that has been stored.
pub struct Applied {
    pub before: Arc<Table>,
    pub after: Arc<Table>,
    /// What the bots said, if it was a draw offer that they had to judge.
    pub judged: Option<DrawAnswer>,
}

/// Why nothing was done.
#[derive(Debug)]
pub enum Denied {
    Refused(Refusal),
    /// The person is playing at this table in the same channel.
    Seated(TableId),
    /// Bots are playing at this table in the same channel.
    AlreadyWatching(TableId),
    /// The same rematch has been offered, at this table.
    RematchStands(TableId),
    /// An open challenge on the same terms waits at this table.
    Matched(TableId),
    /// Each holds its limit.
    ChannelFull(usize),
    TooManyOwn(usize),
    TooMany,
    /// The change may have been stored all the same, and is then published later.
    Store(StoreError),
    /// A bug, which has been logged.
    Fault,
}

impl From<Refusal> for Denied {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Denied {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
