//! Describes a step for the journal: what changed, from what to what.

use std::collections::HashMap;

use super::fields::{self, differences};
use super::{Change, Diff, GameRef, GameState, Note, RecordAction, Seating, Step};
use crate::app::Result;
use crate::rules::{Points, Side};
use crate::store::{CompetitionId, Conn, PlayerId, RoundId, StageId, players, rounds, stages};
use crate::text::{Keyword, Message, msg};
use crate::tournament::GameResult;

/// The most changes of a step, or players of a list, that are named.
const MOST_NAMED: usize = 4;
const MOST_FIELDS: usize = 12;

/// The names for the ids in a competition's journal.
pub struct Names {
    players: HashMap<PlayerId, String>,
    rounds: HashMap<RoundId, usize>,
    /// The stages' names. Empty if the event has only one stage.
    stages: HashMap<StageId, Message>,
}

impl Names {
    pub fn load(conn: &mut Conn, competition: CompetitionId) -> Result<Self> {
        let mut stages: HashMap<_, _> =
            stages::all(conn, competition)?.into_iter().map(|stage| (stage.id, stage.info.title())).collect();
        if stages.len() == 1 {
            stages.clear();
        }
        Ok(Self { players: players::names(conn, competition)?, rounds: rounds::numbers(conn, competition)?, stages })
    }

    fn player(&self, id: PlayerId) -> String {
        self.players.get(&id).cloned().unwrap_or_default()
    }

    fn side(&self, game: &GameRef, side: Side) -> Message {
        Message::plain(self.player(game.players[side.index()]))
    }

    fn table(&self, game: &GameRef) -> Message {
        let [first, second] = game.players.map(|id| self.player(id));
        msg!("told-game", table = game.table, first = first, second = second)
    }

    pub fn game(&self, game: &GameRef) -> Message {
        match game.round.and_then(|id| self.rounds.get(&id)) {
            Some(number) => msg!("told-in-round", n = number, game = self.table(game)),
            None => self.table(game),
        }
    }

    fn result(&self, game: &GameRef, result: Option<GameResult>, amount: impl Fn(Points) -> Message) -> Message {
        result.map_or(msg!("outcome-none"), |result| result.describe(|side| self.side(game, side), amount))
    }

    pub(super) fn game_change(&self, game: &GameRef, state: &Diff<GameState>) -> Message {
        let result = state.map(|own| self.result(game, own.result, |margin| own.terms().amount(margin)));
        if result.before == result.after {
            return with(self.game(game), differences(state, |own| fields::of_game(own, |side| self.side(game, side))));
        }
        let words = if state.before.result.is_some() { msg!("told-correction") } else { msg!("told-result") };
        words.with("game", self.game(game)).with("before", result.before).with("result", result.after)
    }

    fn seats(&self, seating: &Seating) -> Message {
        let byes = seating.byes.iter().map(|&id| msg!("told-bye", name = self.player(id)));
        Message::list(seating.games.iter().map(|game| self.table(game)).chain(byes), MOST_NAMED)
            .unwrap_or(msg!("told-blank"))
    }
}

/// A subject, followed by what differs in it.
fn with(subject: Message, differences: Vec<Message>) -> Message {
    match Message::list(differences, MOST_FIELDS) {
        Some(details) => msg!("told-details", subject = subject, details = details),
        None => subject,
    }
}

fn from_to(Diff { before, after }: Diff<Message>) -> Message {
    msg!("told-from-to", before = before, after = after)
}

