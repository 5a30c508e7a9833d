//! Standard output that may be closed at any moment, as `kingme pdn FILE | head` closes it.

use std::{fmt, io, io::Write};

use anyhow::Result;

/// `println!` that gives an error where that would panic.
macro_rules! say {
    () => {
        say!("")
    };
    ($($format:tt)*) => {
        $crate::cli::output::line(format_args!($($format)*))
    };
}

/// Whoever read the output has seen enough. The command ends quietly.
#[derive(Debug, thiserror::Error)]
#[error("standard output was closed")]
pub struct ReaderGone;

pub fn line(text: fmt::Arguments<'_>) -> Result<()> {
    written(writeln!(io::stdout().lock(), "{text}"))
}

/// Judges the outcome of a write to standard output.
pub fn written(outcome: io::Result<()>) -> Result<()> {
    outcome.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => ReaderGone.into(),
        _ => anyhow::Error::new(error).context("cannot write to standard output"),
    })
}
