//! What the touch board tells the chat.

use std::sync::Arc;

use super::{Screens, screen::Screen};
use crate::table::{TableId, UserId};

pub struct Presence(pub Arc<Screens>);

/// While it lasts, a person has a table's touch board in view.
pub struct Viewing(Option<Arc<Screen>>, UserId);

impl Presence {
    /// Holds back this person's pings until they look away.
    pub fn watch(&self, table: TableId, user: UserId) -> Viewing {
        Viewing(
            self.0
                .screen(table)
                .inspect(|screen| screen.add_viewer(user)),
            user,
        )
    }

    /// Says that a page is about to act. Until someone next acts in the chat, the table's message follows slowly.
    pub fn note_page_move(&self, table: TableId) {
        self.0.screen(table).inspect(|screen| screen.pace());
    }
}

impl Drop for Viewing {
    fn drop(&mut self) {
        self.0
            .iter()
            .for_each(|screen| screen.remove_viewer(self.1));
    }
}
