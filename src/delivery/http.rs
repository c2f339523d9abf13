//! Calling a webhook.

use std::time::Duration;

use ureq::config::Config;
use ureq::http::{StatusCode, Uri};
use ureq::tls::TlsConfig;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};

use super::Failure;
use crate::app::{DeliveryOptions, WebhookCall};

const PATIENCE: Duration = Duration::from_secs(15);

/// The connection is made to the very addresses that this gives, so a name cannot lead elsewhere after the check.
#[derive(Debug)]
struct CheckingResolver(DeliveryOptions);

impl Resolver for CheckingResolver {
    fn resolve(&self, uri: &Uri, config: &Config, timeout: NextTimeout) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let mut allowed = self.empty();
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        found.iter().filter(|address| self.0.may_call(address.ip())).for_each(|&address| allowed.push(address));
        if allowed.is_empty() {
            Err(std::io::Error::other("the address is in a private network").into())
        } else {
            Ok(allowed)
        }
    }
}

#[derive(Clone)]
pub struct Caller(ureq::Agent);

impl Caller {
    /// It uses no proxy, which would do its own resolving.
    pub fn new(options: DeliveryOptions) -> Self {
        #[expect(
            deprecated,
            reason = "aws-lc-rs adds post-quantum key exchange, but is a long C build, and the data is public"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into());
        let config = Config::builder()
            .tls_config(tls.build())
            .timeout_global(Some(PATIENCE))
            .max_redirects(0)
            .http_status_as_error(false)
            .proxy(None)
            .user_agent(concat!("Teai/", env!("CARGO_PKG_VERSION")));
        Self(ureq::Agent::with_parts(config.build(), DefaultConnector::new(), CheckingResolver(options)))
    }

    pub(super) fn post(&self, call: &WebhookCall) -> Result<(), Failure> {
        let request = self.0.post(&call.url).content_type("application/json");
        let request = call.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        match request.send(&call.body).map_err(Failure::for_now)?.status() {
            status if status.is_success() => Ok(()),
            status => Err(Failure { cause: format!("HTTP {status}"), is_final: status == StatusCode::GONE }),
        }
    }
}
