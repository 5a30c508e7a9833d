//! What the adapter counts.

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge},
    registry::Registry,
};

/// The `kind` label of a failed request.
#[derive(Clone, Copy)]
pub enum Trouble {
    Network,
    Server,
    RateLimited,
    Refused,
}

impl Trouble {
    const ALL: [Self; 4] = [
        Self::Network,
        Self::Server,
        Self::RateLimited,
        Self::Refused,
    ];

    fn labels(self) -> Labels {
        let kind = match self {
            Self::Network => "network",
            Self::Server => "server",
            Self::RateLimited => "rate_limited",
            Self::Refused => "refused",
        };
        [("kind", kind)]
    }
}

type Labels = [(&'static str, &'static str); 1];

#[derive(Clone, Default)]
pub struct Metrics {
    pub requests: Counter,
    errors: Family<Labels, Counter>,
    pub sessions: Counter,
    pub shards: Gauge,
    pub shards_connected: Gauge,
}

impl Metrics {
    pub fn count(&self, trouble: Trouble) {
        self.errors.get_or_create(&trouble.labels()).inc();
    }

    pub fn all_shards_connected(&self) -> bool {
        self.shards.get() > 0 && self.shards_connected.get() == self.shards.get()
    }

    pub fn register(&self, registry: &mut Registry) {
        // A series that starts at zero lets `rate()` see its first error.
        for trouble in Trouble::ALL {
            self.errors.get_or_create(&trouble.labels()).inc_by(0);
        }
        let registry = registry.sub_registry_with_prefix("discord");
        registry.register(
            "requests",
            "Requests sent to Discord, repeats included",
            self.requests.clone(),
        );
        registry.register(
            "errors",
            "Requests to Discord that failed",
            self.errors.clone(),
        );
        registry.register("sessions", "Gateway sessions begun", self.sessions.clone());
        registry.register(
            "shards",
            "Shards that this process runs",
            self.shards.clone(),
        );
        registry.register(
            "shards_connected",
            "Shards that are connected",
            self.shards_connected.clone(),
        );
    }
}
