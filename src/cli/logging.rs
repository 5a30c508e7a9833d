//! The log, on standard error.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};
use tracing_subscriber::{EnvFilter, filter::LevelFilter};

use super::Settings;
use crate::live::Token;

/// Other crates' spans at `info` hold whole requests.
const DEFAULT_FILTER: &str = "warn,kingme=info";

/// The top-level modules, which are what follows `kingme::` in an event's target.
const MODULES: [&str; 15] = [
    "chat",
    "cli",
    "commands",
    "discord",
    "engine",
    "layout",
    "live",
    "playground",
    "render",
    "rules",
    "store",
    "table",
    "tournament",
    "view",
    "web",
];

pub const STRAY_WORD: &str = "RUST_LOG has a word that is neither a level (off, error, warn, info, debug or trace) nor a \
    module of kingme's, so the default log is used. Another crate's module needs a level, as in warn,sled=debug";

/// The filter in `RUST_LOG`; `None` if it has a [stray word](STRAY_WORD), which would be taken for the only module to log.
pub fn filter(setting: &str) -> Result<Option<EnvFilter>> {
    let directives = || (setting.split(',').map(str::trim)).filter(|it| !it.is_empty());
    let has_level = |it: &str| it.contains(['=', '[', ']']) || it.parse::<LevelFilter>().is_ok();
    let is_ours = |it: &str| {
        let mut path = it.split("::");
        path.next() == Some("kingme") && path.next().is_none_or(|it| MODULES.contains(&it))
    };
    // A deeper module may be misspelt unnoticed, so by itself it only adds to the default.
    let is_deep = |it: &str| !has_level(it) && it.split("::").count() > 2;
    let whole = match directives().all(is_deep) {
        true => &format!("{DEFAULT_FILTER},{setting}"),
        false => setting,
    };
    let filter = EnvFilter::try_new(whole)
        .map_err(|_| anyhow!("RUST_LOG must be a log filter, such as info or warn,kingme=debug"))?;
    Ok((directives().all(|it| has_level(it) || is_ours(it))).then_some(filter))
}

pub fn start(settings: &Settings) -> Result<()> {
    let chosen = settings.log_filter.as_deref().map(filter).transpose()?;
    let (is_stray, chosen) = (matches!(chosen, Some(None)), chosen.flatten());
    let secrets = [&settings.discord_token, &settings.database_url];
    let secrets: Vec<String> = (secrets.into_iter().flatten())
        .map(|secret| secret.expose().to_owned())
        .collect();
    tracing_subscriber::fmt()
        .with_target(chosen.is_some())
        .with_env_filter(chosen.unwrap_or_else(|| EnvFilter::new(DEFAULT_FILTER)))
        .with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none())
        .log_internal_errors(false)
        .with_writer(move || Censor {
            secrets: secrets.clone(),
            sink: io::stderr(),
        })
        .init();
    if is_stray {
        tracing::warn!("{STRAY_WORD}");
    }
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
        let mut pieces = event.split(Token::MARK);
        let mut event = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_hexdigit());
            let is_token = rest.len() < piece.len();
            event.extend([if is_token { "[secret]" } else { Token::MARK }, rest]);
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
    fn a_bare_word_must_be_a_level_or_a_module_of_kingmes() {
        for good in [
            "info",
            "INFO",
            "off",
            "kingme",
            "kingme::store::backup",
            "warn,sled=debug,",
        ] {
            assert!(filter(good).unwrap().is_some(), "{good}");
        }
        for stray in [
            "warning",
            "verbose",
            "store",
            "kingme::shop",
            "warning,kingme=debug",
        ] {
            assert!(filter(stray).unwrap().is_none(), "{stray}");
        }
        for unsure in ["kingme::store::bakup", ","] {
            let filter = filter(unsure).unwrap().unwrap().to_string();
            assert!(filter.contains("kingme=info"), "{filter}");
        }
        let layers = include_str!("../lib.rs").lines();
        for module in layers.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')) {
            assert!(MODULES.contains(&module), "{module}");
        }
    }

    #[test]
    fn a_secret_never_reaches_the_log() {
        let mut censor = Censor {
            secrets: vec!["abc.def".to_owned()],
            sink: Vec::new(),
        };
        censor
            .write_all(b"Bot abc.def sent \"/board#km_09af\" to km_x\n")
            .unwrap();
        assert_eq!(
            censor.sink,
            b"Bot [secret] sent \"/board#[secret]\" to km_x\n"
        );
    }
}
