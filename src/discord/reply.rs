//! Answering one interaction.
//!
//! Its token is live until it expires or Discord disowns it; from then on an edit or a follow-up fails without a request.
//! There is no lock: the caller keeps its answers in order.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::{
    all::{ApplicationId, InteractionId, MessageFlags},
    http::{LightMethod, Request, Route},
};
use tokio::time::Instant;

use super::{
    payload::{Body, Payload, Posted},
    sender::{Failure, Lane, Sender, Sent, code},
};
use crate::{
    chat::port::{Outgoing, Reply, Undelivered, Upload},
    table::{ChannelId, MessageId},
    view::{File, Suggestion},
};

/// Discord allows 3 s and 15 minutes, of which the journeys take some.
const FIRST_RESPONSE: Duration = Duration::from_millis(2700);
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 20);

/// The types of first response.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;

/// What names an interaction. It has no `Debug`, since it holds a token.
pub struct Ticket {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub channel: ChannelId,
}

pub struct InteractionReply {
    sender: Arc<Sender>,
    ticket: Ticket,
    received: Instant,
    /// Discord has disowned the token, and penalises its further use.
    dead: AtomicBool,
    /// Discord has made private something that was meant for everyone.
    hidden: AtomicBool,
}

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Deserialize)]
struct CallbackResponse {
    interaction: Option<Outcome>,
    resource: Option<Resource>,
}

#[derive(Deserialize)]
struct Outcome {
    response_message_ephemeral: Option<bool>,
}

#[derive(Deserialize)]
struct Resource {
    message: Option<Posted>,
}

