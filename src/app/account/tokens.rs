//! Creates, lists and revokes the signed-in account's API tokens.

use crate::app::change::SiteNote;
use crate::app::{Actor, App, Error, Result, random};
use crate::store::secrets::{Kind, Token};
use crate::store::{SecretId, secrets};

impl App {
    /// Creates a token and returns it. Only its hash is stored, so it cannot be shown again.
    pub fn create_token(&self, actor: &Actor, label: &str) -> Result<String> {
        let account = actor.signed_in()?.id;
        let token = format!("teai_{}", random::secret()?);
        self.change_site(actor, |tx| {
            let id = secrets::insert(tx.conn, Kind::ApiToken, &token, Some(account), label)?;
            tx.note(SiteNote::Token { id, label: label.to_owned(), stands: true })
        })?;
        Ok(token)
    }

    pub fn tokens(&self, actor: &Actor) -> Result<Vec<Token>> {
        let account = actor.signed_in()?.id;
        Ok(self.store.read(|conn| secrets::tokens(conn, account))?)
    }

    pub fn revoke_token(&self, actor: &Actor, id: SecretId) -> Result<()> {
        let account = actor.signed_in()?.id;
        self.change_site(actor, |tx| {
            let token =
                secrets::tokens(tx.conn, account)?.into_iter().find(|token| token.id == id).ok_or(Error::NotFound)?;
            secrets::delete(tx.conn, id)?;
            tx.note(SiteNote::Token { id, label: token.label.clone(), stands: false })
        })
    }
}
