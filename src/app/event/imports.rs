//! Storing an event that came whole from a file, in one write.

use std::collections::HashMap;

use super::emblems::read_emblem;
use super::seating;
use crate::app::change::{Change, Note};
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, Event, Result, random};
use crate::exchange::archive::{Archive, Bytes, GameExtras, HistoryLine, Stage};
use crate::rules::Point;
use crate::store::competitions::{Kind, Listing, Visibility};
use crate::store::draws::State;
use crate::store::entries::Attendance;
use crate::store::games::{GameFilter, StoredGame};
use crate::store::journal::{StepHeader, StepMetadata};
use crate::store::players::Seat;
use crate::store::reports::PlayerReport;
use crate::store::rulings::Ruling;
use crate::store::stages::{Qualification, StageInfo};
use crate::store::{
    Conn, PlayerId, StageId, announcements, competitions, draws, emblems, entries, games, journal, loose_records,
    photos, players, records, reports, rounds, rulings, stages, wishes,
};
use crate::terms::Handful;
use crate::tournament::Quota;

fn store_history(tx: &mut Transaction, access: &Access, history: &[HistoryLine]) -> Result<()> {
    for step in history {
        let remarks = StepMetadata { reason: step.reason.clone(), ..StepMetadata::default() };
        let heading = StepHeader {
            competition: Some(access.id()),
            revision: tx.revision,
            account: None,
            made_at: step.made_at,
            remarks,
        };
        let change = Change::Note(Note::History { who: step.who.clone(), words: step.words.clone() });
        journal::append(tx.conn, &heading, change.name(), &change)?;
        tx.revision += 1;
    }
    Ok(competitions::set_revision(tx.conn, access.id(), tx.revision)?)
}

/// `people` are those whom an earlier stage has entered.
fn store_players(
    tx: &mut Transaction,
    access: &Access,
    id: StageId,
    stage: &Stage,
    people: &mut HashMap<usize, PlayerId>,
) -> Result<Vec<Seat>> {
    let mut seats = Vec::new();
    for entry in &stage.players {
        if let Some(&known) = entry.person.and_then(|person| people.get(&person)) {
            seats.push(players::place(tx.conn, access.id(), id, known, &entry.player)?);
            continue;
        }
        let seat = players::insert(tx.conn, access.id(), id, &entry.player, tx.revision)?;
        let attendance = Attendance { present: entry.present, paid: entry.paid, waiting: entry.waiting };
        if attendance != Attendance::default() {
            entries::set_attendance(tx.conn, seat.player, attendance)?;
        }
        entry.contact.as_ref().map_or(Ok(()), |contact| entries::put_contact(tx.conn, seat.player, contact))?;
        people.extend(entry.person.map(|person| (person, seat.player)));
        seats.push(seat);
    }
    Ok(seats)
}

fn store_more(conn: &mut Conn, stored: StoredGame, more: &GameExtras, seats: &[Seat]) -> Result<()> {
    let (id, GameExtras { count, penalties, missing, played_at, decided_at, .. }) = (stored.id, more);
    let competition = stored.competition;
    more.why.map_or(Ok(()), |why| rounds::explain(conn, stored.tie, why))?;
    let conditions = more.conditions.unwrap_or(stored.conditions);
    games::update(
        conn,
        &StoredGame {
            conditions,
            count: *count,
            penalties: *penalties,
            missing: *missing,
            played_at: *played_at,
            decided_at: *decided_at,
            ..stored
        },
    )?;
    more.partners.map_or(Ok(()), |partners| games::seat_partners(conn, id, partners.map(|at| seats[at].player)))?;
    for draw in &more.draws {
        let handful =
            Handful::from_preimage(draw.preimage.clone()).ok_or_else(|| Error::internal("an unchecked draw"))?;
        let mut own = draws::insert(conn, id, draw.method, handful, draw.made_at)?;
        own.state = if draw.abandoned { State::Abandoned } else { State::Revealed };
        own.guess = draw.guess;
        draws::update(conn, &own)?;
    }
    for &(player, outcome, played) in &more.reports {
        reports::put(conn, &PlayerReport { game: id, player: seats[player].player, result: (outcome, played).into() })?;
    }
    more.record
        .as_ref()
        .map_or(Ok(()), |(verdict, Bytes(bytes))| records::insert_unchecked(conn, id, bytes, *verdict))?;
    if let Some(own) = more.photos.as_ref().filter(|own| !own.positions.is_empty()) {
        own.positions.iter().try_for_each(|(sender, counted)| photos::insert(conn, id, *sender, counted, None))?;
        photos::set_verdict(conn, id, Some(own.verdict))?;
        // The file's verdict stands only until the game's record has been checked again.
        for imported in games::load(conn, competition, GameFilter::One(id))?.iter().filter(|_| more.record.is_none()) {
            crate::app::game::photos::store_verdict(conn, imported, None)?;
        }
    }
    for ruling in &more.rulings {
        let reason = ruling.reason.clone();
        let dead = ruling.dead.as_deref().map(Point::read_list);
        rulings::insert(
            conn,
            id,
            &Ruling {
                made_at: ruling.made_at,
                accepts_count: ruling.accepts_count,
                reason,
                dead,
                stands: ruling.stands,
            },
        )?;
    }
    Ok(())
}

