//! A server's settings for mail and webhooks.

use ipnet::IpNet;
use lettre::message::Mailbox;
use url::Url;

use super::Failure;
use super::serve::network;
use crate::app::DeliveryOptions;
use crate::delivery::MailServer;

#[derive(clap::Args)]
pub struct Outgoing {
    /// The mail server, such as smtps://user:password@mail.example.org. Without it, no mail is offered
    #[arg(long, env = "TEAI_SMTP", hide_env_values = true, value_name = "URL")]
    smtp: Option<String>,
    /// Who mails are from [default: teai@ and the site's host]
    #[arg(long, env = "TEAI_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<Mailbox>,
    /// The site's address, for the links in mails [default: the one that it serves on]
    #[arg(long, env = "TEAI_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    public_url: Option<Url>,
    /// The private networks that webhooks may be sent to
    #[arg(long, env = "TEAI_WEBHOOK_NETWORKS", value_name = "NETWORKS", value_delimiter = ',', value_parser = network)]
    webhook_networks: Vec<IpNet>,
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let is_site = |url: &Url| ["http", "https"].contains(&url.scheme()) && url.path() == "/";
    Url::parse(text).ok().filter(is_site).ok_or("give an address such as https://go.example.org")
}

impl Outgoing {
    /// `served_at` is the server's own address. A request's `Host` is never used for a mail, since anyone can forge it.
    pub fn set_up(&self, served_at: &str) -> Result<(DeliveryOptions, Option<MailServer>), Failure> {
        let site = self.public_url.as_ref().map_or(served_at, |url| url.as_str().trim_end_matches('/'));
        let server = self.smtp.as_deref().filter(|url| !url.is_empty()).map(|url| {
            let host = self.public_url.as_ref().and_then(Url::domain).unwrap_or("localhost");
            let from = self.mail_from.clone().map_or_else(|| format!("Teai <teai@{host}>").parse(), Ok);
            let from = from.map_err(|error| Failure::Message(format!("give --mail-from: {error}")))?;
            if self.public_url.is_none() {
                tracing::warn!("the links in mails lead to {site}. If players use another address, give --public-url");
            }
            MailServer::new(url, from)
                .map_err(|error| Failure::Message(format!("--smtp is not a mail server's URL: {error}")))
        });
        let server = server.transpose()?;
        let site_for_mail = server.as_ref().map(|_| site.to_owned());
        let public_url = self.public_url.as_ref().map(|_| site.to_owned());
        Ok((DeliveryOptions { site_for_mail, public_url, webhook_networks: self.webhook_networks.clone() }, server))
    }
}
