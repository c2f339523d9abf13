//! Wording a mail as it is sent. What is no longer true by then is left out.

use super::lost::WayBack;
use super::notices::{Notice, Owed, split};
use crate::app::{Actor, App, Error, GameAddress, GameContext, GameView, Result};
use crate::rules::Side;
use crate::store::competitions::Competition;
use crate::store::mailboxes::{self, Mailbox};
use crate::store::outbox::Delivery;
use crate::store::{CompetitionId, GameId, PlayerId, competitions, reports};
use crate::text::{Keyword, Locale, Message, day, msg, to_the_minute};

/// A league publishes all its rounds at once.
const MOST_NOTICES: usize = 60;

pub struct Mail {
    pub to: String,
    pub subject: String,
    pub text: String,
    /// The address that ends the notices.
    pub stop_link: Option<String>,
}

/// A subject, and the lines that tell of it.
type Item = (Message, Vec<Message>);

struct Writer<'a> {
    app: &'a App,
    site: &'a str,
}

fn locale_of(tag: &str) -> Locale {
    Locale::negotiate([tag]).unwrap_or_default()
}

/// `None` for what has been deleted, taken back or hidden since.
fn if_found<T>(found: Result<T>) -> Result<Option<T>> {
    match found {
        Err(Error::NotFound) => Ok(None),
        found => found.map(Some),
    }
}

