//! Whose clock runs, from when, and how much time is left on it.

use super::{Clock, MINUTE, Millis, Refusal, SECOND, Table, step::Step};

/// The time for each side's first move on a fast clock.
const FIRST_MOVE: Millis = MINUTE;
/// A board shows the deadline as if it were seen at once. It is edited again only if it was seen later than this, and
/// than [`LATE_PART`] of the turn's time, so that an ordinary move takes one edit.
const LATE: Millis = 3 * SECOND;
const LATE_PART: Millis = 20;

/// What must be seen before the mover's clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseen {
    /// This turn's position: on a fast clock, or when the game changes channel.
    Turn,
    /// Any board at all, in a tournament's game. Moves do not end this wait.
    Board,
}

impl Table {
    /// Whether [`Action::Seen`](super::Action::Seen) would start the mover's clock.
    pub fn awaits_sight(&self) -> bool {
        self.unseen.is_some() && self.mover().is_some() && !self.needs_thread()
    }

    /// Whether the side to move is using up its time.
    pub fn clock_runs(&self) -> bool {
        self.is_playing() && !self.watched && (self.unseen.is_none() || self.bot_to_move())
    }

    /// What this seat's clock shows. `now` is in the table's own time: see `Timekeeper::credited`.
    pub fn time_left(&self, seat: usize, now: Millis) -> Millis {
        match self.turn() == Some(seat) {
            _ if self.seats[seat].timed_out => 0,
            true => self.turn_time().saturating_sub(self.time_used(now)),
            false => self.usual_time(seat),
        }
    }

    /// The time that the side to move had at the start of this turn.
    pub fn turn_time(&self) -> Millis {
        match self.turn() {
            Some(_) if self.is_first_move_on_fast_clock() => FIRST_MOVE,
            Some(seat) => self.usual_time(seat),
            None => self.terms.clock.time(),
        }
    }

    /// When the mover's time runs out. While their clock waits, the soonest that it could.
    pub fn deadline(&self) -> Millis {
        self.turn_started + self.turn_time()
    }

    /// Whether the side to move has the minute for its first move, which its own clock does not count.
    pub fn is_first_move_on_fast_clock(&self) -> bool {
        self.terms.clock.is_fast() && self.turn().is_some_and(|seat| !self.has_moved(seat))
    }

    fn usual_time(&self, seat: usize) -> Millis {
        self.seats[seat].time.unwrap_or(self.terms.clock.time())
    }

    fn time_used(&self, now: Millis) -> Millis {
        match self.clock_runs() {
            true => now.saturating_sub(self.turn_started),
            false => 0,
        }
    }

    /// Ends the turn on a clock for the whole game: takes off the time used, and adds the increment if a move ends it.
    pub(super) fn charge_turn(&mut self, now: Millis, moved: bool) {
        if let (Clock::PerGame { increment, .. }, Some(seat)) = (self.terms.clock, self.turn())
            && self.has_moved(seat)
        {
            let gained = if moved { increment } else { 0 };
            self.seats[seat].time = Some(self.time_left(seat, now) + gained);
        }
    }

    /// Begins the turn in the position that now stands. The last must have been charged.
    pub(super) fn begin_turn(&mut self, now: Millis) {
        self.touch();
        self.counter += 1;
        self.turn_started = now;
        self.pinged = false;
        self.reminded = false;
        if self.unseen != Some(Unseen::Board) {
            let waits = self.terms.clock.is_fast() || self.needs_thread();
            self.unseen = waits.then_some(Unseen::Turn);
        }
    }

    /// Ends the wait for sight.
    pub(super) fn start_clock(&mut self, now: Millis) {
        if now.saturating_sub(self.turn_started) > LATE.max(self.turn_time() / LATE_PART) {
            self.touch();
        }
        if self.unseen.take() == Some(Unseen::Board) {
            (self.summoned, self.pinged) = (Some(self.counter), true);
        }
        self.turn_started = now;
    }
}

impl Step {
    pub(super) fn see(&mut self, counter: u32) -> Result<(), Refusal> {
        if !self.table.awaits_sight() || counter != self.table.counter {
            return Err(Refusal::Stale);
        }
        self.table.start_clock(self.now);
        // A ping that is due at once then shares this write.
        self.tick();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Action, Actor, HOUR, Invitation, PingKind, Termination, step, testing::*};

    /// Whoever is to move sees the board, thinks for `seconds` and moves.
    fn take_turns(game: &mut Sitting, seconds: &[Millis]) {
        for thought in seconds {
            if game.table.awaits_sight() {
                game.see();
            }
            game.wait(thought * SECOND);
            game.play(1);
        }
    }

    /// After each side's first move, with the board not yet seen.
    fn begun(clock: &str) -> Sitting {
        let mut game = Sitting::between_people(checkers_start()).on_clock(clock);
        take_turns(&mut game, &[59, 59]);
        game
    }

    fn seconds_left(game: &Sitting) -> Vec<Millis> {
        let left = |seat| game.table.time_left(seat, game.now) / SECOND;
        (0..game.table.seats.len()).map(left).collect()
    }

