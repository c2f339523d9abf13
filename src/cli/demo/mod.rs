//! `teai demo`: a throw-away site, filled through the same use cases as a real one.

mod circuit;
mod club;
mod events;
mod grading_day;
mod series;

use super::serve::{Listen, serve};
use super::{Failure, Result};
use crate::app::{Actor, App, Credentials, Error};
use crate::exchange::sheet;
use crate::tournament::Player;

const ACCOUNT: Credentials = Credentials { name: "demo", password: "demo-password" };

/// Made-up people.
const PLAYERS: &str = include_str!("players.csv");

fn players() -> crate::app::Result<Vec<Player>> {
    sheet::read_text(PLAYERS).map_err(Error::internal)
}

pub fn run(listen: &Listen) -> Result {
    let listener = listen.bind()?;
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("demo.db");
    let app =
        App::open(path.to_str().ok_or_else(|| Failure::Message("the temporary folder's name is not UTF-8".into()))?)?;
    let director = Actor::Person(app.add_account(&Actor::Operator, &ACCOUNT, true)?);
    events::fill(&app, &director)?;
    grading_day::fill(&app, &director)?;
    series::fill(&app, &director)?;
    club::fill(&app, &director)?;
    circuit::fill(&app, &director)?;
    serve(app, listen, listener, |site| {
        let Credentials { name, password } = ACCOUNT;
        Some(format!("Sign in at {site}/sign-in as {name}, with the password {password}. Nothing is kept."))
    })
}
