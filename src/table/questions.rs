//! What draw offers and takeback requests share: each is a question to the other people, and one is asked at a time.

use super::{Refusal, Table, UserId, step::Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Draw,
    Undo,
}

/// A draw or takeback that waits for the others' consent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The table's revision when it was made, so no two offers share one.
    pub id: u32,
    pub by: usize,
    /// The seats that have agreed, `by` among them.
    pub agreed: Vec<usize>,
}

/// A question that the game went on without answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lapse {
    pub question: Question,
    pub by: usize,
}

impl Question {
    const ALL: [Self; 2] = [Self::Draw, Self::Undo];

    pub fn name(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Undo => "undo",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|question| question.name() == name)
    }
}

impl Table {
    /// The question to be answered now. A game that the first release stored may hold both, and the older comes first.
    pub fn question(&self) -> Option<(Question, &Offer)> {
        self.questions().min_by_key(|(_, offer)| offer.id)
    }

    /// The people still playing who have yet to agree to `offer`, by seat.
    pub fn undecided(&self, offer: &Offer) -> Vec<usize> {
        self.still_playing()
            .into_iter()
            .filter(|seat| !offer.agreed.contains(seat))
            .collect()
    }

    fn questions(&self) -> impl Iterator<Item = (Question, &Offer)> {
        (Question::ALL.into_iter())
            .zip([&self.draw_offer, &self.undo_request])
            .filter_map(|(question, offer)| Some((question, offer.as_ref()?)))
    }

    fn offer_mut(&mut self, question: Question) -> &mut Option<Offer> {
        match question {
            Question::Draw => &mut self.draw_offer,
            Question::Undo => &mut self.undo_request,
        }
    }

    /// The refusal for someone who made `offer` themselves.
    fn own(&self, user: UserId, question: Question, offer: &Offer) -> Option<Refusal> {
        (self.seats[offer.by].user() == Some(user))
            .then_some(Refusal::OwnQuestion(self.id, question, offer.id))
    }

    pub(super) fn require_no_question(&self, user: UserId) -> Result<(), Refusal> {
        self.question().map_or(Ok(()), |(question, offer)| {
            Err(self
                .own(user, question, offer)
                .unwrap_or(Refusal::QuestionWaiting(question)))
        })
    }

    pub(super) fn ask(&mut self, question: Question, by: usize) {
        self.touch();
        self.lapsed = None;
        *self.offer_mut(question) = Some(Offer {
            id: self.revision,
            by,
            agreed: vec![by],
        });
    }

    /// Takes `user`'s answer, for each of their seats, to the question `id`. A no ends it, and so does the last yes:
    /// then this gives the seat that asked.
    pub(super) fn answer(
        &mut self,
        user: UserId,
        question: Question,
        id: u32,
        yes: bool,
    ) -> Result<Option<usize>, Refusal> {
        self.require_seat(user)?;
        let standing = self.offer_mut(question).take_if(|offer| offer.id == id);
        let mut offer = standing.ok_or(Refusal::OfferGone)?;
        let (theirs, others): (Vec<_>, Vec<_>) = (self.undecided(&offer).into_iter())
            .partition(|seat| self.seats[*seat].user() == Some(user));
        if theirs.is_empty() {
            return Err(self
                .own(user, question, &offer)
                .unwrap_or(Refusal::AlreadyAgreed));
        }
        self.touch();
        if !yes || others.is_empty() {
            return Ok(Some(offer.by));
        }
        offer.agreed.extend(theirs);
        *self.offer_mut(question) = Some(offer);
        Ok(None)
    }

    /// Drops a question unanswered, if it stands, and notes that for the board.
    pub(super) fn lapse(&mut self, question: Question) {
        if let Some(Offer { by, .. }) = self.offer_mut(question).take() {
            self.lapsed = Some(Lapse { question, by });
        }
    }

    /// Someone has finished or left: no takeback reaches before now, and what was asked of the old company lapses.
    pub(super) fn change_company(&mut self) {
        self.fixed_plies = self.game.plies();
        Question::ALL
            .into_iter()
            .for_each(|question| self.lapse(question));
    }
}

impl Step {
    pub(super) fn retract(&mut self, user: UserId, id: u32) -> Result<(), Refusal> {
        let table = &mut self.table;
        table.require_seat(user)?;
        let standing = table.questions().find(|(_, offer)| offer.id == id);
        let (question, offer) = standing.ok_or(Refusal::OfferGone)?;
        if table.seats[offer.by].user() != Some(user) {
            return Err(Refusal::NotAsker);
        }
        *table.offer_mut(question) = None;
        table.touch();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Action, testing::*};

    const DRAW: Action = Action::Draw { bots_agree: None };
    const UNDO: Action = Action::Undo { guard: None };

    #[test]
    fn one_question_stands_at_a_time_and_only_its_asker_can_withdraw_it() {
        for (ask, question) in [(DRAW, Question::Draw), (UNDO, Question::Undo)] {
            let mut game = Sitting::between_people(checkers_start());
            game.play(2);
            game.act(ANN, ask.clone()).unwrap();
            let id = game.table.question().unwrap().1.id;
            for again in [DRAW, UNDO] {
                assert!(
                    matches!(game.act(ANN, again), Err(Refusal::OwnQuestion(_, own, at)) if (own, at) == (question, id))
                );
            }
            let other = if question == Question::Draw {
                UNDO
            } else {
                DRAW
            };
            assert!(
                matches!(game.act(BOB, other), Err(Refusal::QuestionWaiting(waiting)) if waiting == question)
            );
            assert!(matches!(
                game.act(BOB, Action::Retract(id)),
                Err(Refusal::NotAsker)
            ));
            game.act(ANN, Action::Retract(id)).unwrap();
            assert_eq!((game.table.question(), game.table.lapsed), (None, None));
            game.act(ANN, ask).unwrap();
            assert!(matches!(
                game.act(ANN, Action::Retract(id)),
                Err(Refusal::OfferGone)
            ));
        }
    }

    #[test]
    fn bots_moves_neither_end_a_request_nor_hide_that_it_has_lapsed() {
        let mut game = Sitting::lobby(&[ANN, BOB], 4);
        game.play(2);
        game.act(BOB, UNDO).unwrap();
        game.play(2);
        assert!(game.table.undo_request.is_some());
        game.play(1);
        let lapse = |by| {
            Some(Lapse {
                question: Question::Undo,
                by,
            })
        };
        assert_eq!((game.table.question(), game.table.lapsed), (None, lapse(1)));
        game.act(ANN, UNDO).unwrap();
        game.play(3);
        assert_eq!(game.table.lapsed, lapse(0));
        game.play(1);
        assert_eq!(game.table.lapsed, None);
    }

    #[test]
    fn of_two_stored_questions_the_older_is_put_first_and_either_can_be_answered() {
        let mut game = Sitting::between_people(checkers_start());
        game.play(2);
        game.table.ask(Question::Undo, 0);
        game.table.ask(Question::Draw, 0);
        assert_eq!(game.table.question().unwrap().0, Question::Undo);
        let offer = game.table.revision;
        game.act(
            BOB,
            Action::AnswerDraw {
                offer,
                accept: true,
            },
        )
        .unwrap();
        assert_eq!(game.places(), [1, 1]);
    }
}
