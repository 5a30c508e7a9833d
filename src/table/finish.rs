//! The ways in which a game ends off the board, and the places that follow.

use super::{
    Closure, Occupant, Outcome, Refusal, Seat, Stage, Table, Termination, UserId, step::Step,
};

impl Table {
    /// The place of someone who has finished or left, which nothing can change any more.
    pub fn settled_place(&self, seat: usize) -> Option<usize> {
        if let Some(order) = self.seats[seat].left {
            return Some((self.seats.len() + 1).saturating_sub(order));
        }
        let mut stayed = (self.finishers().iter()).filter(|done| self.seats[**done].left.is_none());
        stayed.position(|done| *done == seat).map(|ahead| ahead + 1)
    }

    /// The place of the next to resign or run out of time.
    pub fn leavers_place(&self) -> usize {
        self.seats.iter().filter(|seat| seat.left.is_none()).count()
    }
}

impl Step {
    /// Resigns the seat `named`, or without one the seat that `user` plays from now.
    pub(super) fn resign(&mut self, user: UserId, named: Option<usize>) -> Result<(), Refusal> {
        let table = &self.table;
        let seat = named.unwrap_or(table.require_seat(user)?);
        if !table.still_playing().contains(&seat) || table.seats[seat].user() != Some(user) {
            return Err(Refusal::SeatGone);
        }
        self.retire(seat, Termination::Resignation);
        Ok(())
    }

    pub(super) fn leave_unfinished(&mut self, user: UserId) -> Result<(), Refusal> {
        self.table.require_seat(user)?;
        if !self.table.is_dead() {
            return Err(Refusal::NotDead);
        }
        self.abandon();
        Ok(())
    }

    pub(super) fn end_as_moderator(
        &mut self,
        user: UserId,
        moderator: bool,
    ) -> Result<(), Refusal> {
        if !moderator {
            return Err(Refusal::NotModerator);
        }
        if !self.table.is_live() {
            return Err(Refusal::GameOver);
        }
        if self.table.people().contains(&user) {
            return Err(Refusal::ModeratorPlaying);
        }
        self.abandon();
        Ok(())
    }

    pub(super) fn stop(&mut self, user: UserId, moderator: bool) -> Result<(), Refusal> {
        if !self.table.is_playing() {
            return Err(Refusal::GameOver);
        }
        if !self.table.watched || !(moderator || self.table.starter == Some(user)) {
            return Err(Refusal::NotStarter);
        }
        self.abandon();
        Ok(())
    }

    pub(super) fn abandon(&mut self) {
        if self.table.is_pending() {
            self.close(Closure::Lapsed);
        } else if self.table.is_playing() {
            self.finish(None, Termination::Abandoned);
        }
    }

    /// A seat in a running game is only resigned, since its rating is still to be settled: a second step, on the
    /// table that results, takes the name out.
    pub(super) fn forget(&mut self, user: UserId) {
        if let Some(seat) = self.table.seat_of(user) {
            self.retire(seat, Termination::Resignation);
            return;
        }
        if matches!(&self.table.stage, Stage::Challenge { target: Some(target), .. } if target.id == user)
        {
            self.close(Closure::Lapsed);
        }
        self.withdraw(user);
        self.uninvite(user);
        self.table.starter.take_if(|starter| *starter == user);
        for seat in self
            .table
            .seats
            .iter_mut()
            .filter(|seat| seat.user() == Some(user))
        {
            seat.occupant = Occupant::Anonymous;
        }
        self.table.touch();
    }

    /// The person in `seat` gives up or runs out of time. With three or more, a bot takes over their pegs.
    pub(super) fn retire(&mut self, seat: usize, termination: Termination) {
        let table = &mut self.table;
        table.seats[seat].left = Some(1 + table.seats.len() - table.leavers_place());
        table.seats[seat].timed_out = termination == Termination::Time;
        table.change_company();
        table.touch();
        if table.seats.len() == 2 || table.still_playing().is_empty() {
            self.finish_by_distance(termination);
        }
    }

    pub(super) fn finish_by_distance(&mut self, termination: Termination) {
        self.finish(Some(self.table.game.standings()), termination);
    }

