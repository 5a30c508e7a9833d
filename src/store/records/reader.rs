//! From stored text to records. Nothing here writes: what is not understood is logged and left as it is.

use std::{any::Any, fmt::Display, sync::Arc};

use quick_cache::sync::Cache;
use serde::{Deserialize, de::DeserializeOwned};

use super::Health;
use crate::store::{Entry, FORMAT, Store, StoreError};

/// The most entries that are read at a time.
const PAGE: usize = 500;
/// A page longer than this is decoded off the async threads.
const SHORT_PAGE: usize = 32;

#[derive(Clone, Debug, thiserror::Error)]
pub enum ReadError {
    /// The record is there, but damaged or from a newer kingme. The log names it.
    #[error("a record is unreadable")]
    Unreadable,
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Clone)]
pub struct Reader {
    store: Arc<dyn Store>,
    health: Arc<Health>,
    /// The keys that have been logged as unreadable, so that each is logged once.
    reported: Arc<Cache<String, ()>>,
}

/// The record in `json`, or why there is none.
pub fn parse<R: DeserializeOwned>(json: &str) -> Result<R, String> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    match serde_json::from_str(json) {
        Ok(Header { format }) if format > FORMAT => {
            Err(StoreError::NewerFormat { found: format }.to_string())
        }
        header => header
            .and_then(|_| serde_json::from_str(json))
            .map_err(|error| error.to_string()),
    }
}

impl Reader {
    pub fn new(store: Arc<dyn Store>, health: Arc<Health>) -> Self {
        Self {
            store,
            health,
            reported: Arc::new(Cache::new(1000)),
        }
    }

    pub async fn text(&self, key: &str) -> Result<Option<String>, ReadError> {
        match self.store.get(key).await {
            Err(cause @ StoreError::Damaged { .. }) => Err(self.unreadable(key, cause)),
            read => Ok(self.noted(read)?),
        }
    }

    pub async fn get<R: DeserializeOwned>(&self, key: &str) -> Result<Option<R>, ReadError> {
        self.text(key)
            .await?
            .map(|json| self.decode(key, &json))
            .transpose()
    }

    pub fn decode<R: DeserializeOwned>(&self, key: &str, json: &str) -> Result<R, ReadError> {
        parse(json).map_err(|cause| self.unreadable(key, cause))
    }

    pub fn unreadable(&self, key: &str, cause: impl Display) -> ReadError {
        if self.reported.get(key).is_none() {
            self.reported.insert(key.to_owned(), ());
            tracing::error!("the record {key} is unreadable, and is left as it is: {cause}");
        }
        ReadError::Unreadable
    }

    /// Up to `most` of what `pick` makes of the readable records under `prefix`.
    pub async fn collect<R: DeserializeOwned, T: Send + 'static>(
        &self,
        prefix: &str,
        most: usize,
        pick: impl Fn(R) -> Option<T> + Copy + Send + 'static,
    ) -> Result<Vec<T>, StoreError> {
        let (mut found, mut pages) = (Vec::new(), self.pages(prefix));
        pages.size = most.clamp(SHORT_PAGE, PAGE);
        while found.len() < most
            && let Some(page) = pages.next().await?
        {
            let (reader, short) = (self.clone(), page.len() <= SHORT_PAGE);
            let decode = move || {
                let picked = page
                    .iter()
                    .filter_map(|(key, json)| pick(reader.decode(key, json).ok()?));
                picked.collect::<Vec<T>>()
            };
            found.extend(match short {
                true => decode(),
                false => off_thread(decode).await?,
            });
        }
        found.truncate(most);
        Ok(found)
    }

    pub fn pages<'a>(&'a self, prefix: &'a str) -> Pages<'a> {
        Pages {
            reader: self,
            prefix,
            size: PAGE,
            after: None,
            ended: false,
        }
    }

    fn noted<T>(&self, read: Result<T, StoreError>) -> Result<T, StoreError> {
        self.health.note_read(read.as_ref().err());
        read
    }
}

pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, StoreError> {
    // With its types hidden, tokio's task is compiled once and not for each caller.
    let work: Box<dyn FnOnce() -> Box<dyn Any + Send> + Send> = Box::new(|| Box::new(work()));
    match tokio::task::spawn_blocking(work).await {
        Ok(done) => Ok(*done.downcast().expect("it is what `work` gave")),
        Err(cause) => Err(StoreError::Unavailable(cause.to_string())),
    }
}

/// The entries under a prefix, a page at a time.
pub struct Pages<'a> {
    reader: &'a Reader,
    prefix: &'a str,
    size: usize,
    after: Option<String>,
    ended: bool,
}

impl Pages<'_> {
    pub async fn next(&mut self) -> Result<Option<Vec<Entry>>, StoreError> {
        if self.ended {
            return Ok(None);
        }
        let page = self
            .reader
            .store
            .scan(self.prefix, self.after.as_deref(), self.size)
            .await;
        let page = self.reader.noted(page)?;
        self.ended = page.len() < self.size;
        self.after = page.last().map(|(key, _)| key.clone());
        Ok(Some(page))
    }
}
