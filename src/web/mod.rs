//! The touch board's adapter: it serves the page, and keeps each open page in step over a WebSocket.
//!
//! It is open to the internet, so everything that a stranger can hold is counted and timed: see [`limits`].

mod files;
mod gallery;
mod limits;
mod listen;
mod page;
mod routes;
mod session;
mod socket;
mod study;
mod wording;

use std::sync::Arc;

use prometheus_client::registry::Registry;
use reqwest::Url;

pub use listen::serve;
pub use page::media_type;
pub use routes::{MARK_HEADER, probe, router};
pub use wording::{browser_language, worded};

use self::{gallery::Galleries, limits::Limits, page::Page};
use crate::commands::touch::Touch;

/// All that the pages share.
pub struct Site {
    touch: Touch,
    galleries: Arc<Galleries>,
    page: Page,
    limits: Limits,
    /// `None` in the playground, which guards its own origin and shows the page in a frame.
    public_url: Option<Url>,
}

impl Site {
    pub async fn start(touch: Touch, public_url: Option<Url>) -> Arc<Self> {
        let galleries = Arc::<Galleries>::default();
        touch.subscribe(galleries.clone()).await;
        Arc::new(Self {
            touch,
            galleries,
            page: Page::new(public_url.as_ref()),
            limits: Limits::of_this_process(),
            public_url,
        })
    }

    pub fn touch(&self) -> &Touch {
        &self.touch
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        self.limits
            .register_metrics(registry.sub_registry_with_prefix("touch"));
    }
}
