//! The speed of move generation and of the searches. A wrong answer fails the benchmark.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};

use super::{COUNT, Figure, SECONDS, called, sample_game, start_of, timed};
use crate::{
    cli::Settings,
    engine::{
        self, Bots,
        checkers::{Endgames, variants},
        chinese::opening,
        review,
    },
    rules::{
        american,
        checkers::{Position, Variant},
        chinese::{Boards, Game},
    },
    view::cause::in_english,
};

/// The published counts that have a target: the variant, the depth, the count and the seconds allowed.
const PERFTS: [(Variant, u32, u64, f64); 2] = [
    (Variant::American, 12, 388_623_673, 2.5),
    (Variant::International, 10, 258_895_763, 3.0),
];

pub fn perft(variant: Variant) -> Result<Figure> {
    let published = PERFTS.into_iter().find(|row| row.0 == variant);
    let depth = published.map_or(10, |row| row.1);
    let (count, time) = timed(|| match variant {
        Variant::American => american::Position::START.perft(depth),
        other => Position::start(other).perft(depth),
    });
    let known = published.map_or(count, |row| row.2);
    ensure!(
        count == known,
        "{variant} perft {depth} gave {count}, not {known}"
    );
    let label = format!("{} perft {depth}, which is {count}", heading(variant));
    Ok(Figure::new(label, time.as_secs_f64(), SECONDS).at_most(published.map(|row| row.3)))
}

fn heading(variant: Variant) -> String {
    let (initial, rest) = called(variant).split_at(1);
    initial.to_uppercase() + rest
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

pub fn search(variant: Variant) -> [Figure; 2] {
    let (nodes, time) = match variant {
        Variant::American => engine::checkers::bench(),
        other => variants::bench(other),
    };
    let figure =
        |what, value| Figure::new(format!("{} search: {what}", heading(variant)), value, COUNT);
    [
        figure("nodes a second", nodes as f64 / time.as_secs_f64()),
        figure("nodes, its fingerprint", nodes as f64),
    ]
}

pub fn analysis(variant: Variant, settings: &Settings) -> Result<Vec<Figure>> {
    let (game, endgames) = (
        sample_game(&start_of(variant), 60)?,
        Endgames::new(&settings.data_dir),
    );
    endgames.prepare(variant);
    let (analysis, time) = timed(|| review::analyse(&mut Bots::new(endgames), &game));
    let label = format!(
        "Analysis of a 60-ply {} game, finding {} mistakes",
        called(variant),
        analysis.mistakes.len()
    );
    Ok(vec![
        Figure::new(label, time.as_secs_f64(), SECONDS).at_most(5.0),
    ])
}
