//! The ideas in a solution.

use crate::{
    engine::puzzles::Theme,
    rules::american::{Move, Position, bits::bit},
};

const BIG_JUMP: usize = 3;
const ENDGAME_PIECES: u32 = 8;

/// A move of the solution, and what it did.
struct Ply {
    taken: usize,
    by_king: bool,
    crowns: bool,
}

pub fn of(start: Position, line: &[Move]) -> Vec<Theme> {
    let (mut position, mut plies) = (start, Vec::new());
    for played in line {
        let by_king = position.kings() & bit(played.origin()) != 0;
        position = position.after(played);
        plies.push(Ply {
            taken: played.captured().len(),
            by_king,
            crowns: !by_king && position.kings() & bit(played.destination()) != 0,
        });
    }
    let [own, theirs] = [0, 1].map(|first| Vec::from_iter(plies.iter().skip(first).step_by(2)));
    let [won, given] =
        [&own, &theirs].map(|plies| plies.iter().map(|ply| ply.taken).sum::<usize>());
    Theme::those([
        (Theme::TwoForOne, (won, given) == (2, 1)),
        (Theme::ThreeForTwo, (won, given) == (3, 2)),
        (Theme::BigJump, own.iter().any(|ply| ply.taken >= BIG_JUMP)),
        (Theme::Sacrifice, given >= 3 || given > 0 && won > given + 1),
        (
            Theme::InAndOut,
            theirs
                .windows(2)
                .any(|two| two[0].crowns && two[1].by_king && two[1].taken > 0),
        ),
        (Theme::Crowning, own.iter().any(|ply| ply.crowns)),
        (
            Theme::KingJump,
            own.iter().any(|ply| ply.by_king && ply.taken > 0),
        ),
        (Theme::Endgame, start.count() <= ENDGAME_PIECES),
    ])
}

#[test]
fn a_man_that_is_lured_into_the_far_row_and_out_again_is_an_in_and_out() {
    let text = "medium W:W8,20,25,26,27:B6,7,15,18,21 27-24 21x30 8-3 30x23 3x10x19x26";
    assert_eq!(
        super::Puzzle::read(text).unwrap().themes,
        [
            Theme::ThreeForTwo,
            Theme::BigJump,
            Theme::InAndOut,
            Theme::Crowning,
            Theme::KingJump
        ]
    );
}
