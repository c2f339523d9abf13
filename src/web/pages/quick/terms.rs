//! What a quick game's address says: the players, their terms and their colours.

use crate::rating::Rank;
use crate::rules::{MAX_HANDICAP, Preset, Side};
use crate::terms::{Conditions, Handful, HandicapTable, Odds, Parity, Terms, TimeSystem};
use crate::text::{Keyword, msg};
use crate::tournament::Player;
use crate::web::extract::Context;
use crate::web::form::{Form, rules_form};

/// The most stones that two ranks alone lead to.
const MOST_STONES: u8 = 9;

pub struct QuickGame {
    pub names: [String; 2],
    pub ranks: [Option<Rank>; 2],
    pub terms: Terms,
    /// `None` until an even game's nigiri is drawn.
    pub black: Option<Side>,
    /// A nigiri that has been guessed, by the first player.
    pub nigiri: Option<(Handful, Parity)>,
}

impl QuickGame {
    pub fn bind(cx: &Context, form: &mut Form) -> Self {
        let (mut names, mut ranks) = ([String::new(), String::new()], [None; 2]);
        for side in Side::BOTH {
            let unnamed = cx.locale.format(&msg!("quick-player", n = side.index() + 1));
            let name = &mut names[side.index()];
            form.section(side.key());
            form.line(&format!("name_{}", side.index() + 1), name, Player::TEXT_LENGTH)
                .label(msg!("name"))
                .attribute("placeholder", &unnamed);
            form.optional(&format!("rank_{}", side.index() + 1), &mut ranks[side.index()], Rank::parse)
                .label(msg!("field-rank"))
                .attribute("placeholder", cx.rank(Rank::from_ordinal(-10)));
            if name.is_empty() {
                *name = unnamed;
            }
        }

        let (mut preset, mut stones, mut komi) = (Preset::Japanese, None, None);
        let mut conditions =
            Conditions { time: TimeSystem { main_minutes: 20, ..TimeSystem::default() }, ..preset.into() };
        form.section("time");
        rules_form::bind_time(form, &mut conditions.time);
        if conditions.time.start().allows() == 0 {
            form.refuse("main_minutes", msg!("error-no-time-left"));
        }
        form.section("terms");
        form.keyword("rules", &mut preset);
        conditions.rules = preset.into();
        rules_form::bind_size(form, &mut conditions);
        form.optional_number("handicap", &mut stones, 0..=MAX_HANDICAP).hint(msg!("quick-stones-hint"));
        form.optional("komi", &mut komi, Odds::parse_komi);

        let usual = |stones| Odds::usual(stones, preset, None, None);
        let gap = ranks[0].zip(ranks[1]).map_or(0, |(first, second)| first.ordinal() - second.ordinal());
        let by_rank = || HandicapTable::usual(conditions.size).odds(gap.unsigned_abs() as u8, MOST_STONES, usual);
        let odds = stones.map_or_else(by_rank, usual);
        if u16::from(odds.handicap) >= conditions.size.area() {
            form.refuse("handicap", msg!("error-handicap-fills-board"));
        }
        let terms = Terms::new(conditions, Odds { komi: komi.unwrap_or(odds.komi), ..odds });

        let handful = cx.query.get("handful").and_then(|text| Handful::from_preimage(text.to_owned()));
        let nigiri = handful.zip(cx.query.keyword("guess")).filter(|_| odds.handicap == 0);
        let black = match &nigiri {
            Some((handful, guess)) => Some(if handful.parity() == *guess { Side::First } else { Side::Second }),
            None if odds.handicap == 0 => None,
            None => Some(if gap > 0 { Side::Second } else { Side::First }),
        };
        Self { names, ranks, terms, black, nigiri }
    }
}
