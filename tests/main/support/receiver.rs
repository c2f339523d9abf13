//! A receiver of webhooks, on loopback.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use serde_json::Value;

pub const ALLOW_LOOPBACK: [&str; 2] = ["--webhook-networks", "127.0.0.1"];

pub struct Receiver {
    pub url: String,
    calls: mpsc::Receiver<Call>,
}

/// It has no answer until it is given one.
pub struct Call {
    pub headers: HashMap<String, String>,
    pub body: String,
    stream: TcpStream,
}

fn read_call(stream: TcpStream) -> Option<Call> {
    let mut reader = BufReader::new(stream);
    let lines = (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let header = |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let headers: HashMap<_, _> = lines.filter_map(header).collect();
    let mut body = String::new();
    (&mut reader).take(headers.get("content-length")?.parse().ok()?).read_to_string(&mut body).ok()?;
    Some(Call { headers, body, stream: reader.into_inner() })
}

impl Receiver {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/hook", listener.local_addr().unwrap());
        let (sender, calls) = mpsc::channel();
        std::thread::spawn(move || {
            listener.incoming().flatten().filter_map(read_call).try_for_each(|call| sender.send(call))
        });
        Self { url, calls }
    }

    #[track_caller]
    pub fn wait(&self) -> Call {
        self.calls.recv_timeout(Duration::from_secs(60)).expect("a call")
    }

    /// Waits for a call, accepts it, and returns its body.
    #[track_caller]
    pub fn accept(&self) -> Value {
        self.wait().answer("204 No Content")
    }

    pub fn has_call(&self) -> bool {
        self.calls.try_recv().is_ok()
    }
}

impl Call {
    /// `head` is a status, and perhaps header lines after it.
    pub fn answer(mut self, head: &str) -> Value {
        write!(self.stream, "HTTP/1.1 {head}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n").unwrap();
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn is_signed_with(&self, secret: &str) -> bool {
        let key = BASE64_STANDARD.decode(secret.strip_prefix("whsec_").unwrap()).unwrap();
        let signed = format!("{}.{}.{}", self.headers["webhook-id"], self.headers["webhook-timestamp"], self.body);
        let signature = BASE64_STANDARD.decode(self.headers["webhook-signature"].strip_prefix("v1,").unwrap()).unwrap();
        Hmac::<sha2::Sha256>::new_from_slice(&key).unwrap().chain_update(signed).verify_slice(&signature).is_ok()
    }
}
