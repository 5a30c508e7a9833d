//! A game that is played in a thread of its own.

use super::{ChannelId, Refusal, Table, Unseen, step::Step};

impl Table {
    /// Whether it runs, and is still in the channel under which its thread is to be made.
    pub fn needs_thread(&self) -> bool {
        self.is_playing() && self.thread_under == Some(self.channel)
    }
}

impl Step {
    /// To its thread, or back to that thread's parent.
    pub(super) fn relocate(&mut self, channel: ChannelId) -> Result<(), Refusal> {
        let table = &mut self.table;
        if !table.is_playing() || table.thread_under.is_none() || table.channel == channel {
            return Err(Refusal::Stale);
        }
        table.channel = channel;
        self.await_new_board();
        Ok(())
    }

    pub(super) fn stay_in_channel(&mut self) -> Result<(), Refusal> {
        if !self.table.needs_thread() {
            return Err(Refusal::Stale);
        }
        self.table.thread_under = None;
        self.await_new_board();
        Ok(())
    }

    /// The mover has had no board for a while, so the turn begins again.
    fn await_new_board(&mut self) {
        let table = &mut self.table;
        table.charge_turn(self.now, false);
        table.begin_turn(self.now);
        table.unseen = Some(match table.pairing {
            Some(_) => Unseen::Board,
            None => Unseen::Turn,
        });
    }
}
