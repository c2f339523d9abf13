//! `teai serve`

use std::io::IsTerminal;
use std::net::TcpListener;
use std::process::ExitCode;

use tracing_subscriber::EnvFilter;

use super::output::print_line;
use super::{Database, Failure, Result};
use crate::app::App;
use crate::web;

const BETWEEN_CHORES: std::time::Duration = std::time::Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Listen {
    /// The address to serve on. With 0.0.0.0:8080, phones on the same network can connect
    #[arg(long, env = "TEAI_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR")]
    listen: String,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    listen: Listen,
    #[command(flatten)]
    database: Database,
}

impl Listen {
    pub fn bind(&self) -> Result<TcpListener> {
        let refusal = |error| {
            Failure::Said(format!("cannot listen on {}: {error}. Choose another address with --listen.", self.listen))
        };
        TcpListener::bind(&self.listen).map_err(refusal)
    }
}

/// Prints the address, then what `greeting` makes of it, and serves.
pub fn serve(app: App, listener: TcpListener, greeting: impl FnOnce(&str) -> Option<String>) -> Result {
    let filter = EnvFilter::try_from_env("TEAI_LOG").unwrap_or_else(|_| EnvFilter::new("warn,teai=info"));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_target(false);
    // A program that embeds Teai may have a subscriber of its own.
    let _ = logs.with_ansi(std::io::stderr().is_terminal()).with_writer(std::io::stderr).try_init();

    let address = listener.local_addr()?;
    let site = if address.ip().is_unspecified() {
        format!("http://localhost:{}", address.port())
    } else {
        format!("http://{address}")
    };
    let phones = web::hall_address(address)
        .map(|hall| format!("Phones on this network open {hall}\n{}", web::qr_for_terminal(&hall)));
    let lines = [Some(format!("Teai is serving at {site}")), greeting(&site), phones];
    print_line(&lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))?;
    let caretaker = app.clone();
    std::thread::spawn(move || {
        loop {
            caretaker.do_chores().unwrap_or_else(|error| tracing::error!(%error));
            std::thread::sleep(BETWEEN_CHORES);
        }
    });
    web::serve(app, listener)?;
    Ok(ExitCode::SUCCESS)
}

pub fn run(options: &Options) -> Result {
    let (listener, app) = (options.listen.bind()?, options.database.open()?);
    let secret = app.set_up_secret()?;
    serve(app, listener, |site| {
        Some(format!("Open this link once, to make the first administrator: {site}{}", web::set_up_path(&secret?)))
    })
}
