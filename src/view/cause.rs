//! The errors of the rules and the engine, in words. None repeats more of what somebody typed than a short excerpt.

use fluent_bundle::FluentArgs;

use super::{
    Language, say,
    variants::{self, Notation},
    words::{checkers_side, one_of, series},
};
use crate::{
    engine::chinese::opening::OpeningError,
    rules::{
        MoveError,
        checkers::{self, FenError, FenFault, MoveFault, Priority, Square},
        chinese::{self, HopFault, SetupError},
        pdn::{self, Flaw, GameError},
    },
};

/// How many moves, holes and boards a refusal lists.
const MOST_MOVES: usize = 8;
const MOST_HOLES: usize = 12;
const MOST_BOARDS: usize = 12;

/// Why a move, a position, a set-up, a record or an opening is refused.
pub trait Cause {
    fn told(&self, voice: Voice) -> String;
}

/// A language, and whether a cause is said on its own or as a clause of something longer.
#[derive(Clone, Copy)]
pub struct Voice {
    language: Language,
    attribute: Option<&'static str>,
}

impl Voice {
    fn text(self, key: &str, variables: &FluentArgs) -> String {
        self.language.part(key, self.attribute, variables)
    }
}

/// The cause on its own. Those of FENs and records have no such form, and stay clauses.
pub(super) fn sentence(language: Language, cause: &impl Cause) -> String {
    cause.told(Voice {
        language,
        attribute: None,
    })
}

/// The cause as it is said after a colon.
pub(super) fn clause(language: Language, cause: &impl Cause) -> String {
    cause.told(Voice {
        language,
        attribute: Some("clause"),
    })
}

/// A cause as an error that can be printed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct InEnglish(String);

/// For the command line and the log: `game.play_typed(text).map_err(in_english)?`.
pub fn in_english(cause: impl Cause) -> InEnglish {
    InEnglish(clause(Language::default(), &cause))
}

impl Cause for MoveError {
    fn told(&self, voice: Voice) -> String {
        match self {
            Self::Checkers(cause) => cause.told(voice),
            Self::Chinese(cause) => cause.told(voice),
            Self::OtherGame => say!(voice, "move-other-game"),
        }
    }
}

impl Cause for checkers::MoveError {
    fn told(&self, voice: Voice) -> String {
        let (variant, listed) = (self.variant, |moves| some_moves(voice.language, moves));
        let (rules, name) = (variant.row(), |square: &Square| {
            variant.square_name(*square)
        });
        let Notation {
            squares,
            step,
            jump,
            ..
        } = Notation::of(variant);
        match &self.fault {
            MoveFault::GameOver => say!(voice, "move-game-over"),
            MoveFault::Unreadable => say!(
                voice,
                "move-not-squares",
                squares = squares,
                step = step,
                jump = jump
            ),
            MoveFault::NoSuchSquare if variant.is_lettered() => {
                say!(voice, "move-no-such-lettered-square")
            }
            MoveFault::NoSuchSquare => {
                say!(voice, "move-no-such-square", count = variant.square_count())
            }
            MoveFault::NoPiece(square) => say!(voice, "move-no-piece", square = name(square)),
            MoveFault::NotYours(square, owner) => {
                let [side, other] =
                    [*owner, owner.other()].map(|side| checkers_side(variant, side));
                say!(
                    voice,
                    "move-not-your-piece",
                    square = name(square),
                    side = side,
                    other = other
                )
            }
            MoveFault::MustJump(moves) => say!(voice, "move-must-jump", moves = listed(moves)),
            MoveFault::JumpGoesOn(moves) => say!(voice, "move-jump-goes-on", moves = listed(moves)),
            MoveFault::Outranked(priority, moves) => outranked(voice, *priority, listed(moves)),
            MoveFault::ManTakesKing(moves) if moves.is_empty() => {
                say!(voice, "move-man-takes-king")
            }
            MoveFault::ManTakesKing(moves) => say!(
                voice,
                "move-man-takes-king-must-jump",
                moves = listed(moves)
            ),
            MoveFault::MenGoForward(square) if rules.backward_captures => {
                say!(voice, "move-men-step-forward", square = name(square))
            }
            MoveFault::MenGoForward(square) => {
                say!(voice, "move-men-go-forward", square = name(square))
            }
            MoveFault::Occupied(square) => say!(voice, "move-occupied", square = name(square)),
            MoveFault::OutOfReach(from, to) if rules.flying_kings => {
                say!(
                    voice,
                    "move-square-out-of-flight",
                    from = name(from),
                    to = name(to)
                )
            }
            MoveFault::OutOfReach(from, to) => {
                say!(
                    voice,
                    "move-square-out-of-reach",
                    from = name(from),
                    to = name(to)
                )
            }
            MoveFault::Ambiguous(moves) => say!(voice, "move-ambiguous", moves = listed(moves)),
        }
    }
}

