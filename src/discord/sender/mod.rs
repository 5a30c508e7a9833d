//! Sends serenity's requests, within the rate limits, and repeats those worth repeating.
//!
//! serenity's own limiter ignores a proxy, repeats only after a 429, and keeps a bucket for every interaction for ever.

mod failure;
mod limits;

use std::time::Duration;

pub use failure::{Failure, code};
pub use limits::Lane;
use parking_lot::Mutex;
use reqwest::{Client, RequestBuilder, StatusCode, redirect};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::http::Request;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout_at},
};
use tracing::{Dispatch, debug, dispatcher};

use self::limits::{Limits, Quota, seconds};
use super::metrics::{Metrics, Trouble};

/// How long a request is repeated for, unless it has a deadline of its own.
const PATIENCE: Duration = Duration::from_secs(30);
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(40);
/// Each takes a socket, and many systems allow a process 1,024 files.
const MOST_IN_FLIGHT: usize = 512;
/// Kept free of channel posts, which can wait, for answers to people, which cannot.
const RESERVED_FOR_ANSWERS: usize = 384;

pub struct Sender {
    client: Client,
    authorization: String,
    api_url: Option<String>,
    limits: Mutex<Limits>,
    answers: Semaphore,
    others: Semaphore,
    metrics: Metrics,
}

/// What came of a request and its repeats.
pub struct Sent {
    pub outcome: Result<Vec<u8>, Failure>,
    /// An attempt whose answer was lost may have taken effect.
    pub in_doubt: bool,
}

impl Sent {
    pub fn json<T: DeserializeOwned>(self) -> Result<T, Failure> {
        serde_json::from_slice(&self.outcome?).map_err(|_| Failure::Unreadable)
    }

