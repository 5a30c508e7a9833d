//! Offering, answering and claiming draws.

use super::{Event, MOVES_AFTER_REFUSAL, Question, Refusal, Termination, UserId, step::Step};

impl Step {
    pub(super) fn draw(&mut self, user: UserId, bots_agree: Option<bool>) -> Result<(), Refusal> {
        let table = &mut self.table;
        let seat = table.require_seat(user)?;
        let alone_with_bots = table.still_playing() == [seat];
        match table.claim() {
            Some(claim) if table.terms.tournament => self.agree_draw(claim),
            Some(_) if alone_with_bots => self.agree_draw(Termination::Agreement),
            _ => {
                if let Some(id) = table.draw_offer.as_ref().map(|offer| offer.id) {
                    return self.answer_draw(user, id, true);
                }
                table.require_no_question(user)?;
                match table.seats[seat].draw_wait {
                    0 if alone_with_bots => self.offer_to_bots(seat, bots_agree),
                    0 => table.ask(Question::Draw, seat),
                    moves => return Err(Refusal::DrawTooSoon(moves)),
                }
            }
        }
        Ok(())
    }

    pub(super) fn tap_draw(
        &mut self,
        user: UserId,
        bots_agree: Option<bool>,
    ) -> Result<(), Refusal> {
        self.table.require_seat(user)?;
        if self.table.is_one_device() {
            self.table.require_no_question(user)?;
        }
        self.draw(user, bots_agree)
    }

    fn offer_to_bots(&mut self, seat: usize, bots_agree: Option<bool>) {
        match bots_agree {
            Some(true) => self.agree_draw(Termination::Agreement),
            Some(false) => self.table.seats[seat].draw_wait = MOVES_AFTER_REFUSAL,
            None => {
                let voting =
                    |other: &usize| *other != seat && !self.table.finishers().contains(other);
                self.events.push(Event::AskBots(
                    (0..self.table.seats.len()).filter(voting).collect(),
                ));
            }
        }
    }

    pub(super) fn answer_draw(
        &mut self,
        user: UserId,
        id: u32,
        accept: bool,
    ) -> Result<(), Refusal> {
        match self.table.answer(user, Question::Draw, id, accept)? {
            Some(_) if accept => self.agree_draw(Termination::Agreement),
            Some(by) => self.table.seats[by].draw_wait = MOVES_AFTER_REFUSAL,
            None => {}
        }
        Ok(())
    }

    /// Those who have finished keep their places, and the rest share the next.
    pub(super) fn agree_draw(&mut self, termination: Termination) {
        let finishers = self.table.finishers();
        let place = |seat: usize| {
            1 + finishers
                .iter()
                .position(|done| *done == seat)
                .unwrap_or(finishers.len())
        };
        let places = (0..self.table.seats.len()).map(place).collect();
        self.finish(Some(places), termination);
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{Action, Event, Invitation, Refusal, Termination, testing::*};

    const DRAW: Action = Action::Draw { bots_agree: None };

    fn answer(game: &Sitting, accept: bool) -> Action {
        Action::AnswerDraw {
            offer: game.table.draw_offer.as_ref().unwrap().id,
            accept,
        }
    }

    #[test]
    fn an_offer_outlasts_its_makers_move_but_not_the_other_sides() {
        let mut game = Sitting::between_people(checkers_start());
        game.act(ANN, DRAW).unwrap();
        let accept = answer(&game, true);
        assert!(matches!(
            game.act(ANN, accept.clone()),
            Err(Refusal::OwnQuestion(..))
        ));
        game.play(1);
        assert!(game.table.draw_offer.is_some());
        game.play(1);
        assert!(matches!(game.act(BOB, accept), Err(Refusal::OfferGone)));
    }

    #[test]
    fn after_a_refusal_one_must_make_five_moves_and_the_old_button_stays_dead() {
        let mut game = Sitting::between_people(checkers_start());
        game.act(ANN, DRAW).unwrap();
        let old = answer(&game, true);
        game.act(BOB, answer(&game, false)).unwrap();
        game.play(8);
        assert!(matches!(game.act(ANN, DRAW), Err(Refusal::DrawTooSoon(1))));
        game.play(1);
        game.act(ANN, DRAW).unwrap();
        assert!(matches!(game.act(BOB, old), Err(Refusal::OfferGone)));
        game.act(BOB, DRAW).unwrap();
        assert_eq!(game.ending(), ("1/2-1/2", Termination::Agreement));
    }

    #[test]
    fn a_repetition_can_be_claimed_only_under_tournament_rules() {
        for tournament in [false, true] {
            let mut game = Sitting::between_people(set_up(TWO_KINGS));
            game.table.terms.tournament = tournament;
            game.shuffle(2);
            game.act(BOB, DRAW).unwrap();
            let termination = game.table.outcome().map(|outcome| outcome.termination);
            assert_eq!(termination, tournament.then_some(Termination::Repetition));
        }
    }

    #[test]
    fn a_bot_is_asked_but_agrees_unasked_once_a_draw_could_be_claimed() {
        let mut game = Sitting::open(proposal(Invitation::Bot, set_up(TWO_KINGS)));
        assert_eq!(game.act(ANN, DRAW).unwrap(), [Event::AskBots(vec![1])]);
        game.act(
            ANN,
            Action::Draw {
                bots_agree: Some(false),
            },
        )
        .unwrap();
        assert!(matches!(game.act(ANN, DRAW), Err(Refusal::DrawTooSoon(5))));
        game.shuffle(2);
        game.act(ANN, DRAW).unwrap();
        assert_eq!(game.ending(), ("1/2-1/2", Termination::Agreement));
    }

    #[test]
    fn every_person_must_agree_and_bots_have_no_vote_among_people() {
        let mut game = Sitting::lobby(&[ANN, BOB, CAT], 4);
        game.act(ANN, DRAW).unwrap();
        game.act(BOB, DRAW).unwrap();
        assert!(game.table.is_playing());
        game.act(CAT, DRAW).unwrap();
        assert_eq!(game.places(), [1, 1, 1, 1]);
    }

    #[test]
    fn on_one_device_one_answer_speaks_for_all_the_other_sides() {
        for start in [checkers_start(), star(4)] {
            let mut game = Sitting::open(proposal(Invitation::Oneself, start));
            game.act(ANN, DRAW).unwrap();
            game.act(ANN, answer(&game, true)).unwrap();
            assert_eq!(game.places(), vec![1; game.table.game.players()]);
        }
    }
}