/// The rule that demands one of `moves` in place of another capture.
fn outranked(voice: Voice, priority: Priority, moves: String) -> String {
    match priority {
        Priority::MostPieces => say!(voice, "move-most-pieces", moves = moves),
        Priority::WithKing => say!(voice, "move-with-king", moves = moves),
        Priority::MostKings => say!(voice, "move-most-kings", moves = moves),
        Priority::KingSoonest => say!(voice, "move-king-soonest", moves = moves),
    }
}

fn some_moves(language: Language, moves: &[checkers::Move]) -> String {
    let names: Vec<_> = moves
        .iter()
        .take(MOST_MOVES)
        .map(ToString::to_string)
        .collect();
    match moves.len() - names.len() {
        0 => one_of(language, &names),
        more => say!(
            language,
            "list-or-more-moves",
            items = series(language, &names),
            count = more
        ),
    }
}

impl Cause for chinese::MoveError {
    fn told(&self, voice: Voice) -> String {
        let listed = |holes| some_holes(voice.language, holes);
        match self {
            Self::GameOver => say!(voice, "move-game-over"),
            Self::Unreadable { example } => say!(voice, "move-not-holes", example = example),
            Self::NoSuchHole(hole) => say!(voice, "move-no-such-hole", hole = hole),
            Self::NoPeg(hole) => say!(voice, "move-no-peg", hole = hole),
            Self::NotYours(hole) => say!(voice, "move-not-your-peg", hole = hole),
            Self::SameHole(hole) => say!(voice, "move-same-hole", hole = hole),
            Self::Blocked(hole) => say!(voice, "move-blocked", hole = hole),
            Self::Taken { from, to, reach } => say!(
                voice,
                "move-taken",
                from = from,
                to = to,
                holes = listed(reach)
            ),
            Self::OutOfReach { from, to, reach } => say!(
                voice,
                "move-hole-out-of-reach",
                from = from,
                to = to,
                holes = listed(reach)
            ),
            Self::BadHop { from, to, fault } => match fault {
                HopFault::Taken => say!(voice, "move-hop-taken", from = from, to = to),
                HopFault::Step => say!(voice, "move-hop-is-step", from = from, to = to),
                HopFault::NothingBetween => {
                    say!(voice, "move-hop-over-nothing", from = from, to = to)
                }
                HopFault::NotInLine => say!(voice, "move-hop-not-in-line", from = from, to = to),
            },
        }
    }
}

fn some_holes(language: Language, holes: &[String]) -> String {
    match holes.len().saturating_sub(MOST_HOLES) {
        0 | 1 => one_of(language, holes),
        more => say!(
            language,
            "list-or-more-holes",
            items = series(language, &holes[..MOST_HOLES]),
            count = more
        ),
    }
}

impl Cause for SetupError {
    fn told(&self, voice: Voice) -> String {
        match self {
            Self::Players {
                asked,
                seats,
                fitting,
            } => {
                let counts = seats.iter().map(usize::to_string).collect::<Vec<_>>();
                let counts = one_of(voice.language, &counts);
                let boards = fitting
                    .iter()
                    .take(MOST_BOARDS)
                    .map(|name| super::words::board(voice.language, name));
                let boards = one_of(voice.language, &Vec::from_iter(boards));
                match fitting.is_empty() {
                    true => say!(voice, "setup-players", counts = counts),
                    false => say!(
                        voice,
                        "setup-players-elsewhere",
                        counts = counts,
                        count = asked,
                        boards = boards
                    ),
                }
            }
            Self::PegsNeedTwoPlayers => say!(voice, "setup-pegs-need-two"),
            Self::Pegs(most) => say!(voice, "setup-pegs", count = most),
            Self::HomesOverlap(pegs) => say!(voice, "setup-homes-overlap", count = pegs),
        }
    }
}

