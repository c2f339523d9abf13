//! What a server does with its database as it starts, as it ends, and through an outage.

use std::time::Duration;

use super::{App, Result};

impl App {
    /// Stamps an SQLite file, so that it can be told from every earlier copy of it.
    pub fn mark_start(&self) -> Result<()> {
        Ok(self.store.mark_start()?)
    }

    /// Closes the database for every clone. An SQLite file then holds all the data, with no log beside it.
    pub fn close(&self) -> Result<()> {
        Ok(self.store.close()?)
    }

    /// A clone for one request, which reads and saves nothing once an outage has begun.
    pub fn until_outage(self) -> Self {
        Self { store: self.store.until_outage(), ..self }
    }

    pub fn begin_outage(&self) {
        self.store.begin_outage();
    }

    pub fn end_outage(&self) {
        self.store.end_outage();
    }

    /// How long the oldest unanswered ping to PostgreSQL has waited. `None` for SQLite, which has no outages.
    pub fn longest_silence(&self) -> Option<Duration> {
        self.store.longest_silence()
    }
}