impl Writer<'_> {
    fn link(&self, path: impl std::fmt::Display) -> Message {
        Message::plain(format!("{}{path}", self.site))
    }

    fn mail(&self, to: &str, locale: Locale, subject: &Message, paragraphs: Vec<Vec<Message>>) -> Mail {
        let paragraph = |lines: Vec<Message>| lines.iter().map(|line| locale.format(line) + "\n").collect::<String>();
        let text = paragraphs.into_iter().map(paragraph).collect::<Vec<_>>().join("\n");
        Mail { to: to.to_owned(), subject: locale.format(subject), text, stop_link: None }
    }

    fn mail_to(&self, mailbox: &Mailbox, subject: &Message, mut paragraphs: Vec<Vec<Message>>) -> Mail {
        let stop = format!("/mail/{}/stop", mailbox.secret);
        paragraphs.push(vec![msg!("mail-stop"), self.link(&stop)]);
        let mail = self.mail(&mailbox.address, locale_of(&mailbox.language), subject, paragraphs);
        Mail { stop_link: Some(format!("{}{stop}", self.site)), ..mail }
    }

    /// The game as the player may see it, and their side, while it has no result.
    fn open_game(&self, competition: &Competition, player: PlayerId, id: GameId) -> Result<Option<(GameView, Side)>> {
        let actor = Actor::PrivateLink(competition.id, player);
        let view = if_found(self.app.game(&actor, &competition.listing.slug, GameAddress::Id(id)))?;
        Ok(view
            .filter(|view| view.stored.game.result.is_none())
            .and_then(|view| view.reporter().map(|side| (view, side))))
    }

    fn game_link(&self, view: &GameView) -> Message {
        self.link(view.access.competition.game_path(view.stored.id))
    }

    fn paired(&self, view: &GameView, side: Side) -> Option<Item> {
        let GameContext::Round(round, settings) = &view.place else { return None };
        let (game, timetable) = (&view.stored.game, &settings.timetable);
        let place = match timetable.play_by.get(&round.number) {
            Some(&last_day) => msg!("play-by", date = day(last_day)),
            None => msg!("table-n", n = game.table),
        };
        let subject = msg!("mail-paired", n = round.number, name = view.name(side), opponent = view.name(!side));
        let mut lines = vec![subject.clone(), place];
        lines.extend(timetable.starts.get(&round.number).map(|&start| msg!("starts-at", time = to_the_minute(start))));
        lines.extend(game.colour(side).map(|colour| msg!("own-colour", colour = colour.label())));
        lines.extend([view.stored.terms().describe(), self.game_link(view)]);
        Some((subject, lines))
    }

    fn reported(&self, view: &GameView, side: Side) -> Result<Option<Item>> {
        let said = view.stored.reports(&self.app.store.read(|conn| reports::of(conn, view.stored.id))?).said;
        let (None, Some(result)) = (said[side.index()], said[(!side).index()]) else { return Ok(None) };
        let result =
            result.describe(|side| Message::plain(view.name(side)), |margin| view.stored.terms().amount(margin));
        let lines = vec![msg!("own-to-confirm", name = view.name(!side), result = result), self.game_link(view)];
        Ok(Some((msg!("mail-reported", name = view.name(!side)), lines)))
    }

    fn challenge(&self, competition: &Competition, id: i64, is_lapsing: bool) -> Result<Option<Item>> {
        let club = self.app.club(&Actor::Operator, &competition.listing.slug)?;
        let Some(challenge) = club.state.challenges.iter().find(|own| own.id == id) else { return Ok(None) };
        let subject = match challenge.deadline.filter(|_| is_lapsing) {
            Some(last_day) => msg!("mail-lapsing", date = day(last_day)),
            None => msg!("mail-challenged"),
        };
        let subject = subject
            .with("challenger", club.name_of(challenge.challenger))
            .with("defender", club.name_of(challenge.defender));
        Ok(Some((subject.clone(), vec![subject, self.link(competition.path())])))
    }

    fn item(&self, competition: &Competition, player: PlayerId, notice: Notice) -> Result<Option<Item>> {
        match notice {
            Notice::Paired(id) => {
                Ok(self.open_game(competition, player, id)?.and_then(|(view, side)| self.paired(&view, side)))
            }
            Notice::Reported(game) => {
                self.open_game(competition, player, game)?.map_or(Ok(None), |(view, side)| self.reported(&view, side))
            }
            Notice::Challenged { id, .. } => self.challenge(competition, id, false),
            Notice::Lapsing { id, .. } => self.challenge(competition, id, true),
        }
    }

    fn notices(
        &self,
        mailbox: &Mailbox,
        competition: CompetitionId,
        notices: &[(PlayerId, Notice)],
    ) -> Result<Option<Mail>> {
        let Some(competition) = self.app.store.read(|conn| competitions::get(conn, competition))? else {
            return Ok(None);
        };
        let mut items = Vec::new();
        for &(player, notice) in notices.iter().take(MOST_NOTICES) {
            items.extend(self.item(&competition, player, notice)?);
        }
        let Some((first, _)) = items.first() else { return Ok(None) };
        let about = if items.len() == 1 { first.clone() } else { msg!("mail-several", n = items.len()) };
        let subject = msg!("error-in-field", field = competition.listing.details.name, cause = about);
        let mut paragraphs: Vec<_> = items.into_iter().map(|(_, lines)| lines).collect();
        if notices.len() > MOST_NOTICES {
            paragraphs.push(vec![msg!("and-more", n = notices.len() - MOST_NOTICES)]);
        }
        if mailbox.account.is_none() {
            paragraphs.push(vec![msg!("mail-own-page"), self.link("/lost")]);
        }
        Ok(Some(self.mail_to(mailbox, &subject, paragraphs)))
    }

    /// It holds nothing that the sender typed, since it may reach a stranger.
    fn confirmation(&self, mailbox: &Mailbox) -> Mail {
        let lines = vec![msg!("mail-confirm", site = self.site), self.link(format!("/mail/{}", mailbox.secret))];
        self.mail_to(mailbox, &msg!("mail-confirm-subject"), vec![lines])
    }

    fn lost(&self, address: &str, locale: Locale) -> Result<Option<Mail>> {
        let paragraph = |way| match way {
            WayBack::Password { account, secret } => {
                vec![msg!("mail-lost-password", name = account), self.link(format!("/reset/{secret}"))]
            }
            WayBack::Link { event, key } => vec![msg!("mail-lost-link", name = event), self.link(format!("/me/{key}"))],
        };
        let mut paragraphs: Vec<_> = self.app.ways_back(address)?.into_iter().map(paragraph).collect();
        let is_known = !paragraphs.is_empty();
        paragraphs.push(vec![msg!("mail-lost-unasked")]);
        Ok(is_known.then(|| self.mail(address, locale, &msg!("mail-lost-subject"), paragraphs)))
    }
}

impl App {
    /// The mail for a row of the outbox. `None` if there is nothing to send, or if the row has become several.
    pub fn write_mail(&self, claimed: &Delivery) -> Result<Option<Mail>> {
        let writer = Writer { app: self, site: self.delivery.site_for_mail.as_deref().ok_or(Error::NotFound)? };
        let wanting =
            |id| Result::Ok(self.store.read(|conn| mailboxes::get(conn, id))?.filter(|own| own.wants_notices));
        match claimed.body()? {
            Owed::ToFollowers { competition, notices } => {
                self.store.write(|conn| split(conn, &claimed.message_id, competition, &notices)).map(|()| None)
            }
            Owed::Notices { mailbox, competition, notices } => {
                wanting(mailbox)?.map_or(Ok(None), |mailbox| writer.notices(&mailbox, competition, &notices))
            }
            Owed::Confirmation(id) => Ok(wanting(id)?.map(|mailbox| writer.confirmation(&mailbox))),
            Owed::Lost { address, language } => writer.lost(&address, locale_of(&language)),
        }
    }
}