fn callback(r#type: u8, data: Option<impl Serialize>, file: Option<&File>) -> Body<'_> {
    Body::new(&Callback { r#type, data }, file)
}

impl InteractionReply {
    pub fn new(sender: Arc<Sender>, ticket: Ticket) -> Self {
        Self {
            sender,
            ticket,
            received: Instant::now(),
            dead: AtomicBool::new(false),
            hidden: AtomicBool::new(false),
        }
    }

    async fn call_back(&self, body: &Body<'_>, with_response: bool) -> Sent {
        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        let request = || {
            let params = with_response.then(|| vec![("with_response", "true".to_owned())]);
            body.on(Request::new(route, LightMethod::Post).params(params))
        };
        let sent = self
            .sender
            .send_until(self.received + FIRST_RESPONSE, Lane::Callback, request);
        let mut sent = self.sender.uploads().timed(body.file_size(), sent).await;
        // Discord refuses the repeat of an answer that it has taken.
        if sent.in_doubt
            && sent
                .outcome
                .as_ref()
                .is_err_and(|failure| failure.has_code(code::ALREADY_ACKNOWLEDGED))
        {
            sent.outcome = Ok(Vec::new());
        }
        self.note(&sent, |_| true);
        sent
    }

    async fn respond(&self, body: Body<'_>) -> Result<(), Undelivered> {
        self.call_back(&body, false).await.outcome?;
        Ok(())
    }

    /// Reads the answer to a first response that made a message, and gives that message's id.
    fn read(&self, sent: Sent, private: bool) -> Result<MessageId, Failure> {
        let CallbackResponse {
            interaction,
            resource,
        } = sent.json()?;
        let hidden =
            interaction.is_some_and(|outcome| outcome.response_message_ephemeral == Some(true));
        self.hidden.fetch_or(hidden && !private, Relaxed);
        Ok(self.posted(
            resource
                .and_then(|resource| resource.message)
                .ok_or(Failure::Unreadable)?,
            private,
        ))
    }

    fn posted(&self, message: Posted, private: bool) -> MessageId {
        self.hidden
            .fetch_or(message.is_private() && !private, Relaxed);
        message.id
    }

    fn check_token(&self) -> Result<(), Undelivered> {
        let expired = self.dead.load(Relaxed) || self.received.elapsed() > TOKEN_LIFE;
        if expired {
            Err(Undelivered::Expired)
        } else {
            Ok(())
        }
    }

    async fn webhook(
        &self,
        lane: Lane,
        route: Route<'_>,
        method: LightMethod,
        body: Option<&Body<'_>>,
    ) -> Sent {
        let request = || {
            body.into_iter()
                .fold(Request::new(route, method), |request, body| {
                    body.on(request)
                })
        };
        let sent = self
            .sender
            .uploads()
            .timed(
                body.and_then(Body::file_size),
                self.sender.send(lane, request),
            )
            .await;
        // A message that has been deleted, or a token that has run out, is routine by now.
        self.note(&sent, |cause| cause.is_refusal());
        sent
    }

    async fn original(&self, method: LightMethod, body: Option<&Body<'_>>) -> Sent {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.ticket.application,
            token: &self.ticket.token,
        };
        self.webhook(Lane::Original(self.ticket.id.get()), route, method, body)
            .await
    }

    async fn original_id(&self, private: bool) -> Result<MessageId, Undelivered> {
        self.check_token()?;
        Ok(self.posted(self.original(LightMethod::Get, None).await.json()?, private))
    }

    /// Notes a dead token, and logs a refusal that `matters`.
    fn note(&self, sent: &Sent, matters: fn(Undelivered) -> bool) {
        use code::{INVALID_WEBHOOK_TOKEN, UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK, UPLOADS_LIMITED};
        let Err(failure @ Failure::Refused { code, .. }) = &sent.outcome else {
            return;
        };
        if [INVALID_WEBHOOK_TOKEN, UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK].contains(code) {
            self.dead.store(true, Relaxed);
        }
        // `Uploads` logs that one, once for each channel.
        if *code != UPLOADS_LIMITED && matters(failure.clone().into()) {
            tracing::warn!("an answer was refused: {failure}");
        }
    }
}

#[async_trait]
impl Reply for InteractionReply {
    async fn send(
        &self,
        message: &Outgoing,
        private: bool,
    ) -> Result<Option<MessageId>, Undelivered> {
        let sent = self
            .sender
            .uploads()
            .send(self.ticket.channel, message, |message| async move {
                let body = callback(
                    MESSAGE,
                    Some(Payload::new(&message).private(private)),
                    message.attachment.as_ref(),
                );
                self.call_back(&body, true).await
            });
        let sent = sent.await;
        let in_doubt = sent.in_doubt;
        match self.read(sent, private) {
            Ok(id) => Ok(Some(id)),
            // It was taken, but the answer that had its id was lost.
            Err(Failure::Unreadable) => Ok(self.original_id(private).await.ok()),
            // The time ran out. If it was taken all the same, the service must not post it again.
            Err(failure) if in_doubt => self
                .original_id(private)
                .await
                .map(Some)
                .map_err(|_| failure.into()),
            Err(failure) => Err(failure.into()),
        }
    }

    async fn update(&self, message: &Outgoing) -> Result<(), Undelivered> {
        let sent = self
            .sender
            .uploads()
            .send(self.ticket.channel, message, |message| async move {
                self.call_back(
                    &callback(
                        UPDATE,
                        Some(Payload::new(&message)),
                        message.attachment.as_ref(),
                    ),
                    false,
                )
                .await
            });
        sent.await.outcome?;
        Ok(())
    }

    async fn defer(&self, private: bool) -> Result<(), Undelivered> {
        let data = private.then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        let sent = self
            .call_back(&callback(DEFERRED_MESSAGE, data, None), !private)
            .await;
        match self.read(sent, private) {
            // The placeholder's id is not needed.
            Ok(_) | Err(Failure::Unreadable) => Ok(()),
            Err(failure) => Err(failure.into()),
        }
    }

    async fn acknowledge(&self) -> Result<(), Undelivered> {
        self.respond(callback(DEFERRED_UPDATE, None::<()>, None))
            .await
    }

    async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), Undelivered> {
        let choice = |suggestion: &Suggestion| json!({ "name": suggestion.label, "value": suggestion.value });
        let choices: Vec<_> = suggestions.iter().map(choice).collect();
        self.respond(callback(
            SUGGESTIONS,
            Some(json!({ "choices": choices })),
            None,
        ))
        .await
    }

    async fn edit(&self, message: &Outgoing) -> Result<MessageId, Undelivered> {
        self.check_token()?;
        let sent = self
            .sender
            .uploads()
            .send(self.ticket.channel, message, |message| async move {
                let body = Body::new(&Payload::new(&message), message.attachment.as_ref());
                self.original(LightMethod::Patch, Some(&body)).await
            });
        Ok(sent.await.json::<Posted>()?.id)
    }

    async fn delete(&self) -> Result<(), Undelivered> {
        self.check_token()?;
        Ok(self.original(LightMethod::Delete, None).await.deleted()?)
    }

    async fn follow_up(&self, message: &Outgoing, private: bool) -> Result<MessageId, Undelivered> {
        self.check_token()?;
        let route = Route::WebhookFollowupMessages {
            application_id: self.ticket.application,
            token: &self.ticket.token,
        };
        let sent = self
            .sender
            .uploads()
            .send(self.ticket.channel, message, |message| async move {
                let body = Body::new(
                    &Payload::new(&message).private(private),
                    message.attachment.as_ref(),
                );
                self.webhook(
                    Lane::FollowUp(self.ticket.id.get()),
                    route,
                    LightMethod::Post,
                    Some(&body),
                )
                .await
            });
        Ok(self.posted(sent.await.json()?, private))
    }

    fn uploads_are_slow(&self) -> bool {
        self.sender.uploads().are_slow()
    }

    fn was_hidden(&self) -> bool {
        self.hidden.load(Relaxed)
    }

    async fn download(&self, upload: &Upload, limit: usize) -> Result<Vec<u8>, Undelivered> {
        if upload.size > limit as u64 {
            return Err(Failure::TooLarge(limit).into());
        }
        let download = self.sender.download(&upload.source, limit).await;
        download.map_err(|failure| Undelivered::Failed(failure.to_string()))
    }
}
