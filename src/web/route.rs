//! What a route is: a verb, a pattern, a handler, and the manner in which it is served.

use actix_web::http::Method;

use super::lanes::Lane;
use super::reply::Reply;
use super::request::Request;
use crate::app::Result;

type Handler = Box<dyn Fn(&Request) -> Result<Reply> + Send + Sync>;

pub struct Route {
    pub verb: Verb,
    /// `{name}` takes one step of a path, and `{name:a|b}` one of those words.
    pub pattern: String,
    pub manner: Manner,
    handler: Handler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Get,
    Post,
    Put,
    Patch,
    Delete,
    /// A form's POST that carries files of at most this many bytes.
    Upload(usize),
    /// A body that is one file, of at most this many bytes.
    PostFile(usize),
    PutFile(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Plain,
    /// Visitors share one copy. For a page that shows one competition, and nothing that changes by the second.
    Cached,
    Queued(Lane),
    /// It never asks who is there, and is served even while the database is away.
    Bare,
}

impl Verb {
    pub fn method(self) -> Method {
        match self {
            Self::Get => Method::GET,
            Self::Post | Self::Upload(_) | Self::PostFile(_) => Method::POST,
            Self::Put | Self::PutFile(_) => Method::PUT,
            Self::Patch => Method::PATCH,
            Self::Delete => Method::DELETE,
        }
    }

    /// `None` for one that carries no file.
    pub fn file_limit(self) -> Option<usize> {
        match self {
            Self::Upload(limit) | Self::PostFile(limit) | Self::PutFile(limit) => Some(limit),
            Self::Get | Self::Post | Self::Put | Self::Patch | Self::Delete => None,
        }
    }
}

impl Route {
    /// One that takes a file queues in the lane of files.
    pub fn new(verb: Verb, pattern: &str, handler: impl Fn(&Request) -> Result<Reply> + Send + Sync + 'static) -> Self {
        let manner = verb.file_limit().map_or(Manner::Plain, |_| Manner::Queued(Lane::Files));
        Self { verb, pattern: pattern.to_owned(), manner, handler: Box::new(handler) }
    }

    pub fn served(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    /// It blocks.
    pub fn run(&self, request: &Request) -> Result<Reply> {
        (self.handler)(request)
    }
}
