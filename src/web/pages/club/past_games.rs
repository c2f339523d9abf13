//! Loading a club's past games. A table that is certain goes straight in, and any other is shown first.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Club, Error, GamesPreview, Restricted, Result, RowFate};
use crate::exchange::sheet::{PastGame, Sheets};
use crate::rules::Side;
use crate::text::{FileError, Message, day, msg};
use crate::web::extract::{Context, Uploads};
use crate::web::form::Form;
use crate::web::pages::table_form::{SentTable, TableChoices, TableForm};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/import").get(serve).post(serve).app_data(Uploads(crate::exchange::MAX_BYTES)));
}

const GAMES: TableForm = TableForm { text: "games", files: "sheet", add_file: Sheets::add_file };
const FAULTS_SHOWN: usize = 20;
const GAMES_SHOWN: usize = 200;

#[derive(Template)]
#[template(path = "club/import.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
    preview: Option<Preview<'a>>,
}

struct Preview<'a> {
    choices: TableChoices<'a>,
    games: Vec<Line<'a>>,
    not_shown: usize,
    has_faults: bool,
}

/// A game as it was read.
struct Line<'a> {
    game: &'a PastGame,
    facts: Vec<Message>,
    is_known: bool,
}

impl<'a> Line<'a> {
    fn new((game, fate): (&'a PastGame, &RowFate)) -> Self {
        let name = |side: Side| &game.players[side.index()].name;
        let black = if let RowFate::AddedWithBlack(side) = fate { Some(*side) } else { game.black };
        let terms = black.map(|side| match game.handicap {
            0 => msg!("past-game-black", name = name(side)),
            n => msg!("past-game-stones", name = name(side), n = n),
        });
        let winner =
            game.outcome.winner().map_or(msg!("past-game-undecided"), |side| msg!("past-game-won", name = name(side)));
        Self {
            game,
            facts: [Some(winner), terms, Some(day(game.day))].into_iter().flatten().collect(),
            is_known: *fate == RowFate::Known,
        }
    }
}

/// The games that can be loaded with their fates, and the faults of the other rows in the order of their lines.
fn sort_out(
    cx: &Context,
    slug: &str,
    table: &SentTable<PastGame>,
    add_unknown: bool,
) -> Result<(Vec<PastGame>, GamesPreview, Vec<FileError>)> {
    let rows = &table.reading.rows;
    let mut faults: Vec<_> =
        rows.iter().filter_map(|row| Some(FileError::at(row.line, row.item.clone().err()?))).collect();
    let mut games: Vec<_> = rows.iter().filter_map(|row| row.item.clone().ok()).collect();
    let mut preview = cx.app.preview_club_games(&cx.actor, slug, &games, add_unknown)?;
    let mut fates = preview.fates.iter();
    games.retain(|game| {
        let Some(RowFate::Refused(cause)) = fates.next() else { return true };
        faults.push(FileError::at(game.line, cause.clone()));
        false
    });
    preview.fates.retain(|fate| !matches!(fate, RowFate::Refused(_)));
    faults.sort_by_key(|fault| fault.line);
    Ok((games, preview, faults))
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let club = cx.club(&slug)?.directed()?;
        let sent = &form.posted().fields;
        let (mut add_unknown, mut skip_faults) = (false, false);
        form.check("add_unknown", &mut add_unknown);
        form.check("skip_faults", &mut skip_faults);
        if cx.frame.is_read {
            GAMES.bind_files(cx, &mut form);
            GAMES.bind_text(&mut form, String::new());
            return form.reply(&Page { cx, club: &club, form: &form, preview: None });
        }
        let Some(table) = GAMES.read(cx, &mut form, msg!("error-games-header")) else {
            return form.reply(&Page { cx, club: &club, form: &form, preview: None });
        };
        let (games, preview, faults) = sort_out(cx, &slug, &table, add_unknown)?;

        let mut form = cx.blank_form();
        skip_faults &= table.has_same_text(sent);
        if !faults.is_empty() && !skip_faults {
            form.complain(msg!("error-games-faults", rows = faults.len()));
            faults.iter().take(FAULTS_SHOWN).for_each(|fault| form.complain(fault.message()));
        } else if table.may_load(sent, faults.is_empty() && preview.guess().is_none()) {
            match cx.app.import_club_games(&cx.actor, &slug, &games, add_unknown) {
                Ok(added) => {
                    let reply = Reply::notice(&format!("{}/games", club.path()), "games-added").about(added);
                    return Ok(if added < games.len() { reply.with_notice("games-known") } else { reply });
                }
                Err(Error::Conflict(cause) | Error::Invalid { cause, .. }) => form.complain(cause),
                Err(error) => return Err(error),
            }
        }
        form.check("add_unknown", &mut add_unknown);
        form.check("skip_faults", &mut skip_faults);
        GAMES.bind_preview(cx, &mut form, &table);
        let preview = Preview {
            choices: GAMES.choices(cx, &form, &table, preview.notes()),
            games: games.iter().zip(&preview.fates).take(GAMES_SHOWN).map(Line::new).collect(),
            not_shown: games.len().saturating_sub(GAMES_SHOWN),
            has_faults: !faults.is_empty(),
        };
        form.reply(&Page { cx, club: &club, form: &form, preview: Some(preview) })
    })
    .await
}
