//! Records about the running bot: what it has shown, and when it was up.

use serde::{Deserialize, Serialize};

use super::Id;
use crate::{
    store::Shards,
    table::{Millis, Table, TableId},
};

/// How far a table's message has been brought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub table: TableId,
    pub guild: Id,
    pub message: Option<Id>,
    /// The revision that the message shows; 0 before there is one.
    pub revision: u32,
    /// The ping that is still to be tidied away, with the table's counter when it was sent.
    pub ping: Option<(Id, u32)>,
}

impl Shown {
    pub fn nothing(table: &Table) -> Self {
        Self {
            table: table.id,
            guild: Id(table.guild),
            message: None,
            revision: 0,
            ping: None,
        }
    }
}

/// A stretch of time in which people could play, from and to.
pub type Span = (Millis, Millis);

#[derive(Serialize, Deserialize)]
pub struct UptimeRecord {
    /// First, last and total.
    shards: [u32; 3],
    spans: Vec<Span>,
}

impl UptimeRecord {
    pub fn of(Shards { first, last, total }: Shards, spans: &[Span]) -> Self {
        Self {
            shards: [first, last, total],
            spans: spans.to_vec(),
        }
    }

    pub fn checked(self) -> Option<(Shards, Vec<Span>)> {
        let [first, last, total] = self.shards;
        (total > 0).then_some((Shards { first, last, total }, self.spans))
    }
}
