//! The move that some squares stand for, or the rule that they break.

use super::{
    Move, Position, Priority, Side, Square, Variant,
    bits::{self, shift, slide},
    routes::{Haul, Landings},
};

/// A refused move. It holds nothing of what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    /// Whose squares, colours and rules the fault speaks of.
    pub variant: Variant,
    pub fault: MoveFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveFault {
    GameOver,
    Unreadable,
    NoSuchSquare,
    NoPiece(Square),
    /// The piece is this side's.
    NotYours(Square, Side),
    /// One of these jumps must be played.
    MustJump(Vec<Move>),
    /// The squares take only the first pieces of these jumps.
    JumpGoesOn(Vec<Move>),
    /// It is a capture, but by this rule one of these must be played.
    Outranked(Priority, Vec<Move>),
    /// A man may not take a king. These are the legal captures, if there are any.
    ManTakesKing(Vec<Move>),
    MenGoForward(Square),
    Occupied(Square),
    OutOfReach(Square, Square),
    /// The squares fit all of these.
    Ambiguous(Vec<Move>),
}

impl MoveFault {
    pub fn under(self, variant: Variant) -> MoveError {
        MoveError {
            variant,
            fault: self,
        }
    }
}

impl Position {
    /// The move that has exactly this route, or else every move with a route that has these ends and passes the
    /// squares between them in order.
    pub fn matching(&self, squares: &[Square]) -> Vec<Move> {
        let variant = self.variant;
        let &[from, .., to] = squares else {
            return Vec::new();
        };
        if !variant.squares().contains(&from) || !variant.squares().contains(&to) {
            return Vec::new();
        }
        if squares.len() == 2 && self.is_step(from, to) && !self.must_capture() {
            return vec![Move::new(variant, [from, to], 0)];
        }
        let (mut exact, mut found) = (None, Vec::<Move>::new());
        self.each_legal_route(variant.bit(from), Landings::Any, |route| {
            let written = route.written(self);
            if written.path() == squares {
                exact = Some(written);
            } else if fits(written.path(), squares) && !self.has_move_of(&found, &written) {
                found.push(written);
            }
        });
        self.moves_of(exact.map_or(found, |exact| vec![exact]))
    }

    /// The one move that the squares stand for, or why there is none.
    pub fn find_move(&self, squares: &[Square]) -> Result<Move, MoveError> {
        let found = self.matching(squares);
        match found[..] {
            [only] => Ok(only),
            [] => Err(self.fault(squares).under(self.variant)),
            _ => Err(MoveFault::Ambiguous(found).under(self.variant)),
        }
    }

    /// Whether the squares are the first legs of a longer jump that is legal.
    pub fn jump_goes_on(&self, squares: &[Square]) -> bool {
        let mut goes_on = false;
        self.each_legal_route(self.own, Landings::Any, |route| {
            let written = route.written(self);
            goes_on |= written.path().len() > squares.len() && written.path().starts_with(squares);
        });
        goes_on && squares.len() > 1
    }

    fn is_step(&self, from: Square, to: Square) -> bool {
        let piece = self.own & self.variant.bit(from);
        let [left, right] = bits::forward(self.turn);
        let reach = match piece & self.kings {
            0 => (shift(piece, left) | shift(piece, right)) & self.empty(),
            king => self.king_steps(king),
        };
        reach & self.variant.bit(to) != 0
    }

    /// Whether one of `routes` is the same move as `route`.
    fn has_move_of(&self, routes: &[Move], route: &Move) -> bool {
        !self.variant.row().each_path && routes.iter().any(|known| known.stride() == route.stride())
    }

    /// The moves that some legal routes are, sorted by path.
    fn moves_of(&self, mut routes: Vec<Move>) -> Vec<Move> {
        if !self.variant.row().each_path && routes.iter().any(|route| route.path().len() > 2) {
            let mut moves = self.legal_captures();
            moves.retain(|capture| self.has_move_of(&routes, capture));
            return moves;
        }
        routes.sort_unstable();
        routes
    }

