//! Going back to a player's last turn.

use super::{Guard, MOVES_AFTER_REFUSAL, Question, Refusal, Table, UserId, step::Step};

impl Table {
    /// The ply of the last move by `seat` that can still be taken back. On one device, that is the last that no bot made.
    pub fn undo_ply(&self, seat: usize) -> Option<usize> {
        (self.fixed_plies..self.game.plies()).rfind(|ply| {
            let mover = self.game.mover(*ply);
            mover == seat || self.is_one_device() && !self.seats[mover].played_by_bot()
        })
    }
}

impl Step {
    pub(super) fn undo(&mut self, user: UserId, guard: Option<Guard>) -> Result<(), Refusal> {
        let table = &mut self.table;
        if !table.allows_help() {
            return Err(Refusal::NoTakebacks);
        }
        let seat = table.require_seat(user)?;
        table.require_current(guard)?;
        let ply = table.undo_ply(seat).ok_or(Refusal::NothingToUndo)?;
        if table.is_one_device() || table.still_playing() == [seat] {
            self.take_back(ply);
            return Ok(());
        }
        table.require_no_question(user)?;
        match table.seats[seat].undo_wait {
            0 => table.ask(Question::Undo, seat),
            moves => return Err(Refusal::UndoTooSoon(moves)),
        }
        Ok(())
    }

    pub(super) fn answer_undo(
        &mut self,
        user: UserId,
        id: u32,
        allow: bool,
    ) -> Result<(), Refusal> {
        match self.table.answer(user, Question::Undo, id, allow)? {
            Some(by) if allow => {
                self.take_back(self.table.undo_ply(by).ok_or(Refusal::NothingToUndo)?)
            }
            Some(by) => self.table.seats[by].undo_wait = MOVES_AFTER_REFUSAL,
            None => {}
        }
        Ok(())
    }

    /// The clocks stay as they stand: no time is given back.
    fn take_back(&mut self, ply: usize) {
        let table = &mut self.table;
        table.charge_turn(self.now, false);
        table.game = table.game.after(ply);
        table.taken_back = true;
        table.lapsed = None;
        table.lapse(Question::Draw);
        table.begin_turn(self.now);
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{Action, Invitation, Refusal, Unrated, testing::*};

    const UNDO: Action = Action::Undo { guard: None };

    fn answer(game: &Sitting, allow: bool) -> Action {
        Action::AnswerUndo {
            request: game.table.undo_request.as_ref().unwrap().id,
            allow,
        }
    }

    #[test]
    fn against_the_bot_it_goes_back_to_ones_last_turn_at_once() {
        let mut game = Sitting::open(proposal(Invitation::Bot, checkers_start()));
        assert!(matches!(game.act(ANN, UNDO), Err(Refusal::NothingToUndo)));
        game.play(2);
        let before = game.table.guard();
        game.play(2);
        game.act(ANN, UNDO).unwrap();
        assert_eq!(
            (game.table.game.plies(), game.table.mover()),
            (2, Some(ANN))
        );
        assert_ne!(game.table.guard(), before);
    }

    #[test]
    fn between_people_it_needs_consent_and_makes_the_game_unrated() {
        let mut game = Sitting::between_people(checkers_start());
        game.play(3);
        game.act(ANN, UNDO).unwrap();
        assert!(matches!(
            game.act(ANN, answer(&game, true)),
            Err(Refusal::OwnQuestion(..))
        ));
        assert_eq!(game.table.unrated(), None);
        game.act(BOB, answer(&game, true)).unwrap();
        assert_eq!(
            (game.table.game.plies(), game.table.unrated()),
            (2, Some(Unrated::Takeback))
        );
    }

    #[test]
    fn a_request_ends_with_a_refusal_or_a_move() {
        let mut game = Sitting::between_people(checkers_start());
        game.play(2);
        game.act(ANN, UNDO).unwrap();
        game.act(BOB, answer(&game, false)).unwrap();
        assert!(matches!(game.act(ANN, UNDO), Err(Refusal::UndoTooSoon(5))));
        game.act(BOB, UNDO).unwrap();
        let allow = answer(&game, true);
        game.play(1);
        assert!(matches!(game.act(ANN, allow), Err(Refusal::OfferGone)));
    }

    #[test]
    fn a_double_tap_takes_back_one_turn() {
        let mut game = Sitting::open(proposal(Invitation::Bot, checkers_start()));
        game.play(4);
        let press = Action::Undo {
            guard: Some(game.table.guard()),
        };
        game.act(ANN, press.clone()).unwrap();
        assert!(matches!(game.act(ANN, press), Err(Refusal::Stale)));
    }

    #[test]
    fn a_ballot_cannot_be_taken_back() {
        let mut proposal = proposal(Invitation::Oneself, checkers_start());
        proposal.terms.tournament = true;
        assert!(matches!(
            Sitting::open(proposal).act(ANN, UNDO),
            Err(Refusal::NothingToUndo)
        ));
    }

    #[test]
    fn on_one_device_it_passes_over_the_moves_of_a_bot_that_has_taken_over() {
        let mut game = Sitting::open(proposal(Invitation::Oneself, star(3)));
        game.act(ANN, Action::ResignSeat(1)).unwrap();
        game.play(2);
        game.act(ANN, UNDO).unwrap();
        assert_eq!(game.table.game.plies(), 0);
    }
}
