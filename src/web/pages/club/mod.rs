//! A club's pages.

pub mod adjust;
pub mod board;
mod challenges;
pub mod correction;
pub mod files;
pub mod games;
pub mod ladder;
pub mod member;
pub mod members;
pub mod night;
pub mod past_games;
mod play;
mod rules;
pub mod settings;
pub mod table;

use actix_web::web::ServiceConfig;

use super::frame::tab;
use super::{claim, game, people, player_list, share, staff};
use crate::app::{Club, PlayerId, StoredPlayer};
use crate::rating::Rank;
use crate::text::{Message, msg, name_order};
use crate::web::form::{Control, Field, Form};

pub fn configure(config: &mut ServiceConfig) {
    // A fixed name must come before the `/{id}` that would also match it.
    let players = tab("/players")
        .configure(members::configure)
        .configure(player_list::configure)
        .configure(people::questions::configure)
        .configure(member::configure)
        .configure(claim::configure_invitation);
    let games = tab("/games")
        .configure(games::configure)
        .configure(past_games::configure)
        .configure(correction::configure)
        .configure(game::configure);
    config
        .configure(ladder::configure)
        .configure(files::configure)
        .service(players)
        .service(games)
        .service(tab("/play").configure(night::configure).configure(board::configure).configure(play::configure))
        .service(tab("/adjust").configure(adjust::configure))
        .service(tab("/settings").configure(settings::configure))
        .configure(share::configure)
        .configure(staff::configure);
}

impl Club {
    pub fn path(&self) -> String {
        self.access.competition.path()
    }

    pub fn member_path(&self, id: impl Into<PlayerId>) -> String {
        self.access.competition.player_path(id.into())
    }

    /// By name. Those who have left come last.
    pub fn by_name(&self) -> Vec<&StoredPlayer> {
        let mut members: Vec<_> = self.members.iter().collect();
        members.sort_by_cached_key(|stored| (self.has_left(stored), name_order(&stored.player.name())));
        members
    }

    pub fn has_left(&self, member: &StoredPlayer) -> bool {
        self.state.standing(member.seat.player.into()).has_left
    }

    /// Whether it is the id of a member who has not left.
    pub fn is_present(&self, id: PlayerId) -> bool {
        self.member(id).is_some_and(|member| !self.has_left(member))
    }

    pub fn rank_of(&self, member: &StoredPlayer) -> Rank {
        self.state.standing(member.seat.player.into()).playing_rank(&self.rules().ladder)
    }

    /// In the order of `by_name`, each with the member's number when another has the name too.
    pub fn distinct_names(&self) -> Vec<(PlayerId, String)> {
        self.by_name().iter().map(|stored| (stored.seat.player, self.name_of(stored.seat.player.into()))).collect()
    }

    pub fn status_of(&self, member: &StoredPlayer) -> Option<Message> {
        let standing = self.state.standing(member.seat.player.into());
        match (standing.has_left, standing.away, member.player.guest) {
            (true, ..) => Some(msg!("status-left")),
            (_, true, _) => Some(msg!("status-away")),
            (.., true) => Some(msg!("status-guest")),
            _ => (!self.state.is_on_ladder(member.seat.player.into())).then(|| msg!("status-off-ladder")),
        }
    }
}

/// A choice among the members. What is sent is only read as an id, so that the use case can refuse an outsider by name.
fn bind_member<'a>(form: &'a mut Form, name: &str, club: &Club, id: &mut PlayerId) -> &'a mut Field {
    let unchosen = club.member(*id).is_none().then(|| (String::new(), msg!("none")));
    let members = club.distinct_names().into_iter().map(|(id, name)| (id.to_string(), Message::plain(name)));
    let control = Control::Select(unchosen.into_iter().chain(members).collect());
    form.bind(name, control, id, id.to_string(), |text| text.parse().map_err(|_| msg!("error-choose")))
}
