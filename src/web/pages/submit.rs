//! What every posted form goes through: it asks before any consequences, and acts only once.

use super::{confirm, repeats};
use crate::app::{Error, Result};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

impl Context {
    /// As `block`, for a handler with a form. Only a form that was posted waits in a queue.
    pub async fn serve_form(
        mut self,
        form: Form,
        work: impl FnOnce(&Self, Form) -> Result<Reply> + Send + 'static,
    ) -> Response {
        if self.frame.is_read {
            self.queue = None;
            return self.block(move |cx| work(cx, form)).await;
        }
        let posted = form.posted();
        if posted.is_multipart {
            self = self.after_upload();
        }
        self.app = confirm::with_consent(&self.app, &posted.fields);
        let sending = repeats::Sending::begin(&self, &posted).await;
        self.block(move |cx| {
            let outcome = match sending {
                Some(sending) => sending.act_once(cx, |cx| work(cx, form)),
                None => work(cx, form),
            };
            match outcome {
                Err(Error::Unconfirmed(consequences)) if !cx.frame.wants_fragment => {
                    confirm::ask(cx, &posted, &consequences)
                }
                other => other,
            }
        })
        .await
    }
}
