//! `kingme engine`.

use std::{
    cell::OnceCell,
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use serde_json::{Number, json};

use super::{
    Settings,
    game::{Setup, play_all},
    library::Library,
    protocol::{self, Answer, Question},
};
use crate::{
    engine::{Bots, Level, Options, checkers::Endgames, lines},
    rules::text,
};

/// Run the bots over JSON lines: a question on standard input, an answer on standard output
#[derive(clap::Args)]
#[command(after_help = r#"A question, in which every field is optional:
  game     "checkers" (default) or "chinese-checkers"
  variant  "american" (default), "free-jump", "international", "russian", "brazilian", "pool", "italian"
           or "spanish"
  fen      A checkers set-up, in the variant's own squares
  board, players, pegs
           The Chinese checkers set-up [default: "star", 2, the board's own number]
  finish   "one" (default) or "most": how many of the pegs in a full goal must be the player's own
  moves    The whole game so far, such as ["11-15", "23-19"]
  level    "beginner", "easy", "medium", "hard", "expert" or "master" (default)
  ms       Time for the answer, on one thread [default: the level's own, or none with nodes]
  nodes    Positions to search at most
  book     false turns the American opening book off
  seed     Decides between equal moves [default: random]

An answer speaks for the side to move. After an error the engine keeps reading.
  {"move":"23-19","score":12,"depth":17,"nodes":150000,"verdict":null,"accepts_draw":false,
   "line":["23-19","8-11","22-17","4-8"]}
  {"error":"..."}

Example:
  echo '{"moves": ["11-15"], "ms": 100}' | kingme engine"#)]
pub struct Args {}

pub fn run(_: Args, settings: &Settings) -> Result<()> {
    let endgames = Endgames::new(&settings.data_dir);
    let mut engine = Engine {
        settings,
        library: OnceCell::new(),
        bots: Bots::new(endgames.clone()),
        endgames,
        overrun: Duration::ZERO,
    };
    let mut input = io::stdin().lock();
    while let Some(line) = protocol::read_line(&mut input).context("cannot read standard input")? {
        match line
            .map_err(Into::into)
            .and_then(|line| engine.answer(&line))
        {
            Ok(answer) => say!("{}", serde_json::to_string(&answer)?)?,
            Err(error) => say!("{}", json!({ "error": format!("{error:#}") }))?,
        }
    }
    Ok(())
}

struct Engine<'a> {
    settings: &'a Settings,
    library: OnceCell<Library>,
    bots: Bots,
    /// A variant's tables are prepared at the first question about it.
    endgames: Arc<Endgames>,
    /// How far earlier answers went past their time. Later ones make it up.
    overrun: Duration,
}

impl Engine<'_> {
    fn answer(&mut self, line: &[u8]) -> Result<Answer> {
        let mut started = Instant::now();
        let question: Question = serde_json::from_str(text::decode(line).trim_end())
            .context("the question is not the JSON expected")?;
        let level = question.level.unwrap_or(Level::Master);
        let ms = question.ms.as_ref().and_then(Number::as_f64);
        let mut limits = protocol::limits(level, ms, question.nodes)?;
        let setup = Setup {
            game: question.game,
            variant: question.variant,
            fen: question.fen,
            board: question.board,
            players: question.players,
            pegs: question.pegs,
            finish: question.finish,
        };
        let library = || self.library.get_or_init(|| Library::load(self.settings));
        let mut game = setup.start_with(library)?;
        play_all(
            &mut game,
            question.moves.iter().flatten().map(String::as_str),
        )?;
        if let Some(variant) = game.variant()
            && !self.endgames.is_ready(variant)
        {
            self.endgames.prepare(variant);
            started = Instant::now();
        }
        if self.endgames.look_for_large() {
            started = Instant::now();
        }

        // A hundredth is left for the pipes.
        let allowed = limits.time.map(|time| time.mul_f64(0.99));
        limits.time =
            allowed.map(|time| time.saturating_sub(started.elapsed() + self.overrun.min(time / 2)));
        let options = Options {
            level,
            limits,
            seed: question
                .seed
                .map_or_else(|| fastrand::u64(..), |seed| seed as u64),
            book: question.book.unwrap_or(true),
        };
        let (thought, draw) = self
            .bots
            .answer(&game, &options)
            .context("the game is over")?;
        let line = lines::expected(&mut self.bots, &game, thought.best);
        if let Some(allowed) = allowed {
            // The cap keeps one long pause of the whole process from weakening many answers.
            self.overrun = (self.overrun + started.elapsed())
                .saturating_sub(allowed)
                .min(allowed);
        }
        Ok(Answer {
            r#move: game.move_name(thought.best),
            score: thought.score,
            depth: thought.depth,
            nodes: thought.nodes,
            verdict: thought.verdict,
            accepts_draw: draw.accepts(),
            line: line.into_iter().map(|next| game.move_name(next)).collect(),
        })
    }
}
