//! Finds puzzles where one side of a quick game has just gone wrong.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use super::{Difficulty, Puzzle};
use crate::{
    engine::{
        Limits,
        alphabeta::{search::Temper, train},
        checkers::{
            Endgames, Found, Search,
            bot::network,
            score::{INFINITE, MAN},
        },
    },
    rules::american::{Game, Move, Position, Square},
};

/// The solution must score at least this, and every other move less than `NOT_WINNING`.
const WINNING: i32 = MAN * 5 / 4;
const NOT_WINNING: i32 = MAN * 2 / 5;
const PLAYING_NODES: u64 = 300;
const FINDING_NODES: u64 = 1500;
const LONGEST_LINE: usize = 13;
const MOST_SACRIFICES: u32 = 4;
const FEWEST_CHOICES: usize = 4;

/// What to mine.
#[derive(Clone, Copy)]
pub struct Order {
    pub seed: u64,
    /// At most a third of them are easy.
    pub count: usize,
    /// The fewest of them that are hard.
    pub hard: usize,
    /// Of the searches that confirm every step.
    pub nodes: u64,
}

impl Order {
    /// The difficulties that there is still room for.
    fn wants(&self, puzzles: &[Puzzle]) -> &'static [Difficulty] {
        let have = |difficulty| {
            puzzles
                .iter()
                .filter(|it| it.difficulty == difficulty)
                .count()
        };
        let room = self.count.saturating_sub(puzzles.len());
        if room <= self.hard.saturating_sub(have(Difficulty::Hard)) {
            &[Difficulty::Hard]
        } else if have(Difficulty::Easy) >= self.count.div_ceil(3) {
            &[Difficulty::Medium, Difficulty::Hard]
        } else {
            &Difficulty::ALL
        }
    }
}

/// Adds to `puzzles`, which keep their places, until the order is filled. Reports each one found.
pub fn mine(
    endgames: &Arc<Endgames>,
    mut puzzles: Vec<Puzzle>,
    order: Order,
    progress: &mut dyn FnMut(),
) -> Vec<Puzzle> {
    let mut player = Search::new(endgames.clone(), network(), 1 << 17);
    let mut prover = Search::new(endgames.clone(), network(), 8 << 20);
    let (mut random, kept) = (fastrand::Rng::with_seed(order.seed), puzzles.len());
    let mut seen: HashSet<_> = puzzles.iter().map(idea).collect();
    while puzzles.len() < order.count {
        let wanted = order.wants(&puzzles);
        for puzzle in from_a_game(&mut player, wanted.contains(&Difficulty::Easy), &mut random) {
            let mut confirmed = |nodes| {
                solution(&mut prover, puzzle.position, nodes).as_ref() == Some(&puzzle.line)
            };
            if wanted.contains(&puzzle.difficulty)
                && puzzles
                    .iter()
                    .all(|other| other.fingerprint != puzzle.fingerprint)
                && seen.insert(idea(&puzzle))
                && confirmed(order.nodes / 16)
                && confirmed(order.nodes)
            {
                puzzles.push(puzzle);
                progress();
                break;
            }
        }
    }
    random.shuffle(&mut puzzles[kept..]);
    puzzles
}

/// The same moves with an uninvolved piece elsewhere would be the same puzzle.
fn idea(puzzle: &Puzzle) -> Vec<Vec<Square>> {
    Vec::from_iter(puzzle.line.iter().map(|played| played.path()[..2].to_vec()))
}

fn best(search: &mut Search, game: &Game, nodes: u64) -> Option<Found> {
    search.best(
        game,
        &game.position().legal_moves(),
        &Limits::nodes(nodes),
        Temper::Objective,
    )
}

/// Plays until one side is winning, and gives the puzzles that a slip on the way would have made,
/// hardest first.
fn from_a_game(search: &mut Search, want_easy: bool, random: &mut fastrand::Rng) -> Vec<Puzzle> {
    let (mut game, mut puzzles) = (train::opening(search, Position::START, random), Vec::new());
    while game.reversible().len() < 6
        && game.position().count() > 6
        && let Some(found) =
            best(search, &game, PLAYING_NODES).filter(|found| found.score.abs() < WINNING)
    {
        let slips = game
            .position()
            .legal_moves()
            .into_iter()
            .filter(|&slip| slip != found.best);
        puzzles.extend(
            slips.filter_map(|slip| puzzle(search, game.position().after(&slip), want_easy)),
        );
        game.play(found.best)
            .expect("the search chooses a legal move");
    }
    puzzles.sort_by_key(|puzzle| Reverse(puzzle.difficulty));
    puzzles
}

