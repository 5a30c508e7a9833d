//! What sets a tournament's game apart.

use super::{Table, TournamentId};

/// A game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub tournament: TournamentId,
    /// The tournament's name, as somebody typed it.
    pub event: String,
    /// From 1.
    pub round: u32,
}

impl Table {
    /// Whether hints and takebacks can be had, and a rematch afterwards.
    pub fn allows_help(&self) -> bool {
        self.pairing.is_none()
    }

    /// The seat that has lost a tournament's game without making a move, whether on time or by giving up.
    pub fn forfeiter(&self) -> Option<usize> {
        self.pairing.as_ref().and(self.outcome())?;
        (0..self.seats.len())
            .find(|seat| self.seats[*seat].left.is_some() && !self.has_moved(*seat))
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{
        Action, DAY, MINUTE, NoRematch, PingKind, Refusal, Termination, Unrated, testing::*,
    };

    const BOTH: [(crate::table::UserId, PingKind); 2] =
        [(ANN, PingKind::Start), (BOB, PingKind::Start)];

    fn opened(clock: &str, ballot: bool) -> Sitting {
        let mut proposal = proposal(paired("Cup"), checkers_start());
        proposal.terms.tournament = ballot;
        Sitting::open(proposal).on_clock(clock)
    }

    fn shown(clock: &str, ballot: bool) -> Sitting {
        let mut game = opened(clock, ballot);
        game.host(Action::Relocate(THREAD));
        game.see();
        game
    }

    #[test]
    fn no_clock_runs_and_nobody_is_pinged_until_a_board_is_in_the_thread() {
        for clock in ["15s", "1d"] {
            let mut game = opened(clock, false);
            assert!(game.table.needs_thread() && !game.table.awaits_sight());
            assert_eq!(
                [
                    game.wait(3 * DAY),
                    game.host(Action::Relocate(THREAD)),
                    game.wait(3 * DAY)
                ],
                [[], [], []]
            );
            assert_eq!(game.see(), BOTH);
            assert_eq!(game.wait(game.table.turn_time() / 2), []);
            assert!(game.table.clock_runs());
        }
    }

    #[test]
    fn both_are_still_called_if_the_first_has_moved_meanwhile() {
        let mut game = opened("1d", false);
        let sent = game.table.ping_mark();
        game.host(Action::Relocate(THREAD));
        game.see();
        game.play(1);
        assert_eq!(game.table.pings_after(sent), BOTH);
        assert_eq!(game.table.pings_after(game.table.ping_mark()), []);
    }

    #[test]
    fn losing_the_thread_stops_the_clock_and_a_week_without_one_leaves_no_result() {
        let mut game = shown("3+2", false);
        game.play(2);
        game.see();
        game.wait(MINUTE);
        game.host(Action::Relocate(game.table.thread_under.unwrap()));
        game.wait(7 * DAY - 1);
        let mut mended = game.clone();
        mended.host(Action::Relocate(THREAD));
        assert_eq!(
            (mended.see(), mended.table.deadline()),
            (BOTH.into(), mended.now + 2 * MINUTE)
        );
        game.wait(1);
        assert_eq!(
            (game.ending(), game.table.forfeiter()),
            (("*", Termination::Abandoned), None)
        );
    }

    #[test]
    fn whoever_loses_without_a_move_of_their_own_forfeits_unrated() {
        for (ballot, plies) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
            let mut game = shown("1d", ballot);
            game.play(plies);
            let (seat, user) = (game.table.turn().unwrap(), game.table.mover().unwrap());
            let mut endings = [game.clone(), game.clone(), game];
            endings[0].wait(DAY);
            endings[1].act(user, Action::Resign).unwrap();
            endings[2].host(Action::Forget(user));
            for game in endings {
                assert_eq!(
                    (game.table.forfeiter(), game.places()[seat]),
                    (Some(seat), 2)
                );
                assert_eq!(
                    (game.table.unrated(), game.table.counts()),
                    (Some(Unrated::Forfeit), false)
                );
            }
        }
    }

    #[test]
    fn losing_after_a_move_is_no_forfeit() {
        let mut game = shown("1d", false);
        game.play(1);
        game.act(ANN, Action::Resign).unwrap();
        assert_eq!((game.ending().0, game.table.forfeiter()), ("0-1", None));
    }

    #[test]
    fn there_is_no_hint_takeback_or_rematch() {
        let mut game = shown("1d", false);
        game.play(2);
        assert!(matches!(game.act(ANN, Action::Hint), Err(Refusal::NoHints)));
        assert!(matches!(
            game.act(BOB, Action::Undo { guard: None }),
            Err(Refusal::NoTakebacks)
        ));
        game.act(ANN, Action::Resign).unwrap();
        assert_eq!(
            game.table.rematch(&person(ANN), true).unwrap_err(),
            NoRematch::Paired
        );
    }
}
