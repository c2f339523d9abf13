//! A server of any build of Teai, such as an earlier release, on an empty SQLite database.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::{Database, PASSWORD};

pub struct Program {
    pub url: String,
    pub process: Child,
    pub database: Database,
    binary: PathBuf,
}

/// The build under test.
pub fn current_binary() -> PathBuf {
    std::env::var_os("TEAI_TEST_BINARY").map_or_else(|| env!("CARGO_BIN_EXE_teai").into(), PathBuf::from)
}

fn command(binary: &Path, database: &Database, arguments: &[&str]) -> Command {
    let mut command = Command::new(binary);
    command.args(arguments).args(["--database", database.address()]).env("TEAI_LOG", "error").stdout(Stdio::piped());
    command
}

impl Program {
    pub fn serve(binary: &Path) -> Self {
        let database = Database::sqlite();
        let started = command(binary, &database, &["serve", "--listen", "127.0.0.1:0"]).spawn();
        let process = started.unwrap_or_else(|error| panic!("{}: {error}", binary.display()));
        let mut program = Self { url: String::new(), process, database, binary: binary.to_owned() };
        let mut line = String::new();
        BufReader::new(program.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let url = line.split_whitespace().find(|word| word.starts_with("http://"));
        program.url = url.expect("the server prints its address").to_owned();
        program
    }

    /// Runs a command of the same build on the server's database, and returns the line that it prints.
    pub fn command(&self, arguments: &[&str]) -> String {
        let mut command = command(&self.binary, &self.database, arguments);
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // Most commands never read their input.
        let _ = child.stdin.take().unwrap().write_all(PASSWORD.as_bytes());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim_end().to_owned()
    }

    /// Adds an account, and returns a token for it.
    pub fn add_account(&self, name: &str) -> String {
        self.command(&["user", "add", name]);
        self.command(&["user", "token", name])
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
