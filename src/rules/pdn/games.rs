//! Where one game ends and the next begins.

use std::iter::Peekable;

use super::{
    MAX_NESTING, MAX_PLIES, MAX_TAGS,
    error::Flaw,
    tag,
    tokens::{Token, Tokens},
    variants,
};
use crate::rules::checkers::{Position, Variant};

/// A move of the main line.
pub struct Written<'a> {
    /// The last move number before it.
    pub number: Option<u32>,
    pub text: &'a str,
}

/// A game whose moves have not been tried.
#[derive(Default)]
pub struct Transcript<'a> {
    pub tags: Vec<(String, String)>,
    /// The main line, as far as the first flaw.
    pub moves: Vec<Written<'a>>,
    pub mark: Option<&'static str>,
    pub flaw: Option<Flaw>,
    /// The last move number before the end or the flaw.
    pub number: Option<u32>,
    /// A move of chess stood where the first move should.
    pub has_chess_move: bool,
    /// Where among the tags a second header would begin, should another set-up follow.
    seam: Option<usize>,
    /// Words came before the first move.
    introduced: bool,
    /// How many variations are open.
    depth: usize,
    /// Something has come that a tag cannot follow.
    past_tags: bool,
    /// Whether its squares have letters, once that has been asked.
    lettered: Option<bool>,
}

impl<'a> Transcript<'a> {
    /// Whether this may be a title or a remark between games, such as "Match of 1995-96".
    pub fn may_be_prose(&self) -> bool {
        let numbered = self.moves.iter().any(|written| written.number.is_some());
        self.tags.is_empty() && self.introduced && !numbered
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty() && self.flaw.is_none()
    }

    /// Whether `token` belongs to the next game, though no result has ended this one.
    fn ends_before(&self, token: &Token, after_blank_line: bool) -> bool {
        match token {
            Token::Tag(..) | Token::Flaw(Flaw::OpenTag) if self.past_tags => true,
            Token::Number(1) => {
                let under_way = self.number > Some(1) && !self.moves.is_empty();
                under_way && self.depth == 0 && (self.tags.is_empty() || after_blank_line)
            }
            _ => false,
        }
    }

    /// Tags belong to one game until moves or a result come between them, even if some are repeated. But a problem may
    /// be nothing but tags, and no game has two set-ups. So if `token` is another, this gives up the tags that go with it.
    fn next_problem(
        &mut self,
        token: &Token,
        after_blank_line: bool,
    ) -> Option<Vec<(String, String)>> {
        let Token::Tag(name, value) = token else {
            return None;
        };
        let set_up = tag::find(&self.tags, "FEN")?;
        let repeated = self
            .tags
            .iter()
            .position(|tag| tag.0.eq_ignore_ascii_case(name));
        if repeated.is_some_and(|place| after_blank_line || place == 0) {
            self.seam.get_or_insert(self.tags.len());
        }
        // The variant is not known yet, and any that reads a FEN can tell two spellings of it from two set-ups.
        let position = |fen| {
            let mut variants = Variant::ALL.into_iter();
            (variants.find_map(|variant| Position::from_fen(variant, fen).ok())).ok_or(fen)
        };
        let is_another = name.eq_ignore_ascii_case("FEN")
            && !value.trim().is_empty()
            && position(value.trim()) != position(set_up);
        let seam = self.seam.filter(|_| is_another)?;
        Some(self.tags.split_off(seam))
    }

