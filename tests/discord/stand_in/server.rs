//! What the bot can look up about a server, and the one role that it can give there.

use serde_json::{Value, json};

use super::{APPLICATION, World, world::bot_user};

/// Every server has this role, which carries no permission.
pub const PLAIN_ROLE: u64 = 77;
/// The bot's own role, which is above it.
const OWN_ROLE: u64 = 78;
const ADMINISTRATOR: u64 = 1 << 3;

impl World {
    /// The answer to `GET /guilds/GUILD/…`. Every channel is listed in every server.
    pub fn look_up(&self, guild: &str, what: &[&str]) -> Option<Value> {
        let role = |id: u64, permissions: u64| json!({"id": id.to_string(), "permissions": permissions.to_string(), "position": id, "managed": false});
        let channel = |id: &u64| json!({"id": id.to_string(), "type": 0});
        Some(match what {
            [] => {
                let roles = [role(PLAIN_ROLE, 0), role(OWN_ROLE, ADMINISTRATOR)];
                json!({"id": guild, "owner_id": (APPLICATION + 1).to_string(), "roles": roles})
            }
            ["channels"] => self.channels.keys().map(channel).collect(),
            ["threads", "active"] => json!({"threads": []}),
            ["members", _] => json!({"user": bot_user(), "roles": [OWN_ROLE.to_string()]}),
            _ => return None,
        })
    }
}
