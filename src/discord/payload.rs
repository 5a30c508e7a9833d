//! A message as Discord takes it.
//!
//! serenity has a builder for each route, and each treats attachments differently. One body serves them all here.

use serde::{Deserialize, Serialize};
use serenity::{
    all::{
        ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
        MessageFlags,
    },
    http::{Multipart, MultipartUpload, Request},
};

use crate::{
    chat::port::Outgoing,
    table::MessageId,
    view::{Button, File, Style},
};

/// Every part is always sent, so that an edit replaces the whole message.
#[derive(Serialize)]
pub struct Payload<'a> {
    content: &'a str,
    embeds: Vec<Embed<'a>>,
    components: Vec<CreateActionRow>,
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: CreateAllowedMentions,
    flags: MessageFlags,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
struct Embed<'a> {
    description: &'a str,
}

#[derive(Serialize)]
struct Attachment<'a> {
    /// The number of its part of the form.
    id: &'static str,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

/// All that we read of a message that Discord sends back.
#[derive(Deserialize)]
pub struct Posted {
    pub id: MessageId,
    flags: Option<MessageFlags>,
}

impl Posted {
    pub fn is_private(&self) -> bool {
        self.flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}

impl<'a> Payload<'a> {
    pub fn new(message: &'a Outgoing) -> Self {
        let mut pings: Vec<u64> = message.pings.iter().map(|user| user.0).collect();
        pings.retain(|&id| id != 0);
        pings.sort_unstable();
        pings.dedup();
        let row =
            |buttons: &Vec<Button>| CreateActionRow::Buttons(buttons.iter().map(button).collect());
        Self {
            content: &message.text,
            embeds: Vec::from_iter(
                message
                    .embed
                    .iter()
                    .map(|description| Embed { description }),
            ),
            components: message
                .rows
                .iter()
                .filter(|row| !row.is_empty())
                .map(row)
                .collect(),
            attachments: (message.attachment.iter())
                .map(|file| Attachment {
                    id: "0",
                    filename: &file.name,
                    description: file.alt.as_deref(),
                })
                .collect(),
            allowed_mentions: CreateAllowedMentions::new().users(pings),
            // The flag that hides previews of links would hide the embed too.
            flags: match message.embed {
                None => MessageFlags::SUPPRESS_EMBEDS,
                Some(_) => MessageFlags::empty(),
            },
            once: None,
        }
    }

    pub fn private(mut self, private: bool) -> Self {
        self.flags.set(MessageFlags::EPHEMERAL, private);
        self
    }

    /// Has Discord drop any repeat of this channel post.
    pub fn once(mut self, nonce: u64) -> Self {
        self.once = Some(Once {
            nonce: nonce.to_string(),
            enforce_nonce: true,
        });
        self
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Secondary => ButtonStyle::Secondary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
        Style::Link => return CreateButton::new_link(&button.id).label(&button.label),
    };
    CreateButton::new(&button.id)
        .label(&button.label)
        .style(style)
        .disabled(button.disabled)
}

/// A request's body, which each attempt copies.
pub struct Body<'a> {
    json: String,
    file: Option<&'a File>,
}

impl<'a> Body<'a> {
    pub fn new(json: &impl Serialize, file: Option<&'a File>) -> Self {
        let json = serde_json::to_string(json).expect("a body has only text keys");
        Self { json, file }
    }

    pub fn file_size(&self) -> Option<usize> {
        self.file.map(|file| file.bytes.len())
    }

    pub fn on<'r>(&self, request: Request<'r>) -> Request<'r> {
        let Some(file) = self.file else {
            return request.body(Some(self.json.clone().into_bytes()));
        };
        request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                file.bytes.clone(),
                &file.name,
            )]),
            fields: Vec::new(),
            payload_json: Some(self.json.clone()),
        }))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_plain_message_pings_nobody_shows_no_link_preview_and_clears_what_it_replaces() {
        let message = Outgoing::new("@everyone <@5> https://example.com");
        let sent = serde_json::to_value(Payload::new(&message)).unwrap();
        assert_eq!(
            sent["allowed_mentions"],
            json!({"parse": [], "users": [], "roles": []})
        );
        assert_eq!(sent["flags"], 4);
        assert_eq!(
            (&sent["attachments"], &sent["components"]),
            (&json!([]), &json!([]))
        );
    }

    #[test]
    fn a_person_named_twice_is_listed_once() {
        let message = Outgoing {
            pings: [5, 7, 5].map(crate::table::UserId).into(),
            ..Outgoing::new("<@5> <@7>")
        };
        let sent = serde_json::to_value(Payload::new(&message)).unwrap();
        assert_eq!(sent["allowed_mentions"]["users"], json!(["5", "7"]));
    }
}
