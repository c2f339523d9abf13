//! An event, gathered at one moment and written as a file.

use std::collections::{HashMap, HashSet};

use super::ending::unsettled_records;
use crate::app::change::{Names, Step};
use crate::app::{Actor, App, Error, Event, Result, WholeEvent};
use crate::exchange::archive::{Archive, Bytes, Entry, GameExtras, Round, Stage};
use crate::exchange::{Exported, Options, Target, archive};
use crate::rules::{Point, Side};
use crate::store::draws::{State, StoredDraw};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::staff::Role;
use crate::store::stages::Qualification;
use crate::store::{
    Conn, GameId, PlayerId, announcements, draws, emblems, entries, games, loose_records, photos, records, rounds,
    rulings,
};
use crate::text::{Keyword, Locale};
use crate::tournament::{Settings, Tournament};
use crate::{exchange, store};

#[derive(Clone, Copy, Default)]
pub struct ExportRequest {
    pub locale: Locale,
    /// Overrules the event's setting.
    pub online: Option<bool>,
    pub played_only: bool,
}

/// What is read once for all of an event's games.
struct DrawsAndRulings {
    draws: HashMap<GameId, Vec<StoredDraw>>,
    ruled: HashSet<GameId>,
}

fn more(conn: &mut Conn, whole: &WholeEvent, stored: &StoredGame, extras: &DrawsAndRulings) -> Result<GameExtras> {
    let StoredGame { id, count, penalties, missing, played_at, decided_at, .. } = *stored;
    let mut partner = |side| {
        Result::Ok(if stored.rated {
            None
        } else {
            games::partner(conn, id, side)?.and_then(|own| whole.place_of(own))
        })
    };
    let partners = partner(Side::First)?.zip(partner(Side::Second)?).map(Into::into);
    // An unrevealed draw is not exported, and is made again after an import.
    let draw = |draw: &StoredDraw| {
        let preimage = draw.shown()?.preimage().to_owned();
        Some(archive::ColourDraw {
            made_at: draw.created_at,
            method: draw.method,
            preimage,
            guess: draw.guess,
            abandoned: draw.state == State::Abandoned,
        })
    };
    let ruling = |own: rulings::Ruling| archive::Ruling {
        made_at: own.made_at,
        accepts_count: own.accepts_count,
        reason: own.reason,
        dead: own.dead.map(|dead| Point::write_list(dead.into_iter())),
        stands: own.stands,
    };
    let reports = whole.reports.iter().filter(|report| report.game == id);
    let mut photos_with = |verdict| {
        let positions = photos::of(conn, id)?.into_iter().rev().map(|photo| (photo.sender, photo.counted)).collect();
        Result::Ok(archive::Photos { verdict, positions })
    };
    Ok(GameExtras {
        photos: stored.photo_verdict.map(&mut photos_with).transpose()?,
        partners,
        conditions: Some(stored.conditions).filter(|own| *own != whole.event.settings().conditions),
        count,
        penalties,
        missing,
        played_at,
        decided_at,
        why: None,
        draws: extras.draws.get(&id).into_iter().flatten().filter_map(draw).collect(),
        reports: reports
            .filter_map(|report| {
                Some((whole.place_of(report.player)?, report.result.outcome(), report.result.was_played()))
            })
            .collect(),
        record: stored.verdict.zip(if stored.verdict.is_some() { records::bytes(conn, id)?.map(Bytes) } else { None }),
        rulings: if extras.ruled.contains(&id) {
            rulings::of(conn, id)?.into_iter().rev().map(ruling).collect()
        } else {
            Vec::new()
        },
    })
}

fn round(conn: &mut Conn, whole: &WholeEvent, index: usize, extras: Option<&DrawsAndRulings>) -> Result<Round> {
    let (stored, own) = (whole.event.rounds[index], &whole.tournament.rounds[index]);
    let mut round = Round {
        draft: !stored.published,
        games: own.games.iter().map(archive::Game::of).collect(),
        byes: own.byes.clone(),
        ..Round::default()
    };
    if let Some(extras) = extras {
        let reasons = rounds::reasons(conn, stored.id)?;
        for (game, stored) in round.games.iter_mut().zip(&whole.games[index]) {
            let more = GameExtras { why: reasons.get(&stored.tie).copied(), ..more(conn, whole, stored, extras)? };
            game.more = (more != GameExtras::default()).then(|| Box::new(more));
        }
        round.loose_records = loose_records::of(conn, stored.id)?
            .into_iter()
            .map(|loose| (loose.file_name, Bytes(loose.bytes)))
            .collect();
    }
    Ok(round)
}

