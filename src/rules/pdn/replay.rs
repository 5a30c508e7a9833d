//! From a game's tags and written moves to the game itself.

use super::{
    GameError, MAX_READINGS,
    error::{Flaw, excerpt},
    games::Transcript,
    squares, tag, variants,
};
use crate::rules::{
    Game, GameKind, MoveError,
    checkers::{self, MoveFault, Variant},
    chinese::{self, Boards, FinishRule},
};

pub fn replay(
    game: &Transcript,
    boards: &Boards,
    assumed: Option<Variant>,
) -> Result<Game, GameError> {
    let named = game
        .tag("Game")
        .map(|name| name.to_lowercase().replace(' ', "-"));
    let replayed = match named.as_deref().and_then(GameKind::named) {
        Some(GameKind::ChineseCheckers) => Game::Chinese(replay_chinese(game, boards)?),
        Some(GameKind::Checkers) | None => match replay_checkers(game, assumed) {
            Ok(played) if !game.has_chess_move || played.plies() > 0 => Game::Checkers(played),
            Err(error) if !game.has_chess_move => return Err(error),
            _ => return Err(GameError::Variant(Some("chess"))),
        },
    };
    match (game.flaw, replayed.plies().checked_sub(1)) {
        (None, _) => Ok(replayed),
        (Some(flaw), None) => Err(GameError::Header(flaw)),
        (Some(flaw), Some(last)) => {
            let number = game
                .number
                .unwrap_or(game.number_of(last, replayed.players()));
            Err(GameError::Layout(number, flaw))
        }
    }
}

impl Transcript<'_> {
    fn tag(&self, name: &str) -> Option<&str> {
        tag::find(&self.tags, name)
    }

    fn count(&self, name: &'static str) -> Result<Option<usize>, GameError> {
        let count = self.tag(name).map(str::parse).transpose();
        count.map_err(|_| GameError::NotANumber(name))
    }

    /// The number written before a move, or else the one that it would have.
    fn number_of(&self, ply: usize, players: usize) -> u32 {
        self.moves[ply].number.unwrap_or((ply / players + 1) as u32)
    }

    fn refusal(&self, ply: usize, players: usize, cause: impl Into<MoveError>) -> GameError {
        let (number, written) = (self.number_of(ply, players), excerpt(self.moves[ply].text));
        let cause = cause.into();
        let known = ["GameType", "Game", "FEN"].map(|name| self.tag(name)) != [None; 3]
            || matches!(variants::named(&self.tags), Ok(Some(_)));
        if ply == 0 && !known {
            GameError::FirstMove {
                number,
                written,
                cause,
            }
        } else {
            GameError::Move {
                number,
                written,
                cause,
            }
        }
    }
}

fn replay_chinese(game: &Transcript, boards: &Boards) -> Result<chinese::Game, GameError> {
    let name = game.tag("Board").unwrap_or(chinese::DEFAULT_BOARD);
    let board = match game.tag("BoardHash") {
        None => boards.get(name),
        // The file may have been renamed since.
        Some(hash) => (boards.get(name).iter().chain(boards.all()))
            .find(|board| board.hash().eq_ignore_ascii_case(hash))
            .cloned(),
    };
    let board = board.ok_or_else(|| match boards.get(name) {
        Some(_) => GameError::ChangedBoard(excerpt(name)),
        None => GameError::UnknownBoard(excerpt(name)),
    })?;
    let players = game.count("Players")?.unwrap_or(2);
    let finish = (game
        .tag("Finish")
        .map_or(Some(FinishRule::default()), FinishRule::named))
    .ok_or(GameError::UnknownFinish)?;
    let mut played =
        chinese::Game::new(board, players, game.count("Pegs")?)?.restarted_under(finish);
    for (ply, written) in game.moves.iter().enumerate() {
        (played.read_move(written.text))
            .and_then(|chosen| played.play(chosen))
            .map_err(|cause| game.refusal(ply, players, cause))?;
    }
    Ok(played)
}

/// A jump given by its ends may have several routes. Each is followed until a later move rules it out.
fn replay_checkers(
    game: &Transcript,
    assumed: Option<Variant>,
) -> Result<checkers::Game, GameError> {
    let known = variants::named(&game.tags)?.or(assumed);
    let variant = known.unwrap_or_default();
    let start = game
        .tag("FEN")
        .map(|fen| checkers::Position::from_fen(variant, fen))
        .transpose()?;
    let mut readings = vec![checkers::Game::new(
        start.unwrap_or(checkers::Position::start(variant)),
    )];
    let mut next = Vec::new();
    // Every variant can be written in letters, so they are read only where the variant is known.
    let letters = known.is_some();
    let read = game
        .moves
        .iter()
        .map(|written| squares::read(written.text, variant, letters));
    let mut written = read.enumerate().peekable();
    // For each ply, the written move that ends it.
    let mut ends = Vec::with_capacity(game.moves.len());
    while let Some((mut at, squares)) = written.next() {
        let squares = squares.or_else(|fault| {
            let ends = readings[0].position().abbreviated(game.moves[at].text);
            ends.unwrap_or(Err(fault)).map(squares::Squares::from_iter)
        });
        let mut squares = squares.map_err(|fault| game.refusal(at, 2, fault.under(variant)))?;
        while let Some((later, Ok(leg))) = written.peek()
            && is_next_leg(&readings, &squares, leg)
            && squares.try_extend_from_slice(&leg[1..]).is_ok()
        {
            at = *later;
            written.next();
        }
        // Where each leg is a move, a game can be given up or lost on time in the middle of a jump.
        let is_lettered = game.moves[at].text.starts_with(char::is_alphabetic);
        if is_lettered
            && written.peek().is_none()
            && game.mark.is_some()
            && goes_on(&readings, &squares)
        {
            break;
        }
        ends.push(at);
        let refusal = |cause| game.refusal(at, 2, cause);
        let before = *readings[0].position();
        for reading in readings.drain(..) {
            let routes = reading.position().matching(&squares);
            for (mut reading, route) in std::iter::repeat_n(reading, routes.len()).zip(routes) {
                reading.advance(route);
                let same = |other: &checkers::Game| other.position() == reading.position();
                if !next.iter().any(same) {
                    next.push(reading);
                }
            }
        }
        if next.is_empty() {
            before.find_move(&squares).map_err(refusal)?;
        }
        if next.len() > MAX_READINGS {
            return Err(GameError::Layout(
                game.number_of(at, 2),
                Flaw::TooManyReadings,
            ));
        }
        std::mem::swap(&mut readings, &mut next);
    }
    if let [one, other, ..] = &readings[..]
        && game.flaw.is_none()
        && let Some((at, (one, other))) = (ends.into_iter().zip(one.moves().zip(other.moves())))
            .find(|(_, (one, other))| one != other)
    {
        let fault = MoveFault::Ambiguous(vec![one, other]);
        return Err(game.refusal(at, 2, fault.under(variant)));
    }
    Ok(readings.swap_remove(0))
}

/// Whether `leg` carries on a jump that has come as far as `path`. PlayStrategy writes each leg as a move.
fn is_next_leg(
    readings: &[checkers::Game],
    path: &[checkers::Square],
    leg: &[checkers::Square],
) -> bool {
    leg.len() > 1 && leg.first() == path.last() && goes_on(readings, path)
}

/// Whether `path` is the first legs of a longer jump.
fn goes_on(readings: &[checkers::Game], path: &[checkers::Square]) -> bool {
    (readings.iter()).any(|reading| reading.position().jump_goes_on(path))
}
