//! Swiss tournaments that run at once through `kill -9`, beside ordinary games. A wrong table ends the run with a panic.

use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
    time::Duration,
};

use futures::future::join_all;
use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::{
    measure::{Times, peak_memory},
    stand_in::{Discord, Game, Home, Message, Record, Room, User},
};

/// Each of the ordinary games makes a move this often.
const ORDINARY_GAMES: usize = 20;
const THINKING: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(50);
/// Only turns a hang into a failure. A board may wait a long time for Discord's limit on channel requests.
const STALLED: Duration = Duration::from_secs(900);
const OPENING: [&str; 2] = ["11-15", "24-20"];
const RESULTS: [&str; 3] = ["0-1", "1/2-1/2", "1-0"];

/// A tournament as its entrants see it. Whatever a kill interrupts is taken up again from here.
struct Cup {
    discord: Discord,
    room: Room,
    people: Vec<User>,
    /// The threads whose games have ended.
    done: HashSet<u64>,
    games: HashMap<String, Played>,
    /// How long each typed move waited for its answer.
    moves: Vec<Duration>,
}

struct Played {
    round: usize,
    /// By seat, as indices of `people`.
    players: [usize; 2],
    /// Player 1's, in halves.
    points: usize,
}

impl Cup {
    async fn start(discord: &Discord, guild: u64, size: usize) -> Self {
        let (room, people) = (
            discord.room_in(guild),
            Vec::from_iter((0..size).map(|_| User::fresh())),
        );
        let opened = discord.command(people[0], room, "tournament", json!({}));
        let notice = opened.await.message.unwrap();
        for person in &people {
            assert!(
                !discord
                    .press(*person, room, &notice, "Join")
                    .await
                    .is_private()
            );
        }
        assert!(
            !discord
                .press(people[0], room, &notice, "Start")
                .await
                .is_private()
        );
        Self {
            discord: discord.clone(),
            room,
            people,
            done: HashSet::new(),
            games: HashMap::new(),
            moves: Vec::new(),
        }
    }

    fn endings(&self) -> Vec<Message> {
        let world = self.discord.world();
        let pictures = world.public(self.room.id).filter(|it| it.has_picture());
        pictures.cloned().collect()
    }

    /// A thread with a board whose game has not been seen to end.
    fn waiting(&self) -> Option<Room> {
        let world = self.discord.world();
        let mut threads = world.threads.get(&self.room.id)?.iter().copied();
        let id = threads
            .find(|id| !self.done.contains(id) && world.public(*id).any(Message::has_picture))?;
        Some(Room { id, ..self.room })
    }

    async fn run(&mut self, ended: &Cell<usize>) {
        let mut since = Instant::now();
        loop {
            match self.waiting() {
                Some(thread) => {
                    self.play(thread).await;
                    ended.set(ended.get() + 1);
                    since = Instant::now();
                }
                None if !self.endings().is_empty() => return,
                None => sleep(POLL).await,
            }
            assert!(since.elapsed() < STALLED, "a tournament has stalled");
        }
    }

    /// Plays a game from wherever it stands to the result that its thread's id draws by lot.
    async fn play(&mut self, thread: Room) {
        let (discord, none) = (&self.discord, || json!({}));
        let exported = discord
            .command(User::fresh(), thread, "export", none())
            .await;
        let record = Record(exported.message.unwrap().file.expect("a record").text);
        let players = ["Black", "White"].map(|side| {
            let named = |person: &User| person.json()["username"].as_str() == record.tag(side);
            self.people.iter().position(named).unwrap()
        });
        let (seats, points) = (
            players.map(|it| self.people[it]),
            [0, 0, 1, 2, 2][fastrand::Rng::with_seed(thread.id).usize(..5)],
        );
        if record.tag("Result") == Some("*") {
            for (mover, name) in seats.iter().zip(OPENING).skip(record.moves().len()) {
                let typed = Instant::now();
                let moved = discord.command(*mover, thread, "move", json!({"move": name}));
                let moved = moved.await;
                // A slow answer is deferred privately, and its placeholder then reads so. Other private text is a refusal.
                if moved.is_private() {
                    assert_eq!(moved.message.unwrap().text, "…");
                }
                self.moves.push(typed.elapsed());
            }
            if points == 1 {
                for person in seats {
                    discord.command(person, thread, "draw", none()).await;
                }
            } else {
                let loser = seats[points / 2];
                let question = discord.command(loser, thread, "resign", none()).await;
                (discord.press(loser, thread, &question.message.unwrap(), "Yes, resign")).await;
            }
        }
        let (id, round) = (record.tag("GameId").unwrap(), record.tag("Round").unwrap());
        let round = round.parse().unwrap();
        let played = Played {
            round,
            players,
            points,
        };
        assert!(
            self.games.insert(id.into(), played).is_none(),
            "one game in two threads"
        );
        self.done.insert(thread.id);
    }

    /// Each of someone's games: the opponent, their own points in halves, and 1 or -1 for their side.
    fn card(&self, person: usize) -> Vec<(usize, usize, i32)> {
        let theirs = |game: &Played| match game.players {
            [first, second] if first == person => Some((second, game.points, 1)),
            [first, second] if second == person => Some((first, 2 - game.points, -1)),
            _ => None,
        };
        self.games.values().filter_map(theirs).collect()
    }

