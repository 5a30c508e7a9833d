//! Tables for tests to sit at, and a property that every table keeps.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    engine::Level,
    rules::{Game, checkers, chinese},
};

pub const ANN: UserId = UserId(1001);
pub const BOB: UserId = UserId(1002);
pub const CAT: UserId = UserId(1003);
pub const DAN: UserId = UserId(1004);
pub const THREAD: ChannelId = ChannelId(9);
pub const TWO_KINGS: &str = "B:WK32:BK1";

pub fn person(id: UserId) -> Person {
    Person {
        id,
        name: format!("player {id}"),
    }
}

pub fn checkers_start() -> Game {
    Game::Checkers(checkers::Game::new(checkers::Position::START))
}

pub fn start_of(variant: checkers::Variant) -> Game {
    Game::Checkers(checkers::Game::new(checkers::Position::start(variant)))
}

pub fn set_up(fen: &str) -> Game {
    Game::Checkers(checkers::Game::new(
        checkers::Position::from_fen(checkers::Variant::American, fen).unwrap(),
    ))
}

pub fn on_board(name: &str, players: usize) -> Game {
    static BOARDS: std::sync::LazyLock<chinese::Boards> =
        std::sync::LazyLock::new(chinese::Boards::built_in);
    Game::Chinese(chinese::Game::new(BOARDS.get(name).unwrap(), players, None).unwrap())
}

pub fn star(players: usize) -> Game {
    on_board("star", players)
}

/// A race for four, in which each has one peg and finishes with `a1-b1`, `q1-p1`, `e1-f1` and `m1-l1`.
pub fn sprint() -> Game {
    let board = star(2).board().unwrap().clone();
    let hole = |name| {
        vec![
            board
                .holes()
                .find(|hole| board.hole_name(*hole) == name)
                .unwrap(),
        ]
    };
    let (homes, goals) = (
        ["a1", "q1", "e1", "m1"].map(hole),
        ["b1", "p1", "f1", "l1"].map(hole),
    );
    Game::Chinese(chinese::Game::with_homes(board, &homes, &goals).unwrap())
}

pub fn typed(text: &str) -> Action {
    Action::Move {
        typed: text.into(),
        guard: None,
    }
}

pub fn proposal(invitation: Invitation, start: Game) -> Proposal {
    let terms = Terms {
        language: Default::default(),
        clock: Clock::PerMove(DAY),
        level: Level::Medium,
        coaching: None,
        rated: true,
        tournament: false,
        first: First::Me,
    };
    Proposal {
        guild: GuildId(7),
        channel: ChannelId(8),
        can_post: true,
        in_thread: false,
        follows: None,
        creator: person(ANN),
        invitation,
        terms,
        game: start,
    }
}

/// Against Bob, in the second round of `event`.
pub fn paired(event: &str) -> Invitation {
    Invitation::Paired {
        opponent: person(BOB),
        pairing: Pairing {
            tournament: TournamentId::from_random(1),
            event: event.into(),
            round: 2,
        },
    }
}

/// A table with a clock beside it.
#[derive(Clone, Debug)]
pub struct Sitting {
    pub table: Table,
    pub now: Millis,
}

impl Sitting {
    pub fn open(proposal: Proposal) -> Self {
        let now = 20_000 * DAY;
        Self {
            table: Table::open(proposal, now, 1),
            now,
        }
    }

    pub fn challenge(start: Game) -> Self {
        Self::open(proposal(
            Invitation::Challenge {
                target: Some(person(BOB)),
                rematch_of: None,
            },
            start,
        ))
    }

    pub fn between_people(start: Game) -> Self {
        let mut game = Self::challenge(start);
        game.act(BOB, Action::Accept).unwrap();
        game
    }

    /// The same game on the clock of this name. Nobody must have moved.
    pub fn on_clock(mut self, name: &str) -> Self {
        self.table.terms.clock = Clock::named(name).unwrap();
        self.table.begin_turn(self.now);
        self
    }

    pub fn lobby(people: &[UserId], players: usize) -> Self {
        Self::seated(people, star(players))
    }

    /// A game that `people` have joined in order, with bots in the other seats.
    pub fn seated(people: &[UserId], start: Game) -> Self {
        let players = start.players();
        let mut game = Self::open(proposal(Invitation::Lobby(None), start));
        for user in &people[1..] {
            game.act(*user, Action::Join).unwrap();
        }
        if people.len() < players {
            game.act(ANN, Action::Start).unwrap();
        }
        game
    }

