//! Where everyone is in a round.

use std::collections::HashSet;

use crate::app::{PlayerId, StoredRound, WholeEvent};
use crate::pairing::PairingReason;
use crate::record::Verdict;
use crate::rules::Points;
use crate::text::{Message, msg};
use crate::tournament::{Bracket, Lineup, Player, Scores, System};
use crate::web::extract::Context;
use crate::web::pages::event::cross_table::group_name;
use crate::web::pages::game::row::{GameRow, Press};

pub struct Sheet<'a> {
    pub number: usize,
    pub path: String,
    pub round: Option<StoredRound>,
    pub latest_version: i64,
    pub can_be_edited: bool,
    pub is_league: bool,
    pub games: Vec<GameRow<'a>>,
    /// Those with no game, under why.
    pub others: Vec<(Message, Vec<(PlayerId, &'a Player)>)>,
}

/// For each game of a round: its match, its round of a bracket, or its group.
fn headings(whole: &WholeEvent, number: usize) -> Vec<Option<Message>> {
    let paired = whole.paired();
    let index = number - 1;
    let (Some(round), Some(games)) = (paired.round(number), whole.games.get(index)) else { return Vec::new() };
    let mut own = vec![None; round.games.len()];
    if paired.settings.system.has_bracket() {
        own.fill(Some(msg!("stray-heading")));
        for matchup in Bracket::after(paired, number).matchups {
            for (game, &(_, at)) in (1..).zip(&matchup.games).filter(|(_, place)| place.0 == index) {
                own[at] = Some(
                    PairingReason::Bracket { title: matchup.title, game, best_of: matchup.best_of }
                        .describe(|_| String::new()),
                );
            }
        }
    } else if paired.settings.system == System::RoundRobin && paired.settings.plan.groups > 1 {
        let groups = Scores::after(paired, number).categories;
        own = round.games.iter().map(|game| Some(group_name(groups[game.players[0]]))).collect();
    }
    let Some(teams) = &whole.teams else { return own };
    let mut headings = vec![None; games.len()];
    for ((game, heading), boards) in round.games.iter().zip(own).zip(&teams.games[index]) {
        let [first, second] = game.players.map(|team| paired.players[team].name());
        let [won, lost] =
            game.players.map(|team| paired.boards[index][team].iter().copied().sum::<Points>().fraction());
        let score = if game.outcome().is_some() { format!("{won} : {lost}") } else { "–".to_owned() };
        let meeting = Message::plain(format!("{first} {score} {second}"));
        let heading = match heading {
            _ if whole.event.settings().teams.lineup == Lineup::Pairs => heading,
            Some(heading) => Some(msg!("error-in-field", field = heading, cause = meeting)),
            None => Some(meeting),
        };
        boards.iter().for_each(|&at| headings[at].clone_from(&heading));
    }
    headings
}

impl<'a> Sheet<'a> {
    pub fn of(cx: &'a Context, whole: &'a WholeEvent, number: usize, press: Press) -> Self {
        let players = &whole.tournament.players;
        let pairing = whole.tournament.round(number);
        let settings = whole.event.settings();
        let mut last = None;
        let row = |(at, heading): (usize, Option<Message>)| {
            let row = GameRow::in_event(cx, whole, number, at);
            let mut row = if whole.event.access.looks_after(row.stored.game.table) { row.pressing(press) } else { row };
            row.heading = heading.clone().filter(|_| std::mem::replace(&mut last, heading) != last);
            row
        };
        let games: Vec<_> = headings(whole, number).into_iter().enumerate().map(row).collect();
        let mut seated = vec![false; players.len()];
        let placed = pairing.into_iter().flat_map(|round| round.players());
        placed.flat_map(|at| whole.with_partner(at)).for_each(|at| seated[at] = true);
        let team = |at: usize| whole.teams.as_ref()?.team_of[at];
        let playing: HashSet<_> = whole
            .paired()
            .round(number)
            .into_iter()
            .flat_map(|round| &round.games)
            .flat_map(|game| game.players)
            .collect();
        let has_match = |at: usize| team(at).is_some_and(|team| playing.contains(&team));
        // Most of a knockout's players are out, so a schedule lists only the reserves of teams that play.
        let is_listed =
            |at: usize| !seated[at] && (!settings.system.has_schedule() || (press == Press::Picks && has_match(at)));
        let unseated =
            |due| (0..players.len()).filter(|&at| is_listed(at) && players[at].is_due(number) == due).collect();
        let (unopposed, byes) = pairing.into_iter().flat_map(|round| &round.byes).partition(|&&at| has_match(at));
        let groups: [(_, Vec<_>); 4] = [
            (msg!("turn-unopposed"), unopposed),
            (if settings.system == System::RoundRobin { msg!("turn-free") } else { msg!("turn-bye") }, byes),
            (
                if settings.teams.lineup == Lineup::Teams { msg!("turn-reserve") } else { msg!("turn-unpaired") },
                if pairing.is_some() { unseated(true) } else { Vec::new() },
            ),
            (msg!("turn-absent"), unseated(false)),
        ];
        let listed = |(why, mut group): (Message, Vec<usize>)| {
            group.sort_by_cached_key(|&at| cx.locale.name_order(&players[at].name()));
            (!group.is_empty()).then(|| (why, group.into_iter().map(|at| (whole.id_of(at), &players[at])).collect()))
        };
        let path = whole.event.access.competition.round_path(number);
        let round = whole.event.round(number);
        let latest_version = round.map_or(0, |round| whole.latest_version(round));
        Self {
            number,
            path,
            round,
            latest_version,
            games,
            can_be_edited: whole.can_be_edited(),
            is_league: whole.is_league(),
            others: groups.into_iter().filter_map(listed).collect(),
        }
    }

    /// The games that have a result and a record that does not bear it out, gravest first.
    pub fn questioned(&self) -> Vec<(&GameRow<'a>, Verdict)> {
        let mut found: Vec<_> = self.games.iter().filter_map(|row| Some((row, row.stored.question()?))).collect();
        found.sort_by_key(|&(_, verdict)| std::cmp::Reverse(verdict));
        found
    }
}
