//! Offering, answering and claiming draws.

use super::{Event, MOVES_AFTER_REFUSAL, Offer, Refusal, Table, Termination, UserId, step::Step};

impl Table {
    /// The people still playing who have yet to agree to `offer`, by seat.
    pub fn undecided(&self, offer: &Offer) -> Vec<usize> {
        self.still_playing()
            .into_iter()
            .filter(|seat| !offer.agreed.contains(seat))
            .collect()
    }

    /// The seat from which `user` may answer the offer `id`, and the seat that made it.
    pub(super) fn answering(
        &self,
        offer: Option<&Offer>,
        id: u32,
        user: UserId,
    ) -> Result<(usize, usize), Refusal> {
        self.require_seat(user)?;
        let offer = offer
            .filter(|offer| offer.id == id)
            .ok_or(Refusal::OfferGone)?;
        let seat = self
            .undecided(offer)
            .into_iter()
            .find(|seat| self.seats[*seat].user() == Some(user));
        Ok((seat.ok_or(Refusal::AlreadyAgreed)?, offer.by))
    }

    pub(super) fn new_offer(&mut self, by: usize) -> Offer {
        self.touch();
        Offer {
            id: self.revision,
            by,
            agreed: vec![by],
        }
    }
}

impl Step {
    pub(super) fn draw(&mut self, user: UserId, bots_agree: Option<bool>) -> Result<(), Refusal> {
        let table = &mut self.table;
        let seat = table.require_seat(user)?;
        let alone_with_bots = table.still_playing() == [seat];
        match table.claim() {
            Some(claim) if table.terms.tournament => self.agree_draw(claim),
            Some(_) if alone_with_bots => self.agree_draw(Termination::Agreement),
            _ => match (&table.draw_offer, table.seats[seat].draw_wait) {
                (Some(Offer { id, .. }), _) => {
                    let id = *id;
                    return self.answer_draw(user, id, true);
                }
                (None, 0) if alone_with_bots => self.offer_to_bots(seat, bots_agree),
                (None, 0) => table.draw_offer = Some(table.new_offer(seat)),
                (None, moves) => return Err(Refusal::DrawTooSoon(moves)),
            },
        }
        Ok(())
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
        let table = &mut self.table;
        let (seat, by) = table.answering(table.draw_offer.as_ref(), id, user)?;
        table.touch();
        let Some(mut offer) = table.draw_offer.take().filter(|_| accept) else {
            table.seats[by].draw_wait = MOVES_AFTER_REFUSAL;
            return Ok(());
        };
        offer.agreed.push(seat);
        if table.undecided(&offer).is_empty() {
            self.agree_draw(Termination::Agreement);
        } else {
            table.draw_offer = Some(offer);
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
            Err(Refusal::AlreadyAgreed)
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
    fn on_one_device_the_other_side_accepts() {
        let mut game = Sitting::open(proposal(Invitation::Oneself, checkers_start()));
        game.act(ANN, DRAW).unwrap();
        game.act(ANN, answer(&game, true)).unwrap();
        assert_eq!(game.ending(), ("1/2-1/2", Termination::Agreement));
    }
}
