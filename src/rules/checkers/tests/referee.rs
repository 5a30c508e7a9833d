//! Whether a path is legal, decided leg by leg from rows and columns. It shares nothing with the generator but the
//! board's names, and states each variant's rules afresh.

use super::{Piece, Position, Square, Variant, Variant::*};

/// A path so far.
#[derive(Clone, Debug)]
pub struct Trial {
    pub path: Vec<Square>,
    pub taken: Vec<Square>,
    /// As it would stand if the move ended here.
    pub king: bool,
    /// Wherever it went straight on, it had landed directly behind the piece.
    pub tidy: bool,
}

pub struct Referee(pub Position);

impl Referee {
    /// Every legal route, sorted by path.
    pub fn routes(&self) -> Vec<Trial> {
        let (position, variant) = (self.0, self.0.variant());
        let begun = position.squares(position.turn()).map(|from| Trial {
            path: vec![from],
            taken: Vec::new(),
            king: self.is_king(from),
            tidy: true,
        });
        let legs: Vec<_> = begun.flat_map(|begun| self.legs(&begun)).collect();
        let (steps, jumps): (Vec<_>, _) = legs.into_iter().partition(|leg| leg.taken.is_empty());
        let mut routes = self.finished(jumps);
        let best = routes.iter().map(|route| self.worth(route)).max();
        routes.retain(|route| Some(self.worth(route)) == best);
        if routes.is_empty() || variant == FreeJump {
            routes.extend(steps);
        }
        routes.sort_by(|one, other| one.path.cmp(&other.path));
        routes
    }

    fn is_king(&self, square: Square) -> bool {
        self.0.piece(square).is_some_and(|piece| piece.king)
    }

    fn worth(&self, route: &Trial) -> (usize, bool, usize, Vec<bool>) {
        let victims: Vec<_> = route.taken.iter().map(|&at| self.is_king(at)).collect();
        let (pieces, kings) = (victims.len(), victims.iter().filter(|&&king| king).count());
        match self.0.variant() {
            American | FreeJump | Russian | Pool => (0, false, 0, Vec::new()),
            International | Brazilian => (pieces, false, 0, Vec::new()),
            Spanish => (pieces, false, kings, Vec::new()),
            Italian => (pieces, self.is_king(route.path[0]), kings, victims),
        }
    }

    /// Every way to finish some captures that differ only in their last leg.
    fn finished(&self, jumps: Vec<Trial>) -> Vec<Trial> {
        let onward = |jump: &Trial| {
            let mut legs = self.legs(jump);
            legs.retain(|leg| leg.taken.len() > jump.taken.len());
            self.finished(legs)
        };
        let longer: Vec<_> = jumps.iter().flat_map(onward).collect();
        let may_stop = |jump: &Trial| {
            let rival =
                |long: &Trial| long.path[0] == jump.path[0] && long.taken.starts_with(&jump.taken);
            !longer.iter().any(rival)
        };
        let stops: Vec<_> = jumps.into_iter().filter(may_stop).collect();
        [longer, stops].concat()
    }

    fn legs(&self, so_far: &Trial) -> Vec<Trial> {
        let squares = self.0.variant().squares();
        squares.filter_map(|to| self.leg(so_far, to)).collect()
    }

    /// The trial after one more step or jump, if that is possible.
    fn leg(&self, so_far: &Trial, to: Square) -> Option<Trial> {
        let (variant, side) = (self.0.variant(), self.0.turn());
        let (start, from) = (so_far.path[0], *so_far.path.last()?);
        let (way, crossed) = diagonal(variant, from, to)?;
        let piece_on = |at| self.0.piece(at).filter(|_| at != start);
        let met: Vec<(Square, Piece)> = (crossed.iter())
            .filter_map(|&at| Some((at, piece_on(at)?)))
            .collect();
        let king = self.is_king(start) || so_far.king && variant == Russian;
        let flies = king && !matches!(variant, American | FreeJump | Italian);
        let forward = (way.0 < 0) == (side == variant.white());
        let allowed = match met[..] {
            [] => (king || forward) && (flies || crossed.is_empty()),
            [(over, prey)] => {
                let backwards = matches!(variant, International | Russian | Brazilian | Pool);
                prey.side != side
                    && !so_far.taken.contains(&over)
                    && (king || forward || backwards)
                    && (flies || crossed.len() == 1)
                    && (king || !prey.king || variant != Italian)
            }
            _ => false,
        };
        if !allowed || piece_on(to).is_some() {
            return None;
        }
        let came = (so_far.taken.last()).and_then(|&last| diagonal(variant, last, from));
        let far_row = if side == variant.white() {
            0
        } else {
            variant.row().size - 1
        };
        Some(Trial {
            path: [&so_far.path[..], &[to]].concat(),
            taken: (so_far
                .taken
                .iter()
                .copied()
                .chain(met.first().map(|met| met.0)))
            .collect(),
            king: king || variant.cell(to).0 == far_row,
            tidy: so_far.tidy && came.is_none_or(|(came, gap)| came != way || gap.is_empty()),
        })
    }
}

/// The direction from one square to another, and the squares between them.
fn diagonal(variant: Variant, from: Square, to: Square) -> Option<((isize, isize), Vec<Square>)> {
    let ((row, column), (to_row, to_column)) = (variant.cell(from), variant.cell(to));
    let (down, right) = (
        to_row as isize - row as isize,
        to_column as isize - column as isize,
    );
    if down == 0 || down.abs() != right.abs() {
        return None;
    }
    let way = (down.signum(), right.signum());
    let crossed = (1..down.abs()).map(|n| {
        variant.square_at(
            row.wrapping_add_signed(n * way.0),
            column.wrapping_add_signed(n * way.1),
        )
    });
    Some((way, crossed.collect::<Option<_>>()?))
}