    /// What an abbreviated move is in this game.
    fn unabbreviated(&mut self, text: &'a str, assumed: Option<Variant>) -> Token<'a> {
        let lettered = self.lettered.get_or_insert_with(|| {
            let named = variants::named(&self.tags);
            named.is_ok_and(|named| named.or(assumed).is_some_and(Variant::is_lettered))
        });
        if *lettered {
            Token::Move(text)
        } else {
            Token::ChessMove
        }
    }

    fn take(&mut self, token: Token<'a>) {
        match token {
            Token::Tag(..) if self.tags.len() == MAX_TAGS => self.spoil(Flaw::TooManyTags),
            Token::Tag(name, value) => {
                self.tags.push((name, value));
                // Whatever stood before or among the tags was prose.
                (self.depth, self.number, self.has_chess_move) = (0, None, false);
                self.lettered = None;
            }
            Token::Flaw(flaw) => {
                self.past_tags |= flaw == Flaw::OpenComment;
                self.spoil(flaw);
            }
            Token::Open => {
                self.depth += 1;
                if self.depth > MAX_NESTING {
                    self.past_tags = true;
                    self.spoil(Flaw::TooDeep);
                }
            }
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Move(text) => {
                self.past_tags = true;
                if self.moves.len() == MAX_PLIES {
                    self.spoil(Flaw::TooLong);
                } else if self.depth == 0 && self.flaw.is_none() {
                    let number = self.number;
                    self.moves.push(Written { number, text });
                }
            }
            _ if self.depth > 0 || self.flaw.is_some() => {}
            Token::Number(number) => {
                if number == 1 && self.introduced && self.moves.iter().all(|m| m.number.is_none()) {
                    self.moves.clear();
                }
                self.number = Some(number);
            }
            Token::Prose | Token::ChessMove if self.moves.is_empty() => {
                self.introduced = true;
                self.has_chess_move |= token == Token::ChessMove && self.number.is_some();
            }
            Token::Prose
            | Token::ChessMove
            | Token::Abbreviated(_)
            | Token::Result(_)
            | Token::BlankLine => {}
        }
    }

    fn spoil(&mut self, flaw: Flaw) {
        self.flaw.get_or_insert(flaw);
    }
}

pub struct Games<'a> {
    tokens: Peekable<Tokens<'a>>,
    /// The next game, if its first tags were read with the last one.
    begun: Option<Transcript<'a>>,
    assumed: Option<Variant>,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, assumed: Option<Variant>) -> Self {
        Self {
            tokens: Tokens::new(text).peekable(),
            begun: None,
            assumed,
        }
    }

    fn next_stretch(&mut self) -> Transcript<'a> {
        let (mut game, mut after_blank_line) = (self.begun.take().unwrap_or_default(), false);
        while let Some(token) =
            (self.tokens).next_if(|token| !game.ends_before(token, after_blank_line))
        {
            if let Some(tags) = game.next_problem(&token, after_blank_line) {
                let next = self.begun.insert(Transcript {
                    tags,
                    ..Transcript::default()
                });
                next.take(token);
                break;
            }
            after_blank_line = token == Token::BlankLine;
            match token {
                Token::Result(mark) if game.depth == 0 && !self.is_starred_move(mark, &game) => {
                    game.mark = Some(mark);
                    break;
                }
                Token::Abbreviated(text) => {
                    let token = game.unabbreviated(text, self.assumed);
                    game.take(token);
                }
                token => game.take(token),
            }
        }
        if game.depth > 0 && !game.is_empty() {
            game.spoil(Flaw::OpenVariation);
        }
        game
    }

    /// Books put a star after the only good move, so a star ends nothing if the game goes straight on.
    fn is_starred_move(&mut self, mark: &str, game: &Transcript) -> bool {
        let goes_on = match self.tokens.peek() {
            Some(Token::Move(_)) => game.number.is_some() || !game.tags.is_empty(),
            Some(&Token::Number(next)) => next > 1,
            Some(
                Token::Result(_)
                | Token::Open
                | Token::Prose
                | Token::ChessMove
                | Token::Abbreviated(_),
            ) => true,
            _ => false,
        };
        mark == "*" && !game.moves.is_empty() && goes_on
    }
}

impl<'a> Iterator for Games<'a> {
    type Item = Transcript<'a>;

    fn next(&mut self) -> Option<Transcript<'a>> {
        while self.begun.is_some() || self.tokens.peek().is_some() {
            let game = self.next_stretch();
            if !game.is_empty() {
                return Some(game);
            }
        }
        None
    }
}
