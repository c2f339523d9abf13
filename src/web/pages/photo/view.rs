//! What the photo's page shows.

use askama::Template;

use super::draft::Draft;
use super::place::Place;
use crate::app::StoredPhoto;
use crate::record::{NoCount, Prisoners};
use crate::rules::{Colour, Counting, Outcome, Point, Side};
use crate::text::{Keyword, Message, msg};
use crate::tournament::GameResult;
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::pages::game::position::DrawnPosition;
use crate::web::pages::game::row::GameRow;

#[derive(Template)]
#[template(path = "photo/page.html")]
pub struct Page<'a> {
    pub cx: &'a Context,
    pub form: &'a Form,
    pub place: &'a Place,
    pub draft: Option<&'a Draft>,
    pub prisoners: Option<Prisoners>,
}

impl Page<'_> {
    fn asks_for_prisoners(&self) -> bool {
        self.place.terms.conditions.rules.counting() == Counting::Territory
    }

    fn can_erase(&self) -> bool {
        self.place.game.as_ref().is_some_and(|game| game.photos.iter().any(|photo| game.view.can_erase(photo)))
    }

    /// The stored photo that the draft goes on from, while nothing in it has been changed.
    fn unchanged_source(&self) -> Option<&StoredPhoto> {
        let draft = self.draft?;
        let photo = self.place.game.as_ref()?.photos.iter().find(|photo| Some(photo.id) == draft.source)?;
        (photo.counted.position == draft.points.position && photo.counted.prisoners == self.prisoners).then_some(photo)
    }

    fn counted_by(&self) -> Option<Message> {
        let view = &self.place.game.as_ref()?.view;
        let name = self.unchanged_source()?.sender.map_or(msg!("photo-staff"), |side| Message::plain(view.name(side)));
        Some(msg!("photo-counted-by", names = name))
    }

    /// Where the count that is shown differs from the reader's own, or else from Teai's opinion of the dead stones.
    fn disputed(&self) -> Option<(Message, Vec<Point>)> {
        let (game, shown) = (self.place.game.as_ref()?, self.unchanged_source()?);
        let own = game.photos.iter().find(|own| own.sender == game.view.photo_sender() && own.id != shown.id);
        let others = [
            (msg!("photo-differs-from-yours"), own.map(|own| &own.counted.position)),
            (msg!("photo-differs-from-teai"), shown.counted.second_opinion.as_ref()),
        ];
        others.into_iter().find_map(|(words, other)| {
            let points = shown.counted.position.differences(other?);
            (!points.is_empty()).then_some((words, points))
        })
    }

    fn ringed(&self, draft: &Draft, drawn: &DrawnPosition) -> Vec<Point> {
        let impossible = if let Err(NoCount::NoLiberty(point, _)) = drawn.count { Some(point) } else { None };
        let disputed = self.disputed().into_iter().flat_map(|(_, points)| points);
        draft
            .points
            .unchecked
            .iter()
            .chain(&draft.points.undecided)
            .copied()
            .chain(impossible)
            .chain(disputed)
            .collect()
    }

    /// The words on the button that ends the count. There is none if it would change nothing.
    fn send_words(&self, outcome: &Outcome<Colour>) -> Option<Message> {
        let by_side = GameResult::from(outcome.try_map(|colour| Some(colour.side(Side::First)))?);
        let name = |side: Side| Message::plain(&self.place.names[side.index()]);
        let result = by_side.describe(name, |margin| self.place.terms.amount(margin));
        Some(match self.place.game.as_ref().map(|game| &game.view) {
            Some(view) if !view.takes_photo_as_result() && self.unchanged_source().is_some() => return None,
            Some(view) if !view.takes_photo_as_result() => msg!("photo-keep"),
            _ => msg!("photo-confirm", result = result),
        })
    }

    /// The game's result, if it has one that this count does not give.
    fn other_result(&self, drawn: &DrawnPosition) -> Option<Message> {
        let view = &self.place.game.as_ref()?.view;
        let game = &view.stored.game;
        let counted = drawn.count.as_ref().ok().map(|count| count.outcome);
        let result = game.result.filter(|result| result.outcome().try_map(|side| game.colour(side)) != counted)?;
        Some(msg!("photo-has-result", result = GameRow::of(self.cx, view).by_name(result)))
    }

    /// What a person should know before relying on the count.
    fn cautions(&self, draft: &Draft, drawn: &DrawnPosition) -> Vec<Message> {
        let position = &draft.points.position;
        let unchecked = draft.points.unchecked.len();
        let mut cautions = Vec::from_iter(self.other_result(drawn));
        cautions.extend(self.disputed().map(|(words, _)| words));
        cautions.extend((unchecked > 0).then(|| msg!("photo-unchecked", n = unchecked)));
        cautions.extend((!draft.points.undecided.is_empty()).then(|| msg!("photo-undecided")));
        match drawn.count {
            Err(NoCount::PrisonersUnknown) => {}
            Err(cause) => return [cautions, vec![cause.describe()]].concat(),
            Ok(_) => {}
        }
        let neutral = position.neutral_points().len();
        cautions.extend((neutral > 0).then(|| msg!("photo-neutral", n = neutral)));
        let uneven =
            self.prisoners.and_then(|prisoners| position.uneven_moves(self.place.terms.odds.handicap, prisoners));
        cautions.extend(uneven.map(|[black, white]| msg!("photo-uneven-moves", black = black, white = white)));
        cautions
    }
}

impl Draft {
    fn rows(&self) -> Vec<Vec<Point>> {
        let lines = 0..self.points.position.size().lines();
        lines.clone().map(|row| lines.clone().map(|column| Point::new(column, row)).collect()).collect()
    }

    /// A point, and what was read on it.
    fn describe(&self, point: &Point) -> Message {
        let position = &self.points.position;
        let content = position.stone(*point).map_or(msg!("photo-empty"), Keyword::label);
        let life = if position.is_dead(*point) { "dead" } else { "alive" };
        msg!("photo-point", point = point.name(position.size()), content = content, life = life)
    }

    fn question(&self, point: &Point) -> Message {
        let is_about_life = self.points.undecided.contains(point) && !self.points.unchecked.contains(point);
        if is_about_life { msg!("photo-ask-life") } else { msg!("photo-ask-stone") }
    }

    /// An SVG path of a cross on each dead stone.
    fn crosses(&self) -> String {
        let position = &self.points.position;
        let dead = position.stones().map(|(point, _)| point).filter(|&point| position.is_dead(point));
        dead.map(|Point { column, row }| format!("M{column} {row}m-.3-.3l.6.6m0-.6l-.6.6")).collect()
    }

    fn corners_text(&self) -> Option<String> {
        Some(self.corners?.as_flattened().iter().map(f32::to_string).collect::<Vec<_>>().join(","))
    }
}
