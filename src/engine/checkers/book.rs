//! The opening book: for each of its positions, the moves that the engine's own searches found sound.
//!
//! A line of the file is the moves that lead to a position, a colon, and then each sound move with
//! its score: `11-15 23-19: 8-11 4, 9-14 -2`.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::{Arc, LazyLock},
};

use super::{Endgames, Found, Search, bot::network, score::MAN};
use crate::{
    engine::{Limits, alphabeta::search::Temper},
    rules::american::{BALLOTS, Game, Move, Position, ballot},
};

/// A move this far below the best is left out.
const MARGIN: i32 = MAN / 16;
/// A ballot that scores within this of 0 is fair to both sides.
const LEVEL: i32 = MAN / 8;
const MOST_CHOICES: usize = 4;
/// When choosing what to study next, a ply deeper counts like a move this much worse.
const PLY_COST: i32 = MAN / 40;

type Choices = Vec<(Move, i32)>;

static BOOK: LazyLock<HashMap<Position, Choices>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/checkers/book.txt").lines();
    let mut book = lines
        .map(|line| read_line(line).expect("the embedded book is sound"))
        .collect();
    (0..BALLOTS.len()).for_each(|index| add_if_level(&mut book, ballot(index)));
    book
});

/// Adds the moves of a ballot that leaves the game level. The best moves alone would open every
/// game alike.
fn add_if_level(book: &mut HashMap<Position, Choices>, ballot: [Move; 3]) {
    let end = ballot
        .iter()
        .fold(Position::START, |position, played| position.after(played));
    if book
        .get(&end)
        .is_none_or(|choices| choices[0].1.abs() > LEVEL)
    {
        return;
    }
    let mut position = Position::START;
    for played in ballot {
        let choices = book.entry(position).or_default();
        if choices.iter().all(|choice| choice.0 != played) {
            choices.push((
                played,
                choices.first().map_or(0, |best| best.1 - MARGIN / 2),
            ));
        }
        position = position.after(&played);
    }
}

fn read_line(line: &str) -> Option<(Position, Choices)> {
    let (moves, choices) = line.split_once(':')?;
    let step = |position: Position, name| Some(position.after(&position.read_move(name).ok()?));
    let position = moves.split_whitespace().try_fold(Position::START, step)?;
    let choices = choices.split(',').map(|choice| {
        let (name, score) = choice.trim().split_once(' ')?;
        Some((position.read_move(name).ok()?, score.parse().ok()?))
    });
    Some((position, choices.collect::<Option<_>>()?))
}

/// The moves that the book has in a position, best first, and the mover's score where a man is 100.
pub fn look_up(position: &Position) -> Option<(Vec<Move>, i32)> {
    let choices = BOOK.get(position)?;
    let moves = choices.iter().map(|(sound, _)| *sound).collect();
    Some((moves, super::score::reported(choices.first()?.1)))
}

/// A book move at random, the better ones more often, if there are at least `fewest` to choose from.
pub(super) fn choose(
    position: &Position,
    fewest: usize,
    random: &mut fastrand::Rng,
) -> Option<Found> {
    let choices = BOOK
        .get(position)
        .filter(|choices| choices.len() >= fewest)?;
    let &(best, score) = choices
        .iter()
        .max_by_key(|(_, score)| score + random.i32(0..=2 * MARGIN))?;
    Some(Found {
        best,
        score,
        depth: 0,
        nodes: 0,
    })
}

/// Studies the start, every ballot, and then the likeliest lines from those, with `nodes` for each
/// search, until it has `positions`. Gives the book's file, and reports each position done.
pub fn build(
    endgames: &Arc<Endgames>,
    positions: usize,
    nodes: u64,
    progress: &mut dyn FnMut(),
) -> String {
    let mut search = Search::new(endgames.clone(), network(), 32 << 20);
    // Lines wait in order of how far they stray from the best play. The start and the ballots go first.
    let mut waiting = BTreeSet::from([(false, -4 * PLY_COST, Vec::new())]);
    waiting.extend((0..BALLOTS.len()).map(|index| (false, 0, ballot(index).to_vec())));
    let (mut studied, mut seen) = (Vec::new(), HashSet::new());
    while studied.len() < positions
        && let Some((_, cost, line)) = waiting.pop_first()
    {
        let mut game = Game::new(Position::START);
        line.iter()
            .for_each(|&played| game.play(played).expect("the line is legal"));
        if !seen.insert(*game.position()) || game.winner().is_some() {
            continue;
        }
        let choices = study(&mut search, &game, nodes);
        for &(played, score) in &choices {
            let dearer = if game.position().legal_moves().len() == 1 {
                0
            } else {
                PLY_COST + choices[0].1 - score
            };
            waiting.insert((true, cost + dearer, [&line[..], &[played]].concat()));
        }
        studied.push((line, *game.position(), choices));
        progress();
    }
    let book: HashMap<_, _> = studied
        .iter()
        .map(|(_, position, choices)| (*position, choices.clone()))
        .collect();
    studied.sort_by(|a, b| a.0.cmp(&b.0));
    let lines = studied.iter().map(|(line, position, _)| {
        let line: Vec<_> = line.iter().map(Move::to_string).collect();
        let choices: Vec<_> = backed_up(&book, position)
            .iter()
            .map(|(played, score)| format!("{played} {score}"))
            .collect();
        format!("{}: {}\n", line.join(" "), choices.join(", "))
    });
    lines.collect()
}

/// The best move, and then the best of the rest for as long as that is nearly as good.
fn study(search: &mut Search, game: &Game, nodes: u64) -> Choices {
    let (mut moves, mut choices) = (game.position().legal_moves(), Choices::new());
    while choices.len() < MOST_CHOICES
        && let Some(found) = search.best(
            game,
            &moves,
            &Limits::nodes(nodes >> choices.len().min(1)),
            Temper::Objective,
        )
        && choices
            .first()
            .is_none_or(|best| found.score >= best.1 - MARGIN)
    {
        moves.retain(|&played| played != found.best);
        choices.push((found.best, found.score));
    }
    choices.sort_by_key(|choice| -choice.1);
    choices
}

/// A position's choices, best first, with the scores that the book's deeper positions give them.
fn backed_up(book: &HashMap<Position, Choices>, position: &Position) -> Choices {
    let mut choices = book.get(position).cloned().unwrap_or_default();
    // A king's step could lead round in a circle.
    for (played, score) in choices
        .iter_mut()
        .filter(|choice| !position.is_reversible((&choice.0).into()))
    {
        *score = backed_up(book, &position.after(played))
            .first()
            .map_or(*score, |reply| -reply.1);
    }
    choices.sort_by_key(|choice| -choice.1);
    let best = choices.first().map_or(0, |best| best.1);
    choices.retain(|choice| choice.1 >= best - MARGIN);
    choices
}
