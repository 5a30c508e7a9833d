//! Records about the running bot: what it has shown, and when it was up.

use serde::{Deserialize, Serialize};

use crate::{
    store::Shards,
    table::{GuildId, MessageId, Millis, PingMark, Table, TableId},
};

/// How far a table's message and pings have been brought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub table: TableId,
    pub guild: GuildId,
    pub message: Option<MessageId>,
    /// Whether only the person who asked for the message can see it.
    #[serde(default)]
    pub hidden: bool,
    /// The revision that the message shows; 0 before there is one.
    pub revision: u32,
    /// The ping that is still to be tidied away, with the table's counter when it was sent.
    pub ping: Option<(MessageId, u32)>,
    /// The pings up to here have been sent. Without it, all that are due count as sent.
    pub pinged: Option<PingMark>,
    /// Whether the players have been told how to let the bot in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub advised: bool,
    /// The mover's picked peg, page and turn of a solid, as the id of a button that would show them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<String>,
}

impl Shown {
    pub fn nothing(table: &Table) -> Self {
        Self {
            table: table.id,
            guild: table.guild,
            message: None,
            hidden: false,
            revision: 0,
            ping: None,
            pinged: Some(table.ping_mark()),
            advised: false,
            focus: None,
        }
    }
}

/// A stretch of time in which people could play, from and to.
pub type Span = (Millis, Millis);

#[derive(Serialize, Deserialize)]
pub struct UptimeRecord {
    #[serde(skip_serializing)]
    format: u32,
    /// First, last and total.
    shards: [u32; 3],
    spans: Vec<Span>,
}

impl UptimeRecord {
    /// From this format on, spans are in steady time.
    pub const FORMAT: u32 = 2;

    pub fn of(Shards { first, last, total }: Shards, spans: &[Span]) -> Self {
        Self {
            format: Self::FORMAT,
            shards: [first, last, total],
            spans: spans.to_vec(),
        }
    }

    /// Spans that were taken from the system clock are cut off at `wall`: only a wrong clock can have put them later.
    pub fn checked(mut self, wall: Millis) -> Option<(Shards, Vec<Span>)> {
        let [first, last, total] = self.shards;
        if self.format < Self::FORMAT {
            self.spans
                .iter_mut()
                .for_each(|span| *span = (span.0.min(wall), span.1.min(wall)));
        }
        (total > 0).then_some((Shards { first, last, total }, self.spans))
    }
}
