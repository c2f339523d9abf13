//! What stands at the top of a competition's pages.

use crate::app::{Access, Competition, Event, Kind, Role, Visibility};
use crate::text::{Keyword, Message, msg};
use crate::web::extract::Context;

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

    pub fn is_on_today(&self) -> bool {
        let details = &self.listing.details;
        let is_within = |first| (first..=details.ends_on.unwrap_or(first)).contains(&details.today());
        self.kind == Kind::Event && !self.listing.finalised && details.starts_on.is_some_and(is_within)
    }

    pub fn role_name(&self, role: &Role) -> Message {
        if self.kind == Kind::Club { msg!("club-role", role = role.key()) } else { role.label() }
    }
}

impl Access {
    /// Each tab's name and path, and whether the page is in it.
    pub fn tabs(&self, cx: &Context) -> Vec<(Message, String, bool)> {
        let mut tabs = match self.competition.kind {
            Kind::Event => vec![
                (msg!("about"), ""),
                (msg!("players"), "/players"),
                (msg!("rounds"), "/rounds"),
                (msg!("standings"), "/standings"),
            ],
            Kind::Match => vec![(msg!("kind-match"), "")],
            Kind::Circuit => vec![(msg!("standings"), ""), (msg!("events"), "/events")],
            Kind::Club => vec![
                (msg!("ladder"), ""),
                (msg!("play"), "/play"),
                (msg!("games"), "/games"),
                (msg!("members"), "/players"),
            ],
        };
        tabs.extend((self.role.is_some() && self.competition.kind == Kind::Event).then(|| (msg!("desk"), "/desk")));
        tabs.extend(self.is_director().then(|| (msg!("settings"), "/settings")));
        // An event has one desk, whichever section is in view.
        let base = |path| if path == "/desk" { self.competition.whole_path() } else { self.competition.path() };
        tabs.into_iter().map(|(name, path)| (name, base(path) + path, cx.frame.tab == path)).collect()
    }
}

impl Event {
    /// The whole event and then each stage, as for `Access::tabs`.
    pub fn section_links(&self, cx: &Context) -> Vec<(Message, String, bool)> {
        let competition = &self.access.competition;
        let page = cx.frame.in_sections.as_str();
        let has_whole_page = match page {
            "/players" | "/rounds" | "/standings" | "/files" => false,
            "/settings" | "/prizes" | "/desk/timetable" => self.stages.iter().any(|stage| stage.info.inherits),
            _ => true,
        };
        let shows_all = has_whole_page && self.stands_for_all();
        let whole = (msg!("whole-event"), competition.whole_path() + if has_whole_page { page } else { "" }, shows_all);
        let stages = self.stages.iter().map(|stage| {
            (stage.name(), competition.path_of_only(stage.position) + page, !shows_all && stage.id == self.outline.id)
        });
        std::iter::once(whole).chain(stages).collect()
    }
}
