//! The pieces of PDN text. Nothing needs a space round it, and comments and annotations are dropped.
//!
//! Latin-1's and Windows-1252's dashes, crosses and halves arrive as [`UNDECODED`]. Their place shows what they were,
//! and skipping them would lose moves in silence.

use super::{
    error::Flaw,
    tag::{self, Bracket},
};
use crate::rules::{checkers::latin, text::UNDECODED};

const DASHES: [char; 6] = ['-', '–', '—', '−', '‐', '‑'];
/// The last two are Cyrillic.
const CROSSES: [char; 6] = ['x', 'X', '×', ':', 'х', 'Х'];
const DRAW: &str = "1/2-1/2";
/// The last four are how other kinds of draughts score. None of them could be a move.
const RESULTS: [&str; 6] = ["1-0", "0-1", "2-0", "0-2", "1-1", "0-0"];

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(String, String),
    /// `12.` or `12...`
    Number(u32),
    /// Squares or holes with separators between them, not yet checked.
    Move(&'a str),
    Result(&'static str),
    /// A word outside any comment.
    Prose,
    /// A word such as `e4` or `Nf3`.
    ChessMove,
    /// A word such as `cd4` or `d:b4`: a move where squares have letters, and otherwise one of chess.
    Abbreviated(&'a str),
    BlankLine,
    Open,
    Close,
    Flaw(Flaw),
}

pub struct Tokens<'a> {
    rest: &'a str,
    /// Only spaces have come since the last line break.
    starts_line: bool,
    /// The last character was a space, a line break, or unprintable.
    starts_word: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            starts_line: true,
            starts_word: true,
        }
    }

    /// The token that starts with `first`, if it is one, and its length.
    fn at(&self, first: char) -> (Option<Token<'a>>, usize) {
        let rest = self.rest;
        match first {
            '0' | '1' | '½' if let Some(len) = drawn(rest) => (Some(Token::Result(DRAW)), len),
            UNDECODED
                if self.starts_word
                    && let Some(len) = undecoded_draw(rest) =>
            {
                (Some(Token::Result(DRAW)), len)
            }
            '0'..='9' => numeric(rest),
            '\n' | '\r' => {
                let len = if rest.starts_with("\r\n") { 2 } else { 1 };
                (self.starts_line.then_some(Token::BlankLine), len)
            }
            '[' => match tag::read(rest, self.starts_line) {
                Bracket::Tag(name, value, len) => (Some(Token::Tag(name, value)), len),
                Bracket::Open(len) => (Some(Token::Flaw(Flaw::OpenTag)), len),
                Bracket::Aside(len) => (None, len),
            },
            '{' => match comment(rest) {
                Ok(len) => (None, len),
                Err(len) => (Some(Token::Flaw(Flaw::OpenComment)), len),
            },
            '%' | ';' if self.starts_word => (None, span(rest, |c| c != '\n' && c != '\r')),
            '(' => (Some(Token::Open), 1),
            ')' => (Some(Token::Close), 1),
            '*' => (Some(Token::Result("*")), 1),
            '$' => (None, 1 + digits(&rest[1..])),
            '/' if rest.starts_with("/FEN") => (Some(Token::Flaw(Flaw::NewSetUp)), 1),
            _ if first.is_alphabetic() => match lettered_move(rest) {
                Some(len) => (Some(Token::Move(&rest[..len])), len),
                None if let Some(len) = abbreviated_move(rest) => {
                    (Some(Token::Abbreviated(&rest[..len])), len)
                }
                None if is_chess_move(rest) => {
                    (Some(Token::ChessMove), span(rest, char::is_alphabetic))
                }
                None => (Some(Token::Prose), span(rest, char::is_alphabetic)),
            },
            _ => (None, first.len_utf8()),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            // Text copied from a terminal may keep its colour codes.
            while let Some(code) = self.rest.strip_prefix("\u{1b}[") {
                let rest = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
                self.rest = rest.strip_prefix('m').unwrap_or(rest);
            }
            let first = self.rest.chars().next()?;
            let (token, len) = self.at(first);
            self.rest = &self.rest[len..];
            // Files that were joined have marks between them that are neither spaces nor PDN.
            self.starts_word =
                first.is_whitespace() || token.is_none() && !first.is_ascii_graphic();
            self.starts_line = matches!(first, '\n' | '\r') || self.starts_line && self.starts_word;
            if token.is_some() {
                return token;
            }
        }
    }
}

