//! The settings, from the environment or else from `.env`.

mod env_file;

use std::{
    collections::HashMap,
    env::{self, VarError},
    fmt,
    net::{Ipv4Addr, SocketAddr},
    num::NonZero,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail};
use reqwest::Url;

use crate::{discord, store::Shards};

const NAMES: [&str; 12] = [
    "DISCORD_TOKEN",
    "DATA_DIR",
    "BOARDS_DIR",
    "DISCORD_GUILD_ID",
    "DISCORD_API_URL",
    "BOT_THREADS",
    "HTTP_ADDR",
    "PUBLIC_URL",
    "WEB_ADDR",
    "DATABASE_URL",
    "SHARDS",
    "RUST_LOG",
];

pub const HELP: &str = "\
Settings, from the environment or from .env in the current folder:
  DISCORD_TOKEN     The bot's token, which `serve` needs
  DATA_DIR          Where games, endgame tables and backups are kept [default: data]
  BOARDS_DIR        Extra boards, named after their files [default: DATA_DIR/boards]
  DISCORD_GUILD_ID  Registers the commands in this one server only
  DISCORD_API_URL   Sends all of Discord's traffic to this base URL
  BOT_THREADS       Threads that bots think on [default: one for each core]
  HTTP_ADDR         Serves /healthz and /metrics here, such as 127.0.0.1:9000
  PUBLIC_URL        Turns on the touch board, which players reach at this URL
  WEB_ADDR          Where the touch board is served [default: 127.0.0.1:8065]
  DATABASE_URL      Keeps the games in PostgreSQL
  SHARDS            This process's shards, such as 0-3/8 [default: all]
  RUST_LOG          The log filter [default: warn,kingme=info]";

const MOST_THREADS: usize = 1024;
const WEB_PORT: u16 = 8065;
/// With a token after it, it must fit in a link button's 512 characters.
const LONGEST_PUBLIC_URL: usize = 400;

/// Text that is never printed.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[secret]")
    }
}

/// Every setting, checked. It has no `Debug`, since even `discord_api_url` may hold a password.
#[derive(Clone)]
pub struct Settings {
    /// Without `Bot ` before it.
    pub discord_token: Option<Secret>,
    pub data_dir: PathBuf,
    /// `None` stands for `boards` in `data_dir`, which need not exist.
    pub boards_dir: Option<PathBuf>,
    pub discord_guild_id: Option<NonZero<u64>>,
    /// With no `/api` and no final slash.
    pub discord_api_url: Option<String>,
    pub bot_threads: usize,
    pub http_addr: Option<SocketAddr>,
    pub public_url: Option<Url>,
    /// Nothing listens there without a `public_url`.
    pub web_addr: SocketAddr,
    pub database_url: Option<Secret>,
    pub shards: Option<Shards>,
    pub log_filter: Option<String>,
}

impl Settings {
    pub fn load() -> Result<Self> {
        Self::survey()?.accept()
    }

    /// Reads every setting, whatever is wrong with others. It fails only if they cannot be told apart.
    pub fn survey() -> Result<Survey> {
        let mut values = env_file::read(Path::new(".env"))?;
        for name in NAMES {
            // `docker run --env-file` passes quotes and carriage returns on.
            match env::var(name).as_deref().map(env_file::unquoted) {
                Ok("") | Err(VarError::NotPresent) => {}
                Ok(value) => drop(values.insert(name.to_owned(), value.to_owned())),
                Err(VarError::NotUnicode(_)) => bail!("{name} is not valid Unicode"),
            }
        }
        Ok(Self::from_values(values))
    }

