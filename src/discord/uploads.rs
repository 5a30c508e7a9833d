//! What has been learnt of sending files: where Discord refuses them, and whether they are slow.
//!
//! Uploads are *slow* from the first that takes too long until many in a row have been quick. `pace` is a leaf lock.

use std::{borrow::Cow, time::Duration};

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::time::{Instant, timeout};
use tracing::warn;

use super::sender::{Sent, code};
use crate::{chat::port::Outgoing, table::ChannelId};

/// An answer may begin 2 s into Discord's 3, so an upload that takes longer than this can lose it.
const SLOW: Duration = Duration::from_millis(900);
/// How many quick uploads in a row end the caution.
const QUICK_ENOUGH: u32 = 50;
/// How long a channel that has refused a file is sent text. Discord bans a bot that is refused too often.
const REFUSAL_MEMORY: Duration = Duration::from_secs(60);

pub struct Uploads {
    refusing: Cache<ChannelId, Instant>,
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

    /// Sends `message` by `send`, or the same with text in place of its file where files are refused.
    pub async fn send<'a, F: Future<Output = Sent>>(
        &self,
        channel: ChannelId,
        message: &'a Outgoing,
        send: impl Fn(Cow<'a, Outgoing>) -> F,
    ) -> Sent {
        if message.attachment.is_none() {
            return send(Cow::Borrowed(message)).await;
        }
        let refused = self.refusing.get(&channel);
        if refused.is_none_or(|at| at.elapsed() > REFUSAL_MEMORY) {
            let sent = send(Cow::Borrowed(message)).await;
            let Some(failure) = sent
                .outcome
                .as_ref()
                .err()
                .filter(|failure| failure.has_code(code::UPLOADS_LIMITED))
            else {
                return sent;
            };
            self.refusing.insert(channel, Instant::now());
            if refused.is_none() {
                warn!(
                    "channel {channel} takes no files, so its boards are sent as text: {failure}"
                );
            }
        }
        send(Cow::Owned(message.without_file())).await
    }

    /// Times a request that waits for no rate limit. A slow one is noted while it is still on its way.
    pub async fn timed(&self, has_file: bool, request: impl Future<Output = Sent>) -> Sent {
        let mut request = std::pin::pin!(request);
        if !has_file {
            return request.await;
        }
        if let Ok(sent) = timeout(SLOW, &mut request).await {
            let mut pace = self.pace.lock();
            *pace = pace
                .map(|quick| quick + 1)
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

    #[tokio::test(start_paused = true)]
    async fn uploads_are_slow_from_one_slow_one_until_many_quick_ones() {
        let uploads = Uploads::default();
        let upload = async |has_file, time| {
            let request = async {
                tokio::time::sleep(time).await;
                Sent {
                    outcome: Ok(Vec::new()),
                    in_doubt: false,
                }
            };
            uploads.timed(has_file, request).await;
            uploads.are_slow()
        };
        assert!(!upload(true, SLOW / 2).await && !upload(false, 2 * SLOW).await);
        assert!(upload(true, 2 * SLOW).await);
        for _ in 1..QUICK_ENOUGH {
            assert!(upload(true, SLOW / 2).await);
        }
        assert!(!upload(true, SLOW / 2).await);
    }
}