    /// Points, Buchholz and Sonneborn-Berger.
    fn rank(&self, person: usize) -> [usize; 3] {
        let points = |person| self.card(person).iter().map(|game| game.1).sum::<usize>();
        let card = self.card(person);
        let met = |weight: fn(usize) -> usize| {
            card.iter()
                .map(|game| points(game.0) * weight(game.1))
                .sum()
        };
        [points(person), met(|_| 1), met(|own| own)]
    }

    async fn answer_to(&self, on: &Message, label: &str) -> Message {
        let answer = self
            .discord
            .press(User::fresh(), self.room, on, label)
            .await;
        assert!(answer.is_private(), "{label} took too long");
        answer.message.unwrap()
    }

    async fn check(&self, rounds: usize) {
        for person in 0..self.people.len() {
            let card = self.card(person);
            let opponents = HashSet::<_>::from_iter(card.iter().map(|game| game.0));
            assert_eq!((card.len(), opponents.len()), (rounds, rounds));
            assert!(card.iter().map(|game| game.2).sum::<i32>().abs() <= 2);
        }
        let [ending] = &self.endings()[..] else {
            panic!("the end was announced twice")
        };
        let standings = self.answer_to(ending, "Standings").await.text;
        let listed = standings.lines().filter_map(|line| {
            let (id, rest) = line.split_once("<@")?.1.split_once("> ")?;
            let person = self.people.iter().position(|it| it.0.to_string() == id)?;
            let points = rest.split(' ').next()?;
            let whole = points.trim_end_matches('½').parse().unwrap_or(0);
            assert_eq!(
                2 * whole + usize::from(points.ends_with('½')),
                self.rank(person)[0]
            );
            Some(person)
        });
        let order: Vec<usize> = listed.collect();
        assert_eq!(HashSet::<_>::from_iter(&order).len(), self.people.len());
        assert!(
            order
                .iter()
                .map(|person| self.rank(*person))
                .rev()
                .is_sorted()
        );
        assert_eq!(ending.pinged, [self.people[order[0]].0]);
        let file = self.answer_to(ending, "Export").await.file.unwrap().text;
        assert_eq!(file.matches("[GameId ").count(), self.games.len());
        for record in file.split("[Event ").skip(1).map(|it| Record(it.into())) {
            let game = &self.games[record.tag("GameId").unwrap()];
            assert_eq!(record.tag("Result"), Some(RESULTS[game.points]));
            assert_eq!(record.tag("Round"), Some(&*game.round.to_string()));
        }
    }
}

async fn ordinary_game(discord: &Discord) -> Game {
    discord.duel(discord.room(), "checkers", json!({})).await
}

/// Moves for ever, and times each press until its board.
async fn press_on(game: &mut Game, times: &mut Vec<Duration>) {
    sleep(THINKING.mul_f64(game.dice.f64())).await;
    loop {
        if game.is_over() {
            *game = ordinary_game(&game.discord).await;
        }
        let pressed = Instant::now();
        game.play(1).await;
        times.push(pressed.elapsed());
        sleep(THINKING).await;
    }
}

pub async fn run(count: usize, size: usize, kills: usize) {
    // An even field that halves evenly has no byes, and never runs out of pairings.
    let size = size.next_power_of_two().clamp(4, 64);
    let (discord, rounds) = (Discord::start().await, size.ilog2() as usize);
    let (home, games) = (Home::new(&discord), count * rounds * size / 2);
    let (mut bot, began, ended) = (home.serve().await, Instant::now(), Cell::new(0));
    println!("tournaments: {count} Swiss of {size}, {games} games, {kills} times kill -9");
    let start = |number: usize| Cup::start(&discord, (1 + number as u64) << 22 | 1 << 60, size);
    let mut cups = join_all((0..count).map(start)).await;
    let mut ordinary = join_all((0..ORDINARY_GAMES).map(|_| ordinary_game(&discord))).await;
    let (mut times, mut memory) = (vec![Vec::new(); ORDINARY_GAMES], 0);
    for stretch in 1..=kills + 1 {
        let pressing =
            (ordinary.iter_mut().zip(&mut times)).map(|(game, times)| press_on(game, times));
        let far_enough = async {
            while stretch > kills || ended.get() < games * stretch / (kills + 1) {
                sleep(POLL).await;
            }
        };
        tokio::select! {
            _ = join_all(cups.iter_mut().map(|cup| cup.run(&ended))) => {}
            _ = join_all(pressing) => {}
            () = far_enough => {}
        }
        memory = memory.max(peak_memory(bot.pid()));
        if stretch <= kills {
            drop(bot);
            bot = home.serve().await;
            join_all(ordinary.iter_mut().map(Game::recover)).await;
        }
    }
    let took = began.elapsed();
    for cup in &cups {
        cup.check(rounds).await;
    }
    discord.assert_well_behaved();
    let times = Times::new(times.concat());
    println!(
        "  all ended after {took:.0?}: every game once, every table right, each end announced once"
    );
    println!(
        "  ordinary press to board, over {} moves: {times}",
        times.count()
    );
    let typed = Times::new(cups.into_iter().flat_map(|cup| cup.moves).collect());
    println!("  typed move in a tournament to its answer: {typed}");
    println!("  peak memory: {memory} MB");
}
