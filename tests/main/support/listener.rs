//! An open live stream.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

use super::Server;

pub struct Listener(BufReader<TcpStream>);

impl Server {
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    pub fn listen(&self, page: &str) -> Listener {
        self.listen_at(&format!("{page}/live"), "")
    }

    pub fn listen_at(&self, address: &str, cookie: &str) -> Listener {
        let mut stream = self.connect();
        let request = format!("GET {address} HTTP/1.1\r\nHost: teai\r\nCookie: {cookie}\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        Listener(BufReader::with_capacity(512, stream))
    }
}

impl Listener {
    /// The next update, or the string `ended`. `None` once the stream is closed.
    pub fn message(&mut self) -> Option<Value> {
        let mut lines = (&mut self.0).lines().map(Result::unwrap).take_while(|line| line != "0");
        lines.find_map(|line| match line.as_str() {
            "event: ended" => Some("ended".into()),
            _ => serde_json::from_str(line.strip_prefix("data: ")?).ok(),
        })
    }

    /// The markup of the next update's parts.
    #[track_caller]
    pub fn parts(&mut self) -> Vec<String> {
        let message = self.message().unwrap();
        serde_json::from_value(message["parts"].clone()).unwrap_or_else(|_| panic!("no parts in {message}"))
    }
}

/// The revisions that it hears, until the stream ends.
impl Iterator for Listener {
    type Item = i64;

    fn next(&mut self) -> Option<i64> {
        self.message()?["revision"].as_i64()
    }
}
