//! The JSON lines that `kingme engine` reads and writes, and that `kingme arena` speaks to another engine.

use std::{
    io::{self, BufRead, Read},
    time::Duration,
};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Level, Limits, Verdict},
    rules::{GameKind, checkers::Variant, chinese::FinishRule},
};

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_MS: f64 = 3_600_000.0;
const MAX_NODES: u64 = 100_000_000_000;

/// A misspelt field is refused, since it would otherwise give a sound answer to another question.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub game: Option<GameKind>,
    /// Left out unless it is set, for engines that know only American checkers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    pub fen: Option<String>,
    pub board: Option<String>,
    pub players: Option<usize>,
    pub pegs: Option<usize>,
    pub finish: Option<FinishRule>,
    pub moves: Option<Vec<String>>,
    pub level: Option<Level>,
    pub ms: Option<serde_json::Number>,
    pub nodes: Option<u64>,
    pub book: Option<bool>,
    pub seed: Option<i128>,
}

#[derive(Serialize)]
pub struct Answer {
    pub r#move: String,
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
    pub verdict: Option<Verdict>,
    pub accepts_draw: bool,
    pub line: Vec<String>,
}

/// The limits for one move. With neither `ms` nor `nodes`, the level has its own time.
pub fn limits(level: Level, ms: Option<f64>, nodes: Option<u64>) -> Result<Limits> {
    ensure!(
        ms.is_none_or(|ms| (0.0..=MAX_MS).contains(&ms)),
        "ms must be from 0 to {MAX_MS}, which is an hour"
    );
    ensure!(
        nodes.is_none_or(|nodes| (1..=MAX_NODES).contains(&nodes)),
        "nodes must be from 1 to {MAX_NODES}"
    );
    let time = ms.map(|ms| Duration::from_secs_f64(ms.abs() / 1000.0));
    Ok(Limits {
        time: time.or(nodes.is_none().then(|| level.time())),
        nodes,
        ..Limits::default()
    })
}

#[derive(Debug, thiserror::Error)]
#[error("a line has at most 1 MB")]
pub struct LineTooLong;

/// The next line, or `None` at the end. A line that is too long is skipped without being held.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>, LineTooLong>>> {
    let mut line = Vec::new();
    input
        .take(MAX_LINE_BYTES as u64 + 1)
        .read_until(b'\n', &mut line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(LineTooLong)));
    }
    Ok((!line.is_empty()).then_some(Ok(line)))
}
