//! What time brings: bots' moves, pings, reminders, timeouts and lapses.

use super::{DAY, HOUR, MINUTE, Millis, SECOND, Table, Termination, Unseen, step::Step};
use crate::engine::lines::played;

/// Someone who has not acted for this long is taken to be away.
pub(super) const AWAY: Millis = 2 * MINUTE;
/// How long a watched position stays before the next bot starts to think.
const WATCH_PAUSE: Millis = 2 * SECOND;

/// How long a clock waits for a board that does not arrive.
const SIGHT_WAIT: Millis = 2 * MINUTE;
/// How long a tournament's game waits for a thread and a board. Nobody is to blame, so it then ends without a result.
const BOARD_WAIT: Millis = 7 * DAY;

/// The next thing that happens at a table if nobody acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    Timeout,
    Lapse,
    /// The clock starts though the board has not been seen.
    ClockStart,
    BotMove,
    Reminder,
    Ping,
}

impl Table {
    /// Derived from the table alone, so a restart forgets nothing.
    pub fn due(&self) -> Option<(Millis, Due)> {
        if self.is_pending() {
            return Some((self.started + DAY, Due::Lapse));
        }
        let seat = &self.seats[self.turn()?];
        if seat.played_by_bot() {
            let at = match self.bot_pause() {
                0 => 0,
                pause => self.turn_started + pause,
            };
            return Some((at, Due::BotMove));
        }
        match self.unseen {
            Some(Unseen::Turn) => return Some((self.turn_started + SIGHT_WAIT, Due::ClockStart)),
            Some(Unseen::Board) => return Some((self.turn_started + BOARD_WAIT, Due::Lapse)),
            None => {}
        }
        let (time, may_ping) = (
            self.turn_time(),
            self.people().len() > 1 && !self.needs_thread(),
        );
        // Early enough to have arrived when half of the time is gone.
        let before_half = (time * 2 / 5).min((time / 2).saturating_sub(SECOND));
        let wait = match seat.last_acted + AWAY <= self.turn_started {
            true => 0,
            false => AWAY.min(before_half),
        };
        let ping = (may_ping && !self.pinged).then_some((self.turn_started + wait, Due::Ping));
        let reminder = (may_ping && !self.reminded && self.terms.clock.time() >= HOUR)
            .then(|| (self.deadline() - time / 10, Due::Reminder));
        [Some((self.deadline(), Due::Timeout)), ping, reminder]
            .into_iter()
            .flatten()
            .min()
    }

    /// How long the bot that is to move waits before it starts to think.
    pub fn bot_pause(&self) -> Millis {
        if self.watched {
            WATCH_PAUSE
        } else if self.waits_for_undo() {
            DAY
        } else {
            0
        }
    }

    /// Whether the bot could now end a practice game. It holds back, since a finished game has no `Undo`.
    pub fn waits_for_undo(&self) -> bool {
        let ends = |legal| played(&self.game, &[legal]).turn().is_none();
        self.terms.ending().is_some()
            && self.bot_to_move()
            && self.game.legal_moves().into_iter().any(ends)
    }

    /// When somebody last did anything here.
    pub fn last_activity(&self) -> Millis {
        self.seats
            .iter()
            .map(|seat| seat.last_acted)
            .max()
            .unwrap_or(self.started)
    }
}

impl Step {
    pub(super) fn tick(&mut self) {
        while let Some((_, due)) = self.table.due().filter(|(at, _)| *at <= self.now) {
            match due {
                Due::BotMove => break,
                Due::Lapse => self.abandon(),
                Due::ClockStart => self.table.start_clock(self.now),
                Due::Timeout => self.time_out(),
                Due::Ping => self.table.pinged = true,
                Due::Reminder => self.table.reminded = true,
            }
        }
    }

    fn time_out(&mut self) {
        let table = &self.table;
        let unbegun = table.seats.len() == 2 && (0..2).any(|seat| !table.has_moved(seat));
        if unbegun && table.pairing.is_none() {
            self.finish(None, Termination::Aborted);
        } else if let Some(seat) = table.turn() {
            self.retire(seat, Termination::Time);
        }
    }

