//! Where an administrator gives the site its name, logo and colour.

use actix_web::web::{ServiceConfig, resource};
use askama::Template;

use crate::app::fingerprint;
use crate::photo;
use crate::text::msg;
use crate::web::extract::{Context, Uploads};
use crate::web::form::{Form, listing_form};
use crate::web::reply::{Reply, Response};

const NAME_LENGTH: usize = 60;
const DESCRIPTION_LENGTH: usize = 2_000;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/look").get(serve).post(serve).app_data(Uploads(photo::MAX_BYTES)));
}

#[derive(Template)]
#[template(path = "account/site_look.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
}

async fn serve(cx: Context, form: Form) -> Response {
    let state = cx.state.clone();
    let reply = cx.serve_form(form, |cx, mut form| {
        let mut look = cx.app.site_look(&cx.actor)?;
        let seen = form.version(fingerprint(&look));
        form.line("site_name", &mut look.name, NAME_LENGTH).attribute("placeholder", "Teai");
        form.paragraphs("description", &mut look.description, DESCRIPTION_LENGTH);
        listing_form::bind_tint(&mut form, &mut look.tint);
        let picture = form.optional_file("site_logo", "image/png,image/jpeg");
        if look.logo.is_some() {
            let mut is_removed = false;
            form.check("no_logo", &mut is_removed).label(msg!("remove-logo"));
            look.logo = look.logo.filter(|_| !is_removed);
        }
        let picture = picture.as_ref().map(|upload| &upload.bytes[..]);
        match form.submit(|| cx.app.set_site_look(&cx.actor, seen, &look, picture))? {
            Some(()) => Ok(Reply::notice("/admin/look", "saved")),
            None => form.reply(&Page { cx, form: &form }),
        }
    });
    let reply = reply.await;
    // So that the next page has the new look already.
    state.watch.look_again();
    state.watch.is_current().await;
    reply
}