/// The length of the run of such characters that `text` starts with.
fn span(text: &str, fits: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(fits).len()
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn is_separator(c: char) -> bool {
    DASHES.contains(&c) || CROSSES.contains(&c)
}

/// A move number, a result or a move. A number alone is nothing.
fn numeric(text: &str) -> (Option<Token<'_>>, usize) {
    let first = digits(text);
    if text[first..].starts_with(['.', '…']) {
        let number = text[..first].parse().unwrap_or(u32::MAX);
        return (Some(Token::Number(number)), first);
    }
    let mut len = first;
    while let Some(more) = next_square(&text[len..], len == first)
        .or_else(|| undecoded_square(&text[..len], &text[len..]))
    {
        len += more;
    }
    let written = &text[..len];
    let after = text[len..].strip_prefix(is_separator);
    // Half a move must be reported, but "3-move" is a word.
    if len == first && after.is_none_or(|after| span(after, char::is_alphabetic) > 1) {
        return (None, len);
    }
    let score = written.split_once(|c| DASHES.contains(&c) || [':', UNDECODED].contains(&c));
    let result = score.and_then(|(red, white)| {
        let score = (red.trim_end(), white.trim_start());
        RESULTS
            .into_iter()
            .find(|mark| (&mark[..1], &mark[2..]) == score)
    });
    (
        Some(result.map_or(Token::Move(written), Token::Result)),
        len,
    )
}

/// The length of a separator and the square after it. Files pad single digits (`1- 5`) and wrap lines anywhere,
/// but a dash with a space before it may also stand between two moves.
fn next_square(text: &str, is_second: bool) -> Option<usize> {
    let spaced = text.trim_start_matches(' ');
    let after = match spaced.strip_prefix(CROSSES) {
        Some(after) => after,
        None if is_second => spaced.strip_prefix(DASHES)?,
        None => text.strip_prefix(DASHES)?,
    };
    let square = after.trim_start();
    let len = digits(square);
    (len > 0).then(|| text.len() - square.len() + len)
}

/// The same for an undecoded separator. After a move that is `written` with others, it is a no-break space.
fn undecoded_square(written: &str, text: &str) -> Option<usize> {
    let square = text.strip_prefix(UNDECODED)?;
    let joins =
        digits(square) > 0 && (digits(written) == written.len() || written.contains(UNDECODED));
    joins.then(|| UNDECODED.len_utf8() + digits(square))
}

/// The length of `½-½` with both halves undecoded.
fn undecoded_draw(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("\u{fffd}-\u{fffd}")?;
    (rest.chars().next().is_none_or(char::is_whitespace)).then_some(text.len() - rest.len())
}

/// The length of `1/2-1/2`, however the halves are written.
fn drawn(text: &str) -> Option<usize> {
    fn half(text: &str) -> Option<&str> {
        let rest = ["1/2", "½", "0.5"]
            .iter()
            .find_map(|half| text.strip_prefix(half))?;
        (digits(rest) == 0).then_some(rest)
    }
    let first = half(text)?;
    let second = (first
        .trim_start_matches(' ')
        .strip_prefix(|c| is_separator(c) || c == UNDECODED))
    .and_then(|rest| half(rest.trim_start_matches(' ')));
    Some(text.len() - second.unwrap_or(first).len())
}

/// The length of a move such as `c3-e7`, `c3e7` or `c3-e5-g7`.
fn lettered_move(text: &str) -> Option<usize> {
    fn hole(text: &str) -> Option<&str> {
        let number = text.strip_prefix(|c| latin(c).is_ascii_alphabetic())?;
        (digits(number) > 0).then(|| &number[digits(number)..])
    }
    fn next_hole(text: &str) -> Option<&str> {
        let separated = text.trim_start_matches(' ').strip_prefix(is_separator);
        (separated.and_then(|rest| hole(rest.trim_start())))
            .or_else(|| hole(text.strip_prefix(UNDECODED).unwrap_or(text)))
    }
    let after_first = hole(text)?;
    let Some(mut rest) = next_hole(after_first) else {
        return after_first
            .starts_with(DASHES)
            .then_some(text.len() - after_first.len());
    };
    while let Some(after) = next_hole(rest).filter(|_| !rest.starts_with(' ')) {
        rest = after;
    }
    Some(text.len() - rest.len())
}

/// The length of a move that has only the file that it starts on.
fn abbreviated_move(text: &str) -> Option<usize> {
    let is_file = |c| matches!(latin(c), 'a'..='h');
    let rest = text.strip_prefix(is_file)?;
    let rest = rest
        .strip_prefix(|c| "-:x".contains(latin(c)))
        .unwrap_or(rest);
    let rest = rest
        .strip_prefix(is_file)?
        .strip_prefix(|c| matches!(c, '1'..='8'))?;
    (!rest.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(text.len() - rest.len())
}

fn is_chess_move(text: &str) -> bool {
    let text = text.strip_prefix(['K', 'Q', 'R', 'B', 'N']).unwrap_or(text);
    match text.as_bytes() {
        [b'a'..=b'h', b'1'..=b'8', rest @ ..]
        | [b'a'..=b'h' | b'x', b'a'..=b'h', b'1'..=b'8', rest @ ..]
        | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8', rest @ ..] => {
            !rest.first().is_some_and(u8::is_ascii_alphanumeric)
        }
        _ => false,
    }
}

/// The length of the comment that `text` starts with; or, if it is never closed, of the rest of its game.
///
/// The standard ends a comment at its first `}`, but people nest them, and forget to close them.
fn comment(text: &str) -> Result<usize, usize> {
    let (mut at, mut depth, mut closed) = (1, 1, None);
    loop {
        let stretch = &text[at..at + span(&text[at..], |c| c != '{' && c != '}')];
        let brace = text[at + stretch.len()..].chars().next();
        match (brace, closed) {
            (Some('}'), None) => {}
            (Some('}'), Some(_)) if next_game(stretch).is_none() => {}
            (_, Some(end)) => return Ok(end),
            (_, None) => match next_game(stretch) {
                Some(start) => return Err(at + start),
                None if brace.is_none() => return Err(text.len()),
                None => {}
            },
        }
        at += stretch.len() + 1;
        if brace == Some('{') {
            depth += 1;
        } else if depth == 1 {
            return Ok(at);
        } else {
            (depth, closed) = (depth - 1, Some(at));
        }
    }
}

/// Where the first line that starts with a tag is.
fn next_game(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('[').map(|(at, _)| at);
    brackets.find(|&at| text[..at].ends_with(['\n', '\r']) && tag::starts(&text[at..]))
}