fn history(conn: &mut Conn, event: &Event) -> Result<Vec<archive::HistoryLine>> {
    let names = Names::load(conn, event.access.id())?;
    let mut history = Vec::new();
    Step::for_each(conn, event.access.id(), 0, |step| {
        history.push(archive::HistoryLine {
            made_at: step.made_at,
            who: step.who(&names),
            words: step.describe(&names).to_string(),
            reason: step.remarks.reason,
        });
    })?;
    Ok(history)
}

/// Loads only what the target format can hold.
fn load_archive(conn: &mut Conn, asked: &Event, target: Target) -> Result<Archive> {
    let (id, listing) = (asked.access.id(), &asked.access.competition.listing);
    let mut archive = Archive::new(listing.details.clone(), Vec::new());
    archive.visibility = listing.visibility.key().to_owned();
    archive.entry = listing.entry.clone();
    archive.certificate = listing.certificate.clone();
    archive.archived = listing.archived;
    archive.finalised = listing.finalised;
    archive.recorder = listing.recorder;
    let mut extras = None;
    let mut contacts = HashMap::new();
    if matches!(target, Target::Teai | Target::Records) {
        let mut by_game = HashMap::<_, Vec<_>>::new();
        draws::all(conn, id)?.into_iter().for_each(|draw| by_game.entry(draw.game).or_default().push(draw));
        extras = Some(DrawsAndRulings { draws: by_game, ruled: rulings::ruled_games(conn, id)?.into_iter().collect() });
    }
    if target == Target::Teai {
        let latest = announcements::latest(conn, id, i64::MAX)?.into_iter().rev();
        archive.announcements =
            latest.map(|own| archive::Announcement { made_at: own.made_at, words: own.words }).collect();
        archive.history = history(conn, asked)?;
        archive.emblems = emblems::all(conn, id)?.into_iter().map(|(kind, png)| (kind, Bytes(png))).collect();
    }
    if matches!(target, Target::Teai | Target::Workbook) {
        contacts = entries::contacts(conn, id, None)?;
    }
    let mut people = HashMap::<PlayerId, usize>::new();
    for outline in &asked.stages {
        let event = Event::of_stage(conn, asked.access.clone(), outline.id)?;
        let mut stage = Stage::of(Tournament::new(Settings::clone(event.settings()), Vec::new(), Vec::new()));
        stage.name.clone_from(&outline.info.name);
        stage.inherits = outline.info.inherits;
        stage.seed = Some(event.stage.seed.to_string());
        if let Some(Qualification { stage: earlier, quota }) = outline.info.follows {
            stage.follows = asked.stages.iter().position(|outline| outline.id == earlier).map(|at| (at, quota.count));
            stage.per_group = quota.per_group;
        }
        if target != Target::Calendar {
            let whole = WholeEvent::around(conn, event)?;
            for stored in &whole.players {
                let next = people.len() + 1;
                let attendance = stored.attendance;
                stage.players.push(Entry {
                    person: Some(*people.entry(stored.seat.player).or_insert(next)),
                    player: stored.player.clone(),
                    present: attendance.present,
                    paid: attendance.paid,
                    waiting: attendance.waiting,
                    contact: contacts.get(&stored.seat.player).cloned(),
                });
            }
            stage.rounds = (0..whole.event.rounds.len())
                .map(|index| round(conn, &whole, index, extras.as_ref()))
                .collect::<Result<_>>()?;
            stage.wishes = whole.tournament.wishes;
        }
        archive.stages.push(stage);
    }
    Ok(archive)
}

impl App {
    /// The calendar is for anyone who can see the event, and the rest for its directors. Returns the file's name too.
    pub fn export(
        &self,
        actor: &Actor,
        slug: &str,
        target: Target,
        request: ExportRequest,
    ) -> Result<(String, Exported)> {
        let (event, archive, unsettled) = self.view(actor, slug, |conn, access| {
            let event = Event::load(conn, access)?;
            if target != Target::Calendar {
                event.access.require(Role::Director)?;
            }
            let is_rated = target.office().is_some();
            let unsettled =
                if is_rated { unsettled_records(conn, &event, GameFilter::InStage(event.stage.id))? } else { None };
            load_archive(conn, &event, target).map(|archive| (event, archive, unsettled))
        })?;
        let (competition, ExportRequest { locale, online, played_only }) = (&event.access.competition, request);
        let stage = event.stages.iter().position(|outline| outline.id == event.outline.id).unwrap_or_default();
        let options = Options { stage, locale, id: &competition.listing.slug, now: store::now(), online, played_only };
        let stem = competition
            .slug_of(if target.holds_one_stage() { competition.stage_position } else { 0 })
            .replace('.', "-");
        let mut exported = exchange::write(&archive, target, options).map_err(Error::Conflict)?;
        exported.notes.splice(..0, unsettled);
        Ok((format!("{stem}.{}", target.file_type().0), exported))
    }
}
