//! The threads that bots think on. Under load a search gets less time, so that the queue stays short.
//!
//! A task is *queued*, then *running* on one thread until it returns. `state` is a leaf lock, never held while one runs.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use parking_lot::{Condvar, Mutex};
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use crate::engine::{Bots, Limits, checkers::Endgames};

/// However great the load, a search gets this long.
const LEAST_TIME: Duration = Duration::from_millis(2);

/// Runs `work` on a new thread, which gives way to the others by `niceness`.
pub fn spawn(name: &str, niceness: i32, work: impl FnOnce() + Send + 'static) {
    let started = thread::Builder::new().name(name.to_owned()).spawn(move || {
        // Only on Linux does this apply to one thread and not to the whole process.
        #[cfg(target_os = "linux")]
        let _not_allowed = rustix::process::nice(niceness);
        #[cfg(not(target_os = "linux"))]
        let _ = niceness;
        work();
    });
    if let Err(error) = started {
        tracing::error!("cannot start a thread for {name}: {error}");
    }
}

/// The terms on which a piece of work runs.
#[derive(Clone, Debug, Default)]
pub struct Task {
    /// How long it would like; zero for work that keeps its own time.
    pub wanted: Duration,
    /// Stops as soon as anything else needs its thread.
    pub yields: bool,
    pub stop: Arc<AtomicBool>,
}

impl Task {
    pub fn lasting(wanted: Duration) -> Self {
        Self {
            wanted,
            ..Self::default()
        }
    }
}

type Work = Box<dyn FnOnce(&mut Bots, Limits) + Send>;

pub struct Pool {
    shared: Arc<Shared>,
}

struct Shared {
    state: Mutex<State>,
    arrived: Condvar,
    queued: Gauge,
}

struct State {
    queue: VecDeque<(Task, Instant, Work)>,
    /// What each thread is doing, and since when.
    running: Vec<Option<(Task, Instant)>>,
    closed: bool,
}

impl State {
    /// The part of `wanted` that leaves enough for those who wait.
    fn share(&self, wanted: Duration) -> Duration {
        wanted.mul_f64(self.running.len() as f64 / (self.running.len() + self.backlog()) as f64)
    }

    /// The tasks that no idle thread is about to take.
    fn backlog(&self) -> usize {
        self.queue
            .len()
            .saturating_sub(self.running.iter().filter(|slot| slot.is_none()).count())
    }
}

impl Pool {
    pub fn start(name: &str, threads: usize, niceness: i32, endgames: &Arc<Endgames>) -> Self {
        let state = State {
            queue: VecDeque::new(),
            running: vec![None; threads],
            closed: false,
        };
        let shared = Arc::new(Shared {
            state: Mutex::new(state),
            arrived: Condvar::new(),
            queued: Gauge::default(),
        });
        for slot in 0..threads {
            let (shared, endgames) = (shared.clone(), endgames.clone());
            spawn(name, niceness, move || shared.serve(slot, &endgames));
        }
        Self { shared }
    }

    /// Queues `work` at once. The result is `None` if it panicked.
    pub fn run<T, W>(&self, task: Task, work: W) -> impl Future<Output = Option<T>> + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce(&mut Bots, Limits) -> T + Send + 'static,
    {
        let (sender, result) = oneshot::channel();
        self.queue(
            task,
            Box::new(move |bots, limits| drop(sender.send(work(bots, limits)))),
        );
        async { result.await.ok() }
    }

    /// Adds to the queue, and asks the running tasks to make room.
    fn queue(&self, task: Task, work: Work) {
        let mut state = self.shared.state.lock();
        state.queue.push_back((task, Instant::now(), work));
        self.shared.queued.inc();
        for (task, since) in state
            .running
            .iter()
            .flatten()
            .filter(|_| state.backlog() > 0)
        {
            let (stop, until) = (task.stop.clone(), *since + state.share(task.wanted));
            if task.yields {
                stop.store(true, Ordering::Relaxed);
            } else if !task.wanted.is_zero() {
                tokio::spawn(async move {
                    tokio::time::sleep_until(until.into()).await;
                    stop.store(true, Ordering::Relaxed);
                });
            }
        }
        self.shared.arrived.notify_one();
    }

    /// Cuts every running task short.
    pub fn hurry(&self) {
        for (task, _) in self.shared.state.lock().running.iter().flatten() {
            task.stop.store(true, Ordering::Relaxed);
        }
    }

    pub fn queued(&self) -> Gauge {
        self.shared.queued.clone()
    }

    pub fn backlog(&self) -> usize {
        self.shared.state.lock().backlog()
    }

    pub fn has_idle_thread(&self) -> bool {
        let state = self.shared.state.lock();
        state.running.iter().filter(|slot| slot.is_none()).count() > state.queue.len()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.state.lock().closed = true;
        self.shared.arrived.notify_all();
    }
}

impl Shared {
    fn serve(&self, slot: usize, endgames: &Arc<Endgames>) {
        let mut bots = Bots::new(endgames.clone());
        while let Some((limits, work)) = self.next(slot) {
            if catch_unwind(AssertUnwindSafe(|| work(&mut bots, limits))).is_err() {
                bots = Bots::new(endgames.clone());
            }
        }
    }

    fn next(&self, slot: usize) -> Option<(Limits, Work)> {
        let mut state = self.state.lock();
        state.running[slot] = None;
        self.arrived
            .wait_while(&mut state, |state| state.queue.is_empty() && !state.closed);
        let (task, queued, work) = state.queue.pop_front()?;
        self.queued.dec();
        state.running[slot] = Some((task.clone(), Instant::now()));
        // Time in the queue comes off its share, but not so much that a hint or a strong bot becomes a guess.
        let share = state.share(task.wanted);
        let time = task
            .wanted
            .saturating_sub(queued.elapsed())
            .clamp(share / 3, share)
            .max(LEAST_TIME);
        Some((
            Limits {
                stop: task.stop,
                ..Limits::time(time)
            },
            work,
        ))
    }
}

#[cfg(test)]
mod tests {
    use std::{path::Path, sync::mpsc};

    use super::*;

    fn pool() -> Pool {
        Pool::start("test", 1, 0, &Endgames::new(Path::new("unused")))
    }

    #[tokio::test]
    async fn a_panic_loses_only_its_own_result() {
        let pool = pool();
        assert_eq!(
            pool.run(Task::default(), |_, _| -> u8 { panic!("on purpose") })
                .await,
            None
        );
        assert_eq!(pool.run(Task::default(), |_, _| 7).await, Some(7));
    }

    #[tokio::test]
    async fn a_yielding_task_is_stopped_for_a_queue_whose_tasks_share_the_time() {
        let (pool, hour) = (pool(), Duration::from_secs(3600));
        let ((started, has_started), (release, released)) = (mpsc::channel(), mpsc::channel());
        let first = pool.run(
            Task {
                yields: true,
                ..Task::lasting(hour)
            },
            move |_, limits| {
                started.send(()).unwrap();
                released
                    .recv()
                    .map(|()| limits.stop.load(Ordering::Relaxed))
            },
        );
        has_started.recv().unwrap();
        let queued: Vec<_> = (0..10)
            .map(|_| pool.run(Task::lasting(hour), |_, limits| limits.time))
            .collect();
        release.send(()).unwrap();
        assert_eq!(first.await, Some(Ok(true)));
        let times = futures::future::join_all(queued).await;
        assert_eq!(
            times[0].flatten().map(|time| time.as_secs_f64().round()),
            Some(360.0)
        );
    }
}
