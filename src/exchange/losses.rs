//! What an export loses, found by reading its file back and comparing.

use std::collections::HashMap;

use super::Imported;
use super::names::listed;
use super::places::OwnPlaces;
use crate::rules::{Outcome, Reason, Side};
use crate::text::{FileError, Message, msg};
use crate::tournament::{
    Details, Game, GameResult, HandicapBasis, Lineup, Player, Settings, Standings, Tournament, fields,
};

const MOST_LISTED: usize = 20;

/// The note for a file that cannot be read back, as one of more than 40 rounds cannot.
pub fn not_compared(error: &FileError) -> Message {
    msg!("export-not-compared", cause = error.message())
}

/// A game that does not come back as it went out.
pub struct LostGame<'a> {
    pub round: usize,
    pub game: &'a Game,
    /// What came back in its place, with the players in the same order.
    pub came_back: Option<Game>,
}

impl LostGame<'_> {
    /// Such as `Ash – Birch (2)`.
    pub fn name(&self, event: &Tournament) -> String {
        let [first, second] = self.game.players.map(|at| event.players[at].name());
        format!("{first} – {second} ({})", self.round)
    }

    fn differs<T: PartialEq>(&self, part: impl Fn(&Game) -> T) -> bool {
        self.came_back.is_some_and(|other| part(self.game) != part(&other))
    }

    pub fn has_other_result(&self) -> bool {
        self.differs(|game| match game.outcome() {
            Some(Outcome::Win(side, _)) => Some(Outcome::Win(side, Reason::Unknown)),
            other => other,
        })
    }

    pub fn is_now_played(&self) -> bool {
        self.differs(Game::is_by_default)
    }

    pub fn has_other_colours(&self) -> bool {
        self.differs(|game| game.black)
    }

    pub fn has_other_stones(&self) -> bool {
        self.differs(|game| game.odds.handicap)
    }

    pub fn has_other_komi(&self) -> bool {
        self.differs(|game| game.odds.komi)
    }
}

fn with_sides_swapped(game: &Game) -> Game {
    let outcome = game.outcome().and_then(|outcome| outcome.try_map(|side: Side| Some(!side)));
    let result = outcome.map(|outcome| GameResult::new(outcome, !game.is_by_default()));
    Game { players: [game.players[1], game.players[0]], black: game.black.map(|side| !side), result, ..*game }
}

/// The games that differ in `after`. `index_after` finds a player there. Two players' games are matched by round, or
/// else in order, since the AGA's file has no rounds.
pub fn games<'a>(
    before: &'a Tournament,
    after: &Tournament,
    index_after: impl Fn(usize) -> Option<usize>,
) -> Vec<LostGame<'a>> {
    let numbered = |event: &'a Tournament| {
        (1..).zip(&event.rounds).flat_map(|(number, round)| round.games.iter().map(move |game| (number, game)))
    };
    let mut came_back = HashMap::<_, Vec<(usize, Game)>>::new();
    for (number, round) in (1..).zip(&after.rounds) {
        for game in &round.games {
            let game = if game.players[0] < game.players[1] { *game } else { with_sides_swapped(game) };
            came_back.entry(game.players).or_default().push((number, game));
        }
    }
    let mut take = |game: &Game, is_meant: &dyn Fn(usize, &Game) -> bool| {
        let [a, b] = [index_after(game.players[0])?, index_after(game.players[1])?];
        let theirs = came_back.get_mut(&[a.min(b), a.max(b)])?;
        let turned = |found: &Game| if a < b { *found } else { with_sides_swapped(found) };
        let at = theirs.iter().position(|(round, found)| is_meant(*round, &turned(found)))?;
        Some(turned(&theirs.remove(at).1))
    };
    let in_round = |(round, game)| LostGame { round, game, came_back: take(game, &|theirs, _| theirs == round) };
    let mut all: Vec<_> = numbered(before).map(in_round).collect();
    for lost in all.iter_mut().filter(|lost| lost.came_back.is_none() && lost.game.was_played()) {
        let winner = |game: &Game| game.outcome().map(Outcome::winner);
        lost.came_back = take(lost.game, &|_, theirs| winner(theirs) == winner(lost.game));
    }
    all.retain(|lost| {
        let differs = [
            lost.has_other_result(),
            lost.is_now_played(),
            lost.has_other_colours(),
            lost.has_other_stones(),
            lost.has_other_komi(),
        ];
        lost.came_back.is_none() || differs.contains(&true)
    });
    all
}

