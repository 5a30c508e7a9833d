//! What has been learnt of sending files: where Discord refuses them, and whether they are slow.
//!
//! Uploads are *slow* from the first that takes too long until many in a row have been quick. `pace` is a leaf lock.

use std::{borrow::Cow, time::Duration};

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::time::timeout;
use tracing::warn;

use super::sender::{Sent, code};
use crate::{chat::port::Outgoing, table::ChannelId};

/// An answer may begin 2 s into Discord's 3, so an upload that takes longer than this can lose it.
const SLOW: Duration = Duration::from_millis(900);
/// How many quick uploads in a row end the caution.
const QUICK_ENOUGH: u32 = 50;
/// A file of fewer bytes, such as a game's record, is quick on any line.
const TELLING_SIZE: usize = 15_000;

pub struct Uploads {
    /// The channels that have been logged as refusing files.
    refusing: Cache<ChannelId, ()>,
    /// While uploads are slow, how many have been quick since the last that was not.
    pace: Mutex<Option<u32>>,
}

impl Default for Uploads {
    fn default() -> Self {
        Self {
            refusing: Cache::new(10_000),
            pace: Mutex::default(),
        }
    }
}

impl Uploads {
    pub fn are_slow(&self) -> bool {
        self.pace.lock().is_some()
    }

    /// Sends `message` by `send`, and again with text in place of its file if that is refused.
    pub async fn send<'a, F: Future<Output = Sent>>(
        &self,
        channel: ChannelId,
        message: &'a Outgoing,
        send: impl Fn(Cow<'a, Outgoing>) -> F,
    ) -> Sent {
        let sent = send(Cow::Borrowed(message)).await;
        let Some(failure) = sent
            .outcome
            .as_ref()
            .err()
            .filter(|failure| failure.has_code(code::UPLOADS_LIMITED))
        else {
            return sent;
        };
        if self.refusing.get(&channel).is_none() {
            self.refusing.insert(channel, ());
            warn!("channel {channel} takes no files, so its boards are sent as text: {failure}");
        }
        send(Cow::Owned(message.without_file())).await
    }

    /// Times a request that waits for no rate limit. A slow one is noted while it is still on its way.
    pub async fn timed(
        &self,
        file_size: Option<usize>,
        request: impl Future<Output = Sent>,
    ) -> Sent {
        let mut request = std::pin::pin!(request);
        let Some(size) = file_size else {
            return request.await;
        };
        if let Ok(sent) = timeout(SLOW, &mut request).await {
            let mut pace = self.pace.lock();
            *pace = pace
                .map(|quick| quick + u32::from(size >= TELLING_SIZE))
                .filter(|quick| *quick < QUICK_ENOUGH);
            return sent;
        }
        if self.pace.lock().replace(0).is_none() {
            warn!(
                "pictures are slow to upload, so requests are acknowledged first and answered afterwards"
            );
        }
        request.await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn uploads_are_slow_from_one_slow_one_until_many_quick_ones() {
        let uploads = Uploads::default();
        let sent = || Sent {
            outcome: Ok(Vec::new()),
            in_doubt: false,
        };
        // It ends only once it has been noted as slow.
        let slow = async {
            while !uploads.are_slow() {
                tokio::time::sleep(SLOW / 10).await;
            }
            sent()
        };
        uploads.timed(Some(TELLING_SIZE), slow).await;
        for _ in 0..QUICK_ENOUGH {
            uploads.timed(None, async { sent() }).await;
            uploads.timed(Some(500), async { sent() }).await;
            assert!(uploads.are_slow());
            uploads.timed(Some(TELLING_SIZE), async { sent() }).await;
        }
        assert!(!uploads.are_slow());
    }
}
