//! Another engine, as a child process.

use std::{
    io::{BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, bail};
use serde_json::{Map, Value};

use crate::{
    cli::protocol::{self, Question},
    rules::{Game, Move},
    view::cause::in_english,
};

pub struct Outsider {
    process: Child,
    questions: ChildStdin,
    answers: BufReader<ChildStdout>,
    /// What every question of the match has in common.
    terms: Question,
}

impl Outsider {
    pub fn start(program: &str, arguments: &[String], terms: Question) -> Result<Self> {
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        Ok(Self {
            questions: process.stdin.take().expect("it was piped"),
            answers: BufReader::new(process.stdout.take().expect("it was piped")),
            process,
            terms,
        })
    }

    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<Move> {
        let mut question: Map<String, Value> =
            serde_json::from_value(serde_json::to_value(&self.terms)?)?;
        // Another engine need not know a field that the match does not use.
        question.retain(|_, value| !value.is_null());
        question.insert("moves".into(), game.move_names().into());
        question.insert("seed".into(), seed.into());
        let question = Value::from(question).to_string();
        self.ask(&question)
            .and_then(|typed| {
                game.read_move(&typed)
                    .map_err(in_english)
                    .with_context(|| format!("it played {typed:.40}"))
            })
            .with_context(|| format!("the other engine failed on {question}"))
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        (self.questions.write_all(format!("{question}\n").as_bytes())).context("it has ended")?;
        let line = protocol::read_line(&mut self.answers)?.context("it has ended")??;
        let answer: Value = serde_json::from_slice(&line).context("its answer is not JSON")?;
        match (answer["move"].as_str(), answer["error"].as_str()) {
            (Some(chosen), _) => Ok(chosen.to_owned()),
            (None, Some(error)) => bail!("it said: {error}"),
            (None, None) => bail!("its answer has no move"),
        }
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        // Both fail only if it is already gone.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
