//! Opening tables, and taking a seat at one.

use std::{sync::Arc, time::Duration};

use super::showing::posting;
use crate::{
    engine::Level,
    host::{
        Host,
        call::{Call, Handled, Options},
        commit::Change,
        now,
        port::Value,
        rooms::Room,
        screen::{Answer, Way},
    },
    rules::{Game, GameKind, checkers, chinese},
    table::{
        Action, Clock, First, HOUR, Invitation, Proposal, Stage, Table, TableId, Terms, UserId,
    },
    view::Problem,
};

const MOST_TABLES: usize = 25;
const DEFAULT_BOARD: &str = "star";
/// A sender who gets no answer pings the same person no more often than this.
const CHALLENGE_PING_PAUSE: Duration = Duration::from_secs(600);

impl Host {
    pub(in crate::host) async fn start_game(
        self: &Arc<Self>,
        call: &Call,
        kind: GameKind,
        options: &Options,
    ) -> Handled {
        let position = self.start_position(kind, options)?;
        let invitation = invitation(call, options, position.players())?;
        self.open(call, proposal(call, invitation, position, options)?)
            .await
    }

    pub(in crate::host) async fn first_game(
        self: &Arc<Self>,
        call: &Call,
        kind: GameKind,
    ) -> Handled {
        self.start_game(
            call,
            kind,
            &Options(vec![(
                "level".into(),
                Value::Text(Level::Beginner.name().into()),
            )]),
        )
        .await
    }

    pub(in crate::host) async fn watch(
        self: &Arc<Self>,
        call: &Call,
        options: &Options,
    ) -> Handled {
        let chinese_only = options.get("board").is_some()
            || options.count("players").is_some_and(|players| players != 2);
        let kind = match options.choice("game", GameKind::named)? {
            Some(GameKind::Checkers) if chinese_only => return Err(Problem::ChineseOnly),
            Some(kind) => kind,
            None if chinese_only => GameKind::ChineseCheckers,
            None => GameKind::Checkers,
        };
        self.open(
            call,
            proposal(
                call,
                Invitation::Watch,
                self.start_position(kind, options)?,
                options,
            )?,
        )
        .await
    }

    pub(super) async fn rematch(self: &Arc<Self>, call: &Call, id: TableId) -> Handled {
        let finished = self
            .records
            .table(id)
            .await?
            .filter(|table| table.outcome().is_some());
        let proposal =
            finished.and_then(|table| table.rematch(&call.who, call.place.obstacle.is_none()));
        self.open(call, proposal.ok_or(Problem::NoRematch)?).await
    }

    pub(super) fn board_named(&self, options: &Options) -> Result<Arc<chinese::Board>, Problem> {
        let known = || {
            self.boards
                .all()
                .iter()
                .map(|board| board.name().to_owned())
                .collect()
        };
        self.boards
            .get(options.text("board").unwrap_or(DEFAULT_BOARD))
            .ok_or_else(|| Problem::UnknownBoard(known()))
    }

    fn start_position(&self, kind: GameKind, options: &Options) -> Result<Game, Problem> {
        let position = match kind {
            GameKind::Checkers => {
                let set_up = options
                    .text("position")
                    .map(checkers::Position::from_fen)
                    .transpose();
                Game::Checkers(checkers::Game::new(
                    set_up
                        .map_err(Problem::BadFen)?
                        .unwrap_or(checkers::Position::START),
                ))
            }
            GameKind::ChineseCheckers => {
                let game = chinese::Game::new(
                    self.board_named(options)?,
                    options.count("players").unwrap_or(2),
                    options.count("pegs"),
                );
                Game::Chinese(game.map_err(Problem::BadSetup)?)
            }
        };
        position
            .turn()
            .map(|_| position)
            .ok_or(Problem::OverAlready)
    }

    async fn open(self: &Arc<Self>, call: &Call, proposal: Proposal) -> Handled {
        let (target, rematch_of) = match &proposal.invitation {
            Invitation::Challenge { target, rematch_of } => {
                (target.as_ref().map(|target| target.id), *rematch_of)
            }
            _ => (None, None),
        };
        let wants_pings = match target {
            Some(target) => !self.profile(target).await.no_pings,
            None => false,
        };
        let mut room = self.room(call.place.guild, call.place.channel).await?;
        let same_rematch = |table: &Table| matches!(table.stage, Stage::Challenge { rematch_of: of @ Some(_), .. } if of == rematch_of);
        if let Some(standing) = room.find(same_rematch).map(|live| live.table.clone()) {
            if standing.creator() == Some(call.who.id) {
                return Err(Problem::RematchPending);
            }
            let changes = self.take_seat(call, &room, &standing, Action::Accept)?;
            let answer = Answer::new(call, posting(call, &standing));
            return Ok(self.commit(&mut room, changes, Some(answer)).await?);
        }
        check_audience(call, &proposal)?;

        let others = self.make_room(call, &room, &proposal.invitation)?;
        let opening = Change::opening(Table::open(proposal, now(), fastrand::u64(..)));
        let mut answer = Answer::new(call, Way::Post);
        answer.ping = target.filter(|target| {
            wants_pings
                && self
                    .memory
                    .challenged
                    .claim((call.who.id, *target), CHALLENGE_PING_PAUSE)
        });
        let pinged = answer.ping;
        let stored = self
            .commit(
                &mut room,
                [opening].into_iter().chain(others).collect(),
                Some(answer),
            )
            .await;
        if let (Err(_), Some(target)) = (&stored, pinged) {
            self.memory.challenged.remove(&(call.who.id, target));
        }
        Ok(stored?)
    }

