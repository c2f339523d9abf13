//! What a step tells its event's webhooks. All of it is read as the public would read it.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::app::change::{Change, Note, RoundRef};
use crate::app::transaction::Transaction;
use crate::app::{Access, Event, GameAddress, GameView, Result, WholeEvent, WholeEvents, random};
use crate::rules::{Colour, Outcome};
use crate::store::competitions::{Competition, Kind, Visibility};
use crate::store::games::StoredGame;
use crate::store::outbox::{self, Receiver};
use crate::store::{Conn, GameId, PlayerId, StageId, games, now, rounds, webhooks};
use crate::tournament::Player;

#[derive(Clone, PartialEq)]
enum News {
    /// With its type.
    Round(RoundRef, &'static str),
    RoundWithdrawn(RoundRef),
    Result(GameId),
    Announcement(i64, String),
    FinalStandings,
}

fn news_of(conn: &mut Conn, change: &Change) -> Result<Option<News>> {
    Ok(Some(match change {
        Change::Publication { round, published, .. } if published.after => News::Round(*round, "round.published"),
        Change::Publication { round, .. } => News::RoundWithdrawn(*round),
        Change::Round { round, seating } if rounds::is_published(conn, round.id)? => {
            match (&seating.before, &seating.after) {
                (_, None) => News::RoundWithdrawn(*round),
                (None, _) => News::Round(*round, "round.published"),
                _ => News::Round(*round, "round.changed"),
            }
        }
        Change::Game { game, state } if state.differs(|own| own.result) => News::Result(game.id),
        Change::Announcement { id, words, shown } if shown.after => News::Announcement(*id, words.clone()),
        Change::Note(Note::Finalised(true)) => News::FinalStandings,
        _ => return Ok(None),
    }))
}

fn player_json(id: PlayerId, player: &Player) -> Value {
    json!({ "id": id, "name": player.name(), "rank": player.rank })
}

fn game_json(StoredGame { id, game, .. }: &StoredGame, players: [&Player; 2]) -> Value {
    let players = [0, 1].map(|side| player_json(game.players[side], players[side]));
    let with = |colour: Colour| game.black.map(|black| &players[colour.side(black).index()]);
    json!({
        "id": id,
        "table": game.table,
        "black": with(Colour::Black),
        "white": with(Colour::White),
        "players": players,
        "handicap": game.odds.handicap,
        "komi": serde_json::Number::from(game.odds.komi),
        "result": game.notation(),
        "winner": game.outcome().and_then(Outcome::winner).map(|side| game.player(side)),
        "played": !game.is_by_default(),
    })
}

/// Reads one event as the public sees it, and each stage only once.
struct PublicView<'a> {
    conn: &'a mut Conn,
    access: Access,
    stages: HashMap<StageId, WholeEvent>,
}

impl PublicView<'_> {
    fn stage(&mut self, id: StageId) -> Result<&WholeEvent> {
        if !self.stages.contains_key(&id) {
            let event = Event::of_stage(self.conn, self.access.clone(), id)?;
            self.stages.insert(id, WholeEvent::around(self.conn, event)?);
        }
        Ok(&self.stages[&id])
    }

    fn round(&mut self, round: RoundRef) -> Result<Option<Value>> {
        let whole = self.stage(round.stage)?;
        let Some(pairing) = whole.tournament.round(round.number) else { return Ok(None) };
        let games = whole.games[round.number - 1].iter().zip(&pairing.games);
        let games: Vec<_> =
            games.map(|(stored, game)| game_json(stored, game.players.map(|at| whole.side(at)))).collect();
        let byes: Vec<_> = pairing.byes.iter().map(|&at| player_json(whole.id_of(at), whole.side(at))).collect();
        Ok(Some(
            json!({ "section": whole.event.outline.position + 1, "round": round.number, "games": games, "byes": byes }),
        ))
    }

    /// `None` for a game of a draft.
    fn result(&mut self, id: GameId) -> Result<Option<Value>> {
        let view = match GameView::load(self.conn, self.access.clone(), GameAddress::Id(id)) {
            Err(crate::app::Error::NotFound) => return Ok(None),
            view => view?,
        };
        Ok(Some(json!({
            "section": view.access.competition.stage_position + 1,
            "round": view.round().map(|round| round.number),
            "game": game_json(&view.stored, view.players.each_ref()),
        })))
    }

    /// `None` while anything is still to be played, unless the event is finalised.
    fn final_standings(&mut self) -> Result<Option<Value>> {
        let competition = &self.access.competition;
        let finalised = competition.listing.finalised;
        if !finalised && games::has_open(self.conn, competition.id)? {
            return Ok(None);
        }
        let stages = WholeEvents::public(self.conn, competition)?;
        if !finalised && !stages.are_finished() {
            return Ok(None);
        }
        let line = |own: &crate::app::Placing| {
            let wins = serde_json::Number::from(own.wins);
            json!({ "section": own.stage_position + 1, "place": own.place, "id": own.player, "name": own.name, "wins": wins })
        };
        Ok(Some(
            json!({ "finalised": finalised, "standings": stages.placings().all.iter().map(line).collect::<Vec<_>>() }),
        ))
    }

    /// The type of the message, and its data.
    fn tell(&mut self, news: News) -> Result<Option<(&'static str, Value)>> {
        let (kind, data) = match news {
            News::Round(round, kind) => (kind, self.round(round)?),
            News::RoundWithdrawn(round) => {
                let section = self.stage(round.stage)?.event.outline.position + 1;
                ("round.withdrawn", Some(json!({ "section": section, "round": round.number })))
            }
            News::Result(id) => ("result.entered", self.result(id)?),
            News::Announcement(id, words) => ("announcement.made", Some(json!({ "id": id, "words": words }))),
            News::FinalStandings => ("standings.final", self.final_standings()?),
        };
        Ok(data.map(|data| (kind, data)))
    }
}

impl Transaction<'_> {
    pub(super) fn queue_webhook_calls(&mut self) -> Result<()> {
        let is_open = |own: &Competition| own.kind == Kind::Event && own.listing.visibility != Visibility::Private;
        let Some(competition) = self.competition.clone().filter(is_open) else { return Ok(()) };
        let webhooks = webhooks::of(self.conn, competition.id)?;
        if webhooks.is_empty() {
            return Ok(());
        }
        let mut all = Vec::new();
        for change in &self.changes {
            let news = news_of(self.conn, change)?;
            all.extend(news.filter(|news| !all.contains(news)));
        }
        let moves_places = !self.places_before.is_empty() || all.iter().any(|news| matches!(news, News::Result(_)));
        all.extend(Some(News::FinalStandings).filter(|news| moves_places && !all.contains(news)));

        let event = json!({ "slug": competition.listing.slug, "name": competition.listing.details.name, "revision": self.revision });
        let access = Access::unrestricted(competition).into_public();
        let mut view = PublicView { conn: self.conn, access, stages: HashMap::new() };
        for news in all {
            let Some((kind, mut data)) = view.tell(news)? else { continue };
            data["event"] = event.clone();
            let body = json!({ "type": kind, "timestamp": now().and_utc(), "data": data });
            for webhook in &webhooks {
                outbox::add(
                    view.conn,
                    Receiver::Webhook(webhook.id),
                    &format!("msg_{}", random::secret()?),
                    kind,
                    &body,
                )?;
            }
        }
        Ok(())
    }
}
