//! The threads for costly requests, at the lowest priority. Each queue holds one piece of work for each person at most.

use std::sync::Arc;

use super::Slot;
use crate::{
    engine::{Bots, Limits, checkers::Endgames},
    live::{Pool, Task},
};

const THREADS: usize = 2;
const NICENESS: i32 = 10;

pub struct Chores {
    /// Work in pieces of a fraction of a second: reading a file, or one position of an analysis.
    short: Pool,
    /// Work that may take seconds: a replay or an opening.
    long: Pool,
}

impl Chores {
    pub fn start(endgames: &Arc<Endgames>) -> Self {
        Self {
            short: Pool::start("short chores", THREADS, NICENESS, endgames),
            long: Pool::start("long chores", THREADS, NICENESS, endgames),
        }
    }

    /// `None` if `work` panicked.
    pub async fn short<T: Send + 'static>(
        &self,
        slot: &Slot,
        work: impl FnOnce(&mut Bots) -> T + Send + 'static,
    ) -> Option<T> {
        let _turn = slot.turn().await;
        self.short.run(Task::default(), |bots, _| work(bots)).await
    }

    /// `None` if `work` panicked. Its limits tell it only when to stop.
    pub async fn long<T: Send + 'static>(
        &self,
        slot: &Slot,
        work: impl FnOnce(Limits) -> T + Send + 'static,
    ) -> Option<T> {
        let _turn = slot.turn().await;
        self.long
            .run(Task::default(), |_, limits| work(limits))
            .await
    }

    pub fn hurry(&self) {
        self.long.hurry();
    }
}