    /// Ends the game with the board's `places`, in which those who left are then put last, first to leave lowest.
    pub(super) fn finish(&mut self, places: Option<Vec<usize>>, termination: Termination) {
        let table = &mut self.table;
        table.charge_turn(self.now, false);
        let places = places.map(|places| {
            let rank =
                |(seat, place): (&Seat, usize)| seat.left.map_or(place, |order| usize::MAX - order);
            let ranks: Vec<usize> = table.seats.iter().zip(places).map(rank).collect();
            ranks
                .iter()
                .map(|rank| 1 + ranks.iter().filter(|other| *other < rank).count())
                .collect()
        });
        table.stage = Stage::Finished(Outcome {
            places,
            termination,
            ended: self.now,
            ratings: Vec::new(),
            practice: None,
        });
        table.draw_offer = None;
        table.undo_request = None;
        table.lapsed = None;
        table.touch();
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{
        Action, Actor, HOUR, Invitation, Occupant, PingKind, Refusal, Termination, step, testing::*,
    };

    #[test]
    fn resigning_loses_however_far_ahead_one_is() {
        let mut game = Sitting::between_people(star(2));
        game.play(5);
        game.act(ANN, Action::Resign).unwrap();
        assert_eq!(game.ending(), ("0-1", Termination::Resignation));
    }

    #[test]
    fn those_who_leave_are_placed_from_the_bottom_and_bots_alone_do_not_play_on() {
        let mut game = Sitting::lobby(&[ANN, BOB, CAT], 4);
        game.act(ANN, Action::Resign).unwrap();
        assert!(game.table.bot_to_move());
        assert!(matches!(
            game.act(ANN, typed("d1-e5")),
            Err(Refusal::NotPlaying)
        ));
        game.act(CAT, Action::Resign).unwrap();
        game.act(BOB, Action::Resign).unwrap();
        assert_eq!(game.places(), [4, 2, 3, 1]);
    }

    #[test]
    fn only_a_dead_game_can_be_left_unfinished() {
        let mut game = Sitting::between_people(set_up(TWO_KINGS));
        game.shuffle(19);
        assert!(matches!(
            game.act(ANN, Action::LeaveUnfinished),
            Err(Refusal::NotDead)
        ));
        game.shuffle(1);
        game.act(ANN, Action::LeaveUnfinished).unwrap();
        assert_eq!(game.ending(), ("*", Termination::Abandoned));
    }

    #[test]
    fn a_moderator_ends_only_the_games_of_others() {
        let table = Sitting::between_people(checkers_start()).table;
        let end = |user, moderator| {
            step(
                &table,
                &Actor::Person {
                    person: person(user),
                    moderator,
                },
                Action::End,
                0,
                0,
            )
        };
        assert!(matches!(end(CAT, false), Err(Refusal::NotModerator)));
        assert!(matches!(end(ANN, true), Err(Refusal::ModeratorPlaying)));
        assert!(!end(CAT, true).unwrap().0.is_live());
    }

    #[test]
    fn a_watched_game_is_stopped_by_its_starter() {
        let mut game = Sitting::open(proposal(Invitation::Watch, checkers_start()));
        assert!(matches!(
            game.act(BOB, Action::Stop),
            Err(Refusal::NotStarter)
        ));
        game.act(ANN, Action::Stop).unwrap();
        assert_eq!(game.ending(), ("*", Termination::Abandoned));
    }

    #[test]
    fn someone_who_is_forgotten_resigns_and_then_loses_their_name() {
        let mut game = Sitting::between_people(checkers_start());
        game.now += HOUR;
        assert_eq!(game.host(Action::Forget(BOB)), [(ANN, PingKind::Ended)]);
        assert_eq!(game.ending(), ("1-0", Termination::Resignation));
        game.host(Action::Forget(BOB));
        assert_eq!(
            (game.table.named(), &game.table.seats[1].occupant),
            (vec![ANN], &Occupant::Anonymous)
        );
    }

    #[test]
    fn a_named_seat_is_resigned_whoever_is_to_move_and_only_once() {
        let mut game = Sitting::open(proposal(Invitation::Oneself, star(3)));
        game.play(1);
        game.act(ANN, Action::ResignSeat(0)).unwrap();
        for seat in [0, 3] {
            assert!(matches!(
                game.act(ANN, Action::ResignSeat(seat)),
                Err(Refusal::SeatGone)
            ));
        }
        assert_eq!(
            [0, 1, 2].map(|seat| game.table.settled_place(seat)),
            [Some(3), None, None]
        );
        let mut game = Sitting::between_people(checkers_start());
        assert!(matches!(
            game.act(ANN, Action::ResignSeat(1)),
            Err(Refusal::SeatGone)
        ));
    }

    #[test]
    fn a_bot_that_finishes_for_someone_who_left_takes_no_place_from_the_others() {
        let mut game = Sitting::seated(&[ANN, BOB, CAT], sprint());
        game.act(ANN, Action::Resign).unwrap();
        game.make("a1-b1");
        game.make("q1-p1");
        assert_eq!(game.table.finishers(), [0, 1]);
        assert_eq!(
            [0, 1].map(|seat| game.table.settled_place(seat)),
            [Some(4), Some(1)]
        );
        game.act(CAT, Action::Resign).unwrap();
        assert_eq!(game.places(), [4, 1, 3, 2]);
    }
}
