//! Work that no request waits for. Its errors and panics reach the log and `/healthz`, and end nothing else.
//!
//! A job is *failing* from an error until its next good round, and for a minute after a panic. Both locks are leaves.

use std::{
    collections::BTreeMap,
    fmt::Display,
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::{FutureExt, TryFutureExt, future::BoxFuture};
use parking_lot::Mutex;
use prometheus_client::{metrics::counter::Counter, registry::Registry};
use tokio::task::JoinSet;

const PANIC_MEMORY: Duration = Duration::from_secs(60);
const PAUSE_AFTER_PANIC: Duration = Duration::from_secs(1);

/// Begins one round of a job.
type Round = Box<dyn Fn() -> BoxFuture<'static, Result<(), String>> + Send>;

#[derive(Default)]
pub struct Background {
    panics: Counter,
    troubles: Mutex<BTreeMap<&'static str, Trouble>>,
    loops: Mutex<JoinSet<()>>,
}

#[derive(Default)]
struct Trouble {
    erring: bool,
    panicked: Option<Instant>,
}

impl Background {
    /// `None` if `work` panicked. The panic itself is logged where it happens.
    pub async fn contain<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let done = AssertUnwindSafe(work).catch_unwind().await;
        done.inspect_err(|_| self.count_panic()).ok()
    }

    pub fn count_panic(&self) {
        self.panics.inc();
    }

    /// Like [`Self::contain`], for a part of the job `name`.
    pub async fn watch<T>(&self, name: &'static str, work: impl Future<Output = T>) -> Option<T> {
        let done = self.contain(work).await;
        if done.is_none() {
            tracing::error!("a fault in kingme interrupted {name}");
            self.troubles.lock().entry(name).or_default().panicked = Some(Instant::now());
        }
        done
    }

    pub fn spawn(
        self: &Arc<Self>,
        name: &'static str,
        work: impl Future<Output = ()> + Send + 'static,
    ) {
        // Boxed, or the task would hold a copy of it for each layer.
        tokio::spawn(self.clone().once(name, work.boxed()));
    }

    async fn once(self: Arc<Self>, name: &'static str, work: BoxFuture<'static, ()>) {
        self.watch(name, work).await;
    }

    /// Runs `round` on `state` again and again until [`Self::stop`]. Each round does its own waiting.
    pub fn repeat<S, R, E>(
        self: &Arc<Self>,
        name: &'static str,
        state: &Arc<S>,
        round: fn(Arc<S>) -> R,
    ) where
        S: Send + Sync + 'static,
        R: Future<Output = Result<(), E>> + Send + 'static,
        E: Display + Send + 'static,
    {
        let state = state.clone();
        let round = move || round(state.clone()).map_err(|it| it.to_string()).boxed();
        let rounds = self.clone().for_ever(name, Box::new(round));
        self.loops.lock().spawn(rounds);
    }

    async fn for_ever(self: Arc<Self>, name: &'static str, round: Round) {
        loop {
            match self.watch(name, round()).await {
                Some(outcome) => self.note(name, outcome),
                None => tokio::time::sleep(PAUSE_AFTER_PANIC).await,
            }
        }
    }

    fn note(&self, name: &'static str, outcome: Result<(), String>) {
        let mut troubles = self.troubles.lock();
        let erred = std::mem::replace(
            &mut troubles.entry(name).or_default().erring,
            outcome.is_err(),
        );
        if let (Err(cause), false) = (outcome, erred) {
            tracing::error!("{name} failed, and will be tried again: {cause}");
        }
    }

    /// The names of the jobs that are failing.
    pub fn failing(&self) -> Vec<&'static str> {
        let recent = |at: Instant| at.elapsed() < PANIC_MEMORY;
        let troubles = self.troubles.lock();
        let failing = troubles
            .iter()
            .filter(|(_, trouble)| trouble.erring || trouble.panicked.is_some_and(recent));
        failing.map(|(name, _)| *name).collect()
    }

    pub fn stop(&self) {
        self.loops.lock().abort_all();
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        registry.register(
            "panics",
            "Faults in the program that were contained",
            self.panics.clone(),
        );
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::{mpsc, oneshot};

    use super::*;

    #[tokio::test]
    async fn a_loop_outlives_errors_and_panics_and_is_failing_meanwhile() {
        let (background, (rounds, mut begun)) =
            (Arc::<Background>::default(), mpsc::unbounded_channel());
        background.repeat("sweeping", &Arc::new(rounds), |rounds| async move {
            let (tell, outcome) = oneshot::channel::<Result<(), &str>>();
            rounds.send(tell).unwrap();
            outcome.await.expect("on purpose")
        });
        let mut round = begun.recv().await.unwrap();
        for (outcome, failing) in [
            (Some(Err("no")), 1),
            (Some(Ok(())), 0),
            (None, 1),
            (Some(Ok(())), 1),
        ] {
            match outcome {
                Some(outcome) => round.send(outcome).unwrap(),
                None => drop(round),
            }
            round = begun.recv().await.unwrap();
            assert_eq!(background.failing(), ["sweeping"][..failing]);
        }
        assert_eq!(background.panics.get(), 1);
    }
}
