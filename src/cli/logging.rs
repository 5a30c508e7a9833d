//! The log, on standard error.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};
use tracing_subscriber::EnvFilter;

use super::Settings;

/// Other crates' spans at `info` hold whole requests.
const DEFAULT_FILTER: &str = "warn,kingme=info";

pub fn start(settings: &Settings) -> Result<()> {
    let filter = EnvFilter::try_new(settings.log_filter.as_deref().unwrap_or(DEFAULT_FILTER))
        .map_err(|_| anyhow!("RUST_LOG must be a log filter, such as info or warn,kingme=debug"))?;
    let secrets = [&settings.discord_token, &settings.database_url];
    let secrets: Vec<String> = (secrets.into_iter().flatten())
        .map(|secret| secret.expose().to_owned())
        .collect();
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none())
        .with_target(settings.log_filter.is_some())
        .log_internal_errors(false)
        .with_writer(move || Censor {
            secrets: secrets.clone(),
            sink: io::stderr(),
        })
        .init();
    Ok(())
}

/// Keeps secrets out of the log whatever a dependency prints. Each event arrives in one write.
struct Censor<W> {
    secrets: Vec<String>,
    sink: W,
}

impl<W: Write> Write for Censor<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut event = String::from_utf8_lossy(bytes).into_owned();
        for secret in &self.secrets {
            event = event.replace(secret, "[secret]");
        }
        self.sink.write_all(event.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_never_reaches_the_log() {
        let mut censor = Censor {
            secrets: vec!["abc.def".to_owned()],
            sink: Vec::new(),
        };
        censor.write_all(b"identify with Bot abc.def\n").unwrap();
        assert_eq!(censor.sink, b"identify with Bot [secret]\n");
    }
}
