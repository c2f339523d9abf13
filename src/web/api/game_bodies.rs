//! What is sent about a game: its terms, its count, its penalties, and in a club its players.

use serde::Deserialize;
use utoipa::ToSchema;

use super::loose::{Loose, Member, within};
use crate::app::{Club, ClubGame, GameCorrection, GameView, Result, TermsChange};
use crate::rules::{Count, MAX_HANDICAP, Outcome, Reason, Side};
use crate::terms::{Odds, Penalties};
use crate::text::{self, Keyword, msg};
use crate::tournament::Game;
use crate::web::form::{parse_area, parse_count};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// Null leaves the colours to be drawn.
    #[serde(default)]
    #[schema(value_type = Option<Side>)]
    black: Loose,
    #[serde(default)]
    #[schema(value_type = u8)]
    handicap: Loose,
    /// Null for the usual komi of the handicap.
    #[serde(default)]
    #[schema(value_type = Option<f64>)]
    komi: Loose,
    #[serde(default)]
    #[schema(value_type = u32)]
    table: Loose,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RawCount {
    /// `area`, as is assumed, or `territory`.
    #[serde(default)]
    #[schema(value_type = String)]
    kind: Loose,
    #[serde(default)]
    #[schema(value_type = Option<f64>)]
    black_area: Loose,
    #[serde(default)]
    #[schema(value_type = Option<f64>)]
    white_area: Loose,
    #[serde(default)]
    #[schema(value_type = Option<u16>)]
    black_territory: Loose,
    #[serde(default)]
    #[schema(value_type = Option<u16>)]
    black_prisoners: Loose,
    #[serde(default)]
    #[schema(value_type = Option<u16>)]
    white_territory: Loose,
    #[serde(default)]
    #[schema(value_type = Option<u16>)]
    white_prisoners: Loose,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PenaltyCounts {
    #[serde(default)]
    #[schema(value_type = u8)]
    black_fouls: Loose,
    #[serde(default)]
    #[schema(value_type = u8)]
    black_periods: Loose,
    #[serde(default)]
    #[schema(value_type = u8)]
    white_fouls: Loose,
    #[serde(default)]
    #[schema(value_type = u8)]
    white_periods: Loose,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// A member's id, like the next.
    #[serde(default)]
    #[schema(value_type = i64)]
    first: Loose,
    #[serde(default)]
    #[schema(value_type = i64)]
    second: Loose,
    #[serde(default)]
    #[schema(value_type = Option<chrono::NaiveDate>)]
    day: Loose,
    #[serde(default)]
    #[schema(value_type = bool)]
    rated: Loose,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClubGame {
    /// A member's id, like the next.
    #[serde(default)]
    #[schema(value_type = i64)]
    first: Loose,
    #[serde(default)]
    #[schema(value_type = i64)]
    second: Loose,
    #[serde(default)]
    #[schema(value_type = Option<chrono::NaiveDate>)]
    day: Loose,
    #[serde(default)]
    #[schema(value_type = bool)]
    rated: Loose,
    /// `first`, `second` or `draw`. With none, the result comes later.
    #[serde(default)]
    #[schema(value_type = Option<String>)]
    winner: Loose,
    #[serde(default)]
    #[schema(value_type = Option<Side>)]
    black: Loose,
    #[serde(default)]
    #[schema(value_type = u8)]
    handicap: Loose,
    #[serde(default)]
    #[schema(value_type = Option<f64>)]
    komi: Loose,
    /// It is a new game, and not the result of one that waits.
    #[serde(default)]
    #[schema(value_type = bool)]
    another: Loose,
}

/// A komi that is only the usual one follows a change of stones.
fn read_odds([handicap, komi]: [&Loose; 2], odds: &mut Odds, usual: impl Fn(u8) -> Odds) -> Result<()> {
    let mut own_komi = (*odds != usual(odds.handicap)).then_some(odds.komi);
    handicap.required("handicap", &mut odds.handicap, within(0..=MAX_HANDICAP))?;
    komi.optional("komi", &mut own_komi, Odds::parse_komi)?;
    odds.komi = own_komi.unwrap_or(usual(odds.handicap).komi);
    Ok(())
}

fn read_black(sent: &Loose, black: &mut Option<Side>) -> Result<()> {
    sent.choice("black", black, &[("first", Some(Side::First)), ("second", Some(Side::Second)), ("", None)])
}

fn read_who([first, second, day, rated]: [&Loose; 4], mut game: GameCorrection) -> Result<GameCorrection> {
    for (side, sent) in Side::BOTH.into_iter().zip([first, second]) {
        let (member, id) = (|| Member(side.key(), side.label()), &mut game.players[side.index()].0);
        sent.required(member(), id, within(1..=i64::MAX))?;
        if *id == 0 {
            return Err(member().refuse(msg!("error-required")));
        }
    }
    day.optional("day", &mut game.day, text::date)?;
    rated.flag("rated", &mut game.rated)?;
    Ok(game)
}

impl Terms {
    pub fn applied_to(&self, view: &GameView) -> Result<TermsChange> {
        let Game { mut table, mut odds, mut black, .. } = view.stored.game;
        read_black(&self.black, &mut black)?;
        read_odds([&self.handicap, &self.komi], &mut odds, |handicap| view.usual_odds(handicap))?;
        // A club's games have the table 0.
        let lowest = u32::from(table > 0);
        self.table.required("table", &mut table, within(lowest..=<Game>::LAST_TABLE))?;
        Ok(TermsChange { table, odds, black })
    }
}

impl RawCount {
    pub fn count(&self) -> Result<Count> {
        let mut is_territory = false;
        self.kind.choice(
            Member("kind", msg!("field-counting")),
            &mut is_territory,
            &[("area", false), ("territory", true)],
        )?;
        let [mut black, mut white] = [None; 2];
        self.black_area.optional("black_area", &mut black, parse_area)?;
        self.white_area.optional("white_area", &mut white, parse_area)?;
        let read = |sent: &Loose, name: &'static str, is_needed: bool| {
            let mut count = None;
            sent.optional(name, &mut count, parse_count)?;
            count.or((!is_needed).then_some(0)).ok_or_else(|| Member::from(name).refuse(msg!("error-required")))
        };
        let territory = [
            read(&self.black_territory, "black_territory", is_territory)?,
            read(&self.white_territory, "white_territory", is_territory)?,
        ];
        let prisoners = [
            read(&self.black_prisoners, "black_prisoners", false)?,
            read(&self.white_prisoners, "white_prisoners", false)?,
        ];
        Ok(if is_territory { Count::Territory { territory, prisoners } } else { Count::Area { black, white } })
    }
}

impl PenaltyCounts {
    pub fn applied_to(&self, mut penalties: Penalties) -> Result<Penalties> {
        self.black_fouls.required("black_fouls", &mut penalties.fouls[0], within(Penalties::FOULS))?;
        self.black_periods.required("black_periods", &mut penalties.periods[0], within(Penalties::PERIODS))?;
        self.white_fouls.required("white_fouls", &mut penalties.fouls[1], within(Penalties::FOULS))?;
        self.white_periods.required("white_periods", &mut penalties.periods[1], within(Penalties::PERIODS))?;
        Ok(penalties)
    }
}

impl Correction {
    pub fn applied_to(&self, game: GameCorrection) -> Result<GameCorrection> {
        read_who([&self.first, &self.second, &self.day, &self.rated], game)
    }
}

impl NewClubGame {
    pub fn who(&self) -> Result<GameCorrection> {
        let nobody = GameCorrection { players: [crate::app::PlayerId(0); 2], day: None, rated: true };
        read_who([&self.first, &self.second, &self.day, &self.rated], nobody)
    }

    /// `game` has the terms that the ladder gives.
    pub fn applied_to(&self, mut game: ClubGame, club: &Club) -> Result<ClubGame> {
        let win = |side| Some(Outcome::Win(side, Reason::Unknown));
        let outcomes =
            [("first", win(Side::First)), ("second", win(Side::Second)), ("draw", Some(Outcome::Draw)), ("", None)];
        self.winner.choice(Member("winner", msg!("winner")), &mut game.outcome, &outcomes)?;
        read_black(&self.black, &mut game.black)?;
        read_odds([&self.handicap, &self.komi], &mut game.odds, |handicap| club.rules().usual_odds(handicap))?;
        self.another.flag("another", &mut game.is_another)?;
        Ok(game)
    }
}
