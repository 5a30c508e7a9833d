//! How a table comes to be, and how its game begins.

use super::{
    ChannelId, First, Guests, GuildId, Millis, Occupant, Pairing, Person, Seat, Stage, Table,
    TableId, Terms, Unseen, UserId,
};
use crate::rules::Game;

/// Everything that a new table needs.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub can_post: bool,
    /// Whether the game is played in a thread of its own under `channel`. A paired one always is.
    pub in_thread: bool,
    /// The game of which it is a rematch.
    pub follows: Option<TableId>,
    pub creator: Person,
    pub invitation: Invitation,
    pub terms: Terms,
    /// The start of the game. Any moves that it has are fixed, as a ballot's are.
    pub game: Game,
}

/// Whom the creator wants to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// A bot in every other seat.
    Bot,
    Oneself,
    Challenge {
        target: Option<Person>,
        rematch_of: Option<TableId>,
    },
    /// Without guests, anyone may join.
    Lobby(Option<Guests>),
    /// Nobody: bots play each other.
    Watch,
    /// The opponent whom a tournament has given them. The creator is player 1.
    Paired {
        opponent: Person,
        pairing: Pairing,
    },
}

impl Invitation {
    /// The stage at which its table opens.
    pub fn stage(&self) -> Stage {
        match self.clone() {
            Self::Bot | Self::Oneself | Self::Watch | Self::Paired { .. } => Stage::Playing,
            Self::Lobby(guests) => Stage::Lobby(guests),
            Self::Challenge { target, rematch_of } => Stage::Challenge { target, rematch_of },
        }
    }
}

/// Why there can be no rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRematch {
    NotAPlayer,
    /// The other people have all been forgotten.
    Gone,
    /// It was a tournament's game.
    Paired,
}

impl Table {
    /// `seed` gives the id, and decides whatever the terms leave to chance.
    pub fn open(proposal: Proposal, now: Millis, seed: u64) -> Self {
        let Proposal {
            guild,
            channel,
            can_post,
            in_thread,
            follows,
            creator,
            invitation,
            terms,
            game,
        } = proposal;
        let watched = invitation == Invitation::Watch;
        let starter = watched.then_some(creator.id);
        let creator = Occupant::Person(creator);
        let (stage, players) = (invitation.stage(), game.players());
        let with_bots = |bots| [vec![creator.clone()], vec![Occupant::Bot; bots]].concat();
        let pairing = match &invitation {
            Invitation::Paired { pairing, .. } => Some(pairing.clone()),
            _ => None,
        };
        let occupants = match invitation {
            Invitation::Paired { opponent, .. } => vec![creator, Occupant::Person(opponent)],
            Invitation::Bot => {
                // Whoever takes up a game that is under way gets the side to move.
                let mut seats = with_bots(players - 1);
                seats.rotate_right(game.turn().filter(|_| game.plies() > 0).unwrap_or(0));
                seats
            }
            Invitation::Oneself => vec![creator; players],
            Invitation::Watch => vec![Occupant::Bot; players],
            // In a rematch, the seats that wait for no guest are the bots'.
            Invitation::Lobby(Some(Guests {
                people,
                rematch_of: Some(_),
            })) => with_bots(players.saturating_sub(1 + people.len())),
            Invitation::Lobby(_) | Invitation::Challenge { .. } => with_bots(0),
        };
        let mut table = Self {
            id: TableId::from_random(fastrand::Rng::with_seed(!seed).u64(..)),
            guild,
            channel,
            thread_under: (in_thread || pairing.is_some()).then_some(channel),
            terms: Terms {
                first: pairing.as_ref().map_or(terms.first, |_| First::Me),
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
            unseen: pairing.as_ref().map(|_| Unseen::Board),
            pairing,
            follows,
            head_to_head: None,
            over_daily_limit: false,
            credited_until: now,
            skew: 0,
            revision: 1,
            counter: 0,
            ballot_plies: 0,
            fixed_plies: 0,
            draw_offer: None,
            undo_request: None,
            lapsed: None,
            taken_back: false,
            pinged: false,
            reminded: false,
            summoned: None,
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

    /// The same game again for the same people, as `asker` would propose it. Two players swap sides, except in an
    /// ending for practice. It is played where this one was, so in the same thread.
    pub fn rematch(&self, asker: &Person, can_post: bool) -> Result<Proposal, NoRematch> {
        if !self.allows_help() {
            return Err(NoRematch::Paired);
        }
        let seat = (self.seats.iter()).position(|seat| seat.user() == Some(asker.id));
        let seat = seat.ok_or(NoRematch::NotAPlayer)?;
        let invitation = self.rematch_invitation(asker.id)?;
        Ok(Proposal {
            guild: self.guild,
            channel: self.channel,
            can_post,
            in_thread: false,
            follows: Some(self.id),
            creator: asker.clone(),
            invitation,
            terms: Terms {
                first: if seat == 0 && self.terms.ending().is_none() {
                    First::Opponent
                } else {
                    First::Me
                },
                ..self.terms
            },
            game: self.game.renewed(),
        })
    }

    fn rematch_invitation(&self, asker: UserId) -> Result<Invitation, NoRematch> {
        let people = self.seats.iter().filter_map(Seat::person);
        let others: Vec<_> = people.filter(|person| person.id != asker).collect();
        let rematch_of = Some(self.id);
        Ok(match others[..] {
            [] if self.has_forgotten() => return Err(NoRematch::Gone),
            [] if self.has_bots() => Invitation::Bot,
            [] => Invitation::Oneself,
            [other] if self.seats.len() == 2 => Invitation::Challenge {
                target: Some(other.clone()),
                rematch_of,
            },
            _ => Invitation::Lobby(Some(Guests {
                people: others.iter().map(|person| person.id).collect(),
                rematch_of,
            })),
        })
    }

    /// Whether one of its players has asked to be forgotten.
    pub fn has_forgotten(&self) -> bool {
        (self.seats.iter()).any(|seat| seat.occupant == Occupant::Anonymous)
    }
}

#[cfg(test)]
mod tests {
    use crate::table::{Action, Invitation, NoRematch, Occupant, Table, testing::*};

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
        let refusal = |table: &Table, asker| table.rematch(&person(asker), true).unwrap_err();
        assert_eq!(refusal(&game.table, CAT), NoRematch::NotAPlayer);
        game.host(Action::Forget(BOB));
        assert_eq!(refusal(&game.table, ANN), NoRematch::Gone);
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

    #[test]
    fn a_rematch_of_many_seats_the_bots_and_waits_for_the_people_alone() {
        let again = |game: Sitting| Sitting::open(game.table.rematch(&person(ANN), true).unwrap());
        let mut lobby = again(Sitting::lobby(&[ANN, BOB], 4));
        assert_eq!(
            (lobby.table.seats.len(), lobby.table.stage.invited()),
            (3, vec![BOB])
        );
        lobby.act(BOB, Action::Join).unwrap();
        assert!(lobby.table.is_playing());

        let alone = again(Sitting::lobby(&[ANN], 6)).table;
        assert!(alone.is_playing() && alone.has_bots() && alone.seats.len() == 6);
        let one_device = again(Sitting::open(proposal(Invitation::Oneself, star(3)))).table;
        assert!(
            one_device.is_playing() && one_device.is_one_device() && one_device.seats.len() == 3
        );
    }
}
