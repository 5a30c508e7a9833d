//! Opening a table for a caller, on the terms that their options give.

use std::{sync::Arc, time::Duration};

use super::{
    Call, Cooldown, Handled, Play,
    options::{
        BOARD, CLOCK, FIRST, INVITE, LEVEL_OR_AUTO, OPEN, OPPONENT, PLAYERS, RATED, Somebody,
        VARIANT, mentioned,
    },
};
use crate::{
    chat::{Profiles, Setups, Way},
    engine::Level,
    live::Denied,
    rules::{
        Game,
        checkers::{self, Position, Variant},
        chinese::{self, Boards, DEFAULT_BOARD},
    },
    table::{
        Action, Clock, Coaching, First, Guests, Invitation, Proposal, Refusal, Setup, Stage, Table,
        TableId, Terms, UserId, practice::FIRST_STRENGTH,
    },
    view::{Message, Problem, notice, typed},
};

/// A sender who gets no answer pings the same person no more often than this.
const CHALLENGE_PING_PAUSE: Duration = Duration::from_secs(600);
/// The most people whom one lobby may invite, and so ping.
const MOST_GUESTS: usize = 10;

pub struct Starter {
    play: Arc<Play>,
    profiles: Arc<Profiles>,
    setups: Arc<Setups>,
    boards: Arc<Boards>,
    /// Senders whose challenge or lobby has pinged a target and had no answer.
    challenged: Cooldown<(UserId, UserId)>,
}

impl Starter {
    pub fn new(
        play: Arc<Play>,
        profiles: Arc<Profiles>,
        setups: Arc<Setups>,
        boards: Arc<Boards>,
    ) -> Self {
        Self {
            play,
            profiles,
            setups,
            boards,
            challenged: Cooldown::new(CHALLENGE_PING_PAUSE),
        }
    }

    /// The `variant` option, or else the usual one.
    pub async fn variant(&self, call: &Call) -> Result<Variant, Problem> {
        match call.option(&VARIANT)? {
            Some(variant) => Ok(variant),
            None => self.usual_variant(call).await,
        }
    }

    /// The variant that the caller's server has chosen, or else American.
    pub async fn usual_variant(&self, call: &Call) -> Result<Variant, Problem> {
        let chosen = self.setups.get(call.place.guild).await?.variant;
        Ok(chosen.unwrap_or_default())
    }

    /// The usual start of checkers, in the caller's [`variant`](Self::variant).
    pub async fn checkers_game(&self, call: &Call) -> Result<Game, Problem> {
        let start = Position::start(self.variant(call).await?);
        Ok(Game::Checkers(checkers::Game::new(start)))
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
        let name = call.option(&BOARD)?;
        let board = typed::board(&self.boards, name.as_deref().unwrap_or(DEFAULT_BOARD));
        board.ok_or_else(|| Problem::UnknownBoard(known()))
    }

    /// The start of Chinese checkers, by the `board` and `players` options.
    pub fn chinese_game(&self, call: &Call, pegs: Option<usize>) -> Result<Game, Problem> {
        if call.option(&VARIANT)?.is_some() {
            return Err(Problem::CheckersOnly);
        }
        let game = chinese::Game::new(self.board(call)?, Self::players(call)?, pegs);
        let game = game.map_err(|refusal| Problem::BadSetup(self.boards.advise(refusal)))?;
        Ok(Game::Chinese(game).renewed())
    }

    /// The `players` option. Without it, the smallest table that seats the caller and their guests.
    fn players(call: &Call) -> Result<usize, Problem> {
        let guests = Self::guests(call)?.unwrap_or_default().len();
        let enough = [2, 3, 4].into_iter().find(|seats| *seats > guests);
        Ok(call.option(&PLAYERS)?.or(enough).unwrap_or(6))
    }

    /// The people of the `invite` option, other than the caller.
    fn guests(call: &Call) -> Result<Option<Vec<UserId>>, Problem> {
        let Some(text) = call.option(&INVITE)? else {
            return Ok(None);
        };
        let mut guests = mentioned(&text).unwrap_or_default();
        guests.retain(|guest| *guest != call.who.id);
        match guests.len() {
            0 => Err(Problem::NotMentions),
            1..=MOST_GUESTS => Ok(Some(guests)),
            _ => Err(Problem::TooManyGuests(MOST_GUESTS)),
        }
    }

    /// Whom the `opponent`, `open` and `invite` options invite to `game`.
    pub fn invitation(call: &Call, game: &Game) -> Result<Invitation, Problem> {
        let (opponent, open) = (call.option(&OPPONENT)?, call.option(&OPEN)? == Some(true));
        let (guests, crowd) = (Self::guests(call)?, game.players() > 2);
        let challenge = |target| Invitation::Challenge {
            target,
            rematch_of: None,
        };
        let kept_for = |people| Guests {
            people,
            rematch_of: None,
        };
        Ok(match opponent {
            _ if guests.is_some() && (opponent.is_some() || open) => {
                return Err(Problem::InviteWithOthers);
            }
            _ if guests.is_some() && !crowd => return Err(Problem::InviteForTwo),
            Some(_) if open => return Err(Problem::OpenWithOpponent),
            Some(Somebody::Person(person)) if person.id == call.who.id => Invitation::Oneself,
            Some(_) if crowd => return Err(Problem::LobbyWithOpponent),
            None if crowd => Invitation::Lobby(guests.map(kept_for)),
            None if open => challenge(None),
            None | Some(Somebody::ThisBot) => Invitation::Bot,
            Some(Somebody::Person(person)) => challenge(Some(person)),
            Some(Somebody::OtherBot) => return Err(Problem::OtherBot),
        })
    }

