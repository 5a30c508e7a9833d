//! One game among people, as a pure state machine.

pub type UserId = u64;
pub type ChannelId = u64;
/// A server, or 0 for direct messages.
pub type GuildId = u64;
pub type MessageId = u64;

/// Someone who plays or asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    /// The display name, else the username.
    pub name: String,
}
