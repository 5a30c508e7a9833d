//! `kingme bench`.

mod pairing;
mod pictures;
mod records;
mod searches;

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::{Settings, game::variant_names, progress};
use crate::{
    engine::{Bots, Level, Limits, Options, checkers::Endgames},
    rules::{
        Game,
        checkers::{self, Variant},
    },
    view::cause::in_english,
};

/// Measure speed and size on one core, beside the targets
///
/// Times are by the wall clock, so use a release build on an idle machine.
#[derive(clap::Args)]
pub struct Args {
    /// Which benchmarks to run [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<Benchmark>,
    /// The kind of checkers for perft, search, gif and analysis [default: american, and international for the first two]
    #[arg(long, value_name = "NAME", value_parser = variant_names(), ignore_case = true)]
    variant: Option<Variant>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Benchmark {
    // It goes first, while the allocator has no freed memory to hide its growth in.
    /// Replaying generated games, and how time and memory grow with the file
    Pdn,
    /// Checkers, the star and the solids as PNG
    Pictures,
    /// Checkers perft 12, or 10 outside American, with no hash table
    Perft,
    /// The best five and seven moves on the star
    Opening,
    /// The checkers search: its speed, and a node count that fingerprints it
    Search,
    /// A 60-ply checkers game as a GIF
    Gif,
    /// The review of that game
    Analysis,
    /// A round of a Swiss tournament of 64
    Pairing,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    if cfg!(debug_assertions) {
        say!("This is a debug build: a release build is much faster.\n")?;
    }
    say!("{:58}{:>16}  Target", "", "Measured")?;
    let wanted = |benchmark: &&Benchmark| args.names.is_empty() || args.names.contains(benchmark);
    let variant = args.variant.unwrap_or_default();
    let variants = args
        .variant
        .map_or(vec![Variant::American, Variant::International], |only| {
            vec![only]
        });
    for benchmark in Benchmark::value_variants().iter().filter(wanted) {
        let spinner = progress::spinner("Measuring");
        let figures = match benchmark {
            Benchmark::Pdn => records::pdn(),
            Benchmark::Pictures => pictures::boards(),
            Benchmark::Perft => variants.iter().copied().map(searches::perft).collect(),
            Benchmark::Opening => searches::opening(),
            Benchmark::Search => Ok(variants
                .iter()
                .copied()
                .flat_map(searches::search)
                .collect()),
            Benchmark::Gif => pictures::gif(variant),
            Benchmark::Analysis => searches::analysis(variant, settings),
            Benchmark::Pairing => pairing::swiss(),
        };
        drop(spinner);
        figures?.iter().try_for_each(Figure::print)?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Unit {
    name: &'static str,
    decimals: usize,
}

const MS: Unit = Unit {
    name: "ms",
    decimals: 2,
};
const SECONDS: Unit = Unit {
    name: "s",
    decimals: 3,
};
const KB: Unit = Unit {
    name: "KB",
    decimals: 1,
};
const MB: Unit = Unit {
    name: "MB",
    decimals: 1,
};
const COUNT: Unit = Unit {
    name: "",
    decimals: 0,
};

struct Figure {
    label: String,
    value: f64,
    unit: Unit,
    most: Option<f64>,
}

impl Figure {
    fn new(label: impl Into<String>, value: f64, unit: Unit) -> Self {
        Self {
            label: label.into(),
            value,
            unit,
            most: None,
        }
    }

    fn at_most(self, most: impl Into<Option<f64>>) -> Self {
        Self {
            most: most.into(),
            ..self
        }
    }

    fn print(&self) -> Result<()> {
        let Self {
            label,
            value,
            unit: Unit { name, decimals },
            most,
        } = self;
        let target = most.map_or(String::new(), |most| {
            format!(
                "{most} {name}: {}",
                if *value <= most { "met" } else { "MISSED" }
            )
        });
        say!(
            "{}",
            format!("{label:58}{value:13.decimals$} {name:2}  {target}").trim_end()
        )
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (std::hint::black_box(work()), started.elapsed())
}

fn checkers_start() -> Game {
    start_of(Variant::American)
}

fn start_of(variant: Variant) -> Game {
    Game::Checkers(checkers::Game::new(checkers::Position::start(variant)))
}

/// What a label calls a variant, in the middle of a sentence.
fn called(variant: Variant) -> &'static str {
    match variant {
        Variant::American => "checkers",
        other => other.name(),
    }
}

/// A game of exactly `plies` between bots, the same at every run.
fn sample_game(start: &Game, plies: usize) -> Result<Game> {
    const TRIES: u64 = 100;
    let mut bots = Bots::new(Endgames::new(""));
    for seed in 0..TRIES {
        let options = Options {
            level: Level::Medium,
            limits: Limits::nodes(2000),
            seed,
            book: false,
        };
        let mut game = start.clone();
        while let Some(thought) = bots.think(&game, &options) {
            game.play(thought.best).map_err(in_english)?;
            if game.plies() == plies {
                return Ok(game);
            }
        }
    }
    bail!("no sample game lasted {plies} plies")
}
