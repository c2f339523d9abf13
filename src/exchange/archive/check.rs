//! Validates an archive. An event that Teai could not have made is refused, with the path of the invalid field.

use std::collections::HashSet;

use super::{Archive, Bytes, Entry, Game, GameExtras, Photos, Round, Stage};
use crate::record;
use crate::rules::{Count, Points, Side};
use crate::terms::{Handful, Penalties};
use crate::text::{FileError, msg};
use crate::tournament::{
    self, Details, EntryRules, FeeClass, MOST_ROUNDS, Money, Plan, Player, System, TeamRules, Teams, Tournament,
    first_invalid, is_valid_date, is_valid_line, is_valid_text,
};

const LONGEST_REMARK: usize = 5_000;

type Checked = Result<(), String>;

/// Checks each item, and prefixes an error's path with `name[index].`.
fn each<T, E: Into<String>>(name: &str, items: &[T], mut check: impl FnMut(usize, &T) -> Result<(), E>) -> Checked {
    items
        .iter()
        .enumerate()
        .try_for_each(|(at, item)| check(at, item).map_err(|fault| format!("{name}[{at}].{}", fault.into())))
}

fn is_record(Bytes(bytes): &Bytes) -> bool {
    record::read(bytes).is_ok_and(|games| games.len() == 1)
}

fn has_one_a_sender(photos: &Photos) -> bool {
    let mut senders = HashSet::new();
    photos.positions.iter().all(|(sender, _)| senders.insert(sender.map(Side::index)))
}

impl Archive {
    pub(in crate::exchange) fn check(&self) -> Result<(), FileError> {
        self.first_invalid().map_err(|field| {
            FileError::whole(msg!("error-in-field", field = field, cause = msg!("error-out-of-range")))
        })
    }

    fn first_invalid(&self) -> Checked {
        let entry = &self.entry;
        let is_remark = |text: &String| is_valid_text(text, LONGEST_REMARK);
        self.details.check().map_err(|field| format!("details.{field}"))?;
        self.certificate.check().map_err(|field| format!("certificate.{field}"))?;
        let is_class =
            |class: &FeeClass| is_valid_line(&class.name, Player::TEXT_LENGTH) && class.amount.0 <= Money::MOST.0;
        first_invalid([
            ("stages", !self.stages.is_empty()),
            ("entry.closes_on", entry.closes_on.iter().all(is_valid_date)),
            ("entry.fee", is_valid_line(&entry.fee, Details::LINE_LENGTH)),
            ("entry.fee_classes", entry.fee_classes.len() <= FeeClass::MOST && entry.fee_classes.iter().all(is_class)),
            ("entry.pay_link", entry.pay_link.is_empty() || EntryRules::is_pay_link(&entry.pay_link)),
            (
                "entry.questions",
                entry.questions.len() <= EntryRules::MOST_QUESTIONS && entry.questions.iter().all(is_remark),
            ),
        ])?;
        each("announcements", &self.announcements, |_, announcement| {
            first_invalid([
                ("made_at", is_valid_date(&announcement.made_at)),
                ("words", is_remark(&announcement.words)),
            ])
        })?;
        each("history", &self.history, |_, step| {
            first_invalid([
                ("made_at", is_valid_date(&step.made_at)),
                ("words", step.who.iter().chain(&step.reason).chain([&step.words]).all(|text| !text.contains('\0'))),
            ])
        })?;
        each("stages", &self.stages, |at, stage| stage.check(at))
    }
}

