//! A day at an event. To add a kind of action, write its function and give it a line in `GENERATORS`.

mod all_sections;
mod games;
mod invariants;
mod opening;
mod pages;
mod picks;
mod players;
mod rounds;
mod settings;
mod state;
mod undo;

pub use opening::FORMATS;
use serde_json::Value;
pub use state::Event;

use super::action::Generator;
use super::day::Competition;
use super::site::{Request, Site};

type Action = super::action::Action<Event>;
type Context<'a> = super::action::Context<'a, Event>;

impl Competition for Event {
    const GENERATORS: &[Generator<Self>] = &[
        (90, "carry on", rounds::advance),
        (4, "pair", rounds::pair),
        (2, "pair again", rounds::pair_again),
        (3, "mend the draft", rounds::mend),
        (2, "publish", rounds::publish),
        (3, "take back", rounds::take_back),
        (7, "edit by hand", rounds::edit),
        (1, "wish", rounds::wish),
        (3, "choose who plays in a section", rounds::choose_candidates),
        (3, "pair every section at the desk", all_sections::pair),
        (3, "publish every section at the desk", all_sections::publish),
        (2, "change the whole event's settings", all_sections::change_settings),
        (1, "change the whole event's timetable", all_sections::change_timetable),
        (1, "add a rule of promotion", all_sections::add_promotion),
        (2, "load a list with groups", all_sections::load_groups),
        (1, "record a warning", players::warn),
        (3, "add a player", players::add),
        (1, "enter by the form", players::enter),
        (1, "paste the list again", players::paste),
        (1, "remove a player", players::remove),
        (4, "withdraw", players::withdraw),
        (3, "bring back", players::bring_back),
        (3, "sit out", players::sit_out),
        (2, "change one's own plans", players::change_own_plans),
        (4, "check in", players::check_in),
        (2, "change a rank", players::change_rank),
        (1, "change a handle", players::change_handle),
        (25, "change a player's team", players::change_team),
        (6, "rename a team", players::rename_team),
        (1, "disqualify or reinstate", players::disqualify),
        (5, "enter or correct a result", games::enter_result),
        (2, "tap a winner", games::tap_winner),
        (4, "enter a result's details", games::enter_details),
        (2, "forfeit at the desk", games::forfeit),
        (3, "send a clock's times", games::send_times),
        (2, "note a no-show", games::note_no_show),
        (8, "report a game", games::report),
        (10, "move a table", games::move_table),
        (2, "change stones", games::change_stones),
        (3, "attach a record", games::attach_record),
        (1, "remove a record", games::remove_record),
        (4, "accept a record's result", games::accept_offer),
        (4, "count from a photo", games::count_from_photo),
        (3, "remove a photo", games::remove_photo),
        (4, "rule on a record", games::rule),
        (1, "penalise", games::penalise),
        (3, "change settings", settings::change),
        (1, "change the rules of entry", settings::change_entry),
        (1, "change the timetable", settings::change_timetable),
        (1, "announce", settings::announce),
        (1, "change the look", settings::change_look),
        (2, "add a prize", settings::add_prize),
        (1, "drop a prize", settings::drop_prize),
        (3, "finalise or reopen", settings::finalise),
        (8, "look at a page", pages::look),
        (22, "undo a recent step", undo::recent_step),
    ];

    fn reload(&self, site: &mut Site) -> Self {
        Self::read(site, self.opening.clone())
    }

    fn everything(&self) -> &Value {
        &self.file
    }

    fn facts(&self) -> Value {
        undo::facts(self)
    }

    fn check(&self, before: &Self, site: &mut Site) {
        invariants::check(self, before, site);
    }

    fn undo(&self, before: &Self, site: &mut Site) -> Vec<Request> {
        undo::last_action(self, before, site)
    }
}
