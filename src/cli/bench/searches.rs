//! The speed of move generation and of the searches. A wrong answer fails the benchmark.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};

use super::{COUNT, Figure, SECONDS, checkers_start, sample_game, timed};
use crate::{
    cli::Settings,
    engine::{self, Bots, checkers::Endgames, chinese::opening, review},
    rules::{
        american,
        chinese::{Boards, Game},
    },
    view::cause::in_english,
};

const PERFT_12: u64 = 388_623_673;

pub fn perft() -> Result<Vec<Figure>> {
    let (count, time) = timed(|| american::Position::START.perft(12));
    ensure!(count == PERFT_12, "perft 12 gave {count}, not {PERFT_12}");
    let label = format!("Checkers perft 12, which is {count}");
    Ok(vec![
        Figure::new(label, time.as_secs_f64(), SECONDS).at_most(2.5),
    ])
}

pub fn opening() -> Result<Vec<Figure>> {
    let star = Game::new(Boards::built_in().all()[0].clone(), 2, None).map_err(in_english)?;
    let figure = |(moves, known, seconds): (u32, f64, f64)| {
        let (best, time) = timed(|| opening::best(&star, moves, &AtomicBool::new(false)));
        let sum = best.map_err(in_english)?.sum;
        ensure!(
            (sum - known).abs() < 1e-6,
            "the best {moves} moves gave {sum}, not {known}"
        );
        let label = format!("The star's best {moves} moves, with the sum {sum:.6}");
        Ok(Figure::new(label, time.as_secs_f64(), SECONDS).at_most(seconds))
    };
    [(5, 88.631436, 0.1), (7, 79.283438, 2.0)]
        .into_iter()
        .map(figure)
        .collect()
}

pub fn search() -> Vec<Figure> {
    let (nodes, time) = engine::checkers::bench();
    vec![
        Figure::new(
            "Checkers search: nodes a second",
            nodes as f64 / time.as_secs_f64(),
            COUNT,
        ),
        Figure::new(
            "Checkers search: nodes, its fingerprint",
            nodes as f64,
            COUNT,
        ),
    ]
}

pub fn analysis(settings: &Settings) -> Result<Vec<Figure>> {
    let (game, endgames) = (
        sample_game(&checkers_start(), 60)?,
        Endgames::new(&settings.data_dir),
    );
    endgames.prepare();
    let (analysis, time) = timed(|| review::analyse(&mut Bots::new(endgames), &game));
    let label = format!(
        "Analysis of a 60-ply checkers game, finding {} mistakes",
        analysis.mistakes.len()
    );
    Ok(vec![
        Figure::new(label, time.as_secs_f64(), SECONDS).at_most(5.0),
    ])
}
