//! What stands at the top of a competition's pages.

use crate::app::Access;
use crate::store::competitions::{Competition, Kind, Visibility};
use crate::store::staff::Role;
use crate::text::{Keyword, Message, msg};
use crate::web::request::Request;

impl Competition {
    /// What sets it apart from a public competition that is running.
    pub fn badges(&self) -> Vec<Message> {
        let visibility = Some(self.listing.visibility).filter(|&visibility| visibility != Visibility::Public);
        let hidden = visibility.map(|visibility| msg!("badge-visibility", visibility = visibility.key()));
        hidden
            .into_iter()
            .chain(self.listing.finalised.then(|| msg!("finalised")))
            .chain(self.listing.archived.then(|| msg!("archived")))
            .collect()
    }

    pub fn role_name(&self, role: &Role) -> Message {
        if self.kind == Kind::Club { msg!("club-role", role = role.key()) } else { role.label() }
    }
}

impl Request {
    /// The first step of the address below the competition's own, such as `/rounds`.
    pub fn tab(&self) -> &str {
        let below = self.route.pattern.split_once("{slug}").map_or("", |(_, below)| below);
        below.get(1..).and_then(|rest| rest.find('/')).map_or(below, |end| &below[..=end])
    }
}

impl Access {
    /// Each tab's name and path, and whether the page is in it.
    pub fn tabs(&self, cx: &Request) -> Vec<(Message, String, bool)> {
        let mut tabs = match self.competition.kind {
            Kind::Event => vec![
                (msg!("about"), ""),
                (msg!("players"), "/players"),
                (msg!("rounds"), "/rounds"),
                (msg!("standings"), "/standings"),
            ],
            Kind::Match => vec![(msg!("kind-match"), "")],
            Kind::Club => vec![
                (msg!("ladder"), ""),
                (msg!("play"), "/play"),
                (msg!("games"), "/games"),
                (msg!("members"), "/players"),
            ],
        };
        tabs.extend((self.role.is_some() && self.competition.kind == Kind::Event).then(|| (msg!("desk"), "/desk")));
        tabs.extend(self.is_director().then(|| (msg!("settings"), "/settings")));
        tabs.into_iter()
            .map(|(name, path)| (name, format!("{}{path}", self.competition.path()), cx.tab() == path))
            .collect()
    }
}
