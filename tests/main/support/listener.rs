//! An open live stream.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::Server;

pub struct Listener(BufReader<TcpStream>);

impl Server {
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    pub fn listen(&self, event: &str) -> Listener {
        let mut stream = self.connect();
        stream.write_all(format!("GET {event}/live HTTP/1.1\r\nHost: teai\r\n\r\n").as_bytes()).unwrap();
        Listener(BufReader::with_capacity(512, stream))
    }
}

/// The revisions that it hears, until the stream ends.
impl Iterator for Listener {
    type Item = i64;

    fn next(&mut self) -> Option<i64> {
        let mut lines = (&mut self.0).lines().map(Result::unwrap).take_while(|line| line != "0");
        lines.find_map(|line| {
            serde_json::from_str::<serde_json::Value>(line.strip_prefix("data: ")?).unwrap()["revision"].as_i64()
        })
    }
}
