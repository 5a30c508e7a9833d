//! Boards to train on: the built-in ones, and made-up ones so that the weights suit boards nobody has seen.

use std::{f64::consts::TAU, fmt::Write, sync::Arc};

use fastrand::Rng;

use crate::{
    engine::chinese::set::BLOCK,
    rules::chinese::{Board, BoardKind, Boards, Game, read_board},
};

/// The start of a two-player game on a board of one block.
pub fn draw(rng: &mut Rng) -> Game {
    loop {
        let built_in = Boards::built_in();
        let (board, other_pegs) = match rng.u32(..20) {
            0..3 => (built_in.all().first().cloned(), 0.0),
            3..13 => (rng.choice(built_in.all()).cloned(), 0.3),
            13..17 => (made_up(BoardKind::Picture, &picture(rng)), 0.5),
            _ => (made_up(BoardKind::Mesh, &mesh(rng)), 0.7),
        };
        let Some(board) = board.filter(|board| board.len() <= BLOCK) else {
            continue;
        };
        let pegs = (rng.f32() < other_pegs).then(|| rng.usize(1..=board.most_pegs().min(20)));
        if let Ok(game) = Game::new(board, 2, pegs) {
            return game;
        }
    }
}

/// The start of a game of three or more.
pub fn draw_crowd(rng: &mut Rng) -> Game {
    loop {
        let board = rng.choice(Boards::built_in().all()).cloned();
        if let Some(Ok(game)) = board.map(|board| Game::new(board, rng.usize(3..=6), None)) {
            return game;
        }
    }
}

fn made_up(kind: BoardKind, text: &str) -> Option<Arc<Board>> {
    read_board("made-up", kind, text.as_bytes())
        .ok()
        .map(Arc::new)
}

/// Rows that widen, narrow or keep their width, with some holes left out. It looks the same upside down.
fn picture(rng: &mut Rng) -> String {
    let (half, home_rows) = (rng.usize(4..=8), rng.usize(2..=3));
    let (widest, gaps) = (rng.usize(5..=10), rng.f32() * 0.25 - 0.1);
    let mut width = rng.usize(1..=5);
    let mut rows: Vec<String> = Vec::new();
    for row in 0..=half {
        let mut line = " ".repeat(12 - width);
        for _ in 0..width {
            line += match row < home_rows {
                true => "1 ",
                false if row < half && rng.f32() < gaps => "  ",
                false => ". ",
            };
        }
        rows.push(format!("{line:25}"));
        width = if width < widest && (width < 4 || rng.f32() < 0.8) {
            width + 1
        } else {
            width - 1
        };
    }
    let turned = |row: &String| {
        row[..23]
            .chars()
            .rev()
            .collect::<String>()
            .replace('1', "2")
    };
    let lower: Vec<String> = rows[..half].iter().rev().map(turned).collect();
    [rows, lower].concat().join("\n")
}

/// A sheet, a tube or a torus, of triangles or quads.
fn mesh(rng: &mut Rng) -> String {
    let (columns, rows) = (2 * rng.usize(3..=7), 2 * rng.usize(3..=5));
    let (closed_sides, quads) = (rng.usize(0..=2), rng.f32() < 0.4);
    let mut text = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        // Only the graph matters, so every kind can lie on a torus.
        let (u, v) = (
            TAU * column as f64 / columns as f64,
            TAU * row as f64 / rows as f64,
        );
        let radius = 2.0 + v.cos();
        let _ = writeln!(
            text,
            "v {:.4} {:.4} {:.4}",
            radius * u.cos(),
            radius * u.sin(),
            v.sin()
        );
    }
    let vertex = |column: usize, row: usize| 1 + row % rows * columns + column % columns;
    for row in 0..rows - usize::from(closed_sides < 2) {
        for column in 0..columns - usize::from(closed_sides < 1) {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| vertex(column + x, row + y));
            let _ = match quads {
                true => writeln!(text, "f {a} {b} {c} {d}"),
                false => writeln!(text, "f {a} {b} {d}\nf {b} {c} {d}"),
            };
        }
    }
    text
}
