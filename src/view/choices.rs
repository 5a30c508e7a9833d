//! The pegs and holes that the mover in Chinese checkers may tap: their order, and which of them stand out.

use super::Style;
use crate::{
    layout::Layout,
    rules::chinese::{Game, Hole, Move},
};

/// A gain of this many steps takes more than one hop.
const LONG_WAY: i32 = 3;

/// The pegs that can move, in the order of a picture that has the player `bottom` at the bottom.
pub fn pegs(game: &Game, bottom: Option<usize>) -> Vec<(Hole, Style)> {
    let (moves, order) = (game.legal_moves(), order(game, bottom));
    let peg = |moves: &[Move]| {
        let is_long = moves.iter().any(|&legal| game.gain(legal) >= LONG_WAY);
        (moves[0].from, style(is_long))
    };
    let mut pegs: Vec<_> = moves.chunk_by(|a, b| a.from == b.from).map(peg).collect();
    pegs.sort_by_key(|&(peg, _)| order[usize::from(peg)]);
    pegs
}

/// Where a peg can go: the greatest gain first, and equals in the picture's order.
pub fn holes(game: &Game, bottom: Option<usize>, from: Hole) -> Vec<(Move, Style)> {
    let order = order(game, bottom);
    let mut moves: Vec<_> = (game.reach(from).into_iter())
        .map(|to| Move { from, to })
        .collect();
    moves.sort_by_key(|&legal| (-game.gain(legal), order[usize::from(legal.to)]));
    let hole = |legal| (legal, style(game.gain(legal) > 0));
    moves.into_iter().map(hole).collect()
}

/// Whether a peg stands out now, and none has on an earlier turn of the same player.
pub fn is_first_long_way(game: &Game) -> bool {
    let has_long_way =
        |game: &Game| (game.legal_moves().into_iter()).any(|legal| game.gain(legal) >= LONG_WAY);
    let mut earlier = game.restarted();
    has_long_way(game)
        && game.moves().iter().all(|&played| {
            !(earlier.turn() == game.turn() && has_long_way(&earlier))
                && earlier.play(played).is_ok()
        })
}

fn order(game: &Game, bottom: Option<usize>) -> Vec<usize> {
    Layout::of(game, bottom).chart.reading_order()
}

fn style(stands_out: bool) -> Style {
    if stands_out {
        Style::Success
    } else {
        Style::Primary
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chinese::testing::{after, start};

    const LADDER: &str = "c1-e7 n1-m5 c2-e8 m5-n1 e7-f7 n1-m5";

    fn names(game: &Game, holes: impl Iterator<Item = Hole>) -> String {
        let names: Vec<_> = holes.map(|hole| game.board().hole_name(hole)).collect();
        names.join(" ")
    }

    #[test]
    fn pegs_and_equal_holes_run_as_the_picture_does_whichever_way_it_is_turned() {
        let game = start("star", 2);
        let d1 = game.board().hole_named("d1").unwrap();
        for (bottom, in_pegs, in_holes) in [
            (None, "c1 c2 c3 d1 d2 d3 d4", "e5 e6"),
            (Some(0), "d4 d3 d2 d1 c3 c2 c1", "e6 e5"),
        ] {
            let pegs = pegs(&game, bottom).into_iter();
            assert_eq!(names(&game, pegs.map(|(peg, _)| peg)), in_pegs);
            let holes = holes(&game, bottom, d1).into_iter();
            assert_eq!(names(&game, holes.map(|(legal, _)| legal.to)), in_holes);
        }
    }

    #[test]
    fn only_a_peg_with_a_long_way_forward_stands_out() {
        let game = after(start("star", 2), LADDER);
        let best = |peg| game.gain(holes(&game, None, peg)[0].0);
        let (green, blue): (Vec<_>, _) =
            (pegs(&game, None).into_iter()).partition(|(_, style)| *style == Style::Success);
        assert_eq!(green.iter().map(|&(peg, _)| best(peg)).min(), Some(4));
        assert_eq!(blue.iter().map(|&(peg, _)| best(peg)).max(), Some(2));
    }

    #[test]
    fn each_player_has_one_first_long_way() {
        let (mut game, mut firsts) = (start("star", 3), Vec::new());
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..45 {
            if is_first_long_way(&game) {
                assert!(pegs(&game, None).iter().any(|peg| peg.1 == Style::Success));
                firsts.extend(game.turn());
            }
            crate::rules::chinese::testing::wander(&mut game, &mut random);
        }
        firsts.sort_unstable();
        assert_eq!(firsts, [0, 1, 2]);
    }
}
