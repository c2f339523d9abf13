//! Finds a request's route. actix's own router tries a regular expression a path, which costs more than a cached page.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use actix_web::http::{Method, StatusCode, header};

use super::route::{Route, Verb};
use super::routes;
use crate::app::Error;
use crate::text::msg;

/// The routes of one path.
struct Resource {
    routes: Vec<&'static Route>,
    wrong_method: Route,
}

static ROUTER: LazyLock<matchit::Router<Resource>> = LazyLock::new(|| {
    let mut by_path = BTreeMap::<_, Vec<_>>::new();
    for route in routes::all() {
        spelled_out(&route.pattern).into_iter().for_each(|path| by_path.entry(path).or_default().push(route));
    }
    let mut router = matchit::Router::new();
    for (path, routes) in by_path {
        router.insert(path, Resource { wrong_method: wrong_method(&routes), routes }).expect("routes do not overlap");
    }
    router
});

static NOT_FOUND: LazyLock<Route> = LazyLock::new(|| Route::new(Verb::Get, "", |_| Err(Error::NotFound)));

/// `/{kind:a|b}/c` is `/a/c` and `/b/c`.
fn spelled_out(pattern: &str) -> Vec<String> {
    match pattern.strip_prefix("/{kind:").and_then(|rest| rest.split_once('}')) {
        Some((kinds, rest)) => kinds.split('|').map(|kind| format!("/{kind}{rest}")).collect(),
        None => vec![pattern.to_owned()],
    }
}

fn wrong_method(routes: &[&Route]) -> Route {
    let name = |verb: Verb| if verb == Verb::Get { "GET, HEAD".to_owned() } else { verb.method().to_string() };
    let allowed = routes.iter().map(|route| name(route.verb)).collect::<Vec<_>>().join(", ");
    Route::new(Verb::Get, &routes[0].pattern, move |cx| {
        Ok(cx.refusal(StatusCode::METHOD_NOT_ALLOWED, msg!("error-wrong-method"), None).header(header::ALLOW, &allowed))
    })
}

/// With the path's parameters, by name. What has no route gets one that refuses it.
pub fn find(method: &Method, path: &str) -> (&'static Route, Vec<(String, String)>) {
    let Ok(matchit::Match { value: resource, params }) = ROUTER.at(path) else { return (&NOT_FOUND, Vec::new()) };
    let method = if method == Method::HEAD { &Method::GET } else { method };
    let route = resource.routes.iter().copied().find(|route| route.verb.method() == method);
    (route.unwrap_or(&resource.wrong_method), params.iter().map(|(name, value)| (name.into(), value.into())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_found_by_its_own_path() {
        for route in routes::all() {
            for path in spelled_out(&route.pattern) {
                let steps: Vec<_> =
                    path.split('/').map(|step| if step.starts_with('{') { "7" } else { step }).collect();
                assert!(std::ptr::eq(find(&route.verb.method(), &steps.join("/")).0, route), "{path}");
            }
        }
    }
}
