//! Keeps each table's message and pings in step with the table. It knows nothing of commands or commits.
//!
//! [`Screens`] subscribes to the live tables. Each has one sender at a time, which always sends the newest table, so a
//! slow channel holds up nobody. What delivery learns, such as that a channel is gone, goes back as one more action.

mod answer;
mod boards;
mod daily;
mod notes;
mod pictures;
mod pings;
pub mod port;
mod presence;
mod profiles;
mod responder;
mod screen;
mod screens;
mod setups;
mod threads;
mod tournaments;

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    time::Duration,
};

pub use answer::{Answer, Way};
use backon::ExponentialBuilder;
pub use boards::BoardSender;
pub use daily::DailyPuzzles;
pub use notes::Notes;
pub use pictures::{Pictures, draw_now};
pub use pings::Pinger;
pub use presence::{Presence, Viewing};
pub use profiles::Profiles;
pub use responder::Responder;
pub use screens::{Hold, Screens};
pub use setups::Setups;
pub use threads::Threads;
pub use tournaments::TournamentScreens;

/// The pauses before a board or ping is tried again, after a passing fault that outlasted the adapter's own retries.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(2))
    .with_factor(4.0)
    .with_max_delay(Duration::from_secs(1800))
    .with_max_times(6);

/// The pauses for a tournament's game, which is tried until it has a thread and a board, whatever the fault.
const PAIRED_RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_factor(1.5)
    .with_max_delay(Duration::from_secs(300))
    .without_max_times();

/// How often to try again to move or end a game, while the store is down.
const STORE_RETRY: Duration = Duration::from_secs(2);

/// The same for every attempt at the post that `purpose` names.
fn nonce(purpose: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(purpose)
}
