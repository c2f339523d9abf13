//! One section's round on paper: by table, by name, as slips, or as the standings after it.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Paper;
use crate::app::{Event, SlipKeys, WholeEvent};
use crate::text::{Keyword, Message};
use crate::web::extract::Context;
use crate::web::pages::event::cross_table::CrossTable;
use crate::web::pages::event::standings;
use crate::web::pages::game::row::Press;
use crate::web::pages::qr::Qr;
use crate::web::pages::round::by_name::{self, Seated};
use crate::web::pages::round::sheet::Sheet;

#[derive(Template)]
#[template(path = "desk/paper/round.html")]
pub struct RoundPaper<'a> {
    cx: &'a Context,
    event: &'a Event,
    paper: Paper,
    stamp: Message,
    pub sheet: Sheet<'a>,
    by_name: Vec<Seated<'a>>,
    wall: Option<CrossTable<'a>>,
    wall_title: Message,
    slip_keys: Option<&'a SlipKeys>,
}

impl HtmlSafe for RoundPaper<'_> {}

impl<'a> RoundPaper<'a> {
    pub fn of(
        cx: &'a Context,
        whole: &'a WholeEvent,
        number: usize,
        paper: Paper,
        slip_keys: Option<&'a SlipKeys>,
    ) -> Self {
        Self {
            cx,
            event: &whole.event,
            paper,
            stamp: super::stamp(&whole.event),
            sheet: Sheet::of(cx, whole, number, Press::OpensPlayer),
            by_name: by_name::of(whole, number, cx.locale),
            wall: (paper == Paper::Wall).then(|| CrossTable::of(cx, whole, &whole.standings(), true, None)),
            wall_title: standings::title(whole, whole.event.published()),
            slip_keys,
        }
    }
}
