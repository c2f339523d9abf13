//! What a server does with its database as it starts, as it ends, and through an outage.

use std::time::Duration;

use super::{App, Result};

impl App {
    /// From now on, an SQLite file can be told from every copy that was made of it before.
    pub fn mark_start(&self) -> Result<()> {
        Ok(self.store.mark_start()?)
    }

    /// Ends the use of the database by every clone. An SQLite file is then all of the data.
    pub fn close(&self) -> Result<()> {
        Ok(self.store.close()?)
    }

    /// The use cases for a request that is refused if an outage begins. After that they save nothing.
    pub fn until_outage(self) -> Self {
        Self { store: self.store.until_outage(), ..self }
    }

    pub fn begin_outage(&self) {
        self.store.begin_outage();
    }

    pub fn end_outage(&self) {
        self.store.end_outage();
    }

    /// How long a request has waited for its connection to show that it is alive. `None` for SQLite, which is only slow.
    pub fn longest_silence(&self) -> Option<Duration> {
        self.store.longest_silence()
    }
}
