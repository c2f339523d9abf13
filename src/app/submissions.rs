//! Acting on a form only once, however often it is sent.
//!
//! The form's digest is stored in the transaction of its first write. So it holds across nodes and crashes, and a form
//! that was refused can be sent again.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{App, Error, Result};
use crate::store::{Conn, submissions};

#[derive(Clone)]
pub(super) struct Submission {
    digest: String,
    is_stored: Arc<AtomicBool>,
}

impl App {
    /// The use cases for one sending of a form. Fails with `Error::Repeated` if it was acted on before.
    pub fn once(&self, digest: String) -> Result<Self> {
        if self.store.read(|conn| submissions::exists(conn, &digest))? {
            return Err(Error::Repeated);
        }
        Ok(Self { submission: Some(Submission { digest, is_stored: Arc::default() }), ..self.clone() })
    }

    /// Whether the form given to `once` has changed anything.
    pub fn has_acted(&self) -> bool {
        self.submission.as_ref().is_some_and(|submission| submission.is_stored.load(Ordering::SeqCst))
    }

    /// Runs a write, and stores the form's digest with the first one that is committed.
    pub(super) fn write_once<T>(&self, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        let Some(submission) = self.submission.as_ref().filter(|_| !self.has_acted()) else {
            return self.store.write(work);
        };
        let done = self.store.write(|conn| {
            let done = work(conn)?;
            // Asked last: the work has waited for the competition's other writers, so any duplicate is committed by now.
            if submissions::exists(conn, &submission.digest)? {
                return Err(Error::Repeated);
            }
            submissions::insert(conn, &submission.digest)?;
            Ok(done)
        })?;
        submission.is_stored.store(true, Ordering::SeqCst);
        Ok(done)
    }
}
