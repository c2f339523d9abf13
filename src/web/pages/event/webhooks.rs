//! An event's webhooks, each with its latest deliveries.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Delivery, Event, Result, Visibility, Webhook, WebhookId};
use crate::web::extract::{Context, ItemPath};
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

const DELIVERIES_SHOWN: i64 = 30;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/webhooks").get(serve).post(serve))
        .service(resource("/webhooks/{id}/remove").post(remove));
}

#[derive(Template)]
#[template(path = "event/webhooks.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    webhooks: Vec<(Webhook, Vec<Delivery>)>,
    /// The one that was just made, whose secret is shown this once.
    new: Option<Webhook>,
}

fn path(event: &Event) -> String {
    format!("{}/settings/webhooks", event.access.competition.path())
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?;
        let bind = |form: &mut Form| {
            let mut url = String::new();
            form.required_line("url", &mut url, usize::MAX).attribute("inputmode", "url");
            url
        };
        let url = bind(&mut form);
        let new = form.submit(|| cx.app.add_webhook(&cx.actor, &slug, &url))?;
        if new.is_some() {
            form = cx.blank_form();
            bind(&mut form);
        }
        let with_log =
            |own: Webhook| Ok((own.clone(), cx.app.webhook_log(&cx.actor, &slug, own.id, (0, DELIVERIES_SHOWN))?));
        let webhooks = cx.app.webhooks(&cx.actor, &slug)?.into_iter().map(with_log).collect::<Result<_>>()?;
        form.reply(&Page { cx, event: &event, form: &form, webhooks, new })
    })
    .await
}

async fn remove(cx: Context, params: Path<ItemPath<WebhookId>>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        cx.app.remove_webhook(&cx.actor, &params.slug, params.id)?;
        Ok(Reply::notice(&path(&cx.event(&params.slug)?), "saved"))
    })
    .await
}