impl Cause for OpeningError {
    fn told(&self, voice: Voice) -> String {
        match self {
            Self::NoMoves => say!(voice, "opening-no-moves"),
            Self::TooDeep { largest } => say!(voice, "opening-too-deep", count = largest),
            Self::Blocked => say!(voice, "opening-blocked"),
            Self::Stopped => say!(voice, "opening-stopped"),
        }
    }
}

impl Cause for FenError {
    fn told(&self, Voice { language, .. }: Voice) -> String {
        let (variant, game) = (self.variant, variants::game(self.variant));
        let Notation {
            fen,
            items: [man, king],
            ..
        } = Notation::of(variant);
        let colour = |side| checkers_side(variant, side);
        match self.fault {
            FenFault::TooLong => say!(language, "fen-too-long", count = checkers::LONGEST_FEN),
            FenFault::Turn => say!(
                language,
                "fen-turn",
                side = colour(variant.white().other()),
                fen = fen
            ),
            FenFault::Lists => say!(language, "fen-lists", fen = fen),
            FenFault::Item(side) => say!(
                language,
                "fen-item",
                side = colour(side),
                game = game,
                man = man,
                king = king
            ),
            FenFault::NoSuchSquare(side) if variant.is_lettered() => {
                say!(
                    language,
                    "fen-no-such-lettered-square",
                    side = colour(side),
                    game = game
                )
            }
            FenFault::NoSuchSquare(side) => {
                say!(
                    language,
                    "fen-no-such-square",
                    side = colour(side),
                    game = game,
                    count = variant.square_count()
                )
            }
            FenFault::Twice(square) => {
                say!(language, "fen-twice", square = variant.square_name(square))
            }
            FenFault::Empty => say!(language, "fen-empty"),
        }
    }
}

impl Cause for GameError {
    fn told(&self, Voice { language, .. }: Voice) -> String {
        match self {
            Self::Move {
                number,
                written,
                cause,
            } => {
                let cause = clause(language, cause);
                say!(language, "record-move", number = number, move = written, cause = cause)
            }
            Self::FirstMove {
                number,
                written,
                cause,
            } => {
                let cause = clause(language, cause);
                say!(language, "record-first-move", number = number, move = written, cause = cause)
            }
            Self::Variant(word) => say!(
                language,
                "record-variant",
                variant = word.unwrap_or("unknown")
            ),
            Self::Fen(cause) => say!(language, "record-set-up", cause = clause(language, cause)),
            Self::Setup(cause) => say!(language, "record-set-up", cause = clause(language, cause)),
            Self::NotANumber(tag) => say!(language, "record-not-a-number", tag = *tag),
            Self::UnknownFinish => say!(language, "record-unknown-finish"),
            Self::UnknownBoard(name) => say!(language, "record-unknown-board", board = name),
            Self::ChangedBoard(name) => say!(language, "record-changed-board", board = name),
            Self::Layout(number, found) => say!(
                language,
                "record-layout",
                number = number,
                flaw = flaw(language, *found)
            ),
            Self::Header(found) => say!(language, "record-header", flaw = flaw(language, *found)),
        }
    }
}

