//! The built program, as a command and as a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use diesel::prelude::*;
use diesel::sql_types::Text;

use super::{Client, Database};

pub const PASSWORD: &str = "correct horse";

pub struct Output {
    pub status: i32,
    pub out: String,
    pub bytes: Vec<u8>,
    pub err: String,
}

/// `wrapper` is a command that runs its arguments, or nothing.
fn command(wrapper: &[&str], arguments: &[&str]) -> Command {
    let program = std::env::var("TEAI_TEST_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_teai").to_owned());
    let line = [wrapper, &[&program[..]], arguments].concat();
    let mut command = Command::new(line[0]);
    command
        .args(&line[1..])
        .env_remove("TEAI_DATABASE")
        .env_remove("TEAI_LOG")
        .env_remove("TEAI_SMTP")
        .stdout(Stdio::piped());
    command
}

pub fn teai_with_input(arguments: &[&str], input: &str) -> Output {
    let mut child = command(&[], arguments).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that fails early never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Output {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
        bytes: output.stdout,
    }
}

pub fn teai(arguments: &[&str]) -> Output {
    teai_with_input(arguments, "")
}

pub struct Server {
    pub url: String,
    pub process: Child,
    pub database: Database,
    out: BufReader<ChildStdout>,
    log: tempfile::NamedTempFile,
    scratch: tempfile::TempDir,
}

impl Server {
    pub fn start(database: Database) -> Self {
        Self::start_with(&[], database)
    }

    pub fn start_with(flags: &[&str], database: Database) -> Self {
        let address = database.address().to_owned();
        Self::run(&[&["serve", "--database", &address], flags].concat(), database)
    }

    /// Another node on the same database.
    pub fn twin(&self, wrapper: &[&str]) -> Self {
        Self::wrapped(wrapper, &["serve", "--database", self.database.address()], Database::sqlite())
    }

    pub fn twin_with(&self, flags: &[&str]) -> Self {
        Self::run(&[&["serve", "--database", self.database.address()], flags].concat(), Database::sqlite())
    }

    pub fn run(arguments: &[&str], database: Database) -> Self {
        Self::wrapped(&[], arguments, database)
    }

    pub fn wrapped(wrapper: &[&str], arguments: &[&str], database: Database) -> Self {
        let (log, scratch) = (tempfile::NamedTempFile::new().unwrap(), tempfile::tempdir().unwrap());
        let mut command = command(wrapper, arguments);
        command.args(["--listen", "127.0.0.1:0"]).current_dir(&scratch).env("TMPDIR", scratch.path());
        let mut process = command.stderr(log.reopen().unwrap()).spawn().unwrap();
        let out = BufReader::new(process.stdout.take().unwrap());
        let mut server = Self { url: String::new(), process, database, out, log, scratch };
        server.url = server.next_link();
        server
    }

    /// The address in the next line that the server printed.
    pub fn next_link(&mut self) -> String {
        let mut line = String::new();
        self.out.read_line(&mut line).unwrap();
        line.split_whitespace()
            .find(|word| word.starts_with("http://"))
            .unwrap_or_else(|| panic!("{}", self.log()))
            .to_owned()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    /// The folder that the server runs in.
    pub fn folder(&self) -> &std::path::Path {
        self.scratch.path()
    }

    /// Runs a command on the server's database, and returns the line that it prints.
    pub fn command(&self, arguments: &[&str]) -> String {
        let output = teai_with_input(&[arguments, &["--database", self.database.address()]].concat(), PASSWORD);
        assert_eq!(output.status, 0, "{}", output.err);
        output.out.trim_end().to_owned()
    }

    /// One text column of a query on its database.
    pub fn column(&self, sql: &str) -> Vec<String> {
        let query = || diesel::dsl::sql::<Text>(sql);
        match &self.database {
            Database::Sqlite { path, .. } => query().load(&mut SqliteConnection::establish(path).unwrap()).unwrap(),
            Database::Postgres { url, .. } => query().load(&mut PgConnection::establish(url).unwrap()).unwrap(),
        }
    }

    pub fn visitor(&self) -> Client {
        Client::new(&self.url)
    }

    /// A new account, signed in. The one named `admin` is an administrator.
    pub fn person(&self, name: &str) -> Client {
        self.command(&["user", "add", name, "--admin"][..if name == "admin" { 4 } else { 3 }]);
        self.sign_in(name, PASSWORD)
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Client {
        let visitor = self.visitor();
        visitor.with_session(&visitor.post("/sign-in", &[("username", name), ("password", password)]))
    }

    /// A script that holds a new token of an account.
    pub fn script(&self, name: &str) -> Client {
        self.visitor().with_header("authorization", &format!("Bearer {}", self.command(&["user", "token", name])))
    }

    /// Sends a signal, such as `TERM`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())]).status();
        assert!(sent.unwrap().success());
    }

    /// Sends a signal, and waits for the end.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) -> std::process::ExitStatus {
        self.signal(signal);
        eventually(|| self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap()
    }

    /// Kills the server without warning, and starts another on the same database.
    pub fn crash_and_restart(self) -> Self {
        self.crash_and_restart_with(&[])
    }

    pub fn crash_and_restart_with(mut self, flags: &[&str]) -> Self {
        let database = std::mem::replace(&mut self.database, Database::sqlite());
        drop(self);
        Self::start_with(flags, database)
    }
}

impl Database {
    /// The paths of the other files in an SQLite file's folder, but for the automatic backups.
    pub fn files_beside(&self) -> Vec<String> {
        let folder = std::path::Path::new(self.address()).parent().unwrap();
        let paths = folder.read_dir().unwrap().map(|file| file.unwrap().path().to_str().unwrap().to_owned());
        paths.filter(|path| path != self.address() && !path.ends_with(".backups")).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !holds() {
        assert!(started.elapsed() < std::time::Duration::from_secs(60), "it never came to hold");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
