mod american;
mod generating;
mod notation;
mod referee;

use super::*;

fn fen(variant: Variant, text: &str) -> Position {
    Position::from_fen(variant, text).unwrap()
}

fn names(moves: &[Move]) -> String {
    let names: Vec<_> = moves.iter().map(Move::to_string).collect();
    names.join(" ")
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for name in moves.split_whitespace() {
        game.play(game.position().read_move(name).unwrap()).unwrap();
    }
    game
}

/// Anything from a few pieces to a crowd, with the mover outnumbered so that long captures are common.
fn random_position(variant: Variant, random: &mut fastrand::Rng) -> Position {
    let thinning = random.u32(2..4);
    let mut set = |thinning| (0..thinning).fold(variant.board(), |set, _| set & random.u64(..));
    let (own, kings) = (set(thinning + 1), set(1));
    let theirs = (set(thinning) | set(thinning)) & !own;
    match random.bool() {
        true => Position::from_sets(variant, own, theirs, kings, Side::First),
        false => Position::from_sets(variant, theirs, own, kings, Side::Second),
    }
}
