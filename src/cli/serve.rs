//! `teai serve` and `teai start`

use std::io::Write;
use std::net::TcpListener;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};

use ipnet::IpNet;

use super::outgoing::Outgoing;
use super::output::print_notices;
use super::{Database, Failure, Result, logs};
use crate::app::App;
use crate::{delivery, web};

const MAINTENANCE_INTERVAL: std::time::Duration = std::time::Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Listen {
    /// The address to serve on. With 0.0.0.0:8080, phones on the same network can connect
    #[arg(long, env = "TEAI_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDR")]
    listen: String,
    /// The reverse proxies whose Forwarded and X-Forwarded-* headers are believed
    #[arg(long, env = "TEAI_TRUSTED_PROXIES", default_value = "127.0.0.1,::1", value_name = "NETWORKS")]
    #[arg(value_delimiter = ',', value_parser = network)]
    trusted_proxies: Vec<IpNet>,
    #[arg(long, env = "TEAI_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: logs::Format,
    #[command(flatten)]
    outgoing: Outgoing,
}

pub fn network(text: &str) -> std::result::Result<IpNet, &'static str> {
    let alone = |_| text.parse::<std::net::IpAddr>().map(IpNet::from);
    text.parse().or_else(alone).map_err(|_| "give an address, or a network such as 10.0.0.0/8")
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
            Failure::Message(format!(
                "cannot listen on {}: {error}. Choose another address with --listen.",
                self.listen
            ))
        };
        TcpListener::bind(&self.listen).map_err(refusal)
    }
}

/// Prints the site's address and the line that `greeting` makes from that address, then serves until stopped.
pub fn serve(
    app: App,
    listen: &Listen,
    listener: TcpListener,
    greeting: impl FnOnce(&str) -> Option<String>,
) -> Result {
    logs::start(listen.log_format);
    // Only log a failure here, since a site whose disk is full can still be read.
    app.mark_start().unwrap_or_else(|error| tracing::error!(%error));
    let address = listener.local_addr()?;
    let site = if address.ip().is_unspecified() {
        format!("http://localhost:{}", address.port())
    } else {
        format!("http://{address}")
    };
    let hall = web::hall_address(address);
    let (options, mail_server) = listen.outgoing.set_up(hall.as_deref().unwrap_or(&site))?;
    let app = app.with_delivery(options);
    let phones = hall.map(|hall| format!("Phones on this network open {hall}\n{}", web::qr_for_terminal(&hall)));
    let announce = || {
        let lines = [Some(format!("Teai is serving at {site}")), greeting(&site), phones];
        writeln!(std::io::stdout(), "{}", lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    };
    let (serving, still_serving) = mpsc::channel();
    let caretaker = app.clone();
    std::thread::spawn(move || run_maintenance(&caretaker, &still_serving));
    let (sending, still_sending) = mpsc::channel();
    let sender = app.clone();
    std::thread::spawn(move || delivery::run(sender, mail_server, &still_sending));
    let served = web::serve(app.clone(), listener, listen.trusted_proxies.clone(), announce);
    drop((serving, sending));
    // Threads that are still running hold clones of the app, so dropping it would not close the database.
    let closed = app.close();
    served?;
    closed.map_err(|error| {
        Failure::Message(format!("keep the -wal file with the database, which lacks its changes: {error}"))
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Runs periodic maintenance until the sender of `serving` is dropped.
fn run_maintenance(app: &App, serving: &mpsc::Receiver<()>) {
    loop {
        app.run_maintenance().unwrap_or_else(|error| tracing::error!(%error));
        if serving.recv_timeout(MAINTENANCE_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

/// Opens the database and serves. `welcome` is called with the address that the owner should open first.
fn serve_database(options: &Options, welcome: impl FnOnce(&str)) -> Result {
    let listener = options.listen.bind()?;
    let app = options.database.open()?;
    let secret = app.set_up_secret()?;
    serve(app, &options.listen, listener, |site| {
        let link = secret.map(|secret| format!("{site}{}", web::set_up_path(&secret)));
        welcome(link.as_deref().unwrap_or(site));
        Some(format!("Open this link once, to make the first administrator: {}", link?))
    })
}

pub fn run(options: &Options) -> Result {
    serve_database(options, |_| {})
}

/// `teai start`, which a double click runs. The window closes with the program, so after an error it waits for Enter.
pub fn start(mut options: Options) -> Result {
    let ask = |question: &str| {
        let mut answer = String::new();
        print_notices([question]).and_then(|()| Ok(std::io::stdin().read_line(&mut answer)?)).map(|_| answer)
    };
    if ask("Let phones on this network connect? Type y or n, then press Enter.")?.trim().starts_with(['y', 'Y']) {
        options.listen.listen = format!("0.0.0.0:{}", options.listen.listen.rsplit(':').next().unwrap_or_default());
    }
    if !options.database.database.contains("://") {
        print_notices([format!(
            "Your data is kept in {}.",
            std::path::absolute(&options.database.database)?.display()
        )])?;
    }
    // Failing to open a browser is no error, since the address is printed too.
    serve_database(&options, |link| drop(open::that_detached(link))).or_else(|failure| {
        ask(&format!("teai: {failure}\nPress Enter to close.")).map(|_| ExitCode::from(super::BAD_INPUT))
    })
}
