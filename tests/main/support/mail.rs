//! What the SMTP server of the tests has been sent. `.ci/run` starts it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use mailparse::MailHeaderMap;

use super::{Client, eventually};

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("set {name}, as .ci/run does"))
}

pub fn smtp_url() -> String {
    variable("TEAI_TEST_SMTP")
}

pub struct Mail {
    pub text: String,
    headers: Vec<(String, String)>,
}

/// An address of its own, since all tests share one server.
pub struct Inbox {
    pub address: String,
    read: BTreeSet<PathBuf>,
}

impl Mail {
    pub fn header(&self, name: &str) -> &str {
        self.headers.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    }

    /// The path of the first link whose path begins so.
    #[track_caller]
    pub fn path(&self, start: &str) -> String {
        let paths = self.text.lines().filter_map(|line| line.strip_prefix("http://")?.split_once('/'));
        let found = paths.map(|(_, path)| format!("/{path}")).find(|path| path.starts_with(start));
        found.unwrap_or_else(|| panic!("no {start} in {}", self.text))
    }
}

impl Inbox {
    pub fn unused() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let address = format!("player-{}-{}@example.org", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        Self { address, read: BTreeSet::new() }
    }

    /// The oldest mail that has come and is not read.
    pub fn unread(&mut self) -> Option<Mail> {
        let folder = PathBuf::from(variable("TEAI_TEST_MAILDIR")).join("new");
        let mut files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
        files.sort_by_key(|file| file.metadata().unwrap().modified().unwrap());
        files.into_iter().find_map(|file| {
            let bytes = std::fs::read(&file).unwrap();
            let mail = mailparse::parse_mail(&bytes).unwrap();
            let is_own = mail.headers.get_first_value("X-RcptTo").as_ref() == Some(&self.address);
            let headers = mail.headers.iter().map(|header| (header.get_key(), header.get_value())).collect();
            (is_own && self.read.insert(file)).then(|| Mail { text: mail.get_body().unwrap(), headers })
        })
    }

    #[track_caller]
    pub fn wait(&mut self) -> Mail {
        let mut mail = None;
        eventually(|| {
            mail = self.unread();
            mail.is_some()
        });
        mail.unwrap()
    }

    /// Gives the address on a page, and confirms it.
    #[track_caller]
    pub fn subscribe(&mut self, client: &Client, page: &str) {
        client.submit(page, &[("mail_address", &self.address), ("old_password", super::PASSWORD)]).says("on its way");
        client.post(&self.wait().path("/mail/"), &[]).says("Notices go to");
    }
}