    fn step(&mut self, actor: &Actor, action: Action) -> Result<Vec<Event>, Refusal> {
        let (table, events) = step(&self.table, actor, action, self.now, 1)?;
        self.table = table;
        Ok(events)
    }

    pub fn act(&mut self, user: UserId, action: Action) -> Result<Vec<Event>, Refusal> {
        self.step(
            &Actor::Person {
                person: person(user),
                moderator: false,
            },
            action,
        )
    }

    /// Gives the pings that it made due.
    pub fn host(&mut self, action: Action) -> Vec<(UserId, PingKind)> {
        let sent = self.table.ping_mark();
        self.step(&Actor::Host, action).unwrap();
        self.table.pings_after(sent)
    }

    /// The position that stands is seen.
    pub fn see(&mut self) -> Vec<(UserId, PingKind)> {
        let counter = self.table.counter;
        self.host(Action::Seen { counter })
    }

    pub fn wait(&mut self, time: Millis) -> Vec<(UserId, PingKind)> {
        self.now += time;
        self.host(Action::Tick)
    }

    /// Whoever is to move makes this move.
    pub fn make(&mut self, name: &str) {
        match self.table.mover() {
            Some(user) => drop(self.act(user, typed(name)).unwrap()),
            None => {
                let chosen = self.table.game.read_move(name).unwrap();
                self.host(Action::BotMove {
                    chosen,
                    guard: self.table.guard(),
                });
            }
        }
    }

    fn make_nth(&mut self, index: usize) {
        let legal = self.table.game.legal_moves();
        self.make(&self.table.game.move_name(legal[index % legal.len()]));
    }

    /// Whoever is to move makes their first legal move, `plies` times.
    pub fn play(&mut self, plies: usize) {
        (0..plies).for_each(|_| self.make_nth(0));
    }

    /// From [`TWO_KINGS`] back to it.
    pub fn shuffle(&mut self, times: usize) {
        ["1-5", "32-28", "5-1", "28-32"]
            .repeat(times)
            .into_iter()
            .for_each(|name| self.make(name));
    }

    pub fn ending(&self) -> (&'static str, Termination) {
        (
            self.table.result(),
            self.table.outcome().unwrap().termination,
        )
    }

    pub fn places(&self) -> Vec<usize> {
        self.table.outcome().unwrap().places.clone().unwrap()
    }

    fn do_anything(&mut self, dice: &mut fastrand::Rng) {
        let user = [ANN, ANN, BOB, BOB, CAT][dice.usize(..5)];
        let offer = self
            .table
            .draw_offer
            .iter()
            .chain(&self.table.undo_request)
            .map(|offer| offer.id)
            .max()
            .unwrap_or(0);
        let counter = self.table.counter;
        let delivery = match dice.u8(..32) {
            0..12 => Some(Action::Seen { counter }),
            12..15 => Some(Action::Relocate(
                [ChannelId(8), THREAD, THREAD][dice.usize(..3)],
            )),
            15 => Some(Action::StayInChannel),
            _ => None,
        };
        if delivery.is_some_and(|action| self.step(&Actor::Host, action).is_ok()) {
            return;
        }
        let action = match dice.u8(..100) {
            0..50 if self.table.is_playing() => return self.make_nth(dice.usize(..)),
            0..20 => Action::Accept,
            20..44 => Action::Join,
            44..46 => Action::AddBot,
            46 => Action::Remove,
            47..50 => Action::Start,
            50..58 => Action::Draw {
                bots_agree: [None, Some(false), Some(false), Some(true)][dice.usize(..4)],
            },
            58..66 => Action::AnswerDraw {
                offer,
                accept: dice.u8(..4) == 0,
            },
            66..74 => Action::Undo { guard: None },
            74..82 => Action::AnswerUndo {
                request: offer,
                allow: dice.bool(),
            },
            82..84 => Action::Hint,
            84..86 => Action::Retract(offer),
            86..88 => typed("11-15"),
            88..96 => {
                return drop(self.wait([0, 7 * SECOND, MINUTE, HOUR, 22 * HOUR][dice.usize(..5)]));
            }
            96 => return drop(self.host(Action::Forget(user))),
            97 => Action::Resign,
            _ => [
                Action::Leave,
                Action::Disband,
                Action::ResignSeat(dice.usize(..7)),
                Action::Decline,
                Action::Cancel,
                Action::Stop,
                Action::LeaveUnfinished,
            ][dice.usize(..7)]
            .clone(),
        };
        let _refused = self.act(user, action);
    }
}