    /// The outcome of a deletion, whose repeat finds nothing if the first attempt worked.
    pub fn deleted(self) -> Result<(), Failure> {
        match self.outcome {
            Err(failure) if !(self.in_doubt && failure.has_code(code::UNKNOWN_MESSAGE)) => {
                Err(failure)
            }
            _ => Ok(()),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

impl Sender {
    pub fn new(token: &str, api_url: Option<String>, metrics: Metrics) -> Result<Self, Failure> {
        let mut builder = Client::builder()
            .redirect(redirect::Policy::none())
            .timeout(ATTEMPT_TIMEOUT)
            .connect_timeout(ATTEMPT_TIMEOUT / 2)
            .pool_idle_timeout(Duration::from_secs(50))
            .pool_max_idle_per_host(MOST_IN_FLIGHT / 2);
        if api_url.is_some() {
            builder = builder.no_proxy();
        }
        Ok(Self {
            client: builder.build()?,
            authorization: format!("Bot {token}"),
            api_url,
            limits: Mutex::new(Limits::new(Instant::now())),
            answers: Semaphore::new(RESERVED_FOR_ANSWERS),
            others: Semaphore::new(MOST_IN_FLIGHT - RESERVED_FOR_ANSWERS),
            metrics,
        })
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn is_congested(&self) -> bool {
        self.limits.lock().is_congested(Instant::now())
    }

    pub async fn send<'a>(&self, lane: Lane, request: impl Fn() -> Request<'a> + Sync) -> Sent {
        self.send_until(Instant::now() + PATIENCE, lane, request)
            .await
    }

    /// Starts no repeat after `deadline`.
    pub async fn send_until<'a>(
        &self,
        deadline: Instant,
        lane: Lane,
        request: impl Fn() -> Request<'a> + Sync,
    ) -> Sent {
        let longest_pause = deadline.saturating_duration_since(Instant::now()) / 8;
        let (mut pause, mut in_doubt) = (FIRST_PAUSE, false);
        let outcome = loop {
            let failure = match self.attempt(deadline, lane, &request).await {
                Ok(body) => break Ok(body),
                Err(failure) => failure,
            };
            debug!("could not {}: {failure}", lane.name());
            let wait = match failure {
                Failure::RateLimited(wait) => wait.max(pause),
                Failure::Network(_) | Failure::Server(_) => {
                    in_doubt = true;
                    pause.mul_f64(0.5 + fastrand::f64() / 2.0)
                }
                _ => break Err(failure),
            };
            let again = Instant::now() + wait;
            if again >= deadline {
                break Err(failure);
            }
            sleep_until(again).await;
            pause = (pause * 2).min(longest_pause);
        };
        Sent { outcome, in_doubt }
    }

    async fn attempt<'a>(
        &self,
        deadline: Instant,
        lane: Lane,
        request: &(impl Fn() -> Request<'a> + Sync),
    ) -> Result<Vec<u8>, Failure> {
        self.await_turn(deadline, lane).await?;
        let sockets = if lane.is_interaction() {
            &self.answers
        } else {
            &self.others
        };
        let _socket = timeout_at(deadline, sockets.acquire())
            .await
            .map_err(|_| Failure::Backlog)?;
        self.metrics.requests.inc();
        let outcome = self.exchange(lane, self.build(request())?).await;
        if let Err(failure) = &outcome {
            self.metrics.count(match failure {
                Failure::Network(_) => Trouble::Network,
                Failure::Server(_) => Trouble::Server,
                Failure::RateLimited(_) => Trouble::RateLimited,
                _ => Trouble::Refused,
            });
        }
        outcome
    }

    async fn await_turn(&self, deadline: Instant, lane: Lane) -> Result<(), Failure> {
        loop {
            let turn = self.limits.lock().take_turn(lane, Instant::now(), deadline);
            match turn {
                limits::Turn::Now => return Ok(()),
                limits::Turn::At(slot) => {
                    sleep_until(slot).await;
                    return Ok(());
                }
                limits::Turn::AskAgain(then) => sleep_until(then).await,
                limits::Turn::TooLate => return Err(Failure::Backlog),
            }
        }
    }

    fn build(&self, request: Request<'_>) -> Result<RequestBuilder, Failure> {
        // serenity opens a span here that prints the whole request: the interaction's token, and the picture.
        dispatcher::with_default(&Dispatch::none(), || {
            request.build(&self.client, &self.authorization, self.api_url.as_deref())
        })
        .map_err(|_| Failure::Malformed)
    }

    async fn exchange(&self, lane: Lane, request: RequestBuilder) -> Result<Vec<u8>, Failure> {
        let response = request.send().await?;
        let (status, quota) = (response.status(), Quota::read(response.headers()));
        self.limits
            .lock()
            .observe(lane, status, &quota, Instant::now());
        let body = response.bytes().await;
        if status.is_success() {
            return Ok(body?.into());
        }
        let error: ErrorBody =
            serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = error
                .retry_after
                .and_then(seconds)
                .or(quota.retry_after)
                .unwrap_or(Duration::from_secs(1));
            self.limits
                .lock()
                .hold(lane, error.global || quota.global, Instant::now() + wait);
            Err(Failure::RateLimited(wait))
        } else if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT {
            Err(Failure::Server(status.as_u16()))
        } else {
            Err(Failure::Refused {
                status: status.as_u16(),
                code: error.code,
                message: error.message,
            })
        }
    }

    /// Fetches a file from Discord's store of attachments, which needs no token and has no rate limit.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        match self.download_once(url, limit).await {
            Err(Failure::Network(_) | Failure::Server(_)) => self.download_once(url, limit).await,
            outcome => outcome,
        }
    }

    async fn download_once(&self, url: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut response = self.client.get(url).send().await?;
        let status = response.status();
        if status.is_server_error() {
            return Err(Failure::Server(status.as_u16()));
        } else if !status.is_success() {
            let message = "the file is not there".into();
            return Err(Failure::Refused {
                status: status.as_u16(),
                code: 0,
                message,
            });
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            if bytes.len() + chunk.len() > limit {
                return Err(Failure::TooLarge(limit));
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}
