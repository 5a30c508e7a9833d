//! From a game's tags and written moves to the game itself.

use super::{
    GameError, MAX_READINGS,
    error::{Flaw, excerpt},
    games::Transcript,
    squares, tag,
};
use crate::rules::{
    Game, GameKind, MoveError, checkers,
    chinese::{self, Boards, FinishRule},
};

/// The `GameType` of American checkers.
pub const AMERICAN: &str = "21";

/// Each with its `GameType`, and the word that a `Variant` tag has for it.
const VARIANTS: [(&str, &str); 16] = [
    ("0", "chess"),
    ("20", "international"),
    ("22", "italian"),
    ("23", "pool"),
    ("24", "spanish"),
    ("25", "russian"),
    ("26", "brazilian"),
    ("27", "canadian"),
    ("28", "portuguese"),
    ("29", "czech"),
    ("30", "turkish"),
    ("31", "thai"),
    ("40", "frisian"),
    ("41", "spantsiretti"),
    ("antidraughts", "antidraughts"),
    ("breakthrough", "breakthrough"),
];

pub fn replay(game: &Transcript, boards: &Boards) -> Result<Game, GameError> {
    let named = game
        .tag("Game")
        .map(|name| name.to_lowercase().replace(' ', "-"));
    let replayed = match named.as_deref().and_then(GameKind::named) {
        Some(GameKind::ChineseCheckers) => Game::Chinese(replay_chinese(game, boards)?),
        Some(GameKind::Checkers) | None => match replay_checkers(game) {
            Ok(played) if !game.has_chess_move || !played.moves().is_empty() => {
                Game::Checkers(played)
            }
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

    /// Russian and Brazilian records letter their squares alike, so letters are read only where a tag names the game.
    fn says_american(&self) -> bool {
        let kind = self.tag("GameType").and_then(|kind| kind.split(',').next());
        let variant = self.tag("Variant").unwrap_or_default().to_lowercase();
        kind.map(str::trim) == Some(AMERICAN)
            || variant.contains("american")
            || variant.contains("english")
    }

    /// The number written before a move, or else the one that it would have.
    fn number_of(&self, ply: usize, players: usize) -> u32 {
        self.moves[ply].number.unwrap_or((ply / players + 1) as u32)
    }

    fn refusal(&self, ply: usize, players: usize, cause: impl Into<MoveError>) -> GameError {
        let (number, written) = (self.number_of(ply, players), excerpt(self.moves[ply].text));
        let cause = cause.into();
        let known = ["GameType", "Game", "FEN"].map(|name| self.tag(name)) != [None; 3]
            || self.says_american();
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

/// The refusal of a game that says it is not American checkers.
fn other_variant(game: &Transcript) -> Option<GameError> {
    let listed = |said: &str| {
        let said = said.to_lowercase();
        let mut variants = VARIANTS.iter();
        let found = variants.find(|(number, word)| said == *number || said.contains(word));
        found.map(|&(_, word)| GameError::Variant(Some(word)))
    };
    let mut fields = game
        .tag("GameType")
        .unwrap_or(AMERICAN)
        .split(',')
        .map(str::trim);
    let kind = fields.next()?;
    let unlisted = kind != AMERICAN && kind.parse::<u32>().is_ok();
    let resized = fields.skip(1).take(2).any(|side| side != "8");
    let has_ranks = (game.tag("FEN")).is_some_and(|fen| fen.matches('/').count() == 7);
    listed(kind)
        .or_else(|| listed(game.tag("Variant")?))
        .or_else(|| listed("chess").filter(|_| has_ranks))
        .or((unlisted || resized).then_some(GameError::Variant(None)))
}

/// A jump given by its ends may have several routes. Each is followed until a later move rules it out.
fn replay_checkers(game: &Transcript) -> Result<checkers::Game, GameError> {
    if let Some(refusal) = other_variant(game) {
        return Err(refusal);
    }
    let start = game
        .tag("FEN")
        .map(checkers::Position::from_fen)
        .transpose()?;
    let mut readings = vec![checkers::Game::new(
        start.unwrap_or(checkers::Position::START),
    )];
    let mut next = Vec::new();
    let letters = game.says_american();
    let read = game
        .moves
        .iter()
        .map(|written| squares::read(written.text, letters));
    let mut written = read.enumerate().peekable();
    // For each ply, the written move that ends it.
    let mut ends = Vec::with_capacity(game.moves.len());
    while let Some((mut at, squares)) = written.next() {
        let mut squares = squares.map_err(|cause| game.refusal(at, 2, cause))?;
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
                reading.play(route).map_err(refusal)?;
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
        && let Some(ply) = (0..ends.len()).find(|&ply| one.moves()[ply] != other.moves()[ply])
    {
        let routes = vec![one.moves()[ply], other.moves()[ply]];
        return Err(game.refusal(ends[ply], 2, checkers::MoveError::Ambiguous(routes)));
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
    let is_longer =
        |jump: &checkers::Move| jump.path().len() > path.len() && jump.path().starts_with(path);
    path.len() > 1
        && (readings.iter()).any(|reading| reading.position().legal_moves().iter().any(is_longer))
}