    #[test]
    fn a_clock_for_the_game_counts_from_the_second_move_and_gains_with_each() {
        let mut game = begun("3+2");
        assert_eq!(seconds_left(&game), [180, 180]);
        take_turns(&mut game, &[10, 1, 100]);
        assert_eq!(seconds_left(&game), [74, 181]);
        game.see();
        game.wait(181 * SECOND - 1);
        assert!(game.table.is_playing());
        game.wait(1);
        assert_eq!(
            (game.ending(), seconds_left(&game)),
            (("1-0", Termination::Time), vec![74, 0])
        );
    }

    #[test]
    fn each_first_move_has_a_minute_on_a_fast_clock_and_missing_it_aborts() {
        for (clock, moves) in ["15s", "10+5"]
            .into_iter()
            .flat_map(|clock| [(clock, 0), (clock, 1)])
        {
            let mut game = Sitting::between_people(checkers_start()).on_clock(clock);
            take_turns(&mut game, &[30][..moves]);
            game.see();
            game.wait(MINUTE - 1);
            assert!(game.table.is_playing());
            game.wait(1);
            assert_eq!(game.ending(), ("*", Termination::Aborted));
        }
    }

    #[test]
    fn a_fast_clock_starts_when_its_own_position_is_first_seen() {
        let mut game = begun("15s");
        let refuses = |game: &Sitting, counter| {
            step(
                &game.table,
                &Actor::Host,
                Action::Seen { counter },
                game.now,
                0,
            )
            .is_err()
        };
        game.wait(MINUTE);
        assert!(refuses(&game, game.table.counter - 1) && !game.table.clock_runs());
        game.see();
        game.wait(14 * SECOND);
        assert!(refuses(&game, game.table.counter) && game.table.clock_runs());
        assert_eq!(seconds_left(&game), [1, 15]);
        game.wait(SECOND);
        assert_eq!(game.ending(), ("0-1", Termination::Time));
    }

    #[test]
    fn only_a_board_that_came_late_is_edited_again() {
        for (delay, edits) in [(LATE, 0), (LATE + 1, 1)] {
            let mut game = begun("15s");
            let shown = game.table.revision;
            game.wait(delay);
            game.see();
            assert_eq!(game.table.revision - shown, edits);
        }
    }

    #[test]
    fn a_board_that_never_arrives_holds_the_clock_for_two_minutes() {
        let mut game = begun("15s");
        assert_eq!(game.wait(2 * MINUTE - 1), []);
        assert!(!game.table.clock_runs());
        assert_eq!(game.wait(1), [(ANN, PingKind::Turn)]);
        assert_eq!(seconds_left(&game), [15, 15]);
        game.wait(15 * SECOND);
        assert_eq!(game.ending(), ("0-1", Termination::Time));
    }

    #[test]
    fn the_slow_clocks_wait_for_nothing() {
        for clock in ["1m", "5m", "1h", "1d", "3d", "7d"] {
            let game = Sitting::between_people(checkers_start()).on_clock(clock);
            assert!(game.table.clock_runs() && !game.table.awaits_sight());
            assert_eq!(
                game.table.deadline(),
                game.now + game.table.terms.clock.time()
            );
        }
    }

    #[test]
    fn the_ping_comes_before_half_of_the_time_left_is_gone() {
        for clock in ["15s", "30s", "1m", "5m", "3+2", "5+3", "10+5"] {
            let mut game = begun(clock);
            for _ in 0..8 {
                let (mover, time) = (game.table.mover().unwrap(), game.table.turn_time());
                let mut pings = if game.table.awaits_sight() {
                    game.see()
                } else {
                    Vec::new()
                };
                pings.extend(game.wait(time / 2 - SECOND / 2));
                assert_eq!(pings, [(mover, PingKind::Turn)], "{clock}");
                assert_eq!(game.wait(time / 3), []);
                game.play(1);
            }
        }
    }

    #[test]
    fn a_takeback_gives_no_time_back() {
        let mut game = begun("3+2");
        take_turns(&mut game, &[30]);
        game.see();
        game.act(ANN, Action::Undo { guard: None }).unwrap();
        game.wait(10 * SECOND);
        let request = game.table.revision;
        game.act(
            BOB,
            Action::AnswerUndo {
                request,
                allow: true,
            },
        )
        .unwrap();
        assert!(game.table.awaits_sight() && game.table.mover() == Some(ANN));
        assert_eq!(seconds_left(&game), [152, 170]);
    }

    #[test]
    fn downtime_is_charged_neither_to_a_person_nor_to_a_bot() {
        let mut game = Sitting::open(proposal(Invitation::Bot, checkers_start())).on_clock("3+2");
        take_turns(&mut game, &[1, 1]);
        game.see();
        for _ in 0..2 {
            game.now += 5 * SECOND + HOUR;
            game.host(Action::Credit {
                downtime: HOUR,
                skew: 0,
            });
            game.play(1);
        }
        assert_eq!(seconds_left(&game), [177, 177]);
    }

    #[test]
    fn among_three_each_has_a_clock_and_the_others_play_on_when_one_runs_out() {
        let mut game = Sitting::lobby(&[ANN, BOB, CAT], 3).on_clock("5+3");
        take_turns(&mut game, &[50, 50, 50, 13, 23]);
        game.see();
        game.wait(5 * MINUTE);
        take_turns(&mut game, &[1]);
        assert_eq!(
            (game.table.mover(), seconds_left(&game)),
            (Some(ANN), vec![290, 280, 0])
        );
    }
}