fn flaw(language: Language, flaw: Flaw) -> String {
    match flaw {
        Flaw::OpenComment => say!(language, "flaw-open-comment"),
        Flaw::OpenVariation => say!(language, "flaw-open-variation"),
        Flaw::OpenTag => say!(language, "flaw-open-tag", count = pdn::MAX_TAG_BYTES),
        Flaw::NewSetUp => say!(language, "flaw-new-set-up"),
        Flaw::TooDeep => say!(language, "flaw-too-deep", count = pdn::MAX_NESTING),
        Flaw::TooManyTags => say!(language, "flaw-too-many-tags", count = pdn::MAX_TAGS),
        Flaw::TooLong => say!(language, "flaw-too-long", count = pdn::MAX_PLIES),
        Flaw::TooManyReadings => say!(
            language,
            "flaw-too-many-readings",
            count = pdn::MAX_READINGS
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::chinese::Boards,
        table::testing::{checkers_start, set_up, star},
    };

    fn both(cause: impl Cause) -> (String, String) {
        (
            sentence(Language::default(), &cause),
            in_english(cause).to_string(),
        )
    }

    #[test]
    fn a_move_is_refused_in_a_sentence_or_a_clause_that_says_the_same() {
        for (game, typed, expected) in [
            (
                checkers_start(),
                "22-18",
                "The piece on 22 is White's, and it is Red's turn.",
            ),
            (checkers_start(), "1-5", "There is a piece on 5 already."),
            (set_up("B:W18,30:B1,14"), "1-5", "You must jump: 14x23."),
            (
                set_up("B:W6,7,14,15:B2"),
                "2x18",
                "That could be more than one move: 2x9x18 or 2x11x18.",
            ),
            (
                star(2),
                "@everyone",
                "A move is the peg's hole and the hole it goes to, like c3-e9.",
            ),
            (
                star(2),
                "d1-d2",
                "d2 is taken. The peg on d1 can go to e5 or e6.",
            ),
            (
                star(2),
                "c1-q1-a1-e5",
                "The peg cannot hop from c1 to q1, because q1 is taken.",
            ),
            (
                star(2),
                "c1-e5-g5",
                "The peg cannot hop from e5 to g5, because there is no peg between them to hop over.",
            ),
        ] {
            let (sentence, clause) = both(game.read_move(typed).unwrap_err());
            assert_eq!(sentence, expected);
            assert_eq!(clause + ".", expected[..1].to_lowercase() + &expected[1..]);
        }
    }

    #[test]
    fn a_long_list_is_cut_short_unless_that_would_hide_just_one_hole() {
        let language = Language::default();
        let holes: Vec<_> = (1..=14).map(|hole| format!("a{hole}")).collect();
        assert!(some_holes(language, &holes[..13]).ends_with("a11, a12 or a13"));
        assert!(some_holes(language, &holes).ends_with("a11, a12 or 2 other holes"));
        let moves = [checkers::Position::START.read_move("9-13").unwrap(); 10];
        assert_eq!(
            some_moves(language, &moves),
            ["9-13"; 8].join(", ") + " or 2 more"
        );
    }

    #[test]
    fn a_refusal_of_the_players_names_the_boards_that_seat_them() {
        let boards = chinese::Boards::built_in();
        let refusal = |board, players| {
            let game = chinese::Game::new(boards.get(board).unwrap(), players, None);
            both(boards.advise(game.unwrap_err())).0
        };
        assert_eq!(
            refusal("star", 5),
            "This board is for 2, 3, 4 or 6 players."
        );
        assert_eq!(
            refusal("sphere", 4),
            "This board is for 2 players. For 4, choose the board star, small-star or six-sphere."
        );
    }

    #[test]
    fn a_bad_record_names_its_place_and_its_cause() {
        for (text, expected) in [
            (
                "7. 11-15 22-18 8. 9-13",
                "move 8 (9-13): you must jump: 15x22",
            ),
            (
                "1. 15-19 *",
                "move 1 (15-19): there is no piece on 15. This may be another",
            ),
            (
                "[Variant \"Frisian\"] 1. 9-13",
                "this is Frisian draughts, which kingme does not play",
            ),
            (
                "[GameType \"99\"] *",
                "this is another kind of draughts, which kingme does not play",
            ),
            (
                "[FEN \"B:W33:B1\"] *",
                "the set-up is wrong: the FEN's list for White has",
            ),
            (
                "1. 11-15 22-18 2. {open",
                "move 2: a comment is never closed",
            ),
        ] {
            let error = pdn::read(text, &Boards::built_in(), None).find_map(Result::err);
            let said = in_english(error.unwrap()).to_string();
            assert!(said.starts_with(expected), "{said}");
        }
    }
}
