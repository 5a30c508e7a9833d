//! The speed of the PDN reader, and how its time and memory grow with the file.

use std::fs;

use anyhow::{Result, ensure};

use super::{Figure, MB, SECONDS, checkers_start, timed};
use crate::{
    rules::{chinese::Boards, pdn, text},
    view::cause::in_english,
};

const GAMES: usize = 10_000;
const MOST_PLIES: usize = 100;

pub fn pdn() -> Result<Vec<Figure>> {
    let (games, plies) = generate()?;
    let (boards, mut figures) = (Boards::built_in(), Vec::new());
    for copies in [1, 4, 16] {
        let before = reset_peak_memory();
        let file = games.as_bytes().repeat(copies);
        let (replayed, time) = timed(|| {
            let text = text::decode(&file);
            let lengths = pdn::read(&text, &boards, None)
                .map(|game| Ok(game.map_err(in_english)?.game.plies()));
            lengths.sum::<Result<usize>>()
        });
        ensure!(replayed? == plies * copies, "the reader lost some moves");
        let megabytes = file.len() as f64 / 1e6;
        let label = format!(
            "PDN, {} games of {} plies, {megabytes:.1} MB",
            GAMES * copies,
            plies / GAMES
        );
        figures.push(
            Figure::new(format!("{label}: time"), time.as_secs_f64(), SECONDS)
                .at_most(copies as f64),
        );
        if let Some((before, peak)) = before.zip(peak_memory()) {
            figures.push(Figure::new(format!("{label}: memory"), peak - before, MB));
        }
    }
    Ok(figures)
}

/// A file of random games, and the plies in it.
fn generate() -> Result<(String, usize)> {
    let (mut random, mut file, mut plies) = (fastrand::Rng::with_seed(1), String::new(), 0);
    for round in 1..=GAMES {
        let mut game = checkers_start();
        while game.plies() < MOST_PLIES
            && let Some(chosen) = random.choice(game.legal_moves())
        {
            game.play(chosen).map_err(in_english)?;
        }
        let tags = [
            ("Event", "kingme bench".to_owned()),
            ("Round", round.to_string()),
            ("Black", "Random".to_owned()),
            ("White", "Random".to_owned()),
            ("Result", "*".to_owned()),
        ];
        file += &pdn::write(&tags, &game, "*");
        plies += game.plies();
    }
    Ok((file, plies))
}

/// Starts the peak afresh, and gives it. Only Linux can.
fn reset_peak_memory() -> Option<f64> {
    fs::write("/proc/self/clear_refs", "5").ok()?;
    peak_memory()
}

/// The most megabytes that have been resident.
fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
