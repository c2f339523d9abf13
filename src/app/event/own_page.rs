//! What a player sees by their private link.

use std::collections::{HashMap, HashSet};

use super::absences::open_rounds;
use super::public_stage::PublicStage;
use crate::app::{Access, Actor, App, Error, Event, FullGame, GameView, Result};
use crate::store::competitions::Competition;
use crate::store::games::GameFilter;
use crate::store::own_games::OwnGame;
use crate::store::players::StoredPlayer;
use crate::store::{Conn, GameId, PlayerId, competitions, emblems, entries, games, links, own_games, players, rounds};
use crate::tournament::{Emblem, Lineup, TeamRules, as_one};

/// How many of a player's open games in a league are always loaded in full.
const NEXT_LEAGUE_GAMES: usize = 3;

pub struct OwnPage {
    pub access: Access,
    pub entries: Vec<OwnEntry>,
    /// Whether there is a fee to pay, and a QR code to pay it by.
    pub has_pay_code: bool,
}

/// One player in one stage.
pub struct OwnEntry {
    pub event: Event,
    pub stored: StoredPlayer,
    /// Those with no result, and any of the latest round. The latest comes first, except in a league.
    /// Each has its draws and reports, but nothing about its record beyond the verdict.
    pub games: Vec<FullGame>,
    /// In a league, the open games that are left out of `games`, in the order of their rounds.
    pub later_games: Vec<LaterGame>,
    pub has_bye: bool,
    /// The rounds that the player may still choose to sit out.
    pub open_rounds: Vec<usize>,
    pub has_contact: bool,
    /// Where games are played remotely: the addresses that the player and their opponents in `games` share.
    pub shared_contacts: HashMap<PlayerId, String>,
}

pub struct LaterGame {
    pub id: GameId,
    pub round: usize,
    /// As the public sees it.
    pub opponent: String,
}

impl OwnEntry {
    pub fn owes_fee(&self) -> bool {
        let attendance = self.stored.attendance;
        self.event.access.competition.listing.entry.has_fee() && !attendance.paid && !attendance.waiting
    }

    /// Withdrawing begins with the next round, so that one must still be open.
    pub fn can_withdraw(&self) -> bool {
        self.open_rounds.contains(&(self.event.published() + 1))
    }
}

fn linked_players(conn: &mut Conn, key: &str) -> Result<(Competition, Vec<PlayerId>)> {
    let players = links::held_by(conn, key)?;
    let competition = competitions::get(conn, players.first().ok_or(Error::NotFound)?.0)?.ok_or(Error::NotFound)?;
    Ok((competition, players.into_iter().map(|(_, player)| player).collect()))
}

fn opponent_name(game: OwnGame) -> String {
    let mut opponents = game.opponents;
    opponents.iter_mut().for_each(|opponent| opponent.hide_name());
    match &opponents[..] {
        [only] => only.name(),
        pair => as_one(&pair.iter().collect::<Vec<_>>(), TeamRules { lineup: Lineup::Pairs, boards: 1 }).name(),
    }
}

/// The `games` and `later_games` of an `OwnEntry`.
fn load_games(
    conn: &mut Conn,
    event: &Event,
    player: &StoredPlayer,
    also: Option<GameId>,
) -> Result<(Vec<FullGame>, Vec<LaterGame>)> {
    let mut full = Vec::new();
    let mut later = Vec::new();
    let Some(last_round) = event.rounds.last() else { return Ok((full, later)) };
    let is_league = event.settings().is_league();
    let mut own = own_games::current(conn, player.seat.player, last_round.id, also)?;
    if !is_league {
        own.reverse();
    }
    let rounds: HashMap<_, _> = event.rounds.iter().map(|round| (round.id, round.number)).collect();
    let mut open_games = 0;
    for game in own {
        // The game may be in a draft, or in another of the player's stages.
        let Some(&round) = rounds.get(&game.round) else { continue };
        open_games += usize::from(game.is_open);
        let can_wait = is_league && game.is_open && !game.is_reported && Some(game.id) != also;
        if can_wait && open_games > NEXT_LEAGUE_GAMES {
            later.push(LaterGame { id: game.id, round, opponent: opponent_name(game) });
        } else {
            let stored =
                games::load(conn, event.access.id(), GameFilter::One(game.id))?.pop().ok_or(Error::NotFound)?;
            let view = GameView::in_event(conn, event, stored, Some(player))?;
            full.push(FullGame::for_own_page(conn, view, game.is_reported)?);
        }
    }
    Ok((full, later))
}

fn shared_contacts(
    conn: &mut Conn,
    event: &Event,
    own: PlayerId,
    games: &[FullGame],
) -> Result<HashMap<PlayerId, String>> {
    let mut shared = HashMap::new();
    if event.settings().is_played_remotely() {
        let players: HashSet<_> = games.iter().flat_map(|full| full.view.stored.game.players).chain([own]).collect();
        for id in players {
            let contact = entries::contacts(conn, event.access.id(), Some(id))?.remove(&id);
            shared.extend(contact.filter(|contact| !contact.shared.is_empty()).map(|contact| (id, contact.shared)));
        }
    }
    Ok(shared)
}

fn has_bye(conn: &mut Conn, event: &Event, player: &StoredPlayer, games: &[FullGame]) -> Result<bool> {
    let Some(last_round) = event.rounds.last() else { return Ok(false) };
    let has_game = games.iter().any(|full| full.view.stored.round == Some(last_round.id));
    Ok(!has_game && rounds::has_bye(conn, last_round.id, player.seat.entrant)?)
}