    /// A table on the terms of the `clock`, `level`, `rated` and `first` options.
    pub fn proposal(call: &Call, invitation: Invitation, game: Game) -> Result<Proposal, Problem> {
        game.turn().ok_or(Problem::OverAlready)?;
        let (clock, first) = match invitation {
            Invitation::Bot => (Clock::AGAINST_BOTS, First::Me),
            Invitation::Challenge { .. } => (Clock::BETWEEN_PEOPLE, First::Random),
            _ => (Clock::BETWEEN_PEOPLE, First::Me),
        };
        let level = call.option(&LEVEL_OR_AUTO)?.unwrap_or(Some(Level::Medium));
        let terms = Terms {
            clock: call.option(&CLOCK)?.unwrap_or(clock),
            level: level.unwrap_or(FIRST_STRENGTH.nearest()),
            rated: call.option(&RATED)?.unwrap_or(true),
            tournament: false,
            first: call.option(&FIRST)?.unwrap_or(first),
            coaching: level.is_none().then_some(Coaching::Auto(FIRST_STRENGTH)),
            language: call.language,
        };
        Ok(Proposal {
            guild: call.place.guild,
            channel: call.place.channel,
            can_post: call.place.obstacle.is_none(),
            in_thread: false,
            follows: None,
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
        self.open_with_aside(call, proposal, None).await
    }

    /// `aside` is said to the caller alone, once the table is open.
    pub async fn open_with_aside(
        &self,
        call: &Call,
        mut proposal: Proposal,
        aside: Option<Message>,
    ) -> Handled {
        let stage = proposal.invitation.stage();
        let asks = stage.asks_others();
        if asks && call.place.forced_private {
            return Err(Problem::ForcedPrivate);
        } else if asks && call.place.alone {
            return Err(Problem::NobodyElseHere);
        }
        let has_threads = call.place.text_channel && call.place.may_thread && proposal.can_post;
        let setup = self.check_place(call).await?;
        proposal.terms.language = call.language_under(&setup);
        proposal.in_thread = setup.threads && has_threads && stage.is_pending();
        let id = TableId::from_random(fastrand::u64(..));
        let hold = self.play.hold(id);
        loop {
            match self.play.open(call, id, proposal.clone()).await {
                Ok(_) => break,
                Err(Denied::RematchStands(standing)) => {
                    return self.accept(call, standing, &stage).await;
                }
                Err(Denied::Matched(waiting)) => match self.accept(call, waiting, &stage).await {
                    // Somebody else was quicker.
                    Err(Problem::Refused(Refusal::NoLongerOpen)) => {}
                    accepted => return accepted,
                },
                Err(denied) => return Err(self.play.explain(call.place.venue(), denied)),
            }
        }
        let mut answer = call.answer(Way::Post);
        (answer.aside, answer.pings) = (aside, self.to_ping(call.who.id, &stage).await);
        Play::show(hold, answer)
    }

    /// Those whom `sender` invites and may ping now.
    pub async fn to_ping(&self, sender: UserId, stage: &Stage) -> Vec<UserId> {
        let mut pings = Vec::new();
        for guest in stage.invited() {
            if !self.profiles.get(guest).await.no_pings && self.challenged.claim((sender, guest)) {
                pings.push(guest);
            }
        }
        pings
    }

    /// Gives the server's set-up, if that lets a game start where the caller is.
    pub async fn check_place(&self, call: &Call) -> Result<Setup, Problem> {
        let place = call.place;
        let setup = self.setups.get(place.guild).await?;
        match setup
            .channel
            .filter(|games| ![Some(place.channel), place.parent].contains(&Some(*games)))
        {
            Some(games) if self.setups.exists(place.guild, games).await => {
                Err(Problem::GamesChannel(games))
            }
            _ => Ok(setup),
        }
    }

    /// For someone who asks for a game that has been offered already, and waits at `stage`.
    pub async fn accept(&self, call: &Call, id: TableId, stage: &Stage) -> Handled {
        let action = match stage {
            Stage::Lobby(_) => Action::Join,
            _ => Action::Accept,
        };
        let hold = self.play.hold(id);
        let applied = match self.play.apply(call, id, action).await {
            Err(Problem::Refused(Refusal::OwnChallenge | Refusal::AlreadyJoined)) => {
                return Err(Problem::RematchPending);
            }
            applied => applied?,
        };
        self.note_answered(call.who.id, &applied.before);
        if applied.after.is_playing() {
            return Play::show(hold, call.answer(Play::posting(call, &applied.before)));
        }
        // The lobby stays where it is, under the fingers of those who have yet to join.
        let mut answer = call.answer(Way::InPlace);
        answer.aside = Some(notice::joined_rematch(
            call.language,
            self.play.whereabouts(call.place.venue(), id),
        ));
        Play::show(hold, answer)
    }

    /// The sender of a challenge or lobby that has been answered may ping again.
    pub fn note_answered(&self, by: UserId, challenge: &Table) {
        if let Some(sender) = challenge.creator() {
            self.challenged.release(&(sender, by));
        }
    }
}
