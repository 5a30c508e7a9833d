//! Challenges and lobbies.

use super::{Closure, Occupant, Person, Refusal, Seat, Stage, Table, UserId, step::Step};

impl Table {
    /// Who opened a challenge or lobby.
    pub fn creator(&self) -> Option<UserId> {
        self.seats.first().and_then(Seat::user)
    }
}

impl Step {
    pub(super) fn accept(&mut self, person: &Person) -> Result<(), Refusal> {
        let target = self.target()?;
        if self.table.creator() == Some(person.id) {
            return Err(Refusal::OwnChallenge);
        }
        if target.is_some_and(|target| target != person.id) {
            return Err(Refusal::NotChallenged);
        }
        self.seat(Occupant::Person(person.clone()));
        Ok(())
    }

    pub(super) fn decline(&mut self, user: UserId) -> Result<(), Refusal> {
        match self.target()? {
            Some(target) if target == user => self.close(Closure::Declined),
            _ if self.table.creator() == Some(user) => return Err(Refusal::OwnChallenge),
            _ => return Err(Refusal::NotChallenged),
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self, user: UserId) -> Result<(), Refusal> {
        self.target()?;
        self.require_creator(user)?;
        self.close(Closure::Cancelled);
        Ok(())
    }

    pub(super) fn close_unseen(&mut self) -> Result<(), Refusal> {
        if !self.table.stage.asks_others() {
            return Err(Refusal::NoLongerOpen);
        }
        self.close(Closure::Unseen);
        Ok(())
    }

    pub(super) fn join(&mut self, person: &Person) -> Result<(), Refusal> {
        self.require_lobby()?;
        if self.table.people().contains(&person.id) {
            return Err(Refusal::AlreadyJoined);
        }
        if matches!(&self.table.stage, Stage::Lobby(Some(guests)) if !guests.people.contains(&person.id))
        {
            return Err(Refusal::NotInvited);
        }
        self.seat(Occupant::Person(person.clone()));
        Ok(())
    }

    pub(super) fn leave(&mut self, user: UserId) -> Result<(), Refusal> {
        self.require_lobby()?;
        if !self.table.people().contains(&user) {
            return Err(Refusal::NotJoined);
        }
        if self.table.creator() == Some(user) && self.table.people().len() > 1 {
            return Err(Refusal::OthersSeated(self.table.id));
        }
        self.withdraw(user);
        Ok(())
    }

    pub(super) fn disband(&mut self, user: UserId) -> Result<(), Refusal> {
        self.require_lobby()?;
        self.require_creator(user)?;
        self.withdraw(user);
        Ok(())
    }

    pub(super) fn remove(&mut self, user: UserId) -> Result<(), Refusal> {
        self.require_lobby()?;
        self.require_creator(user)?;
        if self.table.seats.len() == 1 {
            return Err(Refusal::NobodyToRemove);
        }
        self.table.seats.pop();
        self.table.touch();
        Ok(())
    }

    pub(super) fn add_bots(&mut self, user: UserId, most: usize) -> Result<(), Refusal> {
        self.require_lobby()?;
        self.require_creator(user)?;
        for _ in 0..most.min(self.table.game.players() - self.table.seats.len()) {
            self.seat(Occupant::Bot);
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, user: UserId) {
        if !self.table.is_pending() || !self.table.people().contains(&user) {
            return;
        }
        if self.table.creator() == Some(user) {
            self.close(Closure::Withdrawn);
        } else {
            self.table.seats.retain(|seat| seat.user() != Some(user));
            self.table.touch();
        }
    }

    /// Takes `user` off a lobby's guest list. A rematch waits for nobody else, so there a bot takes the seat.
    pub(super) fn uninvite(&mut self, user: UserId) {
        if let Stage::Lobby(Some(guests)) = &mut self.table.stage
            && guests.people.contains(&user)
        {
            guests.people.retain(|guest| *guest != user);
            if guests.rematch_of.is_some() {
                self.seat(Occupant::Bot);
            }
        }
    }

    pub(super) fn close(&mut self, closure: Closure) {
        self.table.stage = Stage::Closed(closure);
        self.table.touch();
    }

    fn seat(&mut self, occupant: Occupant) {
        self.table.seats.push(Seat::new(occupant, self.now));
        self.table.touch();
        if self.table.seats.len() == self.table.game.players() {
            self.table.begin(self.now, self.seed);
        }
    }

    /// Who a standing challenge is for; `None` if it is open to all.
    fn target(&self) -> Result<Option<UserId>, Refusal> {
        match &self.table.stage {
            Stage::Challenge { target, .. } => Ok(target.as_ref().map(|person| person.id)),
            _ => Err(Refusal::NoLongerOpen),
        }
    }

    fn require_lobby(&self) -> Result<(), Refusal> {
        matches!(self.table.stage, Stage::Lobby(_))
            .then_some(())
            .ok_or(Refusal::NoLongerOpen)
    }

    fn require_creator(&self, user: UserId) -> Result<(), Refusal> {
        (self.table.creator() == Some(user))
            .then_some(())
            .ok_or(Refusal::NotCreator(self.table.creator()))
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{Action, Closure, DAY, Guests, Invitation, Refusal, Stage, testing::*};

    #[test]
    fn only_the_person_challenged_can_accept_or_decline() {
        let mut game = Sitting::challenge(checkers_start());
        assert!(matches!(
            game.act(ANN, Action::Accept),
            Err(Refusal::OwnChallenge)
        ));
        assert!(matches!(
            game.act(CAT, Action::Accept),
            Err(Refusal::NotChallenged)
        ));
        assert!(matches!(
            game.act(CAT, Action::Decline),
            Err(Refusal::NotChallenged)
        ));
        assert!(matches!(
            game.act(BOB, Action::Cancel),
            Err(Refusal::NotCreator(Some(ANN)))
        ));
        game.act(BOB, Action::Decline).unwrap();
        assert!(matches!(
            game.act(BOB, Action::Accept),
            Err(Refusal::NoLongerOpen)
        ));
    }

    #[test]
    fn a_challenge_lapses_after_a_day() {
        let mut game = Sitting::challenge(checkers_start());
        game.wait(DAY - 1);
        assert!(game.table.is_pending());
        game.wait(1);
        assert_eq!(game.table.stage, Stage::Closed(Closure::Lapsed));
    }

    #[test]
    fn a_lobby_seats_people_in_order_of_joining_and_start_fills_it_with_bots() {
        let mut game = Sitting::open(proposal(Invitation::Lobby(None), star(4)));
        for (user, action) in [
            (BOB, Action::Join),
            (CAT, Action::Join),
            (BOB, Action::Leave),
            (BOB, Action::Join),
        ] {
            game.act(user, action).unwrap();
        }
        assert!(matches!(
            game.act(BOB, Action::Start),
            Err(Refusal::NotCreator(Some(ANN)))
        ));
        game.act(ANN, Action::Start).unwrap();
        let users: Vec<_> = game.table.seats.iter().map(|seat| seat.user()).collect();
        assert_eq!(users, [Some(ANN), Some(CAT), Some(BOB), None]);
        assert!(game.table.is_playing());
    }

    #[test]
    fn a_lobby_lapses_when_its_creator_starts_something_else() {
        let mut game = Sitting::open(proposal(Invitation::Lobby(None), star(3)));
        game.act(BOB, Action::Join).unwrap();
        game.host(Action::Withdraw(BOB));
        assert_eq!(
            (game.table.people(), &game.table.stage),
            (vec![ANN], &Stage::Lobby(None))
        );
        game.host(Action::Withdraw(ANN));
        assert_eq!(game.table.stage, Stage::Closed(Closure::Withdrawn));
    }

    #[test]
    fn only_guests_may_join_and_a_forgotten_guest_leaves_the_list() {
        let guests = Guests {
            people: vec![BOB],
            rematch_of: None,
        };
        let mut game = Sitting::open(proposal(Invitation::Lobby(Some(guests)), star(3)));
        assert!(matches!(
            game.act(CAT, Action::Join),
            Err(Refusal::NotInvited)
        ));
        game.act(BOB, Action::Join).unwrap();
        assert_eq!(game.table.named(), [ANN, BOB]);
        game.host(Action::Forget(BOB));
        assert_eq!(game.table.named(), [ANN]);
        assert!(matches!(
            game.act(CAT, Action::Join),
            Err(Refusal::NotInvited)
        ));
    }

    #[test]
    fn the_creator_removes_the_latest_first_and_closes_on_other_people_only_on_purpose() {
        let mut game = Sitting::open(proposal(Invitation::Lobby(None), star(4)));
        assert!(matches!(
            game.act(ANN, Action::Remove),
            Err(Refusal::NobodyToRemove)
        ));
        game.act(BOB, Action::Join).unwrap();
        game.act(ANN, Action::AddBot).unwrap();
        for action in [Action::Remove, Action::Disband] {
            assert!(matches!(game.act(BOB, action), Err(Refusal::NotCreator(_))));
        }
        game.act(ANN, Action::Remove).unwrap();
        assert_eq!(
            (game.table.people(), game.table.has_bots()),
            (vec![ANN, BOB], false)
        );
        assert!(matches!(
            game.act(ANN, Action::Leave),
            Err(Refusal::OthersSeated(_))
        ));
        game.act(ANN, Action::Disband).unwrap();
        assert_eq!(game.table.stage, Stage::Closed(Closure::Withdrawn));
    }
}