impl Stage {
    fn check(&self, place: usize) -> Checked {
        let settings = &self.settings;
        let count = self.players.len();
        let mut people = HashSet::new();
        settings.check().map_err(|field| format!("settings.{field}"))?;
        let is_wish = |wish: &tournament::Wish| {
            let mut named = HashSet::new();
            wish.players().iter().all(|&player| player < count && named.insert(player))
                && wish.round().is_none_or(|round| (1..=MOST_ROUNDS).contains(&round))
                && wish.table().is_none_or(|table| (1..=<tournament::Game>::LAST_TABLE).contains(&table))
        };
        first_invalid([
            ("name", is_valid_line(&self.name, Details::LINE_LENGTH)),
            (
                "follows",
                self.follows.is_none_or(|(stage, best)| stage < place && (1..=Tournament::MAX_PLAYERS).contains(&best)),
            ),
            ("seed", self.seed.iter().all(|seed| seed.parse::<u64>().is_ok())),
            ("wishes", self.wishes.iter().all(is_wish)),
            ("rounds", self.rounds.len() <= if settings.system.has_schedule() { MOST_ROUNDS } else { settings.rounds }),
        ])?;
        each("players", &self.players, |_, Entry { person, player, contact, .. }| {
            let texts = contact
                .iter()
                .flat_map(|contact| contact.answers.iter().flat_map(|(a, b)| [a, b]).chain([&contact.address]));
            first_invalid([
                ("person", person.is_none_or(|person| people.insert(person))),
                ("contact", texts.into_iter().all(|text| is_valid_line(text, LONGEST_REMARK))),
            ])?;
            player.check()
        })?;
        each("rounds", &self.rounds, |at, round| round.check(count, at + 1 == self.rounds.len()))?;
        let has_groups_too_large = || {
            let event = self.tournament();
            let paired = Teams::of(&event).map_or(event, |teams| teams.event);
            paired.groups(self.rounds.len()).iter().any(|group| group.len() > Plan::LARGEST_GROUP)
        };
        Ok(first_invalid([(
            "settings.plan",
            settings.system != System::RoundRobin || self.rounds.is_empty() || !has_groups_too_large(),
        )])?)
    }
}

impl Round {
    fn check(&self, players: usize, is_last: bool) -> Checked {
        let mut seated = HashSet::new();
        let mut last_table = 0;
        let mut seat = |player: &usize| *player < players && seated.insert(*player);
        each("games", &self.games, |_, game: &Game| {
            let in_order = std::mem::replace(&mut last_table, game.table) < game.table;
            first_invalid([
                ("table", in_order && game.table <= <tournament::Game>::LAST_TABLE),
                ("board", usize::from(game.board) < *TeamRules::BOARDS.end()),
                ("players", game.players.iter().all(&mut seat)),
                ("odds", game.odds.is_valid()),
            ])?;
            game.more.as_ref().map_or(Ok(()), |more| more.check(game, &mut seat))
        })?;
        Ok(first_invalid([
            ("byes", self.byes.iter().all(seat)),
            ("draft", !self.draft || is_last),
            (
                "loose_records",
                self.loose_records.iter().all(|(name, bytes)| is_valid_line(name, LONGEST_REMARK) && is_record(bytes)),
            ),
        ])?)
    }
}

impl GameExtras {
    fn check(&self, game: &Game, seat: impl FnMut(&usize) -> bool) -> Result<(), &'static str> {
        let is_count = |count: &Count| match *count {
            Count::Area { black, white } => {
                black.iter().chain(&white).all(|area| (Points::ZERO..=Points::whole(9_999)).contains(area))
            }
            Count::Territory { territory, prisoners } => {
                territory.iter().chain(&prisoners).all(|&count| count <= 9_999)
            }
        };
        let Penalties { fouls, periods } = self.penalties;
        let is_draw = |draw: &super::ColourDraw| {
            is_valid_date(&draw.made_at)
                && is_valid_line(&draw.preimage, 200)
                && Handful::from_preimage(draw.preimage.clone()).is_some()
        };
        first_invalid([
            ("more.partners", self.partners.iter().flatten().all(seat)),
            ("more.conditions", self.conditions.is_none_or(|conditions| conditions.is_valid())),
            ("more.count", self.count.iter().all(is_count)),
            (
                "more.penalties",
                fouls.iter().all(|count| Penalties::FOULS.contains(count))
                    && periods.iter().all(|count| Penalties::PERIODS.contains(count)),
            ),
            ("more.played_at", self.played_at.iter().chain(&self.decided_at).all(is_valid_date)),
            ("more.draws", self.draws.iter().all(is_draw)),
            ("more.reports", self.reports.iter().all(|(player, ..)| game.players.contains(player))),
            ("more.photos", self.photos.iter().all(has_one_a_sender)),
            ("more.record", self.record.iter().all(|(_, bytes)| is_record(bytes))),
            (
                "more.rulings",
                self.rulings
                    .iter()
                    .all(|ruling| is_valid_date(&ruling.made_at) && is_valid_line(&ruling.reason, LONGEST_REMARK)),
            ),
        ])
    }
}
