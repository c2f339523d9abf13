//! What is sent about an event's player, or a club's member.

use serde::Deserialize;
use utoipa::ToSchema;

use super::loose::{Loose, Member, within};
use crate::app::{Error, Kind, Result};
use crate::exchange::office::Office;
use crate::rating::Rank;
use crate::text::{self, excerpt, msg};
use crate::tournament::{MOST_ROUNDS, Player};

/// `guest` is for a club's member only, and those from `egf_pin` to `sits_out` for an event's player.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    #[serde(default)]
    #[schema(value_type = String)]
    last_name: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    first_name: Loose,
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    rank: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    club: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    country: Loose,
    #[serde(default)]
    #[schema(value_type = Option<i32>)]
    rating: Loose,
    #[serde(default)]
    #[schema(value_type = bool)]
    guest: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    egf_pin: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    ffg_licence: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    aga_id: Loose,
    /// On the server that an online event is played on.
    #[serde(default)]
    #[schema(value_type = String)]
    handle: Loose,
    #[serde(default)]
    #[schema(value_type = i32)]
    correction: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    team: Loose,
    #[serde(default)]
    #[schema(value_type = Option<u16>)]
    board: Loose,
    #[serde(default)]
    #[schema(value_type = Option<u16>)]
    seed: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    alias: Loose,
    #[serde(default)]
    #[schema(value_type = Option<i32>)]
    born: Loose,
    #[serde(default)]
    #[schema(value_type = bool)]
    provisional: Loose,
    #[serde(default)]
    #[schema(value_type = u8)]
    warnings: Loose,
    #[serde(default)]
    #[schema(value_type = String)]
    fee_class: Loose,
    #[serde(default)]
    #[schema(value_type = Vec<usize>)]
    sits_out: Loose,
    /// If it is no longer the present one, the answer is 409.
    #[serde(default)]
    #[schema(value_type = i64)]
    version: Loose,
}

impl PlayerChange {
    pub fn version(&self, present: i64) -> Result<i64> {
        let unreadable = |typed| Error::invalid("version", msg!("error-unknown-value", text = excerpt(typed)));
        self.version.text().map_or(Ok(present), |typed| typed.parse().map_err(|_| unreadable(typed)))
    }

    pub fn applied_to(&self, mut player: Player, kind: Kind) -> Result<Player> {
        self.refuse_misplaced(kind)?;
        let most = Player::TEXT_LENGTH;
        self.last_name.line("last_name", &mut player.last_name, most)?;
        if player.last_name.is_empty() {
            return Err(Member::from("last_name").refuse(msg!("error-required")));
        }
        self.first_name.line("first_name", &mut player.first_name, most)?;
        self.rank.optional("rank", &mut player.rank, Rank::parse)?;
        self.club.line("club", &mut player.club, most)?;
        self.country.line("country", &mut player.country, most)?;
        self.rating.optional("rating", &mut player.rating, within(Player::RATING))?;
        self.guest.flag("guest", &mut player.guest)?;
        for (office, name, sent) in self.ids() {
            let mut id = office.id_of(&player).to_owned();
            sent.line(Member(name, office.id_label()), &mut id, most)?;
            office.set_id(&mut player, &id);
        }
        let mut handle = player.handle().to_owned();
        self.handle.line("handle", &mut handle, most)?;
        player.set_handle(&handle);
        self.correction.required("correction", &mut player.correction, within(Player::CORRECTION))?;
        self.team.line("team", &mut player.team, most)?;
        self.board.optional("board", &mut player.board, within(Player::PLACE))?;
        self.seed.optional("seed", &mut player.seed, within(Player::PLACE))?;
        self.alias.line("alias", &mut player.alias, most)?;
        self.born.optional("born", &mut player.born, within(Player::BORN))?;
        self.provisional.flag("provisional", &mut player.provisional)?;
        self.warnings.required("warnings", &mut player.warnings, within(Player::WARNINGS))?;
        self.fee_class.line("fee_class", &mut player.fee_class, most)?;
        let rounds = |typed: &str| typed.split_whitespace().map(|round| text::number(round, 1..=MOST_ROUNDS)).collect();
        self.sits_out.read(Member("sits_out", msg!("sits-out")), &mut player.sits_out, rounds)?;
        Ok(player)
    }

    fn ids(&self) -> [(Office, &'static str, &Loose); 3] {
        [
            (Office::Egf, "egf_pin", &self.egf_pin),
            (Office::Ffg, "ffg_licence", &self.ffg_licence),
            (Office::Aga, "aga_id", &self.aga_id),
        ]
    }

    fn refuse_misplaced(&self, kind: Kind) -> Result<()> {
        let mut misplaced = vec![("guest", &self.guest)];
        if kind == Kind::Club {
            misplaced = self.ids().map(|(_, name, sent)| (name, sent)).into();
            misplaced.extend([
                ("handle", &self.handle),
                ("correction", &self.correction),
                ("team", &self.team),
                ("board", &self.board),
                ("seed", &self.seed),
                ("alias", &self.alias),
                ("born", &self.born),
                ("provisional", &self.provisional),
                ("warnings", &self.warnings),
                ("fee_class", &self.fee_class),
                ("sits_out", &self.sits_out),
            ]);
        }
        match misplaced.into_iter().find(|(_, sent)| sent.text().is_some()) {
            Some((name, _)) => Err(Error::invalid(name, msg!("error-unknown-member", name = name))),
            None => Ok(()),
        }
    }
}
