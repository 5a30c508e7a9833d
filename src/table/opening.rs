//! How a table comes to be, and how its game begins.

use super::{
    ChannelId, First, GuildId, Millis, Occupant, Person, Seat, Stage, Table, TableId, Terms, UserId,
};
use crate::rules::Game;

/// Everything that a new table needs.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub can_post: bool,
    pub creator: Person,
    pub invitation: Invitation,
    pub terms: Terms,
    /// The start of the game.
    pub game: Game,
}

/// Whom the creator wants to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    Bot,
    Oneself,
    Challenge {
        target: Option<Person>,
        rematch_of: Option<TableId>,
    },
    Lobby,
    /// Nobody: bots play each other.
    Watch,
}

impl Table {
    /// `seed` gives the id, and decides whatever the terms leave to chance.
    pub fn open(proposal: Proposal, now: Millis, seed: u64) -> Self {
        let Proposal {
            guild,
            channel,
            can_post,
            creator,
            invitation,
            terms,
            game,
        } = proposal;
        let watched = invitation == Invitation::Watch;
        let starter = watched.then_some(creator.id);
        let creator = Occupant::Person(creator);
        let (stage, occupants) = match invitation {
            Invitation::Bot => (Stage::Playing, vec![creator, Occupant::Bot]),
            Invitation::Oneself => (Stage::Playing, vec![creator; 2]),
            Invitation::Watch => (Stage::Playing, vec![Occupant::Bot; game.players()]),
            Invitation::Lobby => (Stage::Lobby, vec![creator]),
            Invitation::Challenge { target, rematch_of } => {
                (Stage::Challenge { target, rematch_of }, vec![creator])
            }
        };
        let mut table = Self {
            id: TableId::from_random(fastrand::Rng::with_seed(!seed).u64(..)),
            guild,
            channel,
            terms: Terms {
                tournament: terms.tournament && game.kind().has_tournament_rules(),
                ..terms
            },
            stage,
            seats: occupants
                .into_iter()
                .map(|occupant| Seat::new(occupant, now))
                .collect(),
            game,
            watched,
            starter,
            can_post,
            started: now,
            turn_started: now,
            credited_until: now,
            skew: 0,
            revision: 1,
            counter: 0,
            ballot_plies: 0,
            fixed_plies: 0,
            draw_offer: None,
            undo_request: None,
            taken_back: false,
            pinged: false,
            reminded: false,
        };
        if table.is_playing() {
            table.begin(now, seed);
        }
        table
    }

    /// Starts the game once every seat is taken.
    pub(super) fn begin(&mut self, now: Millis, seed: u64) {
        let mut dice = fastrand::Rng::with_seed(seed);
        let seats = self.seats.len();
        self.seats.rotate_left(match self.terms.first {
            First::Me => 0,
            First::Opponent => 1,
            First::Random => dice.usize(..seats),
        });
        if self.terms.tournament && self.game.ballots() > 0 {
            for balloted in self.game.ballot(dice.usize(..self.game.ballots())) {
                self.game
                    .play(balloted)
                    .expect("a ballot is legal from the start");
            }
        }
        self.ballot_plies = self.game.plies();
        self.fixed_plies = self.ballot_plies;
        self.stage = Stage::Playing;
        self.started = now;
        self.begin_turn(now);
    }

    /// The same game again with the sides swapped, as `asker` would propose it; `None` if they did not play, or
    /// their opponent has been forgotten.
    pub fn rematch(&self, asker: &Person, can_post: bool) -> Option<Proposal> {
        let seat = self
            .seats
            .iter()
            .position(|seat| seat.user() == Some(asker.id))?;
        let invitation = match &self.seats[..] {
            [_, _] => self.rematch_invitation(asker.id, &self.seats[1 - seat].occupant)?,
            _ => Invitation::Lobby,
        };
        Some(Proposal {
            guild: self.guild,
            channel: self.channel,
            can_post,
            creator: asker.clone(),
            invitation,
            terms: Terms {
                first: if seat == 0 {
                    First::Opponent
                } else {
                    First::Me
                },
                ..self.terms
            },
            game: self.game.renewed(),
        })
    }

    fn rematch_invitation(&self, asker: UserId, opponent: &Occupant) -> Option<Invitation> {
        match opponent {
            Occupant::Bot => Some(Invitation::Bot),
            Occupant::Anonymous => None,
            Occupant::Person(person) if person.id == asker => Some(Invitation::Oneself),
            Occupant::Person(person) => Some(Invitation::Challenge {
                target: Some(person.clone()),
                rematch_of: Some(self.id),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{Action, Invitation, Occupant, Table, testing::*};

    #[test]
    fn tournament_rules_open_with_a_ballot_that_counts_as_nobodys_moves() {
        let mut proposal = proposal(Invitation::Bot, checkers_start());
        proposal.terms.tournament = true;
        let ballots: std::collections::HashSet<_> = (0..20)
            .map(|seed| Table::open(proposal.clone(), 0, seed).game.move_names())
            .collect();
        assert!(ballots.len() > 10 && ballots.iter().all(|ballot| ballot.len() == 3));
        let table = Table::open(proposal, 0, 1);
        assert_eq!(
            (table.turn(), table.moves_by(0), table.moves_by(1)),
            (Some(1), 0, 0)
        );
    }

    #[test]
    fn a_rematch_swaps_sides_whoever_asks() {
        let mut game = Sitting::between_people(checkers_start());
        game.play(2);
        game.act(ANN, Action::Resign).unwrap();
        for (asker, other) in [(ANN, BOB), (BOB, ANN)] {
            let mut again = Sitting::open(game.table.rematch(&person(asker), true).unwrap());
            again.act(other, Action::Accept).unwrap();
            assert_eq!(
                (again.table.people(), again.table.game.plies()),
                (vec![BOB, ANN], 0)
            );
        }
        assert!(game.table.rematch(&person(CAT), true).is_none());
    }

    #[test]
    fn a_rematch_of_an_old_game_is_played_by_the_rule_of_new_ones() {
        let most = ("Finish", "most".to_owned());
        for invitation in [Invitation::Bot, Invitation::Oneself] {
            let old = Sitting::open(proposal(invitation, star(2))).table;
            assert!(!old.game.defining_tags().contains(&most));
            let again = old.rematch(&person(ANN), true).unwrap();
            assert!(again.game.defining_tags().contains(&most));
        }
    }

    #[test]
    fn a_rematch_with_the_bot_starts_at_once() {
        let game = Sitting::open(proposal(Invitation::Bot, checkers_start()));
        let again = Sitting::open(game.table.rematch(&person(ANN), true).unwrap()).table;
        assert!(again.bot_to_move() && again.seats[0].occupant == Occupant::Bot);
    }
}
