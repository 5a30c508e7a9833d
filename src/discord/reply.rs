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
    table::MessageId,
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
}

pub struct InteractionReply {
    sender: Arc<Sender>,
    ticket: Ticket,
    received: Instant,
    /// Discord has disowned the token, and penalises its further use.
    dead: AtomicBool,
}

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Deserialize)]
struct CallbackResponse {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Posted,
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
        let mut sent = self
            .sender
            .send_until(self.received + FIRST_RESPONSE, Lane::Callback, request)
            .await;
        // Discord refuses the repeat of an answer that it has taken.
        if sent.in_doubt
            && sent
                .outcome
                .as_ref()
                .is_err_and(|failure| failure.has_code(code::ALREADY_ACKNOWLEDGED))
        {
            sent.outcome = Ok(Vec::new());
        }
        self.note(&sent);
        sent
    }

    async fn respond(&self, body: Body<'_>) -> Result<(), Undelivered> {
        self.call_back(&body, false).await.outcome?;
        Ok(())
    }

    async fn webhook<'a>(
        &self,
        lane: Lane,
        request: impl Fn() -> Request<'a> + Sync,
    ) -> Result<Sent, Undelivered> {
        if self.dead.load(Relaxed) || self.received.elapsed() > TOKEN_LIFE {
            return Err(Undelivered::Expired);
        }
        let sent = self.sender.send(lane, request).await;
        self.note(&sent);
        Ok(sent)
    }

    async fn original(
        &self,
        method: LightMethod,
        body: Option<&Body<'_>>,
    ) -> Result<Sent, Undelivered> {
        let (application_id, token) = (self.ticket.application, self.ticket.token.as_str());
        let request = || {
            let request = Request::new(
                Route::WebhookOriginalInteractionResponse {
                    application_id,
                    token,
                },
                method,
            );
            body.into_iter()
                .fold(request, |request, body| body.on(request))
        };
        self.webhook(Lane::Original(self.ticket.id.get()), request)
            .await
    }

    async fn original_id(&self) -> Result<MessageId, Undelivered> {
        Ok(self
            .original(LightMethod::Get, None)
            .await?
            .json::<Posted>()?
            .id)
    }

    fn note(&self, sent: &Sent) {
        use code::{INVALID_WEBHOOK_TOKEN, UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK};
        if let Err(Failure::Refused {
            code: INVALID_WEBHOOK_TOKEN | UNKNOWN_INTERACTION | UNKNOWN_WEBHOOK,
            ..
        }) = sent.outcome
        {
            self.dead.store(true, Relaxed);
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
        let body = callback(
            MESSAGE,
            Some(Payload::new(message).private(private)),
            message.attachment.as_ref(),
        );
        let sent = self.call_back(&body, true).await;
        let in_doubt = sent.in_doubt;
        match sent.json::<CallbackResponse>() {
            Ok(response) => Ok(Some(response.resource.message.id)),
            // It was taken, but the answer that had its id was lost.
            Err(Failure::Unreadable) => Ok(self.original_id().await.ok()),
            // The time ran out. If it was taken all the same, the service must not post it again.
            Err(failure) if in_doubt => self
                .original_id()
                .await
                .map(Some)
                .map_err(|_| failure.into()),
            Err(failure) => Err(failure.into()),
        }
    }

    async fn update(&self, message: &Outgoing) -> Result<(), Undelivered> {
        self.respond(callback(
            UPDATE,
            Some(Payload::new(message)),
            message.attachment.as_ref(),
        ))
        .await
    }

    async fn defer(&self, private: bool) -> Result<(), Undelivered> {
        let data = private.then(|| json!({ "flags": MessageFlags::EPHEMERAL }));
        self.respond(callback(DEFERRED_MESSAGE, data, None)).await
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
        let body = Body::new(&Payload::new(message), message.attachment.as_ref());
        Ok(self
            .original(LightMethod::Patch, Some(&body))
            .await?
            .json::<Posted>()?
            .id)
    }

    async fn delete(&self) -> Result<(), Undelivered> {
        Ok(self.original(LightMethod::Delete, None).await?.deleted()?)
    }

    async fn follow_up(&self, message: &Outgoing, private: bool) -> Result<MessageId, Undelivered> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.ticket.application,
            token: &self.ticket.token,
        };
        let body = Body::new(
            &Payload::new(message).private(private),
            message.attachment.as_ref(),
        );
        let request = || body.on(Request::new(route, LightMethod::Post));
        Ok(self
            .webhook(Lane::FollowUp(self.ticket.id.get()), request)
            .await?
            .json::<Posted>()?
            .id)
    }

    async fn download(&self, upload: &Upload, limit: usize) -> Result<Vec<u8>, Undelivered> {
        if upload.size > limit as u64 {
            return Err(Failure::TooLarge(limit).into());
        }
        let download = self.sender.download(&upload.source, limit).await;
        download.map_err(|failure| Undelivered::Failed(failure.to_string()))
    }
}
