//! The pages, one file each. `templates/` mirrors this folder.

pub mod account;
pub mod admin;
mod bracket;
mod by_name;
pub mod candidates;
mod chart;
pub mod claim;
pub mod club;
mod correction;
mod cross_table;
mod dates;
pub mod desk;
mod draft_notes;
mod draw_panel;
pub mod entry;
pub mod event;
pub mod files;
pub mod game;
mod game_board;
pub mod game_record;
pub mod game_result;
mod game_row;
mod goban;
mod heading;
pub mod home;
pub mod import;
pub mod language;
mod listing_form;
pub mod match_form;
pub mod new_event;
mod news;
mod next_step;
pub mod own_page;
pub mod player;
pub mod player_form;
pub mod player_list;
pub mod players;
pub mod prizes;
pub mod ratings;
pub mod recorder;
pub mod roster;
pub mod round;
pub mod round_edit;
pub mod round_records;
mod round_sheet;
mod rules_form;
pub mod screen;
pub mod sections;
pub mod series;
pub mod settings;
mod settings_form;
pub mod sign_in;
pub mod staff;
pub mod standings;
pub mod terms_form;
pub mod wishes;

use actix_web::http::StatusCode;
use askama::Template;

use super::reply::Reply;
use super::request::Request;
use crate::text::Message;

#[derive(Template)]
#[template(path = "refusal.html")]
struct Refusal<'a> {
    cx: &'a Request,
    status: u16,
    cause: &'a Message,
}

pub fn refusal(cx: &Request, status: StatusCode, cause: Message) -> Reply {
    let page = Reply::page(&Refusal { cx, status: status.as_u16(), cause: &cause });
    page.unwrap_or_else(|_| Reply::text(cause.to_string())).status(status)
}
