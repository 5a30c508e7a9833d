//! What the host counts for `/metrics`.

use prometheus_client::{
    metrics::{
        counter::Counter,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub struct Metrics {
    pub games: Gauge,
    pub finished: Counter,
    pub moves: Counter,
    pub answer_seconds: Histogram,
    pub commit_seconds: Histogram,
    pub store_errors: Counter,
    pub bot_queue: Gauge,
    pub turned_away: Counter,
    pub panics: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds = || Histogram::new(exponential_buckets(0.001, 2.0, 13));
        Self {
            games: Gauge::default(),
            finished: Counter::default(),
            moves: Counter::default(),
            answer_seconds: seconds(),
            commit_seconds: seconds(),
            store_errors: Counter::default(),
            bot_queue: Gauge::default(),
            turned_away: Counter::default(),
            panics: Counter::default(),
        }
    }
}

impl Metrics {
    pub fn register(&self, registry: &mut Registry) {
        registry.register(
            "games",
            "Running games, challenges and lobbies",
            self.games.clone(),
        );
        registry.register(
            "games_finished",
            "Games that have ended",
            self.finished.clone(),
        );
        registry.register(
            "moves",
            "Moves played by people and bots",
            self.moves.clone(),
        );
        registry.register(
            "answer_seconds",
            "Time from a request to its first response",
            self.answer_seconds.clone(),
        );
        registry.register(
            "commit_seconds",
            "Time to make a change durable",
            self.commit_seconds.clone(),
        );
        registry.register(
            "store_errors",
            "Writes that failed",
            self.store_errors.clone(),
        );
        registry.register(
            "bot_queue",
            "Searches that wait for a thread",
            self.bot_queue.clone(),
        );
        registry.register(
            "requests_turned_away",
            "Requests refused as too many",
            self.turned_away.clone(),
        );
        registry.register(
            "panics",
            "Faults in the program that were contained",
            self.panics.clone(),
        );
    }
}
