//! Games of the engine against itself, turned into labelled positions.

use super::{Pupil, model::Sample};
use crate::{
    engine::{
        Limits,
        alphabeta::{
            Played, Tables,
            score::{MAN, PROVED, WIN},
            search::{Search, Temper},
        },
    },
    rules::checkers::bits,
};

/// How much of a position's label comes from what happened later, rather than from its own search.
const HINDSIGHT: f32 = 0.7;
/// One move in this many is random, since a search must judge bad positions too.
const SLIP_ODDS: u32 = 14;

/// A position that a game passed through.
struct Visit<B> {
    position: B,
    /// What the search made of it. A forced jump is not searched.
    worth: Option<f32>,
    /// Whether the move that followed was the search's own choice.
    earnest: bool,
}

/// A few plausible moves from the start, or from a start with some men removed from each side.
pub fn opening<B: Pupil>(
    search: &mut Search<B>,
    mut start: B,
    random: &mut fastrand::Rng,
) -> B::Game {
    if random.u32(..4) == 0 {
        let mut sides = [start.own(), start.theirs()];
        for removal in 0..2 * random.u32(2..=start.men() * 2 / 3) as usize {
            let men: Vec<_> = bits::each(sides[removal % 2]).collect();
            sides[removal % 2] ^= 1 << any(&men, random);
        }
        start = start.with_men(sides);
    }
    let mut game = B::Game::starting_at(start);
    for _ in 0..random.u32(3..=12) {
        let Some(played) = plausible(search, &game, None, random) else {
            break;
        };
        game.advance(played);
    }
    game
}

/// The better of two random moves, which seldom gives a man away.
fn plausible<B: Pupil>(
    search: &mut Search<B>,
    game: &B::Game,
    nodes: Option<u64>,
    random: &mut fastrand::Rng,
) -> Option<B::Move> {
    let mut moves = game.position().legal_moves();
    random.shuffle(&mut moves);
    moves.truncate(2);
    let limits = Limits {
        depth: Some(1),
        nodes,
        ..Limits::default()
    };
    Some(search.best(game, &moves, &limits, Temper::Thorough)?.best)
}

/// Plays one game with so many nodes a move, and adds its positions that have no jump due.
pub fn play<B: Pupil>(
    search: &mut Search<B>,
    endgames: &B::Tables,
    start: B,
    nodes: u64,
    random: &mut fastrand::Rng,
    samples: &mut Vec<Sample<B>>,
) {
    let (mut game, limits, mut visits) = (
        opening(search, start, random),
        Limits::nodes(nodes),
        Vec::new(),
    );
    let worth = |score| worth(score, B::MANNER.proof_patience);
    // The worth of the last position, to the side to move there.
    let mut later = loop {
        let position = *game.position();
        let moves = position.legal_moves();
        if position.is_over() {
            break -1.0;
        } else if game.is_claimable() {
            break 0.0;
        } else if let Some(score) = endgames.probe(&position) {
            add_ending(position, endgames, random, samples);
            break worth(endgames.exact(&position).unwrap_or(score));
        } else if let ([only], true) = (&moves[..], position.can_capture()) {
            visits.push(Visit {
                position,
                worth: None,
                earnest: true,
            });
            game.advance(*only);
            continue;
        }
        let found = search
            .best(&game, &moves, &limits, B::MANNER.temper)
            .expect("there is a move");
        // Dead draws and routs teach little, so most are cut short.
        let idle = game.reversible().len();
        if idle >= 12 && found.score.abs() < MAN / 8 || idle >= 50 {
            break worth(found.score) / 2.0;
        } else if found.score.abs() > 2 * MAN && random.u32(..6) == 0 {
            break worth(found.score);
        }
        let slip = random.u32(..SLIP_ODDS) == 0;
        let played = if slip && B::MANNER.plausible_slips {
            plausible(search, &game, Some(nodes), random).unwrap_or(found.best)
        } else if slip {
            any(&moves, random)
        } else {
            found.best
        };

        visits.push(Visit {
            position,
            worth: Some(worth(found.score)),
            earnest: played == found.best,
        });
        game.advance(played);
    };
    for turn in visits.iter().rev() {
        later = match turn.worth {
            None => -later,
            Some(worth) if turn.earnest => {
                B::MANNER.patience * ((1.0 - HINDSIGHT) * worth - HINDSIGHT * later)
            }
            Some(worth) => worth,
        };
        if !turn.position.can_capture() {
            samples.push(Sample::new(&turn.position, later));
        }
    }
}

/// Plays on carelessly inside the tables and adds some of those positions, for the levels and the
/// engines that play without them.
fn add_ending<B: Pupil>(
    mut position: B,
    endgames: &B::Tables,
    random: &mut fastrand::Rng,
    samples: &mut Vec<Sample<B>>,
) {
    for _ in 0..B::MANNER.ending_plies {
        let (Some(score), moves) = (endgames.exact(&position), position.legal_moves()) else {
            return;
        };
        if moves.is_empty() {
            return;
        }
        if !position.can_capture() && random.u32(..if position.count() > 4 { 3 } else { 12 }) == 0 {
            samples.push(Sample::new(&position, worth(score, B::MANNER.patience)));
        }
        let tries = [(); 3].map(|()| position.after(&any(&moves, random)));
        position = tries
            .into_iter()
            .min_by_key(|after| endgames.exact(after))
            .unwrap_or(position);
    }
}

fn any<T: Copy>(choices: &[T], random: &mut fastrand::Rng) -> T {
    choices[random.u32(..choices.len() as u32) as usize]
}

fn worth(score: i32, patience: f32) -> f32 {
    if score.abs() > PROVED {
        0.995 * score.signum() as f32 * patience.powi(WIN - score.abs())
    } else {
        (score as f32 / MAN as f32).tanh()
    }
}
