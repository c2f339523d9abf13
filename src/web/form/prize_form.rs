//! The fields for a prize.

use super::Form;
use crate::rating::Rank;
use crate::text::{Keyword, keywords, msg};
use crate::tournament::{Details, Player, Prize, PrizeBasis};

keywords! {
    Basis, "merit" {
        Place = "place",
        Wins = "wins",
        Ranks = "ranks",
        Age = "age",
        Country = "country",
        Promotion = "promotion",
        PromotionByWins = "promotion-wins",
        PromotionByPlace = "promotion-place",
        Clubs = "clubs",
    }
}

const PROMOTIONS: [Basis; 3] = [Basis::PromotionByWins, Basis::Promotion, Basis::PromotionByPlace];

/// The fields start from `old`, if a prize is being edited.
pub fn bind(form: &mut Form, old: Option<&Prize>) -> Prize {
    bind_among(form, old, Basis::ALL)
}

/// A new rule of promotion.
pub fn bind_promotion(form: &mut Form) -> Prize {
    bind_among(form, None, &PROMOTIONS)
}

fn bind_among(form: &mut Form, old: Option<&Prize>, offered: &[Basis]) -> Prize {
    let promotes_by = old.and_then(Prize::promotes_by);
    let mut grades = promotes_by.unwrap_or(1);
    let mut wins = 4;
    let mut share = 20;
    let mut counted = 3;
    let mut ranks = [Rank::LOWEST, Rank::from_ordinal(-10)];
    let mut born = None;
    let mut country = String::new();
    let (mut name, mut winners) = old.map_or((String::new(), 1), |old| (old.name.clone(), old.winners));
    let mut basis = offered[0];
    match old.map(|old| old.merit.clone()) {
        Some(PrizeBasis::Place) if promotes_by.is_some() => basis = Basis::PromotionByPlace,
        Some(PrizeBasis::Wins(least)) if promotes_by.is_some() => (basis, wins) = (Basis::PromotionByWins, least),
        None | Some(PrizeBasis::Place) => {}
        Some(PrizeBasis::Wins(least)) => (basis, wins) = (Basis::Wins, least),
        Some(PrizeBasis::Ranks(weakest, strongest)) => (basis, ranks) = (Basis::Ranks, [weakest, strongest]),
        Some(PrizeBasis::BornFrom(year)) => (basis, born) = (Basis::Age, Some(year)),
        Some(PrizeBasis::Country(own)) => (basis, country) = (Basis::Country, own),
        Some(PrizeBasis::Promotion(percent)) => (basis, share) = (Basis::Promotion, percent),
        Some(PrizeBasis::Clubs(best)) => (basis, counted) = (Basis::Clubs, best),
    }
    form.select("merit", &mut basis, offered.iter().map(|&own| (own, own.key().to_owned(), own.label())).collect());
    form.number("winners", &mut winners, 1..=1_000);
    form.number("least_wins", &mut wins, 1..=100);
    form.value("weakest", &mut ranks[0], Rank::parse);
    form.value("strongest", &mut ranks[1], Rank::parse);
    form.optional_number("born_from", &mut born, Player::BORN);
    form.line("country", &mut country, Player::TEXT_LENGTH);
    form.number("share", &mut share, 1..=100);
    form.number("counted", &mut counted, 1..=100);
    form.number("grades", &mut grades, Prize::GRADES);
    form.line("prize_name", &mut name, Details::LINE_LENGTH);
    for (needs, field, is_missing) in
        [(Basis::Age, "born_from", born.is_none()), (Basis::Country, "country", country.is_empty())]
    {
        if basis == needs && is_missing {
            form.refuse(field, msg!("error-required"));
        }
    }
    let merit = match basis {
        Basis::Place | Basis::PromotionByPlace => PrizeBasis::Place,
        Basis::Wins | Basis::PromotionByWins => PrizeBasis::Wins(wins),
        Basis::Ranks => PrizeBasis::Ranks(ranks[0].min(ranks[1]), ranks[0].max(ranks[1])),
        Basis::Age => PrizeBasis::BornFrom(born.unwrap_or_default()),
        Basis::Country => PrizeBasis::Country(country),
        Basis::Promotion => PrizeBasis::Promotion(share),
        Basis::Clubs => PrizeBasis::Clubs(counted),
    };
    let prize = Prize { name, ..Prize::new(merit, winners) };
    if PROMOTIONS.contains(&basis) { prize.promoting_by(grades) } else { prize }
}
