//! Answers one request in whatever way is still open, so that nothing else need know whether it was deferred.
//!
//! A request is *fresh*, perhaps *deferred*, and then *answered*. `phase` is held across each call to Discord, to keep
//! that order, and no other lock is held with it.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use prometheus_client::metrics::histogram::Histogram;
use tokio::sync::{Mutex, watch};

use super::port::{Outgoing, Reply, Undelivered, Upload};
use crate::{
    table::MessageId,
    view::{Language, Suggestion, notice},
};

/// An interaction's token lasts 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

pub struct Responder {
    reply: Arc<dyn Reply>,
    /// For an apology. It is English until [`Self::speak`].
    language: OnceLock<Language>,
    received: Instant,
    phase: Mutex<Phase>,
    /// Each receiver is a [`Promise`].
    promises: watch::Sender<()>,
    answer_seconds: Histogram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Fresh,
    /// A placeholder stands.
    Deferred {
        private: bool,
    },
    Answered,
}

/// A message that has been sent.
pub struct Placed {
    pub id: Option<MessageId>,
    /// Whether the request's token can edit and delete it.
    pub own: bool,
}

/// Held by whoever will answer the request later.
pub struct Promise {
    _receiver: watch::Receiver<()>,
}

impl Responder {
    pub fn new(reply: Arc<dyn Reply>, answer_seconds: Histogram) -> Arc<Self> {
        let (phase, promises) = (Mutex::new(Phase::Fresh), watch::Sender::new(()));
        Arc::new(Self {
            reply,
            language: OnceLock::new(),
            received: Instant::now(),
            phase,
            promises,
            answer_seconds,
        })
    }

    /// Takes the asker's language, once that is known.
    pub fn speak(&self, language: Language) {
        self.language.get_or_init(|| language);
    }

    pub fn promise(&self) -> Promise {
        Promise {
            _receiver: self.promises.subscribe(),
        }
    }

    pub async fn promises_kept(&self) {
        self.promises.closed().await;
    }

    pub fn received(&self) -> Instant {
        self.received
    }

    /// Whether its token still works.
    pub fn is_usable(&self) -> bool {
        self.received.elapsed() < TOKEN_LIFE
    }

    /// Replaces the request's own message.
    pub async fn edit(&self, message: &Outgoing) -> Result<MessageId, Undelivered> {
        self.reply.edit(message).await
    }

    /// Deletes the request's own message.
    pub async fn delete(&self) -> Result<(), Undelivered> {
        self.reply.delete().await
    }

    pub async fn download(&self, upload: &Upload, limit: usize) -> Result<Vec<u8>, Undelivered> {
        self.reply.download(upload, limit).await
    }

    /// Whether a message that was meant for everyone was shown to the asker alone.
    pub fn was_hidden(&self) -> bool {
        self.reply.was_hidden()
    }

    /// Answers with a new message.
    pub async fn send(&self, message: &Outgoing, private: bool) -> Result<Placed, Undelivered> {
        if self.is_slow(message) {
            self.defer(private).await;
        }
        self.unless_refused(self.place(message, private).await)
            .await
    }

    /// Replaces the pressed message.
    pub async fn update(&self, message: &Outgoing) -> Result<(), Undelivered> {
        if self.is_slow(message) {
            self.acknowledge().await;
        }
        match self.replace(message).await {
            // The caller may post a new one.
            gone @ Err(Undelivered::MessageGone) => gone,
            outcome => self.unless_refused(outcome).await,
        }
    }

    fn is_slow(&self, message: &Outgoing) -> bool {
        message.attachment.is_some() && self.reply.uploads_are_slow()
    }

    /// Tells the asker of a refusal, which would otherwise leave them with silence. The adapter logs it.
    async fn unless_refused<T>(&self, outcome: Result<T, Undelivered>) -> Result<T, Undelivered> {
        if let Err(cause) = &outcome
            && !cause.may_pass()
            && *cause != Undelivered::Expired
        {
            let language = self.language.get().copied().unwrap_or_default();
            let _undelivered = self.place(&notice::answer_refused(language), true).await;
        }
        outcome
    }

    async fn place(&self, message: &Outgoing, private: bool) -> Result<Placed, Undelivered> {
        let mut phase = self.phase.lock().await;
        let placed = match *phase {
            Phase::Fresh => Placed {
                id: self.timed(self.reply.send(message, private)).await?,
                own: true,
            },
            Phase::Deferred { private: deferred } if deferred == private => Placed {
                id: Some(self.reply.edit(message).await?),
                own: true,
            },
            Phase::Deferred { .. } => {
                // Who sees a placeholder is fixed, and a first follow-up would fill it in.
                self.reply.edit(&notice::placeholder()).await?;
                let id = self.reply.follow_up(message, private).await?;
                let _left_behind = self.reply.delete().await;
                Placed {
                    id: Some(id),
                    own: false,
                }
            }
            Phase::Answered => Placed {
                id: Some(self.reply.follow_up(message, private).await?),
                own: false,
            },
        };
        *phase = Phase::Answered;
        Ok(placed)
    }

    async fn replace(&self, message: &Outgoing) -> Result<(), Undelivered> {
        let mut phase = self.phase.lock().await;
        match *phase {
            Phase::Fresh => self.timed(self.reply.update(message)).await?,
            _ => drop(self.reply.edit(message).await?),
        }
        *phase = Phase::Answered;
        Ok(())
    }

    /// Puts up a placeholder for `send` to fill in, unless the request has had a response.
    pub async fn defer(&self, private: bool) {
        let mut phase = self.phase.lock().await;
        if *phase == Phase::Fresh && self.timed(self.reply.defer(private)).await.is_ok() {
            *phase = Phase::Deferred { private };
        }
    }

    /// Tells Discord that a press was heard, unless it has had a response.
    pub async fn acknowledge(&self) {
        let mut phase = self.phase.lock().await;
        if *phase == Phase::Fresh && self.timed(self.reply.acknowledge()).await.is_ok() {
            *phase = Phase::Answered;
        }
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) {
        let mut phase = self.phase.lock().await;
        if std::mem::replace(&mut *phase, Phase::Answered) == Phase::Fresh {
            let sent = self.timed(self.reply.suggest(suggestions)).await;
            if sent.is_err_and(|cause| cause.is_refusal()) {
                let _typed_on = self.reply.suggest(&[]).await;
            }
        }
    }

    async fn timed<T>(
        &self,
        first: impl Future<Output = Result<T, Undelivered>>,
    ) -> Result<T, Undelivered> {
        first.await.inspect(|_| {
            self.answer_seconds
                .observe(self.received.elapsed().as_secs_f64())
        })
    }
}