fn store_rounds(tx: &mut Transaction, event: &Event, stage: &Stage, seats: &[Seat]) -> Result<()> {
    for (number, round) in (1..).zip(&stage.rounds) {
        let id = rounds::insert(tx.conn, event.access.id(), event.stage.id, number, !round.draft, tx.revision)?.id;
        seating::insert(tx, event, id, &round.plain(), &[], |player| seats[player])?;
        if round.games.iter().any(|game| game.more.is_some()) {
            // Both are in the order of their tables.
            for (stored, game) in
                games::load(tx.conn, event.access.id(), GameFilter::InRound(id))?.into_iter().zip(&round.games)
            {
                game.more.as_ref().map_or(Ok(()), |more| store_more(tx.conn, stored, more, seats))?;
            }
        }
        for (name, Bytes(bytes)) in &round.loose_records {
            loose_records::insert(tx.conn, id, name, bytes)?;
        }
    }
    Ok(())
}

impl App {
    /// Creates an event with the actor as its director. Returns its slug.
    pub fn import(&self, actor: &Actor, archive: &Archive, visibility: Visibility) -> Result<String> {
        let Archive { archived, finalised, recorder, .. } = *archive;
        let listing = Listing {
            archived,
            finalised,
            recorder,
            entry: archive.entry.clone(),
            certificate: archive.certificate.clone(),
            ..Listing::new(archive.details.clone(), visibility)
        };
        self.store_event(actor, listing, archive)
    }

    pub(super) fn store_event(&self, actor: &Actor, listing: Listing, archive: &Archive) -> Result<String> {
        let pictures = archive.emblems.iter().map(|(&kind, Bytes(bytes))| Ok((kind, read_emblem(kind, bytes)?)));
        let pictures = pictures.collect::<Result<Vec<_>>>()?;
        self.create_competition(actor, Kind::Event, listing, |tx, access| {
            pictures.iter().try_for_each(|(kind, png)| emblems::set(tx.conn, access.id(), *kind, Some(png)))?;
            crate::app::club::roster::club_of(tx.conn, actor, &access)?;
            store_history(tx, &access, &archive.history)?;
            let mut ids = Vec::new();
            let mut people = HashMap::new();
            for stage in &archive.stages {
                let seed = stage.seed.as_ref().and_then(|seed| seed.parse().ok()).map_or_else(random::number, Ok)?;
                let follows = stage.follows.map(|(at, count)| Qualification {
                    stage: ids[at],
                    quota: Quota { count, per_group: stage.per_group },
                });
                let info = StageInfo { name: stage.name.clone(), follows, inherits: stage.inherits && !ids.is_empty() };
                let id = stages::add(tx.conn, access.id(), &info, &stage.settings, seed)?;
                ids.push(id);
                let seats = store_players(tx, &access, id, stage, &mut people)?;
                for wish in stage.wishes.iter().filter_map(|wish| wish.try_map(|at| Some(seats[at].player))) {
                    wishes::insert(tx.conn, id, &wish, tx.revision)?;
                }
                let event = Event::of_stage(tx.conn, access.clone(), id)?;
                store_rounds(tx, &event, stage, &seats)?;
            }
            for own in &archive.announcements {
                announcements::insert(tx.conn, access.id(), &own.words, own.made_at)?;
            }
            tx.note(Note::Created)
        })
    }
}