impl Change {
    /// Describes what the change touches, and how that changes.
    fn subject(&self, names: &Names) -> Option<Message> {
        let player = |id| Message::plain(names.player(id));
        let list = |differences| Message::list(differences, MOST_FIELDS);
        match self {
            Self::Game { game, state } => Some(names.game_change(game, state)),
            Self::Report { game, result, .. } => {
                let result = names.result(game, result.after, Message::plain);
                Some(msg!("told-result", game = names.game(game), result = result))
            }
            Self::Entry { players, .. } => Message::list(players.iter().copied().map(player), MOST_NAMED),
            Self::Player { id, player: diff, .. } => Some(with(player(*id), differences(diff, fields::of_player))),
            Self::Attendance { id, attendance } => {
                Some(with(player(*id), differences(attendance, fields::of_attendance)))
            }
            Self::TeamName { name, .. } => Some(from_to(name.map(Message::plain))),
            Self::Round { round, seating } if seating.is_edit() => Some(with(
                msg!("round-n", n = round.number),
                vec![from_to(seating.altered().map(|own| names.seats(own)))],
            )),
            Self::Round { round, .. } | Self::Publication { round, .. } => Some(msg!("round-n", n = round.number)),
            Self::Wish { wish, .. } => Some(wish.describe(|id| names.player(id))),
            Self::Settings { settings, .. } => list(differences(settings, fields::of_settings)),
            Self::Timetable { timetable, .. } => list(differences(timetable, fields::of_timetable)),
            Self::Prizes { prizes, .. } => list(fields::prize_differences(prizes)),
            Self::Stage { info: Diff { before: Some(before), after: Some(after) }, .. } => {
                list(differences(&Diff::new(before, after), |own| fields::of_stage(own)))
            }
            Self::Stage { info, .. } => info.both().into_iter().flatten().next().map(|own| own.title()),
            Self::Listing(listing) => list(differences(listing, fields::of_listing)),
            Self::Announcement { words, .. } => Some(Message::plain(words)),
            Self::DrawNumbers { .. } | Self::SettledBar { .. } => None,
            Self::Note(note) => note.subject(names),
        }
    }

    /// Whether the journal mentions it even when it is not the step's main change.
    fn is_always_mentioned(&self) -> bool {
        match self {
            Self::Game { state, .. } => state.differs(|game| game.result),
            Self::Player { player, .. } => {
                player.differs(|own| (own.name(), own.rank, own.rating, &own.club, &own.sits_out))
            }
            Self::Attendance { attendance, .. } => attendance.differs(|own| own.waiting),
            _ => matches!(self, Self::Entry { .. } | Self::Note(Note::Photo { .. })),
        }
    }

    /// A step is described by its change of the highest weight. The others follow from that one.
    fn weight(&self) -> u8 {
        match self {
            Self::Publication { .. } => 9,
            Self::Round { seating: Diff { before: None, .. }, .. } => 8,
            Self::Stage { info, .. } if info.differs(Option::is_some) => 8,
            Self::Round { seating: Diff { after: None, .. }, .. } => 7,
            Self::Note(Note::Draw { .. } | Note::Photo { .. } | Note::PrivateFieldsKept(_) | Note::NoReasonGiven)
            | Self::DrawNumbers { .. }
            | Self::SettledBar { .. } => 0,
            Self::Settings { .. } | Self::Listing(_) | Self::Stage { .. } | Self::Note(_) => 7,
            Self::Entry { .. } | Self::Timetable { .. } | Self::Prizes { .. } | Self::Announcement { .. } => 6,
            Self::Round { .. } => 5,
            Self::Player { player, .. } if player.differs(|own| (own.left_after.is_some(), own.disqualified)) => 4,
            Self::Report { result: Diff { after: Some(_), .. }, .. } | Self::Wish { .. } | Self::TeamName { .. } => 3,
            Self::Game { .. } | Self::Attendance { .. } => 2,
            Self::Player { .. } | Self::Report { .. } => 1,
        }
    }
}