    /// What is wrong with squares that match no move.
    pub(super) fn fault(&self, squares: &[Square]) -> MoveFault {
        let variant = self.variant;
        if self.is_over() {
            return MoveFault::GameOver;
        }
        let &[from, .., to] = squares else {
            return MoveFault::Unreadable;
        };
        if squares.iter().any(|at| !variant.squares().contains(at)) {
            return MoveFault::NoSuchSquare;
        }
        let Some(piece) = self.piece(from) else {
            return MoveFault::NoPiece(from);
        };
        if piece.side != self.turn {
            return MoveFault::NotYours(from, piece.side);
        }
        if let Some(fault) = self.faulty_capture(squares) {
            return fault;
        }
        let immune = self.theirs & !self.prey_of_men();
        let is_over_immune = |leg: &[Square]| {
            let line = variant.line(leg[0], leg[1]);
            line.is_some_and(|(_, between)| between.is_power_of_two() && between & immune != 0)
        };
        let (from_row, to_row) = (variant.cell(from).0, variant.cell(to).0);
        let backward = from_row != to_row && (to_row > from_row) == (self.turn == variant.white());
        if !piece.king && squares.windows(2).any(is_over_immune) {
            MoveFault::ManTakesKing(self.legal_captures())
        } else if self.must_capture() {
            MoveFault::MustJump(self.legal_captures())
        } else if backward && !piece.king {
            MoveFault::MenGoForward(from)
        } else if self.piece(to).is_some() {
            MoveFault::Occupied(to)
        } else {
            MoveFault::OutOfReach(from, to)
        }
    }

    /// The fault of squares that stop short of a legal capture, or that make one which another outranks.
    fn faulty_capture(&self, squares: &[Square]) -> Option<MoveFault> {
        let (priorities, best) = (self.variant.row().priorities, self.best_haul());
        let (mut longer, mut meant) = (Vec::new(), None::<Haul>);
        let piece = self.capturers() & self.variant.bit(squares[0]);
        self.each_route(piece, Landings::Any, |route| {
            let written = route.written(self);
            let begun = self.is_begun_by(&written, squares);
            if route.haul.against(&best, priorities).is_none() {
                if begun && !self.has_move_of(&longer, &written) {
                    longer.push(written);
                }
            } else if (begun || fits(written.path(), squares))
                && meant.is_none_or(|so_far| {
                    matches!(route.haul.against(&so_far, priorities), Some((_, true)))
                })
            {
                meant = Some(route.haul);
            }
        });
        if !longer.is_empty() {
            return Some(MoveFault::JumpGoesOn(self.moves_of(longer)));
        }
        let (priority, _) = meant?.against(&best, priorities)?;
        Some(MoveFault::Outranked(priority, self.legal_captures()))
    }

    /// Whether the squares take the first pieces of a longer route. A flying king may have ended on any square
    /// beyond the last of them.
    fn is_begun_by(&self, route: &Move, squares: &[Square]) -> bool {
        let (variant, path, last) = (self.variant, route.path(), squares.len() - 1);
        if path.len() <= squares.len() || path[..last] != squares[..last] {
            return false;
        }
        let flew_past = |(way, between)| {
            let (prey, start) = (between & self.theirs, variant.bit(path[0]));
            let beyond = slide(prey, way, self.empty() | start);
            self.kings & start != 0 && beyond & variant.bit(squares[last]) != 0
        };
        let leg = variant.line(path[last - 1], path[last]);
        path[last] == squares[last] || variant.row().flying_kings && leg.is_some_and(flew_past)
    }
}

/// Whether a path has the ends of `squares`, and passes the rest of them in order.
fn fits(path: &[Square], squares: &[Square]) -> bool {
    let ([from, landings @ .., to], [first, between @ .., last]) = (path, squares) else {
        return false;
    };
    let mut landings = landings.iter();
    (from, to) == (first, last)
        && (between.iter()).all(|square| landings.any(|landing| landing == square))
}