    fn from_values(texts: HashMap<String, String>) -> Survey {
        let text = |name: &str| texts.get(name).cloned();
        let mut values = Values {
            texts: &texts,
            faults: Vec::new(),
        };
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let settings = Self {
            discord_token: values.parse(
                "DISCORD_TOKEN",
                token,
                "the bot's token alone, with no spaces or other marks in it",
            ),
            data_dir: text("DATA_DIR").map_or("data".into(), folder),
            boards_dir: text("BOARDS_DIR").map(folder),
            discord_guild_id: values.parse(
                "DISCORD_GUILD_ID",
                |id| id.parse().ok(),
                "a server's id, the long number that Discord's Copy Server ID gives",
            ),
            discord_api_url: values.parse(
                "DISCORD_API_URL",
                base_url,
                "a base URL, such as http://127.0.0.1:3000",
            ),
            bot_threads: values
                .parse(
                    "BOT_THREADS",
                    |count| {
                        count
                            .parse()
                            .ok()
                            .filter(|n| (1..=MOST_THREADS).contains(n))
                    },
                    &format!("a number from 1 to {MOST_THREADS}"),
                )
                .unwrap_or_else(cores),
            http_addr: values.parse(
                "HTTP_ADDR",
                address,
                "an IP address and a port, such as 127.0.0.1:9000 or 0.0.0.0:9000",
            ),
            public_url: values.parse(
                "PUBLIC_URL",
                public_url,
                "the address at which players reach the touch board, such as https://games.example.org, with no \
                 password, ? or #",
            ),
            web_addr: values
                .parse(
                    "WEB_ADDR",
                    address,
                    "an IP address and a port, such as 127.0.0.1:8065 or 0.0.0.0:8065",
                )
                .unwrap_or((Ipv4Addr::LOCALHOST, WEB_PORT).into()),
            database_url: values.parse(
                "DATABASE_URL",
                database_url,
                "a PostgreSQL URL, such as postgres://user:password@localhost/kingme",
            ),
            shards: values.parse(
                "SHARDS",
                shards,
                "FIRST-LAST/TOTAL, such as 0-3/8, with FIRST at most LAST and LAST below TOTAL",
            ),
            log_filter: text("RUST_LOG"),
        };
        let mut faults = values.faults;
        if settings.public_url.is_some() && settings.http_addr == Some(settings.web_addr) {
            let fault =
                "WEB_ADDR must differ from HTTP_ADDR, so that the metrics are not made public";
            faults.push(("WEB_ADDR", fault.to_owned()));
        }
        Survey { settings, faults }
    }

    /// Fails without a token.
    pub fn discord(&self) -> Result<discord::Config> {
        Ok(discord::Config {
            token: self.token()?.expose().to_owned(),
            api_url: self.discord_api_url.clone(),
            guild: self.discord_guild_id,
            shards: self.shards,
        })
    }

    /// The token, or advice on getting one.
    fn token(&self) -> Result<&Secret> {
        self.discord_token.as_ref().ok_or_else(|| {
            anyhow!(
                "DISCORD_TOKEN is not set. Open https://discord.com/developers/applications, choose your \
                 application, then Bot, then Reset Token, and put DISCORD_TOKEN=... in a file named .env in this \
                 folder.{} To play without Discord, run `kingme playground`",
                misnamed_file_advice()
            )
        })
    }
}

/// Notepad adds `.txt` to a name, and Windows hides it.
pub fn misnamed_file_advice() -> &'static str {
    if Path::new(".env.txt").is_file() {
        " There is a .env.txt here: rename it to .env."
    } else {
        ""
    }
}

/// The settings, with the default in place of each bad one.
pub struct Survey {
    pub settings: Settings,
    /// Each bad setting's name, and a sentence on what it must be.
    pub faults: Vec<(&'static str, String)>,
}

impl Survey {
    fn accept(self) -> Result<Settings> {
        match self.faults.first() {
            Some((_, fault)) => bail!("{fault}"),
            None => Ok(self.settings),
        }
    }
}

struct Values<'a> {
    texts: &'a HashMap<String, String>,
    faults: Vec<(&'static str, String)>,
}

impl Values<'_> {
    /// The fault leaves the value out, since a token is sometimes pasted on the wrong line.
    fn parse<T>(
        &mut self,
        name: &'static str,
        read: fn(&str) -> Option<T>,
        wanted: &str,
    ) -> Option<T> {
        let value = read(self.texts.get(name)?);
        if value.is_none() {
            self.faults.push((name, format!("{name} must be {wanted}")));
        }
        value
    }
}

