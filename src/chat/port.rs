//! What kingme needs of an adapter: requests coming in, and ways to send messages out.

use async_trait::async_trait;

use crate::{
    live::Venue,
    table::{ChannelId, GuildId, MessageId, Millis, Person, RoleId, UserId},
    view::{File, Language, Message, Suggestion},
};

/// A message whose picture has been drawn. Sending it replaces the whole of what it edits, attachment included.
pub type Outgoing = Message<File>;

/// Something that a person did.
#[derive(Clone, Debug)]
pub struct Request {
    pub who: Person,
    /// The language of their Discord or their browser, or English if kingme lacks it.
    pub locale: Language,
    /// Whether they have Manage Messages here.
    pub moderator: bool,
    /// Whether they have Manage Server.
    pub manager: bool,
    pub roles: Vec<RoleId>,
    pub place: Place,
    pub input: Input,
}

/// Where a request was made, and what the bot may do there.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// What keeps the bot from posting a board here by itself.
    pub obstacle: Option<Obstacle>,
    /// What it means here when Discord says that the bot has no access.
    pub no_access: Obstacle,
    /// Every reply here is seen by the asker alone.
    pub forced_private: bool,
    /// A direct message with the bot, where nobody else can come.
    pub alone: bool,
    /// The channel that this is a thread of.
    pub parent: Option<ChannelId>,
    /// Whether it is a server's channel of a kind that has threads.
    pub text_channel: bool,
    /// Whether the bot may make threads here, and write in them.
    pub may_thread: bool,
}

impl Place {
    pub fn venue(&self) -> Venue {
        Venue {
            guild: self.guild,
            channel: self.channel,
        }
    }

    /// The permissions that the bot is known to lack here.
    pub fn lacking(&self) -> impl Iterator<Item = Permission> {
        let posting = match self.obstacle {
            Some(Obstacle::ViewChannel) => Some(Permission::ViewChannel),
            Some(Obstacle::SendMessages) => Some(Permission::SendMessages),
            Some(Obstacle::AttachFiles) => Some(Permission::AttachFiles),
            _ => None,
        };
        let threads = [Permission::CreateThreads, Permission::SendInThreads];
        posting
            .into_iter()
            .chain((!self.may_thread).then_some(threads).into_iter().flatten())
    }
}

pub use crate::view::{Obstacle, Permission, RoleFault};

#[derive(Clone, Debug)]
pub enum Input {
    Command {
        name: String,
        options: Vec<(String, Value)>,
    },
    /// `options` holds what has been typed so far, `focused` among them.
    Autocomplete {
        name: String,
        focused: String,
        options: Vec<(String, Value)>,
    },
    /// `private` tells that only the presser sees the message.
    Press {
        button: String,
        message: MessageId,
        private: bool,
    },
}

/// An option's value.
#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    Person(Person),
    ThisBot,
    OtherBot,
    Upload(Upload),
    Channel(ChannelId),
    Role(RoleId),
}

/// A file that a person has attached, not yet fetched.
#[derive(Clone, Debug)]
pub struct Upload {
    pub size: u64,
    /// The adapter's own way to find it.
    pub source: String,
}

/// Why something was not delivered, after the adapter has repeated whatever was worth repeating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    #[error("the message has been deleted")]
    MessageGone,
    #[error("the channel has been deleted")]
    ChannelGone,
    #[error("the interaction has expired")]
    Expired,
    /// Lasts until somebody mends it, so it is not worth repeating.
    #[error("refused: {0:?}")]
    Blocked(Obstacle),
    /// Discord will not take this message, however often it is sent. The text holds no secret.
    #[error("{0}")]
    Rejected(String),
    /// A fault that may pass. The text holds no secret.
    #[error("{0}")]
    Failed(String),
}

impl Undelivered {
    /// Whether the message itself was turned down, so that another might not be.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Rejected(_) | Self::Blocked(_))
    }

    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Failed(_))
    }
}

