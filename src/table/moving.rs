//! Turns: whose it is, and what a move brings about.

use super::{Event, Guard, Question, Refusal, Stage, Table, Termination, UserId, step::Step};
use crate::rules::Move;

impl Table {
    /// The seat from which `user` plays in the running game.
    pub fn require_seat(&self, user: UserId) -> Result<usize, Refusal> {
        match self.stage {
            Stage::Playing => self.seat_of(user).ok_or(Refusal::NotPlaying),
            Stage::Finished(_) | Stage::Closed(_) => Err(Refusal::GameOver),
            Stage::Challenge { .. } | Stage::Lobby(_) => Err(Refusal::NotStarted),
        }
    }

    pub(super) fn require_current(&self, guard: Option<Guard>) -> Result<(), Refusal> {
        guard
            .is_none_or(|guard| guard == self.guard())
            .then_some(())
            .ok_or(Refusal::Stale)
    }

    /// The seat of `user`, who must be the one to move in the position that `guard` was made for.
    pub fn require_turn(&self, user: UserId, guard: Option<Guard>) -> Result<usize, Refusal> {
        let seat = self.require_seat(user)?;
        self.require_current(guard)?;
        if self.turn() != Some(seat) {
            return Err(Refusal::NotYourTurn(self.mover()));
        }
        Ok(seat)
    }
}

impl Step {
    pub(super) fn play_typed(
        &mut self,
        user: UserId,
        typed: &str,
        guard: Option<Guard>,
    ) -> Result<(), Refusal> {
        let seat = self.table.require_turn(user, guard)?;
        let chosen = self.table.game.read_move(typed).map_err(Refusal::Illegal)?;
        self.play(seat, chosen)
    }

    pub(super) fn play_for_bot(&mut self, chosen: Move, guard: Guard) -> Result<(), Refusal> {
        match self.table.turn() {
            Some(seat) if self.table.bot_to_move() && guard == self.table.guard() => {
                self.play(seat, chosen)
            }
            _ => Err(Refusal::Stale),
        }
    }

    pub(super) fn hint(&mut self, user: UserId) -> Result<(), Refusal> {
        if !self.table.allows_help() {
            return Err(Refusal::NoHints);
        }
        let seat = self.table.require_turn(user, None)?;
        if !std::mem::replace(&mut self.table.seats[seat].hinted, true) {
            self.table.touch();
        }
        Ok(())
    }

    fn play(&mut self, seat: usize, chosen: Move) -> Result<(), Refusal> {
        let table = &mut self.table;
        let finishers = table.finishers().len();
        table.charge_turn(self.now, true);
        table.game.play(chosen).map_err(Refusal::Illegal)?;
        table.begin_turn(self.now);
        self.events.push(Event::Moved);

        let mover = &mut table.seats[seat];
        mover.draw_wait = mover.draw_wait.saturating_sub(1);
        mover.undo_wait = mover.undo_wait.saturating_sub(1);
        if !mover.played_by_bot() {
            table.lapsed = None;
            table.lapse(Question::Undo);
            if (table.draw_offer.as_ref()).is_some_and(|offer| !offer.agreed.contains(&seat)) {
                table.lapse(Question::Draw);
            }
        }
        if table.finishers().len() > finishers {
            table.change_company();
        }
        self.end_if_over();
        Ok(())
    }

    fn end_if_over(&mut self) {
        let table = &self.table;
        if let Some(places) = table.game.places() {
            let termination = if table.game.stalled() {
                Termination::NoProgress
            } else {
                Termination::Normal
            };
            self.finish(Some(places), termination);
        } else if table.watched && table.claim().is_some() {
            self.agree_draw(Termination::Agreement);
        } else if !table.watched && table.still_playing().is_empty() {
            self.finish_by_distance(Termination::Normal);
        } else if table
            .game
            .ply_limit()
            .is_some_and(|limit| table.game.plies() >= limit)
        {
            self.abandon();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{Action, Invitation, MOST_PLIES, Refusal, Termination, testing::*};

    #[test]
    fn only_the_player_to_move_can_move() {
        let mut game = Sitting::between_people(checkers_start());
        assert!(matches!(
            game.act(BOB, typed("11-15")),
            Err(Refusal::NotYourTurn(Some(ANN)))
        ));
        assert!(matches!(
            game.act(CAT, typed("11-15")),
            Err(Refusal::NotPlaying)
        ));
        assert!(matches!(
            game.act(ANN, typed("11-19")),
            Err(Refusal::Illegal(_))
        ));
        game.act(ANN, typed("11 to 15")).unwrap();
        assert_eq!(game.table.mover(), Some(BOB));
    }

    #[test]
    fn an_old_button_is_dead_even_when_its_position_is_back() {
        let mut game = Sitting::between_people(set_up(TWO_KINGS));
        let old = game.table.guard();
        game.shuffle(1);
        assert_eq!(game.table.guard().hash, old.hash);
        let press = Action::Move {
            typed: "1-5".into(),
            guard: Some(old),
        };
        assert!(matches!(game.act(ANN, press), Err(Refusal::Stale)));
    }

    #[test]
    fn taking_the_last_piece_wins() {
        let mut game = Sitting::between_people(set_up("W:W18:B14"));
        game.act(BOB, typed("18x9")).unwrap();
        assert_eq!(game.ending(), ("0-1", Termination::Normal));
    }

    #[test]
    fn a_game_of_two_thousand_plies_ends_unfinished() {
        let mut game = Sitting::between_people(set_up(TWO_KINGS));
        game.shuffle(MOST_PLIES / 4 - 1);
        assert!(game.table.is_playing());
        game.shuffle(1);
        assert_eq!(game.ending(), ("*", Termination::Abandoned));
    }

    #[test]
    fn watched_bots_agree_a_draw_as_soon_as_one_could_be_claimed() {
        let mut game = Sitting::open(proposal(Invitation::Watch, set_up(TWO_KINGS)));
        game.shuffle(2);
        assert_eq!(game.ending(), ("1/2-1/2", Termination::Agreement));
    }
}
