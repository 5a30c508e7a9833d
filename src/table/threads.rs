//! A game that is played in a thread of its own.

use super::{ChannelId, Refusal, Table, Unseen, step::Step};

impl Table {
    /// Whether it runs, and is still in the channel under which its thread is to be made.
    pub fn needs_thread(&self) -> bool {
        self.is_playing() && self.thread_under == Some(self.channel)
    }

    /// Whether it is a tournament's game that needs a thread, and so has no message at all.
    pub fn waits_for_own_thread(&self) -> bool {
        self.pairing.is_some() && self.needs_thread()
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

#[cfg(test)]
mod tests {
    use crate::table::{Action, Invitation, MINUTE, Proposal, testing::*};

    fn accepted() -> Sitting {
        let challenge = Invitation::Challenge {
            target: None,
            rematch_of: None,
        };
        let mut game = Sitting::open(Proposal {
            in_thread: true,
            ..proposal(challenge, checkers_start())
        });
        assert!(!game.table.needs_thread());
        game.act(BOB, Action::Accept).unwrap();
        assert!(game.table.needs_thread());
        game
    }

    #[test]
    fn the_clock_waits_for_the_board_wherever_the_game_ends_up() {
        for action in [Action::Relocate(THREAD), Action::StayInChannel] {
            let mut game = accepted().on_clock("1m");
            assert_eq!(
                [game.wait(MINUTE), game.host(action), game.wait(MINUTE)],
                [[], [], []]
            );
            game.see();
            assert_eq!(
                (game.table.needs_thread(), game.table.deadline()),
                (false, game.now + MINUTE)
            );
        }
    }

    #[test]
    fn a_rematch_stays_in_the_thread() {
        let mut game = accepted();
        game.host(Action::Relocate(THREAD));
        game.act(ANN, Action::Resign).unwrap();
        let mut again = Sitting::open(game.table.rematch(&person(ANN), true).unwrap());
        again.act(BOB, Action::Accept).unwrap();
        assert_eq!(
            (again.table.channel, again.table.needs_thread()),
            (THREAD, false)
        );
    }
}
