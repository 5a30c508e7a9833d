//! Takes each request to its handler, and sees that it is answered in time whatever happens there.
//!
//! `allowances` is a leaf lock.

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use prometheus_client::{
    metrics::{
        counter::Counter,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use quick_cache::unsync::Cache;

use super::{
    COMMANDS, OTHER_BUTTONS, make_move,
    support::{Call, Handled, Handler, Parts, Play, Pressed, Quota, Slot, Speaker, options},
};
use crate::{
    chat::{
        Responder,
        port::{Input, Reply, Request},
    },
    live::Background,
    table::UserId,
    view::{Press, Problem},
};

/// Discord wants a response in 3 seconds. Whatever has none by now is deferred.
const PATIENCE: Duration = Duration::from_millis(2000);
/// A little over the 25 at once and 10 a second that everyone is promised, to allow for uneven arrival.
const BURST: f64 = 30.0;
const PER_SECOND: f64 = 12.0;
const PEOPLE_TRACKED: usize = 20_000;

pub struct Router {
    /// Those of [`COMMANDS`], in its order, and then those of the other buttons.
    handlers: Vec<Box<dyn Handler>>,
    play: Arc<Play>,
    speaker: Arc<Speaker>,
    background: Arc<Background>,
    door: Door,
    answer_seconds: Histogram,
    turned_away: Counter,
}

/// Bounds on what one person, or everybody together, can ask for.
struct Door {
    /// What each person has left to spend, and when that was worked out.
    allowances: Mutex<Cache<UserId, (f64, Instant)>>,
    in_flight: Quota,
    closed: AtomicBool,
}

impl Door {
    fn new() -> Self {
        Self {
            allowances: Mutex::new(Cache::new(PEOPLE_TRACKED)),
            in_flight: Quota::new(60, 4096),
            closed: AtomicBool::new(false),
        }
    }

    /// A place for one request, held until it has been answered.
    fn admit(&self, user: UserId, now: Instant) -> Result<Slot, Problem> {
        let mut allowances = self.allowances.lock();
        let (left, since) = allowances.get(&user).copied().unwrap_or((BURST, now));
        let left =
            BURST.min(left + now.saturating_duration_since(since).as_secs_f64() * PER_SECOND);
        if left < 1.0 {
            return Err(Problem::TooFast);
        } else if self.closed.load(Ordering::Relaxed) {
            return Err(Problem::ShuttingDown);
        }
        allowances.insert(user, (left - 1.0, now.max(since)));
        drop(allowances);
        self.in_flight.take(user)
    }
}

impl Router {
    pub fn new(parts: &Parts, speaker: Speaker, background: Arc<Background>) -> Self {
        let builds = COMMANDS
            .iter()
            .map(|command| &command.build)
            .chain(OTHER_BUTTONS);
        Self {
            handlers: builds.map(|build| build(parts)).collect(),
            play: parts.play.clone(),
            speaker: Arc::new(speaker),
            background,
            door: Door::new(),
            answer_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            turned_away: Counter::default(),
        }
    }

    /// Returns once the request has been answered.
    pub async fn handle(
        &self,
        Request {
            who,
            locale,
            moderator,
            manager,
            roles,
            place,
            mut input,
        }: Request,
        reply: Arc<dyn Reply>,
    ) {
        let (pressed, options) = match &mut input {
            Input::Press {
                message, private, ..
            } => (
                Some(Pressed {
                    message: *message,
                    private: *private,
                }),
                Vec::new(),
            ),
            Input::Command { options, .. } | Input::Autocomplete { options, .. } => {
                (None, std::mem::take(options))
            }
        };
        let (responder, speaker) = (
            Responder::new(reply, self.answer_seconds.clone()),
            self.speaker.clone(),
        );
        let mut call = Call {
            who,
            moderator,
            manager,
            roles,
            place,
            locale,
            language: locale,
            pressed,
            options,
            responder: responder.clone(),
            speaker,
        };
        let mut work = pin!(self.answer(&mut call, &input));
        if tokio::time::timeout(PATIENCE, &mut work).await.is_err() {
            let stall = async {
                match input {
                    Input::Press { .. } => responder.acknowledge().await,
                    Input::Autocomplete { .. } => responder.suggest(&[]).await,
                    // It may yet be a refusal, and those are private.
                    Input::Command { .. } => responder.defer(true).await,
                }
            };
            tokio::join!(stall, work);
        }
    }

    /// Turns away every further request.
    pub fn close(&self) {
        self.door.closed.store(true, Ordering::Relaxed);
    }

    pub fn is_idle(&self) -> bool {
        self.door.in_flight.is_idle()
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        registry.register(
            "answer_seconds",
            "Time from a request to its first response",
            self.answer_seconds.clone(),
        );
        registry.register(
            "requests_turned_away",
            "Requests refused as too many",
            self.turned_away.clone(),
        );
    }

    async fn answer(&self, call: &mut Call, input: &Input) {
        let is_known = call.recall_language();
        let (_slot, handled) = match self.door.admit(call.who.id, call.responder.received()) {
            Ok(slot) => (
                Some(slot),
                self.background
                    .contain(self.route(call, input, is_known))
                    .await
                    .unwrap_or(Err(Problem::Fault)),
            ),
            Err(problem) => (None, Err(problem)),
        };
        call.responder.speak(call.language);
        self.turned_away.inc_by(
            matches!(
                handled,
                Err(Problem::TooFast | Problem::Busy | Problem::ShuttingDown)
            )
            .into(),
        );
        match (handled, input) {
            (Ok(()), _) => call.responder.promises_kept().await,
            (Err(_), Input::Autocomplete { .. }) => call.responder.suggest(&[]).await,
            (Err(problem), _) => drop(call.whisper(problem.message(call.language)).await),
        }
    }

    /// `is_known` says that the caller's settings have been read before.
    async fn route(&self, call: &mut Call, input: &Input, is_known: bool) -> Handled {
        let press = match input {
            Input::Press { button, .. } => Press::read(button),
            _ => None,
        };
        // A move needs no read of its own, since the settings were read for the board that it answers.
        if !(is_known && make_move::is_move(input, press.as_ref())) {
            call.read_language().await;
        }
        call.responder.speak(call.language);
        match input {
            Input::Command { name, .. } => self.command(name)?.run(call).await,
            Input::Press { .. } => {
                self.press(call, &press.ok_or(Problem::UnknownButton)?)
                    .await
            }
            Input::Autocomplete { name, focused, .. } => {
                let typed = call
                    .options
                    .iter()
                    .find(|(name, _)| name == focused)
                    .and_then(|(_, value)| options::text(value));
                let suggestions = self
                    .command(name)?
                    .complete(call, typed.unwrap_or_default())
                    .await?;
                call.responder.suggest(&suggestions).await;
                Ok(())
            }
        }
    }

    fn command(&self, name: &str) -> Result<&dyn Handler, Problem> {
        let index = COMMANDS.iter().position(|command| command.name == name);
        Ok(&*self.handlers[index.ok_or(Problem::UnknownButton)?])
    }

    async fn press(&self, call: &Call, press: &Press) -> Handled {
        for handler in &self.handlers {
            match (handler.press(call, press).await, press) {
                (None, _) => {}
                (Some(Err(problem @ Problem::Refused(_))), Press::Table(id, _)) => {
                    return Box::pin(self.play.refuse_press(call, *id, problem)).await;
                }
                (Some(handled), _) => return handled,
            }
        }
        Err(Problem::UnknownButton)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::testing::*;

    #[test]
    fn twenty_five_at_once_and_ten_a_second_pass_while_a_flood_is_cut_short_for_its_sender_alone() {
        let (door, start) = (Door::new(), Instant::now());
        assert!((0..25).all(|_| door.admit(ANN, start).is_ok()));
        assert!((1..500).all(|tenth| {
            door.admit(ANN, start + Duration::from_millis(100 * tenth))
                .is_ok()
        }));
        assert_eq!(
            (0..100).filter(|_| door.admit(BOB, start).is_ok()).count(),
            BURST as usize
        );
        assert!(door.admit(CAT, start).is_ok());
    }
}
