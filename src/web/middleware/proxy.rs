//! Whose request it is, behind reverse proxies.

use std::net::IpAddr;

use actix_web::dev::ServiceRequest;
use ipnet::IpNet;

use crate::web::State;

fn is_trusted(address: IpAddr, trusted: &[IpNet]) -> bool {
    trusted.iter().any(|network| network.contains(&address.to_canonical()))
}

/// actix believes these headers from anyone, so they are removed unless a trusted proxy sent them.
pub fn distrust_others(mut request: ServiceRequest) -> ServiceRequest {
    let trusted = &State::of(request.request()).trusted_proxies;
    if !request.peer_addr().is_some_and(|peer| is_trusted(peer.ip(), trusted)) {
        for name in ["forwarded", "x-forwarded-proto", "x-forwarded-host"] {
            request.headers_mut().remove(name);
        }
    }
    request
}

/// Each proxy adds the address that it heard from to `X-Forwarded-For`, so only the end of that list can be believed.
pub fn client<'a>(peer: IpAddr, forwarded: impl DoubleEndedIterator<Item = &'a str>, trusted: &[IpNet]) -> IpAddr {
    let mut hops = forwarded.flat_map(|list| list.split(',')).rev().map_while(|hop| hop.trim().parse().ok());
    let mut client = peer;
    while is_trusted(client, trusted) {
        let Some(earlier) = hops.next() else { break };
        client = earlier;
    }
    client
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_trusted_proxy_can_name_the_client() {
        for (peer, list, client) in [
            ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
            ("10.0.0.1", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
            ("::ffff:10.0.0.1", "192.0.2.1, 10.0.0.2", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.66, unknown", "10.0.0.1"),
        ] {
            let found = super::client(peer.parse().unwrap(), [list].into_iter(), &["10.0.0.0/8".parse().unwrap()]);
            assert_eq!(found.to_string(), client);
        }
    }
}
