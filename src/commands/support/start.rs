//! Opening a table for a caller, on the terms that their options give.

use std::{sync::Arc, time::Duration};

use super::{
    Call, Cooldown, Handled, Play,
    options::{BOARD, CLOCK, FIRST, LEVEL, OPEN, OPPONENT, PLAYERS, RATED, Somebody},
};
use crate::{
    chat::{Profiles, Way},
    engine::Level,
    live::Denied,
    rules::{
        Game,
        chinese::{self, Boards, DEFAULT_BOARD},
    },
    table::{Action, Clock, First, Invitation, Proposal, Refusal, Table, TableId, Terms, UserId},
    view::Problem,
};

/// A sender who gets no answer pings the same person no more often than this.
const CHALLENGE_PING_PAUSE: Duration = Duration::from_secs(600);

pub struct Starter {
    play: Arc<Play>,
    profiles: Arc<Profiles>,
    boards: Arc<Boards>,
    /// Senders whose challenge has pinged a target and had no answer.
    challenged: Cooldown<(UserId, UserId)>,
}

impl Starter {
    pub fn new(play: Arc<Play>, profiles: Arc<Profiles>, boards: Arc<Boards>) -> Self {
        Self {
            play,
            profiles,
            boards,
            challenged: Cooldown::new(CHALLENGE_PING_PAUSE),
        }
    }

    /// The board of the `board` option.
    pub fn board(&self, call: &Call) -> Result<Arc<chinese::Board>, Problem> {
        let known = || {
            self.boards
                .all()
                .iter()
                .map(|board| board.name().to_owned())
                .collect()
        };
        let board = self
            .boards
            .get(call.option(&BOARD)?.as_deref().unwrap_or(DEFAULT_BOARD));
        board.ok_or_else(|| Problem::UnknownBoard(known()))
    }

    /// The start of Chinese checkers, by the `board` and `players` options.
    pub fn chinese_game(&self, call: &Call, pegs: Option<usize>) -> Result<Game, Problem> {
        let game = chinese::Game::new(self.board(call)?, call.option(&PLAYERS)?.unwrap_or(2), pegs);
        Ok(Game::Chinese(game.map_err(Problem::BadSetup)?).renewed())
    }

    /// Whom the `opponent` and `open` options invite to `game`.
    pub fn invitation(call: &Call, game: &Game) -> Result<Invitation, Problem> {
        let challenge = |target| Invitation::Challenge {
            target,
            rematch_of: None,
        };
        Ok(
            match (call.option(&OPPONENT)?, call.option(&OPEN)? == Some(true)) {
                (Some(_), true) => return Err(Problem::OpenWithOpponent),
                (Some(_), _) if game.players() > 2 => return Err(Problem::LobbyWithOpponent),
                (None, _) if game.players() > 2 => Invitation::Lobby,
                (None, true) => challenge(None),
                (None | Some(Somebody::ThisBot), _) => Invitation::Bot,
                (Some(Somebody::Person(person)), _) if person.id == call.who.id => {
                    Invitation::Oneself
                }
                (Some(Somebody::Person(person)), _) => challenge(Some(person)),
                (Some(Somebody::OtherBot), _) => return Err(Problem::OtherBot),
            },
        )
    }

    /// A table on the terms of the `clock`, `level`, `rated` and `first` options.
    pub fn proposal(call: &Call, invitation: Invitation, game: Game) -> Result<Proposal, Problem> {
        game.turn().ok_or(Problem::OverAlready)?;
        let (clock, first) = match invitation {
            Invitation::Bot => (Clock::AGAINST_BOTS, First::Me),
            Invitation::Challenge { .. } => (Clock::BETWEEN_PEOPLE, First::Random),
            _ => (Clock::BETWEEN_PEOPLE, First::Me),
        };
        let terms = Terms {
            clock: call.option(&CLOCK)?.unwrap_or(clock),
            level: call.option(&LEVEL)?.unwrap_or(Level::Medium),
            rated: call.option(&RATED)?.unwrap_or(true),
            tournament: false,
            first: call.option(&FIRST)?.unwrap_or(first),
        };
        Ok(Proposal {
            guild: call.place.guild,
            channel: call.place.channel,
            can_post: call.place.obstacle.is_none(),
            creator: call.who.clone(),
            invitation,
            terms,
            game,
        })
    }

    /// A first game, against the gentlest bot.
    pub async fn first_game(&self, call: &Call, game: Game) -> Handled {
        let mut proposal = Self::proposal(call, Invitation::Bot, game)?;
        proposal.terms.level = Level::Beginner;
        self.open(call, proposal).await
    }

    pub async fn open(&self, call: &Call, proposal: Proposal) -> Handled {
        // A challenge needs somebody to see it. A lobby does not: its creator can fill it with bots.
        let target = match &proposal.invitation {
            Invitation::Challenge { .. } if call.place.forced_private => {
                return Err(Problem::ForcedPrivate);
            }
            Invitation::Challenge { .. } if call.place.alone => {
                return Err(Problem::NobodyElseHere);
            }
            Invitation::Challenge { target, .. } => target.as_ref().map(|target| target.id),
            _ => None,
        };
        let id = TableId::from_random(fastrand::u64(..));
        let hold = self.play.hold(id);
        match self.play.open(call, id, proposal).await {
            Err(Denied::RematchStands(standing)) => {
                return self.accept_rematch(call, standing).await;
            }
            opened => opened.map_err(|denied| self.play.explain(call, denied))?,
        };
        let mut answer = call.answer(Way::Post);
        if let Some(target) = target
            && !self.profiles.get(target).await.no_pings
            && self.challenged.claim((call.who.id, target))
        {
            answer.ping = Some(target);
        }
        Play::show(hold, answer)
    }

    /// For someone who asks for a rematch that has been offered already.
    pub async fn accept_rematch(&self, call: &Call, id: TableId) -> Handled {
        let hold = self.play.hold(id);
        let applied = match self.play.apply(call, id, Action::Accept).await {
            Err(Problem::Refused(Refusal::OwnChallenge)) => return Err(Problem::RematchPending),
            applied => applied?,
        };
        self.note_answered(call, &applied.before);
        Play::show(hold, call.answer(Play::posting(call, &applied.before)))
    }

    /// The sender of a challenge that has been answered may ping again.
    pub fn note_answered(&self, call: &Call, challenge: &Table) {
        if let Some(sender) = challenge.creator() {
            self.challenged.release(&(sender, call.who.id));
        }
    }
}
