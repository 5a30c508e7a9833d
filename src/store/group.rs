//! Group commit: the batches that arrive during one sync share the next.

use std::collections::BTreeMap;

use tokio::sync::oneshot;

use super::{Batch, MAX_KEY, SCRUB, StoreError, is_plain};

/// How many requests may wait for a back end before their callers have to.
pub const QUEUE: usize = 4096;
/// A group takes no further batch past this size, so that no sync takes long.
const FULL_BYTES: usize = 1 << 20;

/// The last change to each key.
pub type Changes = BTreeMap<String, Option<String>>;
pub type Answer<T> = oneshot::Sender<Result<T, StoreError>>;
pub type Awaited<T> = oneshot::Receiver<Result<T, StoreError>>;

/// A batch whose caller is waiting.
pub struct Commit {
    batch: Batch,
    answer: Answer<()>,
}

impl Commit {
    /// Checks the batch first, so that it cannot fail the others in its group.
    pub fn new(batch: Batch) -> Result<(Self, Awaited<()>), StoreError> {
        match batch
            .iter()
            .find(|(key, value)| !is_storable(key, value.as_deref()))
        {
            Some((key, _)) => Err(StoreError::Unavailable(format!(
                "the record {key:?} cannot be stored"
            ))),
            None => {
                let (answer, awaited) = oneshot::channel();
                Ok((Self { batch, answer }, awaited))
            }
        }
    }

    pub fn refuse(self, cause: StoreError) {
        let _ = self.answer.send(Err(cause));
    }
}

/// Whether every back end can hold this entry.
pub fn is_storable(key: &str, value: Option<&str>) -> bool {
    (1..=MAX_KEY).contains(&key.len())
        && is_plain(key)
        && !value.is_some_and(|value| value.contains('\0'))
}

/// The answer from a back end's worker.
pub async fn answered<T>(awaited: Awaited<T>) -> Result<T, StoreError> {
    awaited
        .await
        .unwrap_or_else(|_| Err(StoreError::Unavailable("the store has closed".into())))
}

#[derive(Default)]
pub struct Group {
    pub changes: Changes,
    pub bytes: usize,
    /// Whether a batch named [`SCRUB`].
    pub scrub: bool,
    answers: Vec<Answer<()>>,
}

impl Group {
    pub fn add(&mut self, commit: Commit) {
        for (key, value) in commit.batch {
            self.bytes += key.len() + value.as_ref().map_or(0, String::len);
            self.changes.insert(key, value);
        }
        self.scrub |= self.changes.remove(SCRUB).is_some();
        self.answers.push(commit.answer);
    }

    pub fn is_empty(&self) -> bool {
        self.answers.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.bytes >= FULL_BYTES || self.answers.len() >= QUEUE
    }

    pub fn answer(self, outcome: &Result<(), StoreError>) {
        for answer in self.answers {
            let _ = answer.send(outcome.clone());
        }
    }
}
