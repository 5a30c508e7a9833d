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
