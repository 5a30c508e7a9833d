//! The binary's own commands, and the playground that it serves.

mod bots;
mod browser;
mod page;
mod playground;
mod tools;
mod touch_board;
mod touch_study;
mod variants;

use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    process::{Child, ChildStdout, Command, Output, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to run in, with none of the developer's own settings.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kingme"));
        command.args(args).current_dir(self.0.path()).env_clear();
        // Windows cannot open a socket without it.
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command
    }

    fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// What a command prints, which must succeed.
    fn output(&self, args: &[&str]) -> String {
        let done = self.run(args);
        assert!(done.status.success(), "{args:?}: {}", text(done.stderr));
        text(done.stdout)
    }

    fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.output(&[args, &["--json"]].concat())).unwrap()
    }

    #[track_caller]
    fn refuses(&self, args: &[&str], cause: &str) {
        let done = self.run(args);
        let said = text(done.stderr);
        assert!(
            matches!(done.status.code(), Some(1 | 2)),
            "{args:?}: {said}"
        );
        assert!(said.contains(cause), "{args:?}: {said}");
    }
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// A server that is killed when this is dropped.
struct Running {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, lines }
    }

    /// The number that it prints after `words`.
    fn port_after(&mut self, words: &str) -> u16 {
        let port = self.lines.find_map(|line| {
            let line = line.unwrap();
            let mut numbers = line
                .split_once(words)?
                .1
                .split(|c: char| !c.is_ascii_digit());
            numbers.next()?.parse().ok()
        });
        port.expect("the server ended before it listened")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}
