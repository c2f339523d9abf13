//! A new event from a file, after a look at what was read.

use std::io::{Read, Write};

use actix_web::web::{ServiceConfig, resource};
use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::app::{Error, Kind, Result, Visibility};
use crate::exchange::{self, Imported, MAX_ARCHIVE_BYTES};
use crate::text::{Keyword, Message, msg};
use crate::tournament::{Standings, Teams};
use crate::web::extract::{Context, Uploads};
use crate::web::form::Form;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/import").get(serve).post(serve).app_data(Uploads(MAX_ARCHIVE_BYTES)));
}

const LEADERS: usize = 5;

#[derive(Template)]
#[template(path = "event/import.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    preview: Option<Preview<'a>>,
}

struct Preview<'a> {
    imported: &'a Imported,
    /// The file, which the page carries so that nothing is stored before the director agrees.
    packed: String,
    facts: Vec<(Message, Message)>,
    leaders: Vec<String>,
}

fn pack(bytes: &[u8]) -> std::io::Result<String> {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes)?;
    Ok(STANDARD.encode(packer.finish()?))
}

/// One byte past the limit is enough for the reader to refuse it.
fn unpack(packed: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(&STANDARD.decode(packed).ok()?[..])
        .take(MAX_ARCHIVE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(bytes)
}

impl<'a> Preview<'a> {
    fn of(imported: &'a Imported, bytes: &[u8]) -> Result<Self> {
        let archive = &imported.archive;
        let event = imported.archive.published(0);
        let games = || archive.stages.iter().flat_map(|stage| &stage.rounds).flat_map(|round| &round.games);
        let settings = &event.settings;
        let teams = Teams::of(&event);
        let plain = |text: String| Message::plain(text);
        let count = |name, count: usize| (count > 0).then(|| (name, plain(count.to_string())));
        let criteria: Vec<_> = event.criteria().iter().map(|criterion| criterion.heading().to_string()).collect();
        let facts = [
            Some((msg!("field-file"), imported.source.label())),
            Some((
                msg!("field-system"),
                msg!("about-system", system = settings.system.label(), rounds = settings.rounds),
            )),
            count(msg!("sections"), Some(archive.stages.len()).filter(|&stages| stages > 1).unwrap_or(0)),
            Some((msg!("players"), plain(event.players.len().to_string()))),
            count(msg!("preview-teams"), teams.as_ref().map_or(0, |teams| teams.members.len())),
            count(msg!("preview-categories"), settings.categories.len() + usize::from(!settings.categories.is_empty())),
            count(msg!("preview-club-groups"), settings.pairing.club_groups.len()),
            Some((
                msg!("games"),
                msg!(
                    "preview-games",
                    games = games().count(),
                    rounds = event.rounds.len(),
                    open = games().filter(|game| game.outcome.is_none()).count()
                ),
            )),
            Some((msg!("fold-places"), plain(criteria.join(", ")))),
            Some((msg!("field-time"), settings.conditions.time.describe())),
        ];
        let ranked = teams.as_ref().map_or(&event, |teams| &teams.event);
        let lines = Standings::after(ranked, ranked.rounds.len()).lines;
        let leaders = lines
            .iter()
            .take(LEADERS)
            .map(|line| format!("{}. {}", line.place, ranked.players[line.player].name()))
            .collect();
        Ok(Self {
            imported,
            packed: pack(bytes).map_err(Error::internal)?,
            facts: facts.into_iter().flatten().collect(),
            leaders,
        })
    }
}

async fn serve(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        cx.actor.signed_in()?;
        let mut visibility = None::<Visibility>;
        let carried = form.sent("packed").and_then(unpack);
        let looks_first = form.sent("preview").is_some();
        let upload = if carried.is_some() { None } else { form.file("file", "") };
        let (name, bytes) = upload
            .as_ref()
            .map_or(("", carried.as_deref().unwrap_or_default()), |upload| (&upload.file_name, &upload.bytes));
        form.section("visibility");
        form.optional_keyword("visibility", &mut visibility, msg!("none"));
        let Some(imported) =
            form.submit(|| exchange::read(bytes).map_err(|error| Error::invalid("file", error.in_file(name))))?
        else {
            return form.reply(&Page { cx, form: &form, preview: None });
        };
        let mut visibility =
            visibility.or(Visibility::from_key(&imported.archive.visibility)).unwrap_or(Visibility::Public);
        if looks_first {
            let mut form = cx.blank_form();
            form.keyword("visibility", &mut visibility);
            return Reply::page(&Page { cx, form: &form, preview: Some(Preview::of(&imported, bytes)?) });
        }
        let slug = cx.app.import(&cx.actor, &imported.archive, visibility)?;
        let reply = Reply::notice(&paths::competition(Kind::Event, &slug), "imported");
        Ok(imported.notes.iter().map(|note| note.key()).fold(reply, Reply::with_notice))
    })
    .await
}