fn puzzle(search: &mut Search, position: Position, want_easy: bool) -> Option<Puzzle> {
    if position.jumpers() != 0
        || position.legal_moves().len() < FEWEST_CHOICES
        || lead(&position) > 0
    {
        return None;
    }
    if !has_shot(&position, MOST_SACRIFICES) || !want_easy && has_shot(&position, 1) {
        return None;
    }
    let line = solution(search, position, FINDING_NODES)?;
    let difficulty = grade(position, &line);
    Some(Puzzle::new(position, line, difficulty))
}

/// Whether the side to move can get ahead by jumps and by giving at most so many forced ones.
/// It is far quicker than a search, and most positions fail it.
fn has_shot(position: &Position, sacrifices: u32) -> bool {
    let jumping = position.jumpers() != 0;
    if !jumping && (lead(position) > 0 || sacrifices == 0) {
        return lead(position) > 0;
    }
    let mut found = false;
    position.each_stride(|stride| {
        let after = position.make(stride);
        if after.jumpers() == 0 {
            found |= lead(&after) < 0;
        } else if !found {
            found = true;
            after.each_stride(|reply| {
                found = found && has_shot(&after.make(reply), sacrifices - u32::from(!jumping))
            });
        }
    });
    found
}

/// How many more pieces the side to move has.
fn lead(position: &Position) -> i32 {
    position.own().count_ones() as i32 - position.theirs().count_ones() as i32
}

/// The only winning moves, against the best defence, up to the jump that wins the game or leaves
/// the solver ahead with nothing to be taken back.
fn solution(search: &mut Search, start: Position, nodes: u64) -> Option<Vec<Move>> {
    let mut game = Game::new(start);
    while game.moves().len() < LONGEST_LINE {
        let mut others = game.position().legal_moves();
        let chosen = choose(search, &game, nodes, WINNING)?;
        others.retain(|&played| played != chosen);
        let rival = search.best(&game, &others, &Limits::nodes(nodes), Temper::Objective);
        if rival.is_some_and(|rival| rival.score >= NOT_WINNING) {
            return None;
        }
        game.play(chosen).ok()?;
        let after = game.position();
        if after.is_over() || chosen.is_jump() && after.jumpers() == 0 && lead(after) < 0 {
            let holds = best(search, &game, nodes).is_none_or(|defence| defence.score <= -WINNING);
            return (holds && is_forcing(game.moves())).then(|| game.moves().to_vec());
        }
        game.play(choose(search, &game, nodes / 2, -INFINITE)?)
            .ok()?;
    }
    None
}

/// Whether the line ends in a shot, with at most one free move for the defender on the way. A lost
/// side's other moves look arbitrary.
fn is_forcing(line: &[Move]) -> bool {
    let free = line
        .iter()
        .skip(1)
        .step_by(2)
        .filter(|reply| !reply.is_jump());
    free.count() <= 1 && matches!(line, [_, .., reply, _] if reply.is_jump())
}

/// The best move, if it is forced or scores at least `least`.
fn choose(search: &mut Search, game: &Game, nodes: u64, least: i32) -> Option<Move> {
    match game.position().legal_moves()[..] {
        [only] => Some(only),
        _ => best(search, game, nodes)
            .filter(|found| found.score >= least)
            .map(|found| found.best),
    }
}

/// How much must be foreseen: each move of the solver's that is not a jump is an idea to find,
/// and one that forces no jump is harder to see.
pub(super) fn effort(mut position: Position, line: &[Move]) -> usize {
    let mut effort = line.len() / 2;
    for (ply, played) in line.iter().enumerate() {
        position = position.after(played);
        if ply % 2 == 0 && !played.is_jump() {
            effort += if position.jumpers() == 0 { 2 } else { 1 };
        }
    }
    effort
}

fn grade(position: Position, line: &[Move]) -> Difficulty {
    match effort(position, line) {
        ..=3 => Difficulty::Easy,
        4 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}

#[test]
fn the_last_places_are_kept_for_the_hard_puzzles_that_are_lacking() {
    // 180 of them are easy, and 41 hard.
    let first = &super::all()[..super::DAILY];
    let wants = |count, hard| {
        Order {
            seed: 1,
            count,
            hard,
            nodes: 0,
        }
        .wants(first)
    };
    assert_eq!(wants(600, 100), Difficulty::ALL);
    assert_eq!(wants(600, 101), [Difficulty::Hard]);
}