impl App {
    /// The actor for one of a link's players, or for the first of them, and their event.
    pub fn holder(&self, key: &str, player: Option<PlayerId>) -> Result<(Actor, Competition)> {
        let (competition, players) = self.store.read(|conn| linked_players(conn, key))?;
        let player =
            players.into_iter().find(|&own| player.is_none_or(|wanted| wanted == own)).ok_or(Error::NotFound)?;
        Ok((Actor::PrivateLink(competition.id, player), competition))
    }

    pub fn own_page(&self, key: &str) -> Result<OwnPage> {
        self.own_page_with(key, None)
    }

    /// Loads the game `also` in full too, if it is a published game of one of the link's players.
    pub fn own_page_with(&self, key: &str, also: Option<GameId>) -> Result<OwnPage> {
        self.store.read(|conn| {
            let (competition, players) = linked_players(conn, key)?;
            let mut entries = Vec::new();
            for &id in &players {
                let has_contact = entries::has_contact(conn, id)?;
                for stored in players::entries_of(conn, competition.id, id)?.into_iter().rev() {
                    let PublicStage { mut event, planned_rounds, .. } =
                        self.public_stage(conn, &competition, stored.stage)?;
                    event.access.player = Some(id);
                    let (games, later_games) = load_games(conn, &event, &stored, also)?;
                    let has_bye = has_bye(conn, &event, &stored, &games)?;
                    let open_rounds = open_rounds(&event, planned_rounds);
                    let shared_contacts = shared_contacts(conn, &event, id, &games)?;
                    entries.push(OwnEntry {
                        event,
                        stored,
                        games,
                        later_games,
                        has_bye,
                        open_rounds,
                        has_contact,
                        shared_contacts,
                    });
                }
            }
            let owes = entries.iter().any(OwnEntry::owes_fee);
            let has_pay_code = owes && emblems::kinds(conn, competition.id)?.contains(&Emblem::PayCode);
            let mut access = Access::unrestricted(competition).into_public();
            access.player = players.first().copied();
            Ok(OwnPage { access, entries, has_pay_code })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::testing::{Site, player};
    use crate::app::{GameAddress, PairRequest, ResultInput};
    use crate::rules::Side;
    use crate::tournament::{Format, Player};

    /// Eight players, who are known to the public as Alias 0 to Alias 7. Returns the first one's key.
    fn event(site: &Site, format: Format) -> String {
        let players: Vec<_> = (0..8).map(|n| Player { alias: format!("Alias {n}"), ..player(n) }).collect();
        let ids = site.event(format, &players);
        site.app.add_link(&site.director, "cup", ids[0]).unwrap()
    }

    fn publish(site: &Site, round: usize) {
        site.app
            .pair_round(&site.director, "cup", round, PairRequest { publish: true, ..PairRequest::default() })
            .unwrap();
    }

    fn entry(site: &Site, key: &str, also: Option<GameId>) -> OwnEntry {
        site.app.own_page_with(key, also).unwrap().entries.remove(0)
    }

    fn full_rounds(entry: &OwnEntry) -> Vec<usize> {
        entry.games.iter().map(|full| full.view.round().unwrap().number).collect()
    }

    #[test]
    fn a_league_loads_the_next_games_and_those_that_need_attention() {
        let site = Site::new();
        let key = event(&site, Format::League);
        publish(&site, 1);
        let before = entry(&site, &key, None);
        assert_eq!(full_rounds(&before), [1, 2, 3]);
        assert_eq!(before.later_games.iter().map(|game| game.round).collect::<Vec<_>>(), [4, 5, 6, 7]);
        assert!(before.later_games.iter().all(|game| game.opponent.starts_with("Alias") && game.opponent != "Alias 0"));

        let later = |round: usize| before.later_games[round - 4].id;
        let (holder, _) = site.app.holder(&key, None).unwrap();
        site.app
            .record_result(&holder, "cup", GameAddress::Id(later(5)), ResultInput::Winner(Side::First).into())
            .unwrap();
        site.app.note_missing(&site.director, "cup", later(7), Some(Side::First)).unwrap();
        let after = entry(&site, &key, Some(later(4)));
        assert_eq!(full_rounds(&after), [1, 2, 3, 4, 5, 7]);
        assert_eq!(after.later_games.iter().map(|game| game.id).collect::<Vec<_>>(), [later(6)]);
    }

    #[test]
    fn a_game_that_is_asked_for_must_be_published_and_ones_own() {
        let site = Site::new();
        let key = event(&site, Format::Swiss);
        site.app.pair_round(&site.director, "cup", 1, PairRequest::default()).unwrap();
        assert!((1..=4).all(|id| entry(&site, &key, Some(GameId(id))).games.is_empty()));
    }

    #[test]
    fn a_knockout_can_be_left_until_its_final_is_paired() {
        let site = Site::new();
        let key = event(&site, Format::Knockout);
        for round in 1..=3 {
            assert_eq!(entry(&site, &key, None).open_rounds, (round..=3).collect::<Vec<_>>());
            publish(&site, round);
            for stored in site.app.whole_event(&site.director, "cup").unwrap().games.pop().unwrap() {
                let won = ResultInput::Winner(Side::First).into();
                site.app.record_result(&site.director, "cup", GameAddress::Id(stored.id), won).unwrap();
            }
        }
        assert!(!entry(&site, &key, None).can_withdraw());
    }
}
