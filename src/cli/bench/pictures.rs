//! The time and size of pictures, from the position to the encoded file.

use std::time::Duration;

use anyhow::{Context, Result};

use super::{Figure, KB, MS, SECONDS, called, checkers_start, sample_game, start_of, timed};
use crate::{
    render,
    rules::{
        Game,
        checkers::Variant,
        chinese::{self, Boards},
    },
    view::cause::in_english,
    view::scene::{Captions, Film, Scene, Spin, Subject, Theme},
};

pub fn boards() -> Result<Vec<Figure>> {
    let ((), warming) = timed(render::warm_up);
    let mut figures = vec![Figure::new(
        "Sprites and maps, made once at start",
        warming.as_secs_f64(),
        SECONDS,
    )];
    for (name, start, ms, kb) in [
        ("Checkers", checkers_start(), 2.0, 60.0),
        (
            "International draughts",
            start_of(Variant::International),
            3.0,
            80.0,
        ),
        ("Star for two", chinese_start("star", 2)?, 5.0, 120.0),
        ("Star for six", chinese_start("star", 6)?, 5.0, 120.0),
    ] {
        let game = sample_game(&start, 60)?;
        let games: Vec<Game> = (0..=game.plies()).map(|plies| game.after(plies)).collect();
        let (time, bytes) = worst(&games, |game| Subject::of(game, game.turn()))?;
        figures.extend(pair(
            &format!("{name}, each picture of 60 plies"),
            time,
            bytes,
            ms,
            kb,
        ));
    }
    for (board, players) in [("sphere", 2), ("six-sphere", 6), ("torus", 2)] {
        let game = sample_game(&chinese_start(board, players)?, 8 * players)?;
        let steps = || 0..Spin::STEPS;
        let spins: Vec<Spin> = steps()
            .flat_map(|right| steps().map(move |up| Spin { right, up }))
            .collect();
        let (time, bytes) = worst(&spins, |&spin| turned(&game, spin))?;
        figures.extend(pair(
            &format!("The {board}, a peg picked, at each turn"),
            time,
            bytes,
            10.0,
            150.0,
        ));
    }
    Ok(figures)
}

fn chinese_start(board: &str, players: usize) -> Result<Game> {
    let board = Boards::built_in()
        .get(board)
        .context("a built-in board is missing")?;
    Ok(Game::Chinese(
        chinese::Game::new(board, players, None).map_err(in_english)?,
    ))
}

/// With the peg picked that can reach most holes.
fn turned(game: &Game, spin: Spin) -> Subject {
    let mut subject = Subject::of(game, None);
    if let Subject::Chinese(scene) = &mut subject {
        let pegs = scene.pegs[scene.facing].iter().copied();
        (scene.picked, scene.spin) = (pegs.max_by_key(|&peg| scene.game.reach(peg).len()), spin);
    }
    subject
}

/// The time that 95% of the cases keep within, and the largest file. Each is drawn once, since a repeat would come
/// from the renderer's cache.
fn worst<Case>(cases: &[Case], stage: impl Fn(&Case) -> Subject) -> Result<(Duration, usize)> {
    let (mut times, mut largest) = (Vec::new(), 0);
    for case in cases {
        let (png, time) = timed(|| render::png(&Scene::new(stage(case), Theme::Classic)));
        times.push(time);
        largest = largest.max(png?.len());
    }
    Ok((
        *times.select_nth_unstable(cases.len() * 95 / 100).1,
        largest,
    ))
}

fn pair(label: &str, time: Duration, bytes: usize, ms: f64, kb: f64) -> [Figure; 2] {
    [
        Figure::new(format!("{label}: time"), time.as_secs_f64() * 1000.0, MS).at_most(ms),
        Figure::new(format!("{label}: size"), bytes as f64 / 1000.0, KB).at_most(kb),
    ]
}

pub fn gif(variant: Variant) -> Result<Vec<Figure>> {
    let film = Film {
        game: sample_game(&start_of(variant), 60)?,
        theme: Theme::Classic,
        captions: Captions::of(Default::default()),
    };
    let (gif, time) = timed(|| render::gif(&film));
    Ok(pair(
        &format!("A 60-ply {} game as a GIF", called(variant)),
        time,
        gif?.len(),
        300.0,
        1000.0,
    )
    .into())
}
