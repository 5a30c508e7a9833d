//! Moves as people type them, and a game as text.

use std::fmt;

use super::{Board, Game, Hole, Move, MoveError};

impl Game {
    /// Like `c3-e7`.
    pub fn move_name(&self, Move { from, to }: Move) -> String {
        let board = self.board();
        format!("{}-{}", board.hole_name(from), board.hole_name(to))
    }

    /// The legal move that a text names: `c3-e7`, `C3 E7`, `c3e7`, `c3 to e7`, or a whole chain of hops.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let names = hole_names(text).unwrap_or_default();
        if self.turn().is_none() || names.len() < 2 {
            let example = self.legal_moves().into_iter().max_by_key(|&m| self.gain(m));
            return Err(example.map_or(MoveError::GameOver, |example| {
                let example = self.move_name(example);
                MoveError::Unreadable { example }
            }));
        }
        let hole = |name: String| {
            self.board()
                .hole_named(&name)
                .ok_or(MoveError::NoSuchHole(name))
        };
        let holes = names.into_iter().map(hole).collect::<Result<Vec<_>, _>>()?;
        let (from, to) = (holes[0], holes[holes.len() - 1]);
        if holes.len() > 2 && self.owner(from) == self.turn() {
            self.check_chain(&holes)?;
        }
        self.check(Move { from, to }).map(|_| Move { from, to })
    }

    /// Refuses a chain unless one hop leads from each of its holes to the next. The first counts as empty meanwhile.
    fn check_chain(&self, holes: &[Hole]) -> Result<(), MoveError> {
        let board = self.board();
        let taken = |hole| hole != holes[0] && self.owner(hole).is_some();
        for (link, pair) in holes.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            // Hops that are written one by one, as in `b2-d2 d2-f5`, name the holes between them twice.
            let repeated = from == to && (1..holes.len() - 2).contains(&link);
            if !repeated && let Some(fault) = board.hop_fault(Move { from, to }, taken) {
                let [from, to] = [from, to].map(|hole| board.hole_name(hole).to_owned());
                return Err(MoveError::BadHop { from, to, fault });
            }
        }
        Ok(())
    }
}

/// The words of a text that look like holes, or `None` if it has anything else but separators.
fn hole_names(text: &str) -> Option<Vec<String>> {
    // Full-width letters and digits come from East Asian keyboards.
    let narrow = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    let text: String = text
        .chars()
        .map(|c| narrow(c).to_ascii_lowercase())
        .collect();
    let (mut rest, mut names) = (text.as_str(), Vec::new());
    loop {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let Some(letter) = rest.chars().next() else {
            return Some(names);
        };
        let after = &rest[letter.len_utf8()..];
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        if letter.is_ascii_lowercase() && (1..=3).contains(&digits) {
            names.push(format!("{letter}{}", after[..digits].parse::<u16>().ok()?));
            rest = &after[digits..];
        } else {
            rest = ["from", "to", "x"]
                .iter()
                .find_map(|word| rest.strip_prefix(word))?;
        }
    }
}

/// A row or ring to a line, after its letter: a dot for an empty hole and the player's number for a peg.
impl Board {
    /// The board as lines of text, each with its letter, and with `mark` for each hole.
    pub fn diagram(&self, mark: impl Fn(Hole) -> char) -> String {
        let mut lines = Vec::new();
        let holes: Vec<Hole> = self.holes().collect();
        let letter = |hole: Hole| &self.hole_name(hole)[..1];
        let rows: Vec<&[Hole]> = holes.chunk_by(|&a, &b| letter(a) == letter(b)).collect();
        let widest = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        for row in &rows {
            let mut line = String::new();
            for (place, &hole) in row.iter().enumerate() {
                let column = if self.is_solid() {
                    widest - row.len() + 2 * place
                } else {
                    (2.0 * self.data().points[usize::from(hole)][0]).round() as usize
                };
                line += &" ".repeat(column.saturating_sub(line.len()));
                line.push(mark(hole));
            }

            lines.push(format!("{}  {line}", letter(row[0])));
        }
        lines.join("\n")
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |hole| {
            self.owner(hole)
                .map_or('.', |player| char::from(b'1' + player as u8))
        };
        f.write_str(&self.board().diagram(mark))
    }
}
