//! Finds puzzles where one side of a quick game has just gone wrong.

use std::{collections::HashSet, sync::Arc};

use super::{Difficulty, Puzzle};
use crate::{
    engine::{
        Limits,
        checkers::{
            Endgames,
            network::Network,
            score::MAN,
            search::{Found, Search, Temper},
            train,
        },
    },
    rules::checkers::{Game, Move, Position},
};

/// The solution must score at least this, and every other move less than `NOT_WINNING`.
const WINNING: i32 = MAN * 5 / 4;
const NOT_WINNING: i32 = MAN * 2 / 5;
const PLAYING_NODES: u64 = 150;
const FINDING_NODES: u64 = 2500;
const LONGEST_LINE: usize = 11;
const FEWEST_CHOICES: usize = 4;

/// Mines `count` puzzles, a third of each difficulty, and confirms every step of each with
/// searches of `nodes`. Reports each one found.
pub fn mine(
    endgames: &Arc<Endgames>,
    seed: u64,
    count: usize,
    nodes: u64,
    progress: &mut dyn FnMut(),
) -> Vec<Puzzle> {
    let mut player = Search::new(endgames.clone(), Network::embedded(), 1 << 17);
    let mut prover = Search::new(endgames.clone(), Network::embedded(), 8 << 20);
    let (mut random, mut puzzles, mut seen) = (
        fastrand::Rng::with_seed(seed),
        Vec::<Puzzle>::new(),
        HashSet::new(),
    );
    while puzzles.len() < count {
        let Some(puzzle) = from_a_game(&mut player, &mut random) else {
            continue;
        };
        let alike = puzzles
            .iter()
            .filter(|other| other.difficulty == puzzle.difficulty)
            .count();
        // The same moves with a bystander elsewhere would be the same puzzle.
        if alike < count.div_ceil(3)
            && seen.insert(puzzle.line.clone())
            && solution(&mut prover, puzzle.position, nodes / 16).as_ref() == Some(&puzzle.line)
            && solution(&mut prover, puzzle.position, nodes).as_ref() == Some(&puzzle.line)
        {
            puzzles.push(puzzle);
            progress();
        }
    }
    random.shuffle(&mut puzzles);
    puzzles
}

fn best(search: &mut Search, game: &Game, nodes: u64) -> Option<Found> {
    search.best(
        game,
        &game.position().legal_moves(),
        &Limits::nodes(nodes),
        Temper::Objective,
    )
}

/// Plays carelessly until one side is winning, and gives the puzzle there if it makes one.
fn from_a_game(search: &mut Search, random: &mut fastrand::Rng) -> Option<Puzzle> {
    let mut game = train::opening(search, random);
    while game.reversible().len() < 10 && game.position().count() > 5 {
        let position = *game.position();
        let mut moves = position.legal_moves();
        random.shuffle(&mut moves);
        // A move that looks safe at a glance is the kind of mistake that people make.
        let glance = Limits {
            depth: Some(1),
            ..Limits::default()
        };
        let careless = search
            .best(
                &game,
                &moves[..moves.len().min(3)],
                &glance,
                Temper::Objective,
            )?
            .best;
        let mut trial = game.clone();
        trial.play(careless).ok()?;
        let after = *trial.position();
        if after.jumpers() == 0
            && after.legal_moves().len() >= FEWEST_CHOICES
            && lead(&after) <= 0
            && best(search, &trial, FINDING_NODES / 4)?.score >= WINNING
            && let Some(line) = solution(search, after, FINDING_NODES)
        {
            return Some(Puzzle {
                position: after,
                difficulty: grade(after, &line),
                line,
            });
        }
        let found =
            best(search, &game, PLAYING_NODES).filter(|found| found.score.abs() < WINNING)?;
        game.play(found.best).ok()?;
    }
    None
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
        let found = best(search, &game, nodes).filter(|found| found.score >= WINNING)?;
        others.retain(|&played| played != found.best);
        if search.reaches(&game, &others, &Limits::nodes(nodes), NOT_WINNING) {
            return None;
        }
        game.play(found.best).ok()?;
        let after = game.position();
        if after.is_over() || found.best.is_jump() && after.jumpers() == 0 && lead(after) < 0 {
            return (game.moves().len() >= 3).then(|| game.moves().to_vec());
        }
        let forced = after.legal_moves().len() == 1;
        let reply = best(search, &game, if forced { 1 } else { nodes / 2 })?;
        game.play(reply.best).ok()?;
    }
    None
}

/// By how much must be foreseen: each move of the solver's that is not a jump is an idea to find,
/// and one that forces no jump is harder to see.
fn grade(mut position: Position, line: &[Move]) -> Difficulty {
    let mut effort = line.len() / 2;
    for (ply, played) in line.iter().enumerate() {
        position = position.after(played);
        if ply % 2 == 0 && !played.is_jump() {
            effort += if position.jumpers() == 0 { 2 } else { 1 };
        }
    }
    match effort {
        ..=3 => Difficulty::Easy,
        4..=5 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