/// The settings with every default spelled out, as a file spells them, and without those that have no effect.
fn spelled_out(event: &Tournament) -> Settings {
    let mut settings = event.settings.clone();
    let (club_gap, country_gap) = settings.geography();
    settings.komi = Some(settings.odds(0).komi);
    settings.handicap_komi = Some(settings.odds(2).komi);
    settings.scoring.bar = Some(event.bar());
    settings.pairing.club_gap = Some(club_gap);
    settings.pairing.country_gap = Some(country_gap);
    settings.pairing.ignore_geography_at_top = settings.pairing.exempts_the_top();
    settings.pairing.keep_clubs_apart = false;
    settings.handicap.none_from = event.settings.even_from(event.bar());
    settings.handicap.even_from_bar = false;
    settings.handicap.tables.clear();
    settings.tables_before = 0;
    if settings.handicap.basis == HandicapBasis::Never || settings.handicap.most == 0 {
        settings.handicap = Default::default();
        settings.handicap.basis = HandicapBasis::Never;
    }
    settings
}

/// For each field of the players, those for whom it comes back otherwise.
fn of_players(before: &Tournament, after: &Tournament) -> Vec<Message> {
    let mut by_field = Vec::<(Message, Vec<Message>)>::new();
    for (old, new) in before.players.iter().zip(&after.players) {
        // A file gives a late entry or a withdrawal as rounds sat out, and a whole name in two parts.
        let comparable = |player: &Player| {
            let sits_out = (1..=before.settings.rounds).filter(|&round| player.is_absent(round)).collect();
            let player = player.clone();
            fields::of_player(&Player {
                last_name: player.name(),
                first_name: String::new(),
                country: super::country::code(&player.country).unwrap_or(player.country.clone()),
                joined_after: 0,
                sits_out,
                board: None,
                ..player
            })
        };
        for [label, was, now] in comparable(old).changes(&comparable(new)) {
            let at = by_field.iter().position(|(own, _)| *own == label).unwrap_or_else(|| {
                by_field.push((label, Vec::new()));
                by_field.len() - 1
            });
            by_field[at].1.push(msg!("told-field", field = old.name(), before = was, after = now));
        }
    }
    let tell = |(label, changes): (Message, Vec<_>)| {
        Some(msg!("export-players", field = label, count = changes.len(), changes = Message::list(changes, 5)?))
    };
    by_field.into_iter().filter_map(tell).collect()
}

/// All that comes back otherwise from a file which keeps the players in their order.
pub fn all(details: &Details, before: &Tournament, read_back: &Imported) -> Vec<Message> {
    let after = &read_back.event();
    let [singles, singles_after] = [before, after].map(Tournament::as_singles);
    let compared = if before.settings.teams.lineup == Lineup::Pairs { &singles } else { before };
    let settings = fields::of_settings(&spelled_out(compared)).differences(&fields::of_settings(&spelled_out(after)));
    let details = fields::of_details(details).differences(&fields::of_details(&read_back.archive.details));
    let timetable =
        fields::of_timetable(&before.settings.timetable).differences(&fields::of_timetable(&after.settings.timetable));
    let changes = Message::list(details.into_iter().chain(settings).chain(timetable), MOST_LISTED);

    let lost = games(&singles, &singles_after, Some);
    let those = |is_meant: &dyn Fn(&LostGame) -> bool| {
        lost.iter().filter(|lost| is_meant(lost)).map(|lost| lost.name(&singles)).collect::<Vec<_>>()
    };
    let has_detail = |game: &Game| matches!(game.outcome(), Some(Outcome::Win(_, reason)) if reason != Reason::Unknown && game.was_played());
    let detailed =
        |event: &Tournament| event.rounds.iter().flat_map(|round| &round.games).filter(|game| has_detail(game)).count();
    let standings = Standings::after(&singles, singles.rounds.len());
    let places = OwnPlaces(standings.lines.iter().map(|line| (line.player, line.place)).collect());
    let was_split = |(old, new): &(&Player, &Player)| {
        old.first_name.is_empty() && !new.first_name.is_empty() && old.name() == new.name()
    };
    let split = singles.players.iter().zip(&singles_after.players).filter(was_split);
    let rest = [
        listed(msg!("export-names-split"), split.map(|(_, new)| format!("{}, {}", new.last_name, new.first_name))),
        listed(msg!("export-games-lost"), those(&|lost| lost.came_back.is_none())),
        listed(msg!("export-other-results"), those(&|lost| lost.has_other_result() || lost.is_now_played())),
        listed(
            msg!("export-other-terms"),
            those(&|lost| lost.has_other_colours() || lost.has_other_stones() || lost.has_other_komi()),
        ),
        (detailed(&singles_after) < detailed(&singles)).then(|| msg!("export-margins")),
        listed(msg!("export-other-places"), places.moved(&singles_after)),
    ];
    let changes = changes.map(|changes| msg!("export-settings", changes = changes));
    changes.into_iter().chain(of_players(&singles, &singles_after)).chain(rest.into_iter().flatten()).collect()
}
