//! Handing a mail to the operator's SMTP server.

use std::time::Duration;

use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::{Message, SmtpTransport, Transport};

use super::Failure;
use crate::app::{Delivery, Mail};

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct MailServer {
    transport: SmtpTransport,
    from: Mailbox,
}

impl MailServer {
    /// Connects only once there is something to send.
    pub fn new(url: &str, from: Mailbox) -> Result<Self, lettre::transport::smtp::Error> {
        Ok(Self { transport: SmtpTransport::from_url(url)?.timeout(Some(PATIENCE)).build(), from })
    }

    fn message(&self, mail: &Mail, claimed: &Delivery) -> Result<Message, Box<dyn std::error::Error>> {
        let mut headers = vec![("Auto-Submitted", "auto-generated".to_owned())];
        if let Some(link) = &mail.stop_link {
            // RFC 8058, by which a mail program offers its own button.
            headers.push(("List-Unsubscribe", format!("<{link}>")));
            headers.push(("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        let message = Message::builder()
            .message_id(Some(format!("<{}@{}>", claimed.message_id, self.from.email.domain())))
            .from(self.from.clone())
            .to(Mailbox::new(None, mail.to.parse()?))
            .subject(&mail.subject)
            .header(ContentType::TEXT_PLAIN);
        let message = headers.into_iter().fold(message, |message, (name, value)| {
            message.raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(name), value))
        });
        Ok(message.body(mail.text.clone())?)
    }

    pub(super) fn send(&self, mail: &Mail, claimed: &Delivery) -> Result<(), Failure> {
        let message =
            self.message(mail, claimed).map_err(|error| Failure { cause: error.to_string(), is_final: true })?;
        self.transport.send(&message).map(drop).map_err(|error| {
            // A server's own words may quote the address, which stays out of logs.
            let cause = error.status().map_or_else(|| error.to_string(), |code| format!("SMTP {code}"));
            // 53x is about Teai's own sign-in, which the operator may yet mend.
            Failure { is_final: error.is_permanent() && !cause.starts_with("SMTP 53"), cause }
        })
    }
}
