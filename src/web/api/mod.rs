//! The JSON API.

mod club_games;
mod clubs;
mod competitions;
mod desk;
mod events;
mod files;
mod games;
mod journal;
mod matches;
mod openapi;
mod operation;
mod paging;
mod players;
mod prizes;
pub mod rating_lists;
mod round_records;
mod rounds;
mod shared;
mod teams;
mod tokens;
mod wishes;

use std::sync::LazyLock;

use operation::Operation;

/// Both the routes and `openapi.json` are made from these.
pub static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let groups = [
        ("About", openapi::operations()),
        ("Competitions", competitions::operations()),
        ("Events", events::operations()),
        ("Files", files::operations()),
        ("Players", players::operations()),
        ("Players", teams::operations()),
        ("Rating lists", rating_lists::operations()),
        ("Rounds", rounds::operations()),
        ("Games and records", games::operations()),
        ("Games and records", round_records::operations()),
        ("The desk", desk::operations()),
        ("The desk", prizes::operations()),
        ("The desk", wishes::operations()),
        ("The desk", journal::operations()),
        ("Matches", matches::operations()),
        ("Clubs", clubs::operations()),
        ("Clubs", club_games::operations()),
        ("Tokens", tokens::operations()),
    ];
    groups
        .into_iter()
        .flat_map(|(tag, own)| own.into_iter().map(move |operation| Operation { tag, ..operation }))
        .collect()
});
