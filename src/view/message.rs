//! A message as a person sees it.

use super::{
    Language, Press,
    diagram::{self, Substitutes},
    markup::plain,
    scene::{Captions, Film, Scene, Subject},
};
use crate::table::{ChannelId, UserId};

/// The most characters in a picture's alt text.
pub const MAX_ALT: usize = 1024;
/// The most UTF-16 units in a message's text.
pub const MAX_TEXT: usize = 2000;
pub const MAX_EMBED: usize = 4096;
pub const MAX_ROWS: usize = 5;
pub const ROW_WIDTH: usize = 5;

/// A message. Its attachment is an [`Attachment`] as a view builds it, and a [`File`] once that is drawn.
#[derive(Clone, Debug)]
pub struct Message<A = Attachment> {
    /// Discord's markdown: `**bold**`, `` `code` ``, `### heading`, `-# small`, `- item`, `[text](url)`, `<@id>`,
    /// `<#channel>`, `<t:seconds:R>`, and a backslash before a mark that is only text.
    pub text: String,
    /// More text in a box of its own, of up to [`MAX_EMBED`] characters. Its mentions notify nobody.
    pub embed: Option<String>,
    pub rows: Vec<Vec<Button>>,
    pub attachment: Option<A>,
    /// The only people whom it may notify.
    pub pings: Vec<UserId>,
    /// For a study or a puzzle, the press that shows the same again, at which the touch board can open.
    pub reopens: Option<Box<Press>>,
}

#[derive(Clone, Debug)]
pub enum Attachment {
    Picture {
        scene: Box<Scene>,
        alt: String,
        instead: Substitutes,
    },
    Film {
        film: Box<Film>,
        alt: String,
        instead: Substitutes,
    },
    File(File),
}

#[derive(Clone, Debug)]
pub struct File {
    /// Ends in `.png`, `.gif` or `.pdn`.
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: Option<String>,
    pub instead: Substitutes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    /// Comes back with the press. For a [`Style::Link`], its address.
    pub id: String,
    pub style: Style,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
    Link,
}

/// One line of autocomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl<A> Message<A> {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            embed: None,
            rows: Vec::new(),
            attachment: None,
            pings: Vec::new(),
            reopens: None,
        }
    }
}

impl Message {
    /// Adds a row, unless it is empty.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        // Discord wants every id in a message to differ, even where two buttons do the same.
        let numbers = self.rows.len() * ROW_WIDTH..;
        let numbered = |(button, number): (Button, usize)| match button.style {
            Style::Link => button,
            _ => Button {
                id: format!("{}#{number}", button.id),
                ..button
            },
        };
        let row: Vec<Button> = buttons.into_iter().zip(numbers).map(numbered).collect();
        if !row.is_empty() {
            self.rows.push(row);
        }
        self
    }

    pub fn reopened_by(self, press: Press) -> Self {
        let reopens = Some(Box::new(press));
        Self { reopens, ..self }
    }

    /// Attaches a scene, with its captions and alt text in `language`.
    pub fn picture(self, language: Language, mut scene: Scene) -> Self {
        match &mut scene.subject {
            Subject::Checkers(_) | Subject::Results(_) => {}
            Subject::Chinese(scene) => scene.captions = Captions::of(language),
            Subject::Ratings(scene) => scene.captions = Captions::of(language),
        }
        let alt = scene.alt(language);
        let instead = diagram::substitutes(
            language,
            diagram::of(language, &scene)
                .into_iter()
                .chain([plain(&alt, MAX_ALT)]),
        );
        Self {
            attachment: Some(Attachment::Picture {
                scene: Box::new(scene),
                alt,
                instead,
            }),
            ..self
        }
    }
}

impl Message<File> {
    /// The same with text in place of its file: the best that fits.
    pub fn without_file(&self) -> Self {
        let substitutes = self.attachment.iter().flat_map(|file| &file.instead);
        let mut texts = substitutes.map(|instead| format!("{}\n{instead}", self.text));
        let text = texts.find(|text| text.encode_utf16().count() <= MAX_TEXT);
        Self {
            text: text.unwrap_or_else(|| self.text.clone()),
            embed: self.embed.clone(),
            rows: self.rows.clone(),
            attachment: None,
            pings: self.pings.clone(),
            reopens: self.reopens.clone(),
        }
    }
}

impl Button {
    pub fn new(label: impl Into<String>, press: &Press, style: Style) -> Self {
        Self {
            label: label.into(),
            id: press.to_string(),
            style,
            disabled: false,
        }
    }

    pub fn link(label: impl Into<String>, url: String) -> Self {
        Self {
            label: label.into(),
            id: url,
            style: Style::Link,
            disabled: false,
        }
    }

    /// Greys it out if `pointless`.
    pub fn unless(self, pointless: bool) -> Self {
        Self {
            disabled: pointless,
            ..self
        }
    }
}

/// What keeps the bot from posting in a channel by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The app is here only through a person's own install.
    NotInstalled,
    /// The bot is not a member of this server, though its commands may be there.
    NoBot(Invite),
    ViewChannel,
    /// The bot has not been let into this private thread.
    PrivateThread,
    /// The text of a voice channel needs this permission.
    Connect,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    /// Discord says that a permission is missing, but not which.
    SomePermission,
    /// The thread is archived or locked.
    ThreadClosed,
}

impl Obstacle {
    /// Whether no request for the channel can succeed, so that none is worth making.
    pub fn is_absence(self) -> bool {
        matches!(self, Self::NotInstalled | Self::NoBot(_))
    }
}

/// A permission that one of a server's settings needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreateThreads,
    SendInThreads,
    ManageRoles,
}

/// Why a role cannot be a champion's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleFault {
    Gone,
    /// It carries a permission throughout the server.
    Powerful,
    /// It has an overwrite in this channel.
    PowerfulIn(ChannelId),
    /// It is `@everyone`, or belongs to a bot or a subscription.
    NotGiven,
    /// It is not below the bot's highest role.
    TooHigh,
}

/// The link that adds the bot to a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invite {
    pub application: u64,
    pub permissions: u64,
}

impl Invite {
    const START: &str = "https://discord.com/oauth2/authorize?client_id=";

    /// The link that adds the commands to a person's account instead.
    pub fn for_account(self) -> String {
        let (start, application) = (Self::START, self.application);
        format!("{start}{application}&scope=applications.commands&integration_type=1")
    }
}

impl std::fmt::Display for Invite {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (start, application, permissions) = (Self::START, self.application, self.permissions);
        write!(
            f,
            "{start}{application}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}