    pub(super) fn credit(&mut self, downtime: Millis, skew: i64) {
        let table = &mut self.table;
        let (jump, shown) = (
            skew.saturating_sub(table.skew),
            (table.started, table.turn_started),
        );
        let later = |moment: Millis, by: Millis| {
            (moment.saturating_add(by).saturating_add_signed(jump)).min(self.now)
        };
        // A restart after the clock was put forward looks like an outage and a jump back, which cancel out.
        let cancelled = downtime.min(jump.min(0).unsigned_abs());
        for seat in &mut table.seats {
            seat.last_acted = later(seat.last_acted, cancelled);
        }
        if table.is_pending() {
            table.started = later(table.started, cancelled);
        }
        let on_the_clock = table.is_playing() && !table.watched;
        let credit = if on_the_clock { downtime } else { cancelled };
        table.turn_started = later(table.turn_started, credit);
        // The message shows when the invitation or the turn runs out.
        let moved = match table.mover() {
            Some(_) => table.turn_started.abs_diff(shown.1),
            None => table.started.abs_diff(shown.0),
        };
        if moved > SECOND {
            table.touch();
        }
        (table.credited_until, table.skew) = (self.now, skew);
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{
        Action, Clock, DAY, HOUR, Invitation, MINUTE, PingKind, Termination, testing::*,
    };

    #[test]
    fn someone_who_has_just_acted_is_pinged_when_the_turn_is_two_minutes_old_and_only_once() {
        let mut game = Sitting::between_people(checkers_start());
        game.play(2);
        assert_eq!(game.wait(2 * MINUTE - 1), []);
        assert_eq!(game.wait(1), [(ANN, PingKind::Turn)]);
        assert_eq!(game.wait(HOUR), []);
    }

    #[test]
    fn someone_who_is_away_is_pinged_at_once_reminded_once_and_told_of_the_end() {
        let mut game = Sitting::between_people(checkers_start());
        game.play(2);
        game.wait(HOUR);
        game.play(1);
        assert_eq!(game.wait(0), [(BOB, PingKind::Turn)]);
        assert_eq!(game.wait(DAY * 9 / 10), [(BOB, PingKind::Reminder)]);
        assert_eq!(game.wait(DAY / 10 - 1), []);
        assert_eq!(
            game.wait(1),
            [(ANN, PingKind::Ended), (BOB, PingKind::Ended)]
        );
        assert_eq!(game.ending(), ("1-0", Termination::Time));
    }

    #[test]
    fn a_game_with_one_person_never_pings() {
        for invitation in [Invitation::Bot, Invitation::Oneself] {
            let mut game = Sitting::open(proposal(invitation, checkers_start()));
            game.play(2);
            assert_eq!([game.wait(DAY - 1), game.wait(1)], [[], []]);
            assert_eq!(game.ending(), ("0-1", Termination::Time));
        }
    }

    #[test]
    fn running_out_before_both_have_moved_aborts() {
        let mut game = Sitting::between_people(checkers_start());
        game.play(1);
        game.wait(DAY);
        assert_eq!(game.ending(), ("*", Termination::Aborted));
    }

    #[test]
    fn among_three_a_bot_moves_for_someone_who_runs_out() {
        let mut game = Sitting::lobby(&[ANN, BOB, CAT], 3);
        game.wait(DAY);
        assert!(game.table.bot_to_move());
    }

    #[test]
    fn time_that_the_bot_was_down_is_not_charged() {
        let mut game = Sitting::between_people(checkers_start());
        game.table.terms.clock = Clock::PerMove(MINUTE);
        game.play(2);
        game.now += HOUR;
        game.host(Action::Credit {
            downtime: HOUR,
            skew: 0,
        });
        game.wait(MINUTE - 1);
        assert!(game.table.is_playing());
        game.wait(1);
        assert!(!game.table.is_playing());
    }

    #[test]
    fn the_bot_holds_back_only_the_move_that_would_end_a_practice_game() {
        use crate::{
            engine::checkers::practice::{Ending, Outlook},
            table::{Coaching, Due},
        };
        let practice = Some(Coaching::Ending(Ending::TwoAgainstTwo, Outlook::Unknown));
        for (coaching, played, wait) in [
            (practice, "22-17", Some(DAY)),
            (practice, "9-6", None),
            (None, "22-17", None),
        ] {
            let mut proposal = proposal(Invitation::Bot, set_up("B:WK21,K29:BK9,K22"));
            proposal.terms.coaching = coaching;
            let mut game = Sitting::open(proposal);
            game.act(ANN, typed(played)).unwrap();
            let at = wait.map_or(0, |wait| game.now + wait);
            assert_eq!(game.table.due(), Some((at, Due::BotMove)), "{played}");
            assert_eq!(game.table.undo_ply(0), Some(0));
        }
    }
}
