//! Boards and games for tests.

use std::{fmt::Write, sync::Arc};

use fastrand::Rng;

use super::{Board, BoardKind, Boards, Game, read_board};

/// Fills the first player's goal on `torus` with one peg of theirs and six of the other's.
pub const TORUS_TRICK: &str = "a1-c1 g12-e21 b2-c6 e21-d17 b5-g12";

pub fn start(board: &str, players: usize) -> Game {
    Game::new(Boards::built_in().get(board).unwrap(), players, None).unwrap()
}

pub fn board(kind: BoardKind, text: &str) -> Arc<Board> {
    Arc::new(read_board("test", kind, text.as_bytes()).unwrap())
}

/// A two-player game on a board drawn in text.
pub fn drawn(picture: &str) -> Game {
    Game::new(board(BoardKind::Picture, picture), 2, None).unwrap()
}

pub fn after(mut game: Game, moves: &str) -> Game {
    for typed in moves.split_whitespace() {
        game.play(game.read_move(typed).unwrap()).unwrap();
    }
    game
}

/// Plays a move that mostly goes forward. False once the game is over.
pub fn wander(game: &mut Game, rng: &mut Rng) -> bool {
    let noise = if rng.u32(..10) == 0 { 100 } else { 3 };
    let moves = game.legal_moves().into_iter();
    let chosen = moves.max_by_key(|&played| game.gain(played) + rng.i32(0..noise));
    chosen.is_some_and(|played| game.play(played).is_ok())
}

/// A picture whose first and last rows are the homes.
pub fn rows(count: usize, width: usize) -> String {
    let row = |y: usize| {
        let mark = if y == 0 {
            "1 "
        } else if y + 1 == count {
            "2 "
        } else {
            ". "
        };
        format!("{}{}\n", " ".repeat(y % 2), mark.repeat(width))
    };
    (0..count).map(row).collect()
}

/// A flat mesh of `width` by `height` cells, each a quad or two triangles.
pub fn sheet(width: usize, height: usize, quads: bool) -> String {
    let mut text = String::new();
    for y in 0..=height {
        (0..=width).for_each(|x| writeln!(text, "v {x} {y} 0").unwrap());
    }
    for a in (0..height).flat_map(|y| (1..=width).map(move |x| y * (width + 1) + x)) {
        let (b, c, d) = (a + 1, a + width + 2, a + width + 1);
        match quads {
            true => writeln!(text, "f {a} {b} {c} {d}").unwrap(),
            false => writeln!(text, "f {a} {b} {d}\nf {b} {c} {d}").unwrap(),
        }
    }
    text
}

/// A globe of `rings` rings of `around` holes between two poles, which have that many neighbours each.
pub fn globe(around: usize, rings: usize) -> String {
    let mut text = String::from("v 0 0 1\n");
    for (ring, k) in (1..=rings).flat_map(|ring| (0..around).map(move |k| (ring, k))) {
        let down = std::f64::consts::PI * ring as f64 / (rings + 1) as f64;
        let (y, x) = (std::f64::consts::TAU * k as f64 / around as f64).sin_cos();
        writeln!(
            text,
            "v {:.6} {:.6} {:.6}",
            x * down.sin(),
            y * down.sin(),
            down.cos()
        )
        .unwrap();
    }
    text += "v 0 0 -1\n";
    let at = |ring: usize, k: usize| match ring {
        0 => 1,
        _ if ring > rings => 2 + rings * around,
        _ => 2 + (ring - 1) * around + k % around,
    };
    for (ring, k) in (0..=rings).flat_map(|ring| (0..around).map(move |k| (ring, k))) {
        let corners = [
            at(ring, k),
            at(ring + 1, k),
            at(ring + 1, k + 1),
            at(ring, k + 1),
        ];
        writeln!(
            text,
            "f {}",
            corners.map(|corner| corner.to_string()).join(" ")
        )
        .unwrap();
    }
    text
}