impl Note {
    fn subject(&self, names: &Names) -> Option<Message> {
        let player = |id: &PlayerId| Message::plain(names.player(*id));
        match self {
            Self::LinkIssued(id) | Self::LinksEnded(id) | Self::ContactShared(id) => Some(player(id)),
            Self::PersonAnswered(id) | Self::PlayerErased(id) => Some(player(id)),
            Self::Webhook { host, .. } => Some(Message::plain(host)),
            Self::CardsIssued(count) | Self::PrivateFieldsKept(count) => Some(msg!("players-n", n = count)),
            Self::Emblem { kind, .. } => Some(kind.label()),
            Self::ContactsErased(id) => id.as_ref().map(player),
            Self::StaffInvited(role) => Some(role.label()),
            Self::Staff { name, role, tables, .. } => {
                let role = from_to(role.map(|role| role.map_or(msg!("told-blank"), Keyword::label)));
                let tables = tables.map(|tables| msg!("tables-range", tables = tables.to_string()));
                Some(with(Message::plain(name), std::iter::once(role).chain(tables).collect()))
            }
            Self::MemberLinked { player: id, .. } => Some(player(id)),
            Self::Record { game, step: RecordAction::Ruled, .. } => Some(names.game(game)),
            Self::Record { game, verdict, .. } => {
                Some(with(names.game(game), verdict.after.iter().map(|own| own.label()).collect()))
            }
            Self::Recording { game, .. } | Self::Photo { game, .. } | Self::Clock { game, .. } => {
                Some(names.game(game))
            }
            Self::LooseRecord { round, file, .. } => Some(with(msg!("round-n", n = round), vec![Message::plain(file)])),
            Self::Untyped { round: Some(number), .. } => Some(msg!("round-n", n = number)),
            Self::Untyped { player: id, words, .. } => id.as_ref().map(player).or(words.as_ref().map(Message::plain)),
            _ => None,
        }
    }
}

/// Describes the changes of one step.
fn describe(changes: &[Change], names: &Names) -> Message {
    let Some(main) = changes.iter().rev().max_by_key(|change| change.weight()) else { return msg!("none") };
    if let Change::Note(Note::History { words, .. }) = main {
        return Message::plain(words);
    }
    let mut what = Message::new(format!("journal-{}", main.name()));
    let mut stages = Vec::new();
    for stage in changes.iter().filter(|change| change.name() == main.name()).filter_map(Change::stage) {
        if !stages.contains(&stage) && !matches!(main, Change::Stage { .. }) {
            stages.push(stage);
        }
    }
    if let Some(stages) = Message::list(stages.iter().filter_map(|stage| names.stages.get(stage).cloned()), MOST_NAMED)
    {
        what = msg!("told-details", subject = what, details = stages);
    }
    let mut kinds = vec![main.name()];
    for change in changes.iter().filter(|change| change.is_always_mentioned()) {
        if !kinds.contains(&change.name()) {
            kinds.push(change.name());
        }
    }
    let whats = std::iter::once(what).chain(kinds[1..].iter().map(|kind| Message::new(format!("journal-{kind}"))));
    let sentence = |(kind, what): (&&str, Message)| {
        let alike = changes.iter().filter(|change| change.name() == *kind);
        let mut subjects: Vec<_> = alike.filter_map(|change| change.subject(names)).collect();
        // The same thing may be done in each of several sections.
        subjects.dedup_by(|later, earlier| stages.len() > 1 && later == earlier);
        let subject = Message::list(subjects, MOST_NAMED);
        subject.map_or(what.clone(), |subject| msg!("told", what = what, subject = subject))
    };
    let sentences = kinds.iter().zip(whats).map(sentence);
    sentences.reduce(|first, second| msg!("told-then", first = first, second = second)).unwrap_or(msg!("none"))
}

impl Step {
    pub fn who(&self, names: &Names) -> Option<String> {
        match (self.changes.first(), self.remarks.player_id) {
            (Some(Change::Note(Note::History { who, .. })), _) => who.clone(),
            (_, Some(player)) => Some(names.player(player)),
            _ => self.account.clone(),
        }
    }

    pub fn describe(&self, names: &Names) -> Message {
        let words = match self.remarks.undoes {
            Some(_) => msg!("told-undo", what = describe(&self.inverse(), names)),
            None => describe(&self.changes, names),
        };
        if self.changes.contains(&Change::Note(Note::NoReasonGiven)) {
            msg!("told-no-reason", what = words)
        } else {
            words
        }
    }
}
