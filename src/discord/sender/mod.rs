//! Sends serenity's requests, within the rate limits, and repeats those worth repeating.
//!
//! serenity's own limiter ignores a proxy, repeats only after a 429, and keeps a bucket for every interaction for ever.
//!
//! Each attempt waits for the limiter's clearance, then for a socket, and holds only the socket while it is in flight.
//! The limiter is the one lock, and is never held across a wait.

mod failure;
mod limits;

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
pub use failure::{Failure, code};
pub use limits::Lane;
use parking_lot::Mutex;
use reqwest::{Client, RequestBuilder, StatusCode, header, redirect};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{constants::USER_AGENT, http::Request};
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout_at},
};
use tracing::{Dispatch, debug, dispatcher};

use self::limits::{Clearance, Quota, RateLimiter, seconds};
use super::{
    metrics::{Metrics, Trouble},
    uploads::Uploads,
};

/// How long a request is repeated for, unless it has a deadline of its own.
const PATIENCE: Duration = Duration::from_secs(30);
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
const FIRST_PAUSE: Duration = Duration::from_millis(20);
/// The pauses between attempts, each of which jitter may double.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(FIRST_PAUSE)
    .with_jitter();
/// Each takes a socket, and many systems allow a process 1,024 files.
const MOST_IN_FLIGHT: usize = 512;
/// Kept free of channel posts, which can wait, for answers to people, which cannot.
const RESERVED_FOR_ANSWERS: usize = 384;

/// Makes the request anew for each attempt.
type Template<'t, 'r> = dyn Fn() -> Request<'r> + Sync + 't;

pub struct Sender {
    client: Client,
    authorization: String,
    api_url: Option<String>,
    limiter: Mutex<RateLimiter>,
    answers: Semaphore,
    others: Semaphore,
    metrics: Metrics,
    uploads: Uploads,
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
    errors: serde_json::Value,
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
            limiter: Mutex::new(RateLimiter::new(Instant::now())),
            answers: Semaphore::new(RESERVED_FOR_ANSWERS),
            others: Semaphore::new(MOST_IN_FLIGHT - RESERVED_FOR_ANSWERS),
            metrics,
            uploads: Uploads::default(),
        })
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn uploads(&self) -> &Uploads {
        &self.uploads
    }

    pub fn is_congested(&self) -> bool {
        self.limiter.lock().is_congested(Instant::now())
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
        self.persist(deadline, lane, &request).await
    }

    async fn persist(&self, deadline: Instant, lane: Lane, request: &Template<'_, '_>) -> Sent {
        let longest_pause = deadline.saturating_duration_since(Instant::now()) / 16;
        let mut in_doubt = false;
        let outcome = (|| self.attempt(deadline, lane, request))
            .retry(
                PAUSES
                    .with_max_delay(longest_pause.max(FIRST_PAUSE))
                    .without_max_times(),
            )
            .when(|failure| {
                debug!("could not {}: {failure}", lane.name());
                in_doubt |= failure.leaves_doubt();
                failure.leaves_doubt() || matches!(failure, Failure::RateLimited(_))
            })
            .adjust(|failure, pause| {
                let wait = match failure {
                    Failure::RateLimited(asked) => pause?.max(*asked),
                    _ => pause?,
                };
                (Instant::now() + wait < deadline).then_some(wait)
            })
            .await;
        Sent { outcome, in_doubt }
    }

    async fn attempt(
        &self,
        deadline: Instant,
        lane: Lane,
        request: &Template<'_, '_>,
    ) -> Result<Vec<u8>, Failure> {
        self.await_clearance(deadline, lane).await?;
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

    async fn await_clearance(&self, deadline: Instant, lane: Lane) -> Result<(), Failure> {
        loop {
            let clearance = self.limiter.lock().clear(lane, Instant::now(), deadline);
            match clearance {
                Clearance::Now => return Ok(()),
                Clearance::At(slot) => {
                    sleep_until(slot).await;
                    return Ok(());
                }
                Clearance::AskAgain(then) => sleep_until(then).await,
                Clearance::TooLate => return Err(Failure::Backlog),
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
        self.limiter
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
            self.limiter
                .lock()
                .hold(lane, error.global || quota.global, Instant::now() + wait);
            Err(Failure::RateLimited(wait))
        } else if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT {
            Err(Failure::Server(status.as_u16()))
        } else {
            Err(Failure::Refused {
                status: status.as_u16(),
                code: error.code,
                message: failure::with_paths(error.message, &error.errors),
            })
        }
    }

    /// Fetches a file from Discord's store of attachments, which needs no token and has no rate limit.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        (|| self.download_once(url, limit))
            .retry(PAUSES.with_max_times(1))
            .when(Failure::leaves_doubt)
            .await
    }

    async fn download_once(&self, url: &str, limit: usize) -> Result<Vec<u8>, Failure> {
        let request = self.client.get(url).header(header::USER_AGENT, USER_AGENT);
        let mut response = request.send().await?;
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