/// Every state that one table goes through while people do things to it at random.
pub fn random_history(seed: u64) -> Vec<Table> {
    let mut dice = fastrand::Rng::with_seed(seed);
    let start = match dice.u8(..8) {
        0..2 => checkers_start(),
        2 => set_up("B:W29:BK6,K7,K8,K14,K15,K16,K22,K23,K24,K5,K13,K21"),
        3 => on_board(["sphere", "torus", "ring"][dice.usize(..3)], 2),
        players => star([2, 3, 4, 6][usize::from(players) - 4]),
    };
    let invitation = match dice.u8(..7) {
        0 => Invitation::Watch,
        1 => Invitation::Bot,
        2 => Invitation::Oneself,
        _ if start.players() > 2 => Invitation::Lobby(dice.bool().then(|| Guests {
            people: vec![BOB, CAT],
            rematch_of: dice.bool().then_some(TableId::from_random(seed)),
        })),
        3 => paired(&"*".repeat(60)),
        _ => Invitation::Challenge {
            target: dice.bool().then(|| person(BOB)),
            rematch_of: None,
        },
    };
    let mut proposal = proposal(invitation, start);
    proposal.terms.tournament = dice.bool();
    proposal.can_post = dice.u8(..8) > 0;
    proposal.in_thread = dice.u8(..4) == 0;
    if dice.bool() {
        proposal.terms.clock =
            Clock::named(Clock::NAMES[dice.usize(..Clock::NAMES.len())]).unwrap();
    }
    let mut game = Sitting::open(proposal);
    let mut history = vec![game.table.clone()];
    while history.len() < 150 && history.iter().filter(|table| !table.is_live()).count() < 10 {
        game.do_anything(&mut dice);
        history.push(game.table.clone());
    }
    history
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actions_keep_a_table_sound(seed: u64) {
        for pair in random_history(seed).windows(2) {
            let (before, table) = (&pair[0], &pair[1]);
            prop_assert_eq!(table.due().is_some(), table.is_live(), "a live table never waits for ever");
            prop_assert!(table.revision >= before.revision);
            if table.game.moves() != before.game.moves() {
                prop_assert!(table.counter > before.counter && table.revision > before.revision && before.is_live());
            }
            if !before.is_live() {
                prop_assert_eq!(&table.stage, &before.stage, "an ending is final");
            }
            prop_assert!(table.ping_mark() >= before.ping_mark());
            if before.unseen.is_some() && before.mover().is_some() {
                prop_assert!((table.seats.iter().zip(&before.seats)).all(|(seat, was)| seat.timed_out == was.timed_out), "a clock that waits cannot run out");
            }
            if table.pairing.is_some() {
                prop_assert!(!table.needs_thread() || !table.clock_runs());
                prop_assert!(!table.taken_back && table.seats.iter().all(|seat| !seat.hinted));
                prop_assert!(table.outcome().is_none_or(|outcome| outcome.termination != Termination::Aborted));
            }
            if table.is_playing() {
                prop_assert_eq!(table.seats.len(), table.game.players());
                prop_assert!(table.mover().is_some() != table.bot_to_move());
                prop_assert!(table.watched || !table.still_playing().is_empty());
            }
            prop_assert!(table.draw_offer.is_none() || table.undo_request.is_none(), "one question at a time");
            if let Some(request) = &table.undo_request {
                prop_assert!(table.undo_ply(request.by).is_some());
            }
            for offer in table.draw_offer.iter().chain(&table.undo_request) {
                prop_assert!(table.is_playing() && !table.undecided(offer).is_empty());
            }
            if let Some(places) = table.outcome().and_then(|outcome| outcome.places.as_ref()) {
                prop_assert_eq!(places.len(), table.seats.len());
                for (seat, place) in places.iter().enumerate() {
                    prop_assert!(table.settled_place(seat).is_none_or(|shown| shown == *place));
                }
                prop_assert!(places.iter().all(|place| *place == 1 + places.iter().filter(|other| *other < place).count()));
            }
        }
    }
}
