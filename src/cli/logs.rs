//! A server's logs, on standard error.

use std::io::IsTerminal;

use tracing_subscriber::EnvFilter;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn start(format: Format) {
    let filter = EnvFilter::try_from_env("TEAI_LOG").unwrap_or_else(|_| EnvFilter::new("warn,teai=info"));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(std::io::stderr);
    // Once the terminal is closed, reporting that a line could not be written would panic.
    let logs = logs.log_internal_errors(false);
    // A program that embeds Teai may have a subscriber of its own.
    let _ = match format {
        Format::Text => logs.with_ansi(std::io::stderr().is_terminal()).try_init(),
        Format::Json => logs.json().flatten_event(true).with_span_list(false).try_init(),
    };
}