/// The ways to answer one request. kingme first calls exactly one of `send`, `update`, `defer`, `acknowledge` and
/// `suggest` (another only if that one failed), and the others only after it.
///
/// The request's *own message* is the one that `send` or `defer` made, or else the pressed one.
#[async_trait]
pub trait Reply: Send + Sync {
    /// Answers with a new message. The id is `None` if the message was made but the answer was lost for good.
    async fn send(
        &self,
        message: &Outgoing,
        private: bool,
    ) -> Result<Option<MessageId>, Undelivered>;
    /// Answers a press by replacing the pressed message.
    async fn update(&self, message: &Outgoing) -> Result<(), Undelivered>;
    /// Answers with a placeholder, for `edit` to fill in.
    async fn defer(&self, private: bool) -> Result<(), Undelivered>;
    /// Answers a press, changing nothing yet.
    async fn acknowledge(&self) -> Result<(), Undelivered>;
    async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), Undelivered>;
    /// Replaces the request's own message.
    async fn edit(&self, message: &Outgoing) -> Result<MessageId, Undelivered>;
    /// Deletes the request's own message.
    async fn delete(&self) -> Result<(), Undelivered>;
    async fn follow_up(&self, message: &Outgoing, private: bool) -> Result<MessageId, Undelivered>;
    /// Whether a message with a file might take too long to be the first response.
    fn uploads_are_slow(&self) -> bool {
        false
    }

    /// Whether a message that was meant for everyone turned out to be shown to the asker alone.
    fn was_hidden(&self) -> bool {
        false
    }

    /// Fetches an upload, giving up past `limit` bytes.
    async fn download(&self, upload: &Upload, limit: usize) -> Result<Vec<u8>, Undelivered>;
}

/// The ways to speak in a channel unasked.
#[async_trait]
pub trait Chat: Send + Sync {
    /// Posts once, however often it is called with the same `nonce` within a few minutes.
    async fn post(
        &self,
        channel: ChannelId,
        message: &Outgoing,
        nonce: u64,
    ) -> Result<MessageId, Undelivered>;
    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Outgoing,
    ) -> Result<(), Undelivered>;
    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Undelivered>;

    /// Makes a public thread. A message has at most one, under its own id, so for one `on` a message this may be repeated.
    async fn open_thread(
        &self,
        channel: ChannelId,
        on: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, Undelivered>;

    /// A server's public threads in which nothing has been said.
    async fn empty_threads(&self, _: GuildId) -> Result<Vec<EmptyThread>, Undelivered> {
        Ok(Vec::new())
    }

    /// Gives a member a role, or takes it away.
    async fn set_role(
        &self,
        _: GuildId,
        _: UserId,
        _: RoleId,
        _held: bool,
    ) -> Result<(), Undelivered> {
        Err(Undelivered::Rejected("there are no roles here".into()))
    }

    /// Looks up who may do what in a server.
    async fn survey(&self, _: GuildId) -> Result<Box<dyn Survey>, Undelivered> {
        Ok(Box::new(NoPermissions))
    }

    /// Whether a request made now would have to wait its turn.
    fn is_congested(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct EmptyThread {
    pub id: ChannelId,
    pub parent: ChannelId,
    pub name: String,
    pub made: Millis,
}

/// A server's permissions, as they were when it was surveyed.
pub trait Survey: Send + Sync {
    /// Whether there is such a channel, or such a thread that has not been archived.
    fn has(&self, channel: ChannelId) -> bool;
    /// Whether it has that, and a member with these roles can see it.
    fn shows(&self, channel: ChannelId, user: UserId, roles: &[RoleId]) -> bool;
    /// Whether the bot has a permission in a channel, or without one in the server as a whole.
    fn allows(&self, channel: Option<ChannelId>, permission: Permission) -> bool;
    /// Why a role is not one to be won.
    fn fault_of(&self, role: RoleId) -> Option<RoleFault>;
}

/// For an adapter in which everyone may do everything, and that has no roles.
struct NoPermissions;

impl Survey for NoPermissions {
    fn has(&self, _: ChannelId) -> bool {
        true
    }

    fn shows(&self, _: ChannelId, _: UserId, _: &[RoleId]) -> bool {
        true
    }

    fn allows(&self, _: Option<ChannelId>, _: Permission) -> bool {
        true
    }

    fn fault_of(&self, _: RoleId) -> Option<RoleFault> {
        Some(RoleFault::Gone)
    }
}
