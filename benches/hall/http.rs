//! A small HTTP/1.1 client that counts the bytes it receives. Thousands of its connections share one thread.

use std::io::{self, ErrorKind, Read};

use actix_web::rt::net::TcpStream;

pub struct Connection {
    stream: TcpStream,
    host: String,
    unread: Vec<u8>,
    /// With headers and chunk framing.
    pub bytes_received: usize,
}

pub struct Response {
    pub status: u16,
    head: String,
    /// As it was sent, which may be gzipped.
    pub body: Vec<u8>,
}

impl Connection {
    pub async fn open(host: &str) -> io::Result<Self> {
        let stream = TcpStream::connect(host).await?;
        Ok(Self { stream, host: host.to_owned(), unread: Vec::new(), bytes_received: 0 })
    }

    pub async fn get(&mut self, path: &str) -> io::Result<Response> {
        self.request("GET", path, "", "").await
    }

    /// Each line of `headers` ends with CRLF.
    pub async fn request(&mut self, method: &str, path: &str, headers: &str, body: &str) -> io::Result<Response> {
        let mut response = self.start(method, path, headers, body).await?;
        if response.header("transfer-encoding").is_some() {
            while let Some(chunk) = self.chunk().await? {
                response.body.extend(chunk);
            }
        } else if let Some(length) = response.header("content-length") {
            response.body = self.take(length.parse().unwrap()).await?;
        }
        Ok(response)
    }

    /// Sends a request, and reads only the head of the response.
    pub async fn start(&mut self, method: &str, path: &str, headers: &str, body: &str) -> io::Result<Response> {
        let length = if method == "GET" { String::new() } else { format!("Content-Length: {}\r\n", body.len()) };
        let host = &self.host;
        let request =
            format!("{method} {path} HTTP/1.1\r\nHost: {host}\r\nAccept-Encoding: gzip\r\n{length}{headers}\r\n{body}");
        let mut unsent = request.as_bytes();
        while !unsent.is_empty() {
            self.stream.writable().await?;
            match self.stream.try_write(unsent) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                sent => unsent = &unsent[sent?..],
            }
        }
        let head = self.take_through(b"\r\n\r\n").await?;
        Ok(Response { status: head[9..12].parse().unwrap(), head, body: Vec::new() })
    }

    /// The next piece of a chunked body, or `None` at its end.
    pub async fn chunk(&mut self) -> io::Result<Option<Vec<u8>>> {
        let length = usize::from_str_radix(self.take_through(b"\r\n").await?.trim(), 16).unwrap();
        let mut chunk = self.take(length + 2).await?;
        chunk.truncate(length);
        Ok((length > 0).then_some(chunk))
    }

    async fn take_through(&mut self, end: &[u8]) -> io::Result<String> {
        loop {
            if let Some(at) = self.unread.windows(end.len()).position(|window| window == end) {
                return Ok(String::from_utf8(self.take(at + end.len()).await?).unwrap());
            }
            self.receive().await?;
        }
    }

    async fn take(&mut self, length: usize) -> io::Result<Vec<u8>> {
        while self.unread.len() < length {
            self.receive().await?;
        }
        let rest = self.unread.split_off(length);
        Ok(std::mem::replace(&mut self.unread, rest))
    }

    async fn receive(&mut self) -> io::Result<()> {
        self.stream.readable().await?;
        let mut buffer = [0; 16 << 10];
        match self.stream.try_read(&mut buffer) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => {
                self.unread.extend_from_slice(&buffer[..count]);
                self.bytes_received += count;
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn is_gzipped(&self) -> bool {
        self.header("content-encoding") == Some("gzip")
    }

    pub fn text(&self) -> String {
        if !self.is_gzipped() {
            return String::from_utf8_lossy(&self.body).into_owned();
        }
        let mut text = String::new();
        flate2::read::GzDecoder::new(&self.body[..]).read_to_string(&mut text).unwrap();
        text
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }
}
