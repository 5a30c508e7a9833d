//! What a finished search remembers.

use super::{Board, Search};

impl<B: Board> Search<B> {
    /// The move that the last search liked best in `position`, if it came that way.
    pub fn recall(&self, position: &B) -> Option<B::Move> {
        let entry = self.table.find(position.key(self.salt))?;
        let mut listed = Vec::new();
        self.history.list(position, [0; 2], &mut listed);
        let best = listed.iter().find(|each| each.place == entry.best)?;
        let after = position.make(best.stride);
        (position.legal_moves().into_iter()).find(|legal| position.after(legal) == after)
    }
}
