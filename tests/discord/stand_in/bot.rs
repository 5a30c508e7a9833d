//! The `kingme` process, and the places where it keeps its data.

use std::{
    fs::{self, File},
    io::Write,
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::TempDir;

use super::{Discord, TOKEN, snowflake, until};

/// A folder to run in, and the settings to run with.
pub struct Home {
    discord: Discord,
    folder: TempDir,
    settings: Vec<(&'static str, String)>,
}

impl Home {
    /// It is under `target/`, since `/tmp` may be in memory, where a sync costs nothing.
    pub fn new(discord: &Discord) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let settings = vec![
            ("DISCORD_TOKEN", TOKEN.into()),
            ("DISCORD_API_URL", discord.url("http")),
        ];
        Self {
            discord: discord.clone(),
            folder,
            settings,
        }
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.settings.push((name, value.into()));
        self
    }

    /// Turns on `/healthz` and `/metrics`, and gives their base URL.
    pub fn monitored(self) -> (Self, String) {
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            .unwrap()
            .local_addr()
            .unwrap();
        (
            self.with("HTTP_ADDR", &free.to_string()),
            format!("http://{free}"),
        )
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn spawn(&self, arguments: &[&str]) -> Bot {
        let log = self.path(&format!("{}.log", snowflake()));
        let file = File::create(&log).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_kingme"));
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env_clear();
        // Windows has no sockets without this one.
        command.envs(std::env::vars().filter(|(name, _)| name.eq_ignore_ascii_case("SystemRoot")));
        command
            .envs(self.settings.clone())
            .stdin(Stdio::null())
            .stdout(file.try_clone().unwrap())
            .stderr(file);
        Bot {
            child: command.spawn().unwrap(),
            log,
        }
    }

    /// Starts the bot, and waits until it is connected and has its commands.
    pub async fn serve(&self) -> Bot {
        let before = self.discord.world().identifies_used;
        let mut bot = self.spawn(&["serve"]);
        until("the bot to connect", || {
            assert!(!bot.has_ended(), "the bot has ended");
            let world = self.discord.world();
            world.identifies_used > before && world.commands.len() > 1
        })
        .await;
        bot
    }

    /// Runs a command that must succeed.
    pub async fn run(&self, arguments: &[&str]) {
        assert!(self.spawn(arguments).ended().await.success());
    }

    /// Runs a command that must fail, and gives what it said.
    pub async fn refusal(&self, arguments: &[&str]) -> String {
        self.spawn(arguments).failure().await
    }
}

/// Dropping it is `kill -9`.
pub struct Bot {
    child: Child,
    log: PathBuf,
}

impl Bot {
    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap_or_default()
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub async fn ended(&mut self) -> ExitStatus {
        until("the process to end", || self.has_ended()).await;
        self.child.wait().unwrap()
    }

    /// Waits for it to end with an error, and gives the log's last line.
    pub async fn failure(&mut self) -> String {
        assert_eq!(self.ended().await.code(), Some(1));
        self.log()
            .lines()
            .rfind(|line| line.starts_with("error: "))
            .expect("an error")
            .into()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: i32) {
        // SAFETY: `kill` touches no memory, and the pid is that of our own child, which has not been waited for.
        assert_eq!(unsafe { libc::kill(self.pid() as i32, signal) }, 0);
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        let log = self.log();
        if std::thread::panicking() {
            let lines: Vec<_> = log.lines().collect();
            eprintln!(
                "the end of the bot's log:\n{}",
                lines[lines.len().saturating_sub(30)..].join("\n")
            );
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}

/// A part of the PostgreSQL server in `KINGME_TEST_DATABASE_URL`.
pub struct Schema {
    name: String,
    pub url: String,
    client: tokio_postgres::Client,
}

impl Schema {
    /// Says that `what` is skipped if there is no server.
    pub async fn new(what: &str) -> Option<Self> {
        let Ok(server) = std::env::var("KINGME_TEST_DATABASE_URL") else {
            let in_ci = std::env::var("CI").is_ok_and(|ci| ci == "true");
            assert!(!in_ci, "CI=true, and KINGME_TEST_DATABASE_URL is not set");
            // Unlike `eprintln!`, this is not captured.
            let _ = writeln!(
                std::io::stderr(),
                "skipped {what}: KINGME_TEST_DATABASE_URL is not set"
            );
            return None;
        };
        let (client, driver) = tokio_postgres::connect(&server, tokio_postgres::NoTls)
            .await
            .unwrap();
        tokio::spawn(driver);
        let name = format!("kingme_test_{}", fastrand::u64(..));
        client
            .batch_execute(&format!("CREATE SCHEMA {name}"))
            .await
            .unwrap();
        let mark = if server.contains('?') { '&' } else { '?' };
        let url = format!("{server}{mark}application_name={name}&options=-csearch_path%3D{name}");
        Some(Self { name, url, client })
    }

    pub async fn cut_connections(&self) {
        let cut = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = $1";
        self.client.execute(cut, &[&self.name]).await.unwrap();
    }

    /// Every format has the same tables, so this is all that tells which kingme filled them.
    pub async fn mark_format(&self, format: u32) {
        let mark = format!("UPDATE {}.kingme_version SET format = {format}", self.name);
        self.client.batch_execute(&mark).await.unwrap();
    }

    pub async fn remove(self) {
        self.client
            .batch_execute(&format!("DROP SCHEMA {} CASCADE", self.name))
            .await
            .unwrap();
    }
}
