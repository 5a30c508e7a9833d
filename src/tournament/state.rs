//! What a tournament holds, and what can be read from it.

use super::{Format, Plan, Points};
use crate::table::{
    ChannelId, GuildId, Invitation, MessageId, Millis, Pairing, Person, Proposal, Table, TableId,
    TournamentId, UserId,
};

/// The `Event` of a tournament that has no name.
pub const NAMELESS: &str = "kingme tournament";

/// One tournament, from its first entry to its last word.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub plan: Plan,
    /// `None` once they have asked to be forgotten.
    pub creator: Option<UserId>,
    pub stage: Stage,
    pub opened: Millis,
    /// When it starts by itself. If nothing was set, from its start on when that was.
    pub starts: Option<Millis>,
    /// The start of the first of its series, if that was another tournament.
    pub series_began: Option<Millis>,
    /// In order of joining, and from the start on by seed. Rounds name an entrant by their index here.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// Rises with every change that people can see.
    pub revision: u32,
    /// Its message, and the revision that this shows.
    pub shown: Option<(MessageId, u32)>,
    /// Whether all that is to be said of its end has been said.
    pub announced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Open,
    Running,
    Finished,
    /// It ended without a winner, before or after its start.
    Closed(Closure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Cancelled,
    /// Its time came, and fewer than two had joined.
    TooFew,
    /// Nobody started it.
    Lapsed,
    /// Its channel was deleted, or the bot was removed from its server.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// `None` once they have asked to be forgotten.
    pub person: Option<Person>,
    /// They are paired no more.
    pub withdrawn: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// A knockout's replays come after its first games.
    pub bouts: Vec<Bout>,
    pub byes: Vec<usize>,
    /// In a knockout, those who have earned a place in the next round.
    pub through: Vec<usize>,
}

/// One game of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    /// Chosen with the pairing, so that the game cannot be opened twice.
    pub table: TableId,
    /// By seat.
    pub players: [usize; 2],
    pub score: Option<Score>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// This seat won.
    Won(usize),
    /// This seat lost by never moving.
    Forfeited(usize),
    Draw,
    /// A moderator ended it, or its players left it. It counts as a draw.
    Unfinished,
    /// It was cut short with its tournament, and counts for nothing.
    Void,
}

impl Score {
    /// `None` while the game runs.
    pub fn of(table: &Table) -> Option<Self> {
        let places = table.outcome()?.places.as_deref();
        Some(match (table.forfeiter(), places) {
            (Some(seat), _) => Self::Forfeited(seat),
            (None, Some([1, 2])) => Self::Won(0),
            (None, Some([2, 1])) => Self::Won(1),
            (None, Some(_)) => Self::Draw,
            (None, None) => Self::Unfinished,
        })
    }

    /// The seat that won.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Forfeited(seat) => Some(1 - seat),
            Self::Draw | Self::Unfinished | Self::Void => None,
        }
    }

    /// By seat; `None` if it counts for nothing.
    pub fn points(self) -> Option<[Points; 2]> {
        (self != Self::Void).then_some(match self.winner() {
            Some(0) => [Points::WIN, Points::LOSS],
            Some(_) => [Points::LOSS, Points::WIN],
            None => [Points::DRAW; 2],
        })
    }
}

impl Entrant {
    pub fn user(&self) -> Option<UserId> {
        self.person.as_ref().map(|person| person.id)
    }
}

impl Tournament {
    pub fn open(
        id: TournamentId,
        (guild, channel): (GuildId, ChannelId),
        plan: Plan,
        creator: Option<UserId>,
        now: Millis,
        starts: Option<Millis>,
    ) -> Self {
        Self {
            id,
            guild,
            channel,
            plan,
            creator,
            stage: Stage::Open,
            opened: now,
            starts,
            series_began: None,
            entrants: Vec::new(),
            rounds: Vec::new(),
            revision: 1,
            shown: None,
            announced: false,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Finished | Stage::Closed(_))
    }

    pub fn has_started(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// Whether anything is still to be done for it: play, the ending of its games, or the announcement of its end.
    pub fn is_live(&self) -> bool {
        !self.announced || self.unscored().next().is_some()
    }

    /// Whether it keeps another from being opened in its channel, for itself or for the next of its series.
    pub fn holds_channel(&self) -> bool {
        !self.is_over() || (self.has_sequel() && !self.announced)
    }

    /// The rounds that it has, unless it runs out of pairings first.
    pub fn planned_rounds(&self) -> usize {
        self.plan.rounds_for(self.entrants.len())
    }

    pub fn bouts(&self) -> impl Iterator<Item = &Bout> {
        self.rounds.iter().flat_map(|round| &round.bouts)
    }

    /// The games that are running, or are still to be opened. They are all in the newest round.
    pub fn unscored(&self) -> impl Iterator<Item = &Bout> {
        let bouts = self.rounds.last().into_iter().flat_map(|last| &last.bouts);
        bouts.filter(|bout| bout.score.is_none())
    }

    pub fn entrant_of(&self, user: UserId) -> Option<usize> {
        (self.entrants.iter()).position(|entrant| entrant.user() == Some(user))
    }

    pub fn is_playing(&self, entrant: usize) -> bool {
        self.unscored().any(|bout| bout.players.contains(&entrant))
    }

    /// Everyone whose id it holds.
    pub fn named(&self) -> Vec<UserId> {
        let people = self.entrants.iter().filter_map(Entrant::user);
        let onlooker = self.creator.filter(|user| self.entrant_of(*user).is_none());
        people.chain(onlooker).collect()
    }

    /// The table for a bout of the newest round, or the seat of a player who has been forgotten since it was paired.
    pub fn proposal(&self, bout: &Bout) -> Result<Proposal, usize> {
        let person = |seat: usize| self.entrants[bout.players[seat]].person.clone().ok_or(seat);
        let pairing = Pairing {
            tournament: self.id,
            event: self.plan.name.as_deref().unwrap_or(NAMELESS).to_owned(),
            round: self.rounds.len() as u32,
        };
        Ok(Proposal {
            guild: self.guild,
            channel: self.channel,
            can_post: true,
            in_thread: true,
            follows: None,
            creator: person(0)?,
            invitation: Invitation::Paired {
                opponent: person(1)?,
                pairing,
            },
            terms: self.plan.terms,
            game: self.plan.game.clone(),
        })
    }

    /// Whether this entrant could be given another game.
    pub(super) fn has_more_for(&self, entrant: usize) -> bool {
        match (self.plan.format, self.rounds.last()) {
            (Format::Knockout, Some(round)) => {
                self.is_playing(entrant) || round.through.contains(&entrant)
            }
            _ => self.rounds.len() < self.planned_rounds(),
        }
    }

    /// The entrants who have not withdrawn, by seed.
    pub(super) fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|entrant| !self.entrants[*entrant].withdrawn)
    }
}
