//! The thread on which serenity runs one session's socket.
//!
//! serenity's manager starts the session. Were kingme to poll a `ShardRunner` itself, all of serenity's event models
//! would be compiled a second time, as part of kingme. The manager would also start new sessions without limit, so it
//! gets a runtime of its own, which is shut down as soon as its first session ends.

use std::{io, sync::Arc, thread, time::Duration};

use serenity::all::{ShardManager, ShardManagerOptions};
use tokio::{
    runtime,
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::watcher::{Signal, Watcher, hang_up};

/// serenity looks at its orders twice a second.
pub const GOODBYE: Duration = Duration::from_millis(700);

/// Dropping it cuts the connection.
pub struct Socket {
    leave: oneshot::Sender<()>,
}

impl Socket {
    /// Connects, and sends `signals` all that happens. The last is [`Signal::Ended`].
    pub fn open(
        options: ShardManagerOptions,
        signals: mpsc::UnboundedSender<Signal>,
    ) -> io::Result<Self> {
        let (leave, left) = oneshot::channel();
        thread::Builder::new()
            .name("gateway".into())
            .spawn(move || {
                let runtime = runtime::Builder::new_current_thread().enable_all().build();
                let cause = runtime.map(|runtime| {
                    let cause = runtime.block_on(serve(options, &signals, left));
                    runtime.shutdown_background();
                    cause
                });
                let _ = signals.send(Signal::Ended(
                    cause.unwrap_or_else(|error| error.to_string()),
                ));
            })?;
        Ok(Self { leave })
    }

    /// Says goodbye, without which the bot would seem to be online for another minute.
    pub fn close(self) {
        let _ = self.leave.send(());
    }
}

/// Gives the cause of the session's end.
async fn serve(
    options: ShardManagerOptions,
    signals: &mpsc::UnboundedSender<Signal>,
    mut left: oneshot::Receiver<()>,
) -> String {
    let (manager, _) = ShardManager::new(options);
    let (signal, mut seen) = mpsc::unbounded_channel();
    let _watching = tracing::subscriber::set_default(Watcher::new(signal, Arc::clone(&manager)));
    if let Err(error) = manager.initialize() {
        return error.to_string();
    }
    loop {
        tokio::select! {
            Some(signal) = seen.recv() => match signal {
                Signal::Ended(cause) => return cause,
                other => drop(signals.send(other)),
            },
            goodbye = &mut left => {
                if goodbye.is_ok() && hang_up(&manager) {
                    let _ = timeout(GOODBYE, seen.recv()).await;
                }
                return "kingme has left it".into();
            }
        }
    }
}
