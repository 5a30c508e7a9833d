//! What a screen knows of its table's touch board: who is looking, and how fast the message may follow.

use std::time::{Duration, Instant};

use super::{Screen, State};
use crate::{table::UserId, view::Remark};

/// The least time between two edits of a message that follows the touch board.
const PACE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Pages {
    /// Who has it in view, once for each page.
    viewers: Vec<UserId>,
    /// Whether the last action came from a page, so that the message follows slowly.
    pub paced: bool,
    pub edited: Option<Instant>,
    news: (Option<Remark>, Vec<UserId>),
}

impl Screen {
    pub fn add_viewer(&self, user: UserId) {
        self.state.lock().pages().viewers.push(user);
    }

    pub fn remove_viewer(&self, user: UserId) {
        let mut state = self.state.lock();
        let viewers = &mut state.pages().viewers;
        if let Some(index) = viewers.iter().position(|viewer| *viewer == user) {
            viewers.swap_remove(index);
        }
        self.changed.notify_waiters();
    }

    pub fn is_viewed_by(&self, user: UserId) -> bool {
        (self.state.lock().pages.iter()).any(|pages| pages.viewers.contains(&user))
    }

    pub fn pace(&self) {
        self.state.lock().pages().paced = true;
    }

    /// If the message follows slowly, the moment from which it may be edited.
    pub fn paced_until(&self) -> Option<Instant> {
        let state = self.state.lock();
        let pages = state.pages.as_ref().filter(|pages| pages.paced)?;
        Some(
            pages
                .edited
                .map_or_else(Instant::now, |edited| edited + PACE),
        )
    }

    /// Has the next message that is sent unasked carry a line, or notify people.
    pub fn add_news(&self, remark: Option<Remark>, pings: Vec<UserId>) {
        self.state.lock().pages().news = (remark, pings);
    }

    pub fn take_news(&self) -> (Option<Remark>, Vec<UserId>) {
        let mut state = self.state.lock();
        (state.pages.as_mut())
            .map(|pages| std::mem::take(&mut pages.news))
            .unwrap_or_default()
    }
}

impl State {
    fn pages(&mut self) -> &mut Pages {
        self.pages.get_or_insert_default()
    }
}
