//! The fields for a prize.

use super::Form;
use crate::rating::Rank;
use crate::text::{keywords, msg};
use crate::tournament::{Details, Player, Prize, PrizeBasis};

keywords! {
    Basis, "merit" {
        Place = "place",
        Wins = "wins",
        Ranks = "ranks",
        Age = "age",
        Country = "country",
        Promotion = "promotion",
        Clubs = "clubs",
    }
}

/// The fields start from `old`, if a prize is being edited.
pub fn bind(form: &mut Form, old: Option<&Prize>) -> Prize {
    let mut wins = 4;
    let mut share = 20;
    let mut counted = 3;
    let mut ranks = [Rank::LOWEST, Rank::from_ordinal(-10)];
    let mut born = None;
    let mut country = String::new();
    let (mut name, mut winners) = old.map_or((String::new(), 1), |old| (old.name.clone(), old.winners));
    let mut basis = Basis::Place;
    match old.map(|old| old.merit.clone()) {
        None | Some(PrizeBasis::Place) => {}
        Some(PrizeBasis::Wins(least)) => (basis, wins) = (Basis::Wins, least),
        Some(PrizeBasis::Ranks(weakest, strongest)) => (basis, ranks) = (Basis::Ranks, [weakest, strongest]),
        Some(PrizeBasis::BornFrom(year)) => (basis, born) = (Basis::Age, Some(year)),
        Some(PrizeBasis::Country(own)) => (basis, country) = (Basis::Country, own),
        Some(PrizeBasis::Promotion(percent)) => (basis, share) = (Basis::Promotion, percent),
        Some(PrizeBasis::Clubs(best)) => (basis, counted) = (Basis::Clubs, best),
    }
    form.keyword("merit", &mut basis);
    form.number("winners", &mut winners, 1..=1_000);
    form.number("least_wins", &mut wins, 1..=100);
    form.value("weakest", &mut ranks[0], Rank::parse);
    form.value("strongest", &mut ranks[1], Rank::parse);
    form.optional_number("born_from", &mut born, Player::BORN);
    form.line("country", &mut country, Player::TEXT_LENGTH);
    form.number("share", &mut share, 1..=100);
    form.number("counted", &mut counted, 1..=100);
    form.line("prize_name", &mut name, Details::LINE_LENGTH);
    for (needs, field, is_missing) in
        [(Basis::Age, "born_from", born.is_none()), (Basis::Country, "country", country.is_empty())]
    {
        if basis == needs && is_missing {
            form.refuse(field, msg!("error-required"));
        }
    }
    let merit = match basis {
        Basis::Place => PrizeBasis::Place,
        Basis::Wins => PrizeBasis::Wins(wins),
        Basis::Ranks => PrizeBasis::Ranks(ranks[0].min(ranks[1]), ranks[0].max(ranks[1])),
        Basis::Age => PrizeBasis::BornFrom(born.unwrap_or_default()),
        Basis::Country => PrizeBasis::Country(country),
        Basis::Promotion => PrizeBasis::Promotion(share),
        Basis::Clubs => PrizeBasis::Clubs(counted),
    };
    Prize { name, merit, winners }
}
