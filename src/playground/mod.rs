//! The playground: one server's chat as a page on this computer, over the same service and views as Discord.

mod channels;
mod delivery;
mod guard;
mod options;
mod page;
mod room;
mod routes;
mod seats;
mod touch;

use std::{fs, io, path::Path};

pub use channels::Channels;
pub use room::Room;
pub use routes::router;
pub use seats::Seats;

use crate::table::{ChannelId, GuildId, RoleId};

/// Ratings are kept only in servers, so the playground is one.
const GUILD: GuildId = GuildId(1);
const CHANNEL: ChannelId = ChannelId(2);
/// The one role, for `/setup` to give to champions.
const ROLE: (RoleId, &str) = (RoleId(4), "Champion");

/// Replaces a file whole, or not at all.
fn save(file: &Path, text: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    let draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    fs::write(&draft, text)?;
    draft.persist(file)?;
    Ok(())
}