/// No shell has expanded a `~` that comes from `.env`.
fn folder(path: String) -> PathBuf {
    match (Path::new(&path).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

fn token(text: &str) -> Option<Secret> {
    let token = match text.split_once(char::is_whitespace) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bot") => env_file::unquoted(token),
        _ => text,
    };
    let printable = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic());
    printable.then(|| Secret(token.to_owned()))
}

fn address(text: &str) -> Option<SocketAddr> {
    text.replacen("localhost:", "127.0.0.1:", 1).parse().ok()
}

fn public_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    let is_bare =
        url.username().is_empty() && (url.password().or(url.query()).or(url.fragment())).is_none();
    let fits = url.as_str().len() <= LONGEST_PUBLIC_URL;
    (matches!(url.scheme(), "http" | "https") && is_bare && fits).then_some(url)
}

fn base_url(text: &str) -> Option<String> {
    let url = Url::parse(text).ok()?;
    let base = url.as_str().trim_end_matches('/');
    let api = ["/api", "/api/v10"]
        .into_iter()
        .find(|api| url.path().trim_end_matches('/').ends_with(api));
    (matches!(url.scheme(), "http" | "https") && url.query().is_none() && url.fragment().is_none())
        .then(|| base[..base.len() - api.map_or(0, str::len)].to_owned())
}

fn database_url(text: &str) -> Option<Secret> {
    let known = match text.split_once("://") {
        Some((scheme, _)) => matches!(scheme, "postgres" | "postgresql"),
        // libpq's other form: `host=localhost user=kingme`.
        None => text.contains('='),
    };
    known.then(|| Secret(text.to_owned()))
}

fn shards(text: &str) -> Option<Shards> {
    let (range, total) = text.split_once('/')?;
    let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
    let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
    let (first, last, total) = (first?, last?, total?);
    (first <= last && last < total).then_some(Shards { first, last, total })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &str, value: &str) -> Result<Settings> {
        Settings::from_values([(name.to_owned(), value.to_owned())].into()).accept()
    }

    #[test]
    fn a_token_may_be_pasted_with_bot_before_it() {
        for pasted in ["a.b-c", "Bot a.b-c", "bot  \"a.b-c\""] {
            let settings = with("DISCORD_TOKEN", pasted).unwrap();
            assert_eq!(settings.token().unwrap().expose(), "a.b-c");
            assert_eq!(format!("{:?}", settings.discord_token), "Some([secret])");
        }
    }

    #[test]
    fn a_base_url_loses_its_api_path() {
        for url in ["http://api", "http://api/", "http://api/api/v10/"] {
            let settings = with("DISCORD_API_URL", url).unwrap();
            assert_eq!(settings.discord_api_url.unwrap(), "http://api");
        }
    }

    #[test]
    fn shards_are_a_range_or_a_single_one() {
        let read = |text| with("SHARDS", text).unwrap().shards.unwrap().to_string();
        assert_eq!(read("0 - 3 / 8"), "0-3/8");
        assert_eq!(read("2/4"), "2-2/4");
    }

    #[test]
    fn a_bad_value_is_refused_by_name_and_not_printed() {
        for (name, value) in [
            ("DISCORD_TOKEN", "two words"),
            ("DISCORD_GUILD_ID", "0"),
            ("DISCORD_API_URL", "localhost:3001"),
            ("BOT_THREADS", "many"),
            ("BOT_THREADS", "00"),
            ("HTTP_ADDR", "8123"),
            ("PUBLIC_URL", "board.test"),
            ("PUBLIC_URL", "ftp://board.test"),
            ("PUBLIC_URL", "https://me:hunter2@board.test"),
            ("PUBLIC_URL", "https://board.test/#x"),
            ("WEB_ADDR", "8123"),
            ("DATABASE_URL", "mysql://me:hunter2@db"),
            ("SHARDS", "3-1/4"),
            ("SHARDS", "0-2/2"),
            ("SHARDS", "0-0/0"),
        ] {
            let error = with(name, value).err().unwrap().to_string();
            assert!(error.starts_with(name) && !error.contains(value), "{error}");
        }
    }

    #[test]
    fn every_setting_is_explained_in_the_help_and_the_example() {
        let example = include_str!("../../../.env.example");
        for name in NAMES {
            assert!(HELP.contains(name) && example.contains(&format!("{name}=")));
        }
    }
}
