//! An HTTP client that follows no redirect and runs no script.

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

#[derive(Clone)]
pub struct Client {
    url: String,
    agent: ureq::Agent,
    headers: Vec<(String, String)>,
}

pub struct Response {
    pub status: u16,
    pub body: String,
    pub bytes: Vec<u8>,
    headers: HeaderMap,
}

impl Client {
    pub fn new(url: &str) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        Self { url: url.to_owned(), agent: config.build().into(), headers: Vec::new() }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(known, _)| known != name);
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// With the cookie that a response sets.
    #[track_caller]
    pub fn with_session(&self, response: &Response) -> Self {
        self.with_header("cookie", response.is(303).header("set-cookie").split(';').next().unwrap())
    }

    pub fn cookie(&self) -> &str {
        self.headers.iter().find(|(name, _)| name == "cookie").map_or("", |(_, value)| value)
    }

    /// The same person, at another node.
    pub fn at(&self, url: &str) -> Self {
        Self { headers: self.headers.clone(), ..Self::new(url) }
    }

    pub fn send(&self, method: &str, path: &str, content_type: &str, body: &[u8]) -> Response {
        self.try_send(method, path, content_type, body).unwrap()
    }

    pub fn try_send(&self, method: &str, path: &str, content_type: &str, body: &[u8]) -> Result<Response, ureq::Error> {
        let url = format!("{}{}", self.url, path.trim_start_matches(&self.url));
        let request = Request::builder().method(method).uri(url).header("content-type", content_type);
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(name, value));
        let sent = if ["GET", "HEAD"].contains(&method) {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        };
        let (head, mut body) = sent?.into_parts();
        let bytes = body.with_config().limit(u64::MAX).read_to_vec()?;
        Ok(Response {
            status: head.status.as_u16(),
            body: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
            headers: head.headers,
        })
    }

    pub fn get(&self, path: &str) -> Response {
        self.send("GET", path, "text/plain", b"")
    }

    pub fn post(&self, path: &str, fields: &[(&str, &str)]) -> Response {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send("POST", path, "application/x-www-form-urlencoded", body.as_bytes())
    }

    /// Sends a form that must be accepted, and loads the page that it leads to.
    #[track_caller]
    pub fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Response {
        self.follow(&self.post(path, fields))
    }

    /// Sends a form that must be met with a question which holds `warning`, and then goes ahead.
    #[track_caller]
    pub fn confirm(&self, path: &str, fields: &[(&str, &str)], warning: &str) -> Response {
        let question = self.post(path, fields);
        let token = question.is(200).says("Before you go on").says(warning).between("name=\"agreed\" value=\"", "\"");
        self.post(path, &[fields, &[("agreed", token)]].concat())
    }

    #[track_caller]
    pub fn follow(&self, response: &Response) -> Response {
        let page = self.get(response.is(303).header("location").split('#').next().unwrap());
        page.is(200);
        page
    }

    pub fn json(&self, method: &str, path: &str, body: &Value) -> Response {
        self.send(method, path, "application/json", body.to_string().as_bytes())
    }

    /// Posts a form that could have had a file in it.
    pub fn post_multipart(&self, path: &str, fields: &[(&str, &str)]) -> Response {
        let part = |(name, value): &(&str, &str)| {
            format!("--edge\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
        };
        let body = format!("{}--edge--\r\n", fields.iter().map(part).collect::<String>());
        self.send("POST", path, "multipart/form-data; boundary=edge", body.as_bytes())
    }

    pub fn upload(&self, path: &str, field: &str, file_name: &str, bytes: &[u8]) -> Response {
        let head =
            format!("--edge\r\nContent-Disposition: form-data; name=\"{field}\"; filename=\"{file_name}\"\r\n\r\n");
        self.send(
            "POST",
            path,
            "multipart/form-data; boundary=edge",
            &[head.as_bytes(), bytes, b"\r\n--edge--\r\n"].concat(),
        )
    }
}

/// What a reader sees: no tags, and one space between words.
pub fn visible(html: &str) -> String {
    let bare: Vec<_> = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    let text = bare.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
    "<>'\"&".chars().fold(text, |text, c| text.replace(&format!("&#{};", u32::from(c)), &c.to_string()))
}

impl Response {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn text(&self) -> String {
        visible(&self.body)
    }

    /// The markup that follows `start`, up to `end`.
    #[track_caller]
    pub fn between(&self, start: &str, end: &str) -> &str {
        let (_, rest) = self.body.split_once(start).unwrap_or_else(|| panic!("no {start} in {}", self.body));
        rest.split(end).next().unwrap()
    }

    #[track_caller]
    pub fn version(&self) -> &str {
        self.between("name=\"version\" value=\"", "\"")
    }

    #[track_caller]
    pub fn is(&self, status: u16) -> &Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "“{words}” is not in: {}", self.text());
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.text().contains(words) && !self.body.contains(words), "“{words}” is in: {}", self.text());
        self
    }

    /// Checks that a refused form still holds what was typed.
    #[track_caller]
    pub fn keeps(&self, typed: &str) -> &Self {
        assert!(self.body.contains(&format!("value=\"{typed}\"")), "{typed} is lost");
        self
    }
}
