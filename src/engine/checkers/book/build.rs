//! Making the book's file.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use super::{Choices, MARGIN, key};
use crate::{
    engine::{
        Limits,
        alphabeta::search::Temper,
        checkers::{Endgames, Search, bot::network, score::MAN},
    },
    rules::american::{BALLOTS, Game, Move, Position, ballot},
};

/// A ballot that scores within this of 0 is fair to both sides.
const LEVEL: i32 = MAN / 8;
const MOST_CHOICES: usize = 4;
/// When choosing what to study next, a ply deeper counts like a move this much worse.
const PLY_COST: i32 = MAN / 40;
/// The first positions, one in this many, decide which lines the book has. They get `CARE` times the nodes.
const FIRST_PART: usize = 40;
const CARE: u64 = 5;

type Book = HashMap<Position, Choices>;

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
    let (mut studied, mut behind) = (Book::new(), HashMap::new());
    while studied.len() < positions
        && let Some((_, cost, line)) = waiting.pop_first()
    {
        let (mut game, mut passed) = (Game::new(Position::START), vec![Position::START]);
        for &played in &line {
            game.play(played).expect("the line is legal");
            passed.push(*game.position());
        }
        if studied.contains_key(game.position()) || game.winner().is_some() {
            continue;
        }
        let care = if studied.len() < positions / FIRST_PART {
            CARE
        } else {
            1
        };
        let choices = study(&mut search, &game, nodes * care);
        for &(played, score) in &choices {
            let dearer = if game.position().legal_moves().len() == 1 {
                0
            } else {
                PLY_COST + choices[0].1 - score
            };
            waiting.insert((true, cost + dearer, [&line[..], &[played]].concat()));
        }
        studied.insert(*game.position(), choices);
        for position in passed {
            *behind.entry(position).or_insert(0) += 1;
        }
        progress();
    }
    let mut book = Book::new();
    for position in studied.keys() {
        back_up(&studied, position, &mut book);
    }
    (0..BALLOTS.len()).for_each(|index| add_if_level(&mut book, ballot(index)));
    let line = |(position, choices): (&Position, &Choices)| {
        let words = choices
            .iter()
            .map(|(played, score)| format!(" {played} {score}"));
        let behind = behind.get(position).unwrap_or(&0);
        format!("{}{behind}{}\n", key(position), String::from_iter(words))
    };
    String::from_iter(BTreeSet::from_iter(book.iter().map(line)))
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

/// Adds a studied position to `book`, with the scores that the deeper ones give its choices, and gives the best.
fn back_up(studied: &Book, position: &Position, book: &mut Book) -> Option<i32> {
    if !book.contains_key(position) {
        let mut choices = studied.get(position)?.clone();
        for (played, score) in &mut choices {
            // A king's step could lead round in a circle.
            if !position.is_reversible((&*played).into()) {
                *score =
                    back_up(studied, &position.after(played), book).map_or(*score, |reply| -reply);
            }
        }
        choices.sort_by_key(|choice| -choice.1);
        let best = choices.first()?.1;
        choices.retain(|choice| choice.1 >= best - MARGIN);
        book.insert(*position, choices);
    }
    Some(book[position][0].1)
}

/// Adds the moves of a ballot that leaves the game level. The best moves alone would open every
/// game alike.
fn add_if_level(book: &mut Book, ballot: [Move; 3]) {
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
