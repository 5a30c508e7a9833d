//! From the text of a move to its squares.

use arrayvec::ArrayVec;

use super::{Move, MoveError, MoveFault, Position, Square, Variant};

/// Far more than any spelling of the longest jump needs.
const LONGEST_TEXT: usize = 400;

impl Position {
    /// Reads a typed move. The squares decide, not what separates them.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let squares = if self.is_over() {
            Err(MoveFault::GameOver)
        } else if text.len() > LONGEST_TEXT {
            Err(MoveFault::Unreadable)
        } else {
            let mut text = text.trim().to_lowercase();
            if !text.is_ascii() {
                text = text.chars().map(latin).collect();
            }
            match self.abbreviated(&text) {
                Some(ends) => ends.map(Vec::from),
                None => read_squares(self.variant, &text),
            }
        };
        self.find_move(&squares.map_err(|fault| fault.under(self.variant))?)
    }

    /// The ends of a move such as `cd4` or `d:b4`, as Russian books write it, with only the file that it starts on.
    pub fn abbreviated(&self, text: &str) -> Option<Result<[Square; 2], MoveFault>> {
        let variant = self.variant;
        let letters: ArrayVec<char, 5> = text.chars().take(5).map(latin).collect();
        let ([start, file, rank] | [start, '-' | ':' | 'x', file, rank]) = letters[..] else {
            return None;
        };
        let to = variant.lettered(file, rank.to_digit(10)? as u8);
        let to = to.filter(|_| variant.is_lettered() && start.is_ascii_lowercase())?;
        let fits = |each: &Move| {
            each.destination() == to
                && variant.cell(each.origin()).1 == start as usize - 'a' as usize
        };
        let mut moves: Vec<_> = self.legal_moves().into_iter().filter(fits).collect();
        if moves.is_empty() {
            // A step where a capture is due should be refused as that.
            self.each_step(|step| moves.extend(Some(self.named(step)).filter(fits)));
            moves.truncate(1);
        }
        Some(match moves[..] {
            [] => Err(MoveFault::Unreadable),
            [first, .., last] if first.origin() != last.origin() => {
                Err(MoveFault::Ambiguous(moves))
            }
            [first, ..] => Ok([first.origin(), to]),
        })
    }
}

fn read_squares(variant: Variant, text: &str) -> Result<Vec<Square>, MoveFault> {
    let known = |word: &str| ["", "x", "to", "from", "takes", "jumps", "then"].contains(&word);
    let only_known = |words: &str| words.split(|c: char| !c.is_alphabetic()).all(known);
    // Each number, and the letter of its file if it has one.
    let (mut written, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (mut words, number) = rest.split_at(start);
        rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let file = (words.chars().last()).filter(|file| {
            variant.is_lettered() && file.is_ascii_lowercase() && !only_known(words)
        });
        words = &words[..words.len() - usize::from(file.is_some())];
        if !only_known(words) {
            return Err(MoveFault::Unreadable);
        }
        written.push((file, &number[..number.len() - rest.len()]));
    }
    let lettered = written.iter().filter(|(file, _)| file.is_some()).count();
    if written.len() < 2 || !only_known(rest) || ![0, written.len()].contains(&lettered) {
        return Err(MoveFault::Unreadable);
    }
    let square = |(file, digits): (Option<char>, &str)| {
        let number = digits.parse().ok()?;
        file.map_or_else(
            || variant.numbered(number),
            |file| variant.lettered(file, number),
        )
    };
    let squares = written.into_iter().map(square).collect::<Option<_>>();
    squares.ok_or(MoveFault::NoSuchSquare)
}

/// A Cyrillic keyboard has letters that look just like these.
pub fn latin(letter: char) -> char {
    match letter {
        'а' | 'А' => 'a',
        'в' | 'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'н' | 'Н' => 'h',
        'і' | 'І' => 'i',
        'к' | 'К' => 'k',
        'м' | 'М' => 'm',
        'о' | 'О' => 'o',
        'р' | 'Р' => 'p',
        'т' | 'Т' => 't',
        'у' | 'У' => 'y',
        'х' | 'Х' => 'x',
        other => other,
    }
}
