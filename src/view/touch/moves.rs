//! Pieces and moves as the page has them, so that it needs no rules.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::{
    rules::{
        Game, Move,
        checkers::{self, Piece, Position, Square},
        chinese,
    },
    view::{Language, words},
};

/// A square or hole, counted from 0.
pub type Place = u8;

/// A move, with all that it does.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    pub(super) path: Vec<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) taken: Vec<Place>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) crowns: bool,
}

#[derive(Serialize)]
pub struct Played {
    #[serde(flatten)]
    pub(super) step: Step,
    by: usize,
    said: String,
}

impl Played {
    pub(super) fn new(
        language: Language,
        game: &Game,
        by: usize,
        mut step: Step,
        name: String,
    ) -> Self {
        let mover = ("side", String::new(), words::side(game.discipline(), by));
        let said = words::played(language, mover, &name, step.taken.len()).replace('*', "");
        step.name = Some(name);
        Self { step, by, said }
    }
}

impl Step {
    /// `legal` has yet to be played in `game`.
    pub fn of(game: &Game, legal: Move) -> Self {
        match (game, legal) {
            (Game::Checkers(game), Move::Checkers(legal)) => {
                Self::on_squares(game.position(), legal)
            }
            _ => Self::along(game.path(legal)),
        }
    }

    pub fn along(path: Vec<Place>) -> Self {
        Self {
            path,
            name: None,
            taken: Vec::new(),
            crowns: false,
        }
    }

    fn on_squares(position: &Position, legal: checkers::Move) -> Self {
        let places = |squares: &[Square]| squares.iter().map(|square| square - 1).collect();
        let is_king = |position: &Position, at| position.piece(at).is_some_and(|piece| piece.king);
        Self {
            path: places(legal.path()),
            name: Some(legal.to_string()),
            taken: places(&legal.captured()),
            crowns: !is_king(position, legal.origin())
                && is_king(&position.after(&legal), legal.destination()),
        }
    }
}

pub fn pieces(game: &Game) -> String {
    let mark = |first: u8, player: usize| char::from(first + player as u8);
    match game {
        Game::Checkers(game) => {
            let piece = |Piece { side, king }| mark(if king { b'A' } else { b'1' }, side.index());
            (game
                .variant()
                .squares()
                .map(|square| game.position().piece(square).map_or('.', piece)))
            .collect()
        }
        Game::Chinese(game) => {
            let peg = |hole| game.owner(hole).map_or('.', |player| mark(b'1', player));
            game.board().holes().map(peg).collect()
        }
    }
}

pub fn legal(game: &Game) -> Vec<Step> {
    let moves = game.legal_moves().into_iter();
    moves.map(|legal| Step::of(game, legal)).collect()
}

/// What `seat` may queue while another moves. A peg has the moves that it has now. In checkers there are the steps that
/// can be seen now, and whatever any move of the opponent's would allow, such as a recapture.
pub fn queueable(game: &Game, seat: usize) -> Vec<Step> {
    match game {
        Game::Checkers(game) => {
            let (now, mut known, mut steps) = (game.position(), BTreeSet::new(), Vec::new());
            let mut add = |position: &Position, legal: checkers::Move| {
                if known.insert(legal) {
                    steps.push(Step::on_squares(position, legal));
                }
            };
            let passed = now.passed();
            passed.each_step(|stride| add(&passed, passed.named(stride)));
            for next in now.legal_moves().iter().map(|reply| now.after(reply)) {
                for legal in next.legal_moves() {
                    add(&next, legal);
                }
            }
            steps
        }
        Game::Chinese(game) => {
            let of_peg = |from| {
                let reach = game.reach(from).into_iter();
                reach.map(move |to| Step::along(game.route(chinese::Move { from, to })))
            };
            game.pegs(seat).into_iter().flat_map(of_peg).collect()
        }
    }
}

/// How many of the moves of `seen` still stand in `game`, and the moves after those.
pub fn since(language: Language, seen: Option<&Game>, game: &Game) -> (usize, Vec<Played>) {
    let (moves, old) = (game.moves(), seen.map(|seen| seen.moves()));
    let shared = old.iter().flatten().zip(&moves);
    let kept = shared.take_while(|(old, new)| old == new).count();
    // Starting from what was seen spares a replay of the whole game.
    let mut replay = match seen {
        Some(seen) if seen.plies() == kept => seen.clone(),
        _ => game.after(kept),
    };
    let play = |(ply, &played): (usize, &Move)| {
        let step = Step::of(&replay, played);
        replay.play(played).expect("it has been played before");
        Played::new(
            language,
            game,
            game.mover(ply),
            step,
            game.move_name(played),
        )
    };
    let played = moves.iter().enumerate().skip(kept).map(play);
    (kept, played.collect())
}

/// The move along `path` as someone would type it, for the table to judge. A place that the board lacks gets a name
/// that none has.
pub fn typed(game: &Game, path: &[Place]) -> String {
    let names: Vec<String> = match game {
        Game::Checkers(game) => {
            let variant = game.variant();
            let name = |&place: &Place| match variant.squares().nth(place.into()) {
                Some(square) => variant.square_name(square),
                None => "0".to_owned(),
            };
            path.iter().map(name).collect()
        }
        Game::Chinese(game) => {
            let (ends, names) = ([path.first(), path.last()], &game.board().data().names);
            let name = |&place: &Place| names.get(usize::from(place)).map_or("?", String::as_str);
            (ends.into_iter().flatten().map(name).map(str::to_owned)).collect()
        }
    };
    names.join("-")
}
