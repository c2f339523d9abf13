//! Starting a circuit, and its settings.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Circuit, Kind, Listing, Restricted, Visibility};
use crate::season::CircuitRules;
use crate::tournament::Details;
use crate::web::extract::Context;
use crate::web::form::{Form, circuit_form};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(serve).post(serve));
}

pub fn configure_new(config: &mut ServiceConfig) {
    config.service(resource("/new/circuit").get(create).post(create));
}

#[derive(Template)]
#[template(path = "circuit/new.html")]
struct NewPage<'a> {
    cx: &'a Context,
    form: &'a Form,
}

#[derive(Template)]
#[template(path = "circuit/settings.html")]
struct Page<'a> {
    cx: &'a Context,
    circuit: &'a Circuit,
    form: &'a Form,
}

async fn create(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        cx.actor.signed_in()?;
        let (mut listing, mut rules) = (Listing::new(Details::default(), Visibility::Public), CircuitRules::default());
        circuit_form::bind_new(&mut form, &mut listing, &mut rules);
        match form.submit(|| cx.app.create_circuit(&cx.actor, listing, &rules))? {
            Some(slug) => Ok(Reply::see(paths::competition(Kind::Circuit, &slug) + "/events")),
            None => form.reply(&NewPage { cx, form: &form }),
        }
    })
    .await
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let circuit = &cx.app.circuit(&cx.actor, &slug)?.directed()?;
        let (mut listing, mut rules) = (circuit.access.competition.listing.clone(), circuit.rules.clone());
        let version = form.version(circuit.access.competition.version);
        circuit_form::bind(&mut form, &mut listing, &mut rules);
        match form.submit(|| cx.app.update_circuit(&cx.actor, &slug, version, &listing, &rules))? {
            Some(()) => Ok(Reply::notice(&paths::competition(Kind::Circuit, &listing.slug), "saved")),
            None => form.reply(&Page { cx, circuit, form: &form }),
        }
    })
    .await
}