    /// The changes to other tables without which the caller cannot open one.
    fn make_room(
        &self,
        call: &Call,
        room: &Room,
        invitation: &Invitation,
    ) -> Result<Vec<Change>, Problem> {
        let mut changes = match (invitation, room.find(|table| table.watched)) {
            (Invitation::Watch, Some(live)) => {
                return Err(Problem::AlreadyWatching(live.whereabouts()));
            }
            (Invitation::Watch, None) => Vec::new(),
            _ => self.free(room, call.who.id, None)?,
        };
        if room.tables.len()
            - changes
                .iter()
                .filter(|change| !change.after.is_live())
                .count()
            >= MOST_TABLES
        {
            changes.push(self.evict(room, &changes)?);
        }
        Ok(changes)
    }

    /// The changes by which the caller accepts a challenge or joins a lobby, the table's own first.
    pub(super) fn take_seat(
        &self,
        call: &Call,
        room: &Room,
        table: &Arc<Table>,
        action: Action,
    ) -> Result<Vec<Change>, Problem> {
        let change = self.step(table, &call.actor(), action)?;
        let others = self.free(room, call.who.id, Some(table.id))?;
        self.note_answered(call, table);
        Ok([change].into_iter().chain(others).collect())
    }

    /// The sender of a challenge that has been answered may ping again.
    pub(super) fn note_answered(&self, call: &Call, challenge: &Table) {
        if let Some(sender) = challenge.creator() {
            self.memory.challenged.remove(&(sender, call.who.id));
        }
    }

    /// The changes that take `user` out of the room's other challenges and lobbies, unless they are playing there.
    fn free(
        &self,
        room: &Room,
        user: UserId,
        except: Option<TableId>,
    ) -> Result<Vec<Change>, Problem> {
        if let Some(live) = room.seat_of(user) {
            return Err(Problem::Seated(live.whereabouts()));
        }
        let tables = room.tables.iter().map(|live| &live.table);
        let waiting = tables.filter(|table| {
            table.is_pending() && Some(table.id) != except && table.people().contains(&user)
        });
        Ok(waiting
            .map(|table| self.housekeep(table, Action::Withdraw(user)))
            .collect())
    }

    /// Ends the one-person table that has been idle longest, if that is over an hour.
    fn evict(&self, room: &Room, changing: &[Change]) -> Result<Change, Problem> {
        let idle = |table: &&Arc<Table>| {
            table.people().len() == 1
                && table.last_activity() + HOUR < now()
                && changing.iter().all(|change| change.after.id != table.id)
        };
        let oldest = room
            .tables
            .iter()
            .map(|live| &live.table)
            .filter(idle)
            .min_by_key(|table| table.last_activity());
        Ok(self.housekeep(
            oldest.ok_or(Problem::ChannelFull(MOST_TABLES))?,
            Action::Abandon,
        ))
    }
}

fn invitation(call: &Call, options: &Options, players: usize) -> Result<Invitation, Problem> {
    let challenge = |target| Invitation::Challenge {
        target,
        rematch_of: None,
    };
    Ok(
        match (options.get("opponent"), options.flag("open") == Some(true)) {
            (Some(_), true) => return Err(Problem::OpenWithOpponent),
            (Some(_), _) if players > 2 => return Err(Problem::LobbyWithOpponent),
            (None, _) if players > 2 => Invitation::Lobby,
            (None, true) => challenge(None),
            (None | Some(Value::ThisBot), _) => Invitation::Bot,
            (Some(Value::Person(person)), _) if person.id == call.who.id => Invitation::Oneself,
            (Some(Value::Person(person)), _) => challenge(Some(person.clone())),
            (Some(_), _) => return Err(Problem::OtherBot),
        },
    )
}

fn proposal(
    call: &Call,
    invitation: Invitation,
    position: Game,
    options: &Options,
) -> Result<Proposal, Problem> {
    let read_rules = |name: &str| {
        ["standard", "tournament"]
            .contains(&name)
            .then_some(name == "tournament")
    };
    let clock = if invitation == Invitation::Bot {
        Clock::AGAINST_BOTS
    } else {
        Clock::BETWEEN_PEOPLE
    };
    let first = if matches!(invitation, Invitation::Challenge { .. }) {
        First::Random
    } else {
        First::Me
    };
    let terms = Terms {
        clock: options.choice("clock", Clock::named)?.unwrap_or(clock),
        level: options
            .choice("level", |name| name.parse().ok())?
            .unwrap_or(Level::Medium),
        rated: options.flag("rated").unwrap_or(true),
        tournament: options.choice("rules", read_rules)?.unwrap_or(false)
            && position.kind() == GameKind::Checkers,
        first: options.choice("first", First::named)?.unwrap_or(first),
    };
    let (guild, channel, can_post) = (
        call.place.guild,
        call.place.channel,
        call.place.obstacle.is_none(),
    );
    Ok(Proposal {
        guild,
        channel,
        can_post,
        creator: call.who.clone(),
        invitation,
        terms,
        game: position,
    })
}

/// A challenge needs somebody to see it. A lobby does not: its creator can fill it with bots.
fn check_audience(call: &Call, proposal: &Proposal) -> Handled {
    match proposal.invitation {
        Invitation::Challenge { .. } if call.place.forced_private => Err(Problem::ForcedPrivate),
        Invitation::Challenge { .. } if call.place.alone => Err(Problem::NobodyElseHere),
        _ => Ok(()),
    }
}
