//! Giving an e-mail address, confirming it and ending its notices, and asking for what was lost.

use std::net::IpAddr;

use super::notices::{Owed, owe};
use crate::app::account::throttles::count_mail;
use crate::app::{Actor, App, Error, Result, random};
use crate::store::Conn;
use crate::store::mailboxes::{self, Mailbox, Owner};
use crate::text::{Locale, Message, excerpt, half_width, msg};

/// Whose address is meant.
#[derive(Clone, Copy)]
pub enum MailboxOwner<'a> {
    Account(&'a Actor),
    /// A private link, by its key.
    Link(&'a str),
}

pub fn parse_address(text: &str) -> std::result::Result<String, Message> {
    let address = half_width(text).trim().parse::<lettre::Address>().ok();
    // A quoted name and a bracketed or dotless host are legal, but are mistakes or tricks far more often.
    let is_usual =
        |own: &lettre::Address| !own.user().contains('"') && own.domain().contains('.') && !own.domain().contains('[');
    address.filter(is_usual).map(|own| own.to_string()).ok_or_else(|| msg!("error-mail-address", text = excerpt(text)))
}

fn with_secret(conn: &mut Conn, secret: &str) -> Result<Mailbox> {
    mailboxes::with_secret(conn, secret)?.ok_or_else(|| Error::Conflict(msg!("error-link-spent")))
}

impl App {
    fn require_mail(&self) -> Result<()> {
        if self.sends_mail() { Ok(()) } else { Err(Error::NotFound) }
    }

    fn owner<'a>(&self, owner: MailboxOwner<'a>) -> Result<Owner<'a>> {
        match owner {
            MailboxOwner::Account(actor) => Ok(Owner::Account(actor.signed_in()?.id)),
            MailboxOwner::Link(key) => self.holder(key, None).map(|_| Owner::Link(key)),
        }
    }

    pub fn mailbox(&self, owner: MailboxOwner) -> Result<Option<Mailbox>> {
        let owner = self.owner(owner)?;
        self.require_mail()?;
        Ok(self.store.read(|conn| mailboxes::of(conn, owner))?)
    }

    /// Replaces any earlier address, and mails a request to confirm the new one. An account's address can reset its
    /// password, so setting it takes that password.
    pub fn set_mail_address(
        &self,
        owner: MailboxOwner,
        address: &str,
        password: &str,
        locale: Locale,
        from: Option<IpAddr>,
    ) -> Result<()> {
        self.require_mail()?;
        if let MailboxOwner::Account(actor) = owner {
            self.check_own_password(actor, password, from)?;
        }
        let owner = self.owner(owner)?;
        self.write_once(|conn| {
            count_mail(conn, address, from)?;
            if let Some(old) = mailboxes::of(conn, owner)? {
                mailboxes::delete(conn, old.id)?;
            }
            let id = mailboxes::insert(conn, owner, address, locale.tag(), &random::secret()?)?;
            owe(conn, &Owed::Confirmation(id))
        })
    }

    pub fn remove_mail_address(&self, owner: MailboxOwner) -> Result<()> {
        let Some(mailbox) = self.mailbox(owner)? else { return Ok(()) };
        self.write_once(|conn| Ok(mailboxes::delete(conn, mailbox.id)?))
    }

    /// The mailbox that a mail's link stands for.
    pub fn mailbox_with_secret(&self, secret: &str) -> Result<Mailbox> {
        self.store.read(|conn| with_secret(conn, secret))
    }

    /// Only a mail holds the secret, so wanting notices also confirms the address.
    pub fn set_wants_notices(&self, secret: &str, wants_notices: bool) -> Result<Mailbox> {
        self.store.write(|conn| {
            let mut after = with_secret(conn, secret)?;
            after.confirmed |= wants_notices;
            after.wants_notices = wants_notices;
            mailboxes::update(conn, &after)?;
            Ok(after)
        })
    }

    /// Does the same whether or not the address is known, so that the answer tells nothing.
    pub fn ask_for_lost(&self, address: &str, locale: Locale, from: Option<IpAddr>) -> Result<()> {
        self.require_mail()?;
        self.write_once(|conn| {
            count_mail(conn, address, from)?;
            owe(conn, &Owed::Lost { address: address.to_owned(), language: locale.tag().to_owned() })
        })
    }
}
