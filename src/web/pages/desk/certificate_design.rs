//! The wording, issuer and numbering of an event's certificates.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, Restricted, fingerprint};
use crate::text::{Keyword, Locale, Message, msg};
use crate::tournament::{CertificateDesign, Details, WordingField};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/certificates").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "desk/certificate_design.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    /// The fields that a wording can hold, as they are written.
    fields: Vec<String>,
}

/// The design, with the language's usual title and wordings in the place of those that are empty.
pub fn with_usual_words(locale: Locale, design: &CertificateDesign) -> CertificateDesign {
    let or_usual = |own: &String, usual: Message| {
        let usual =
            WordingField::ALL.iter().fold(usual, |usual, field| usual.with(field.key(), field.in_braces(locale)));
        if own.is_empty() { locale.format(&usual) } else { own.clone() }
    };
    CertificateDesign {
        title: or_usual(&design.title, msg!("certificate-usual-title")),
        wording: or_usual(&design.wording, msg!("certificate-usual-wording")),
        promotion_wording: or_usual(&design.promotion_wording, msg!("certificate-usual-promotion")),
        ..design.clone()
    }
}

fn bind(form: &mut Form, locale: Locale, stored: &CertificateDesign) -> CertificateDesign {
    let mut design = with_usual_words(locale, stored);
    form.line("certificate_title", &mut design.title, Details::LINE_LENGTH);
    for (name, wording) in [("wording", &mut design.wording), ("promotion_wording", &mut design.promotion_wording)] {
        form.paragraphs(name, wording, CertificateDesign::WORDING_LENGTH);
        CertificateDesign::parse(wording).err().into_iter().for_each(|cause| form.refuse(name, cause));
    }
    form.line("issuer", &mut design.issuer, Details::LINE_LENGTH);
    form.line("first_number", &mut design.first_number, Details::LINE_LENGTH);
    if !design.first_number.is_empty() && design.number(0).is_none() {
        form.refuse("first_number", msg!("error-first-number"));
    }
    // Words that were left as usual go on following the language of whoever prints.
    let usual = with_usual_words(locale, &CertificateDesign::default());
    let texts = [&mut design.title, &mut design.wording, &mut design.promotion_wording];
    for (own, usual) in texts.into_iter().zip([usual.title, usual.wording, usual.promotion_wording]) {
        if *own == usual {
            own.clear();
        }
    }
    design
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?.directed()?;
        let competition = &event.access.competition;
        let seen = form.version(fingerprint(&competition.listing.certificate));
        let design = bind(&mut form, cx.locale, &competition.listing.certificate);
        if form.submit(|| cx.app.set_certificate(&cx.actor, &slug, seen, design))?.is_some() {
            return Ok(Reply::notice(&format!("{}/desk/paper/certificates", competition.path()), "saved"));
        }
        let fields = WordingField::ALL.iter().map(|field| field.in_braces(cx.locale)).collect();
        form.reply(&Page { cx, event: &event, form: &form, fields })
    })
    .await
}
