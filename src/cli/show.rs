//! `kingme show`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use super::{Settings, game::GameArgs};
use crate::{
    render,
    rules::Game,
    view::scene::{Scene, Subject, Theme},
};

const MOVES_PER_LINE: usize = 10;

/// Print a position: the board, whose turn it is and the legal moves
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kingme show --moves \"11-15 22-18\"
  kingme show --variant russian --moves \"c3-d4 f6-e5\"
  kingme show --board sphere --png sphere.png")]
pub struct Args {
    /// Also draw the position to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print JSON: turn (from 1), legal, fen and places
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Shown {
    turn: Option<usize>,
    legal: Vec<String>,
    fen: Option<String>,
    places: Option<Vec<usize>>,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let game = args.game.play(settings)?;
    if let Some(path) = &args.png {
        let picture = render::png(&Scene::new(Subject::of(&game, None), Theme::Classic))?;
        fs::write(path, picture).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let legal = game.legal_moves().into_iter();
    let shown = Shown {
        turn: game.turn().map(|player| player + 1),
        legal: legal.map(|legal| game.move_name(legal)).collect(),
        fen: game.fen(),
        places: game.places(),
    };
    if args.json {
        return say!("{}", serde_json::to_string(&shown)?);
    }
    say!("{game}\n")?;
    if let Some(fen) = &shown.fen {
        say!("FEN {fen}")?;
    }
    let name = |player: usize| match &game {
        Game::Checkers(game) => game.variant().row().colours[player - 1].to_string(),
        Game::Chinese(_) => format!("Player {player}"),
    };
    if let Some(player) = shown.turn {
        say!("{} to move:", name(player))?;
    }
    for moves in shown.legal.chunks(MOVES_PER_LINE) {
        say!("  {}", moves.join(" "))?;
    }
    if let Some(places) = &shown.places {
        say!("The game is over.")?;
        for (player, place) in (1..).zip(places) {
            say!("  {}: place {place}", name(player))?;
        }
    }
    Ok(())
}
