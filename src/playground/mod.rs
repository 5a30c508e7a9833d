//! The playground: one chat channel as a page on this computer, over the same service and views as Discord.

mod delivery;
mod guard;
mod options;
mod page;
mod room;
mod routes;
mod seats;

pub use room::Room;
pub use routes::router;
pub use seats::Seats;

use crate::table::{ChannelId, GuildId};

/// Ratings are kept only in servers, so the playground is one.
const GUILD: GuildId = GuildId(1);
const CHANNEL: ChannelId = ChannelId(2);
