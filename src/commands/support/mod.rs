//! What commands are made of, and the parts that several of them share.

mod call;
mod chores;
mod cooldown;
mod definition;
mod lookup;
pub mod options;
mod overview;
mod play;
mod quota;
mod start;

use std::sync::Arc;

pub use call::{Asker, Call, Handled, Pressed, Speaker};
pub use chores::Chores;
pub use cooldown::Cooldown;
pub use definition::{Audience, Build, Command, Handler};
pub use lookup::Lookup;
pub use options::{CommandOption, Opt, OptionKind};
pub use overview::Overview;
pub use play::Play;
pub use quota::{Quota, Slot};
pub use start::Starter;

use super::{practice::Endings, puzzle::Puzzles, review::Reviews};
use crate::{
    chat::{DailyPuzzles, Presence, Profiles, Setups, TournamentScreens},
    live::{Eraser, Ledger, Links, Live, Thinkers, Timekeeper, Tournaments},
    rules::chinese::Boards,
    store::records::Records,
};

/// What a handler may be built from. It keeps only what it uses.
pub struct Parts {
    pub live: Arc<Live>,
    pub presence: Arc<Presence>,
    /// Where the touch board is served, without a slash at its end.
    pub public_url: Option<String>,
    pub setups: Arc<Setups>,
    pub daily: Arc<DailyPuzzles>,
    pub links: Arc<Links>,
    /// These four are shared by the chat and the touch board.
    pub hints: Arc<Quota>,
    pub reviews: Arc<Reviews>,
    pub puzzles: Arc<Puzzles>,
    pub endings: Arc<Endings>,
    pub records: Arc<Records>,
    pub time: Arc<Timekeeper>,
    pub ledger: Arc<Ledger>,
    pub eraser: Arc<Eraser>,
    pub thinkers: Arc<Thinkers>,
    pub profiles: Arc<Profiles>,
    pub boards: Arc<Boards>,
    pub chores: Arc<Chores>,
    pub play: Arc<Play>,
    pub starter: Arc<Starter>,
    pub lookup: Arc<Lookup>,
    pub tournaments: Arc<Tournaments>,
    pub tournament_screens: Arc<TournamentScreens>,
}
