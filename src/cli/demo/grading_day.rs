//! The sample grading day: three groups of children, with promotion for those who win enough.

use chrono::TimeDelta;

use super::events::play;
use crate::app::{Actor, App, Result};
use crate::rating::Rank;
use crate::rules::Preset;
use crate::store::competitions::{Listing, Visibility};
use crate::store::stages::StageInfo;
use crate::tournament::{Details, Format, Player, Prize, PrizeBasis, Settings};

const FAMILY_NAMES: [&str; 10] = ["林", "陈", "周", "许", "沈", "韩", "唐", "宋", "叶", "顾"];
const GIVEN_NAMES: [&str; 7] = ["小满", "一诺", "子墨", "雨桐", "思远", "知夏", "明轩"];
const SCHOOLS: [&str; 4] = ["东城", "西湖", "南山", "北辰"];
const ROUNDS: usize = 4;
const GROUP_SIZE: usize = 10;

fn children(group: usize, rank: Rank) -> Vec<Player> {
    let child = |number: usize| Player {
        last_name: format!("{}{}", FAMILY_NAMES[number % FAMILY_NAMES.len()], GIVEN_NAMES[number % GIVEN_NAMES.len()]),
        club: SCHOOLS[number % SCHOOLS.len()].to_owned(),
        rank: Some(rank),
        born: Some(chrono::Datelike::year(&crate::store::now()) - 9),
        ..Player::default()
    };
    (group * GROUP_SIZE..(group + 1) * GROUP_SIZE).map(child).collect()
}

pub fn fill(app: &App, director: &Actor) -> Result<()> {
    let details = Details {
        name: "Children's Grading Day".to_owned(),
        place: "Hangzhou".to_owned(),
        description: "A sample event with made-up players. **Three wins** earn the next grade.".to_owned(),
        starts_on: Some(crate::store::now().date() - TimeDelta::days(21)),
        ..Details::default()
    };
    let settings = Settings { rounds: ROUNDS, ..Settings::new(Format::ChineseSwiss, Preset::Chinese) };
    let listing = Listing::new(details, Visibility::Public);
    let slug = app.create_event(director, listing, settings.clone(), Vec::new())?;
    for (group, kyu) in [2, 5, 10].into_iter().enumerate() {
        let info = StageInfo { name: format!("{kyu} kyu"), follows: None, inherits: group > 0 };
        let address = if group == 0 {
            let competition = app.access(director, &slug)?.competition;
            app.update_event(director, &slug, competition.version, (&competition.listing, &info, &settings), false)?;
            competition.slug_of_only(0)
        } else {
            app.add_stage(director, &slug, &info, &settings)?
        };
        for child in children(group, Rank::from_ordinal(-kyu)) {
            app.add_player(director, &address, child)?;
        }
        (1..=ROUNDS).try_for_each(|round| play(app, director, &address, round, usize::MAX))?;
    }
    app.add_promotion(director, &slug, &Prize::new(PrizeBasis::Wins(3), 1).promoting_by(1))?;
    app.set_finalised(director, &slug, true)
}
