//! The OpenAPI 3.1 description: what utoipa collects from the handlers, and what all operations share.

use std::sync::LazyLock;

use actix_web::dev::ResourceDef;
use actix_web::{App, HttpResponse, get};
use utoipa::openapi::path::{Operation, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{self, Content, Info, Object, PathItem, Ref, RefOr, Required, Response, ResponseBuilder, Type};
use utoipa::{OpenApi, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use utoipa_actix_web::{AppExt, scope};

use super::problem::{self, Problem};

#[derive(OpenApi)]
#[openapi(components(schemas(Problem)))]
struct Shared;

static DOCUMENT: LazyLock<openapi::OpenApi> = LazyLock::new(|| {
    let app = App::new().into_utoipa_app().openapi(Shared::openapi());
    let (_, mut document) = app.service(scope("/api/v1").configure(super::version_1)).split_for_parts();
    document.info = Info::new("Teai", env!("CARGO_PKG_VERSION"));
    document.info.description = Some(env!("CARGO_PKG_DESCRIPTION").to_owned());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    for (path, item) in &mut document.paths.paths {
        operations(item).for_each(|(method, operation)| complete(operation, method, path));
    }
    document
});

pub fn configure(config: &mut ServiceConfig) {
    config.service(description);
}

/// This description
#[utoipa::path(tag = "About", responses((status = OK, body = Object)))]
#[get("/openapi.json")]
async fn description() -> HttpResponse {
    HttpResponse::Ok().json(&*DOCUMENT)
}

/// The methods that a path takes, as an `Allow` header lists them.
pub fn methods_of(path: &str) -> Option<String> {
    static RESOURCES: LazyLock<Vec<(ResourceDef, String)>> = LazyLock::new(|| {
        let resource = |(pattern, mut item): (String, PathItem)| {
            let methods: Vec<_> = operations(&mut item).map(|(method, _)| method.to_uppercase()).collect();
            (ResourceDef::new(pattern), methods.join(", "))
        };
        DOCUMENT.paths.paths.clone().into_iter().map(resource).collect()
    });
    RESOURCES.iter().find(|(resource, _)| resource.is_match(path)).map(|(_, methods)| methods.clone())
}

fn operations(item: &mut PathItem) -> impl Iterator<Item = (&'static str, &mut Operation)> {
    let PathItem { get, post, put, patch, delete, .. } = item;
    let all = [("get", get), ("post", post), ("put", put), ("patch", patch), ("delete", delete)];
    all.into_iter().filter_map(|(method, operation)| Some((method, operation.as_mut()?)))
}

fn parameter(name: &str, place: ParameterIn, kind: Type) -> ParameterBuilder {
    let required = if place == ParameterIn::Path { Required::True } else { Required::False };
    ParameterBuilder::new().name(name).parameter_in(place).required(required).schema(Some(Object::with_type(kind)))
}

fn complete(operation: &mut Operation, method: &str, path: &str) {
    // One handler may serve events, matches and clubs, so its name would not be unique.
    let words = path.split(['/', '{', '}', '.', '-']).filter(|word| !word.is_empty()).skip(2);
    operation.operation_id = Some(words.fold(method.to_owned(), |id, word| format!("{id}_{word}")));

    // utoipa does not see the parameters of the scopes around a handler.
    let parameters = operation.parameters.get_or_insert_default();
    parameters.retain(|known| !matches!(known, RefOr::T(known) if known.parameter_in == ParameterIn::Path));
    let in_path = path.split('/').filter_map(|step| step.strip_prefix('{')?.strip_suffix('}')).map(|name| {
        let kind = if ["slug", "event", "format", "office"].contains(&name) { Type::String } else { Type::Integer };
        parameter(name, ParameterIn::Path, kind).build().into()
    });
    parameters.splice(..0, in_path);

    let responses = &mut operation.responses.responses;
    match responses.get_mut("200") {
        Some(RefOr::T(answer)) => answer.description = "Done".to_owned(),
        _ => drop(responses.insert("204".to_owned(), Response::new("Done").into())),
    }
    let content = Content::new(Some(Ref::from_schema_name(Problem::name())));
    let refused = ResponseBuilder::new().description("Refused").content(problem::MEDIA_TYPE, content);
    responses.insert("default".to_owned(), refused.into());

    let token = SecurityRequirement::new("token", [""; 0]);
    if method == "get" {
        operation.security = Some(vec![SecurityRequirement::default(), token]);
        responses.insert("304".to_owned(), Response::new("It still has the ETag that If-None-Match gave").into());
        return;
    }
    operation.security = Some(vec![token]);
    if !parameters.iter().any(|known| matches!(known, RefOr::T(known) if known.name == "preview")) {
        let meaning =
            "With true, nothing is changed, and the answer is 200 with the `effects` that the call would have";
        parameters
            .push(parameter("preview", ParameterIn::Query, Type::Boolean).description(Some(meaning)).build().into());
    }
}
