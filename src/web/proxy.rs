//! Whose request it is, behind reverse proxies.

use std::net::IpAddr;

use ipnet::IpNet;

/// Each proxy adds the address that it heard from to `X-Forwarded-For`, so only the end of that list can be believed.
pub fn client<'a>(peer: IpAddr, forwarded: impl DoubleEndedIterator<Item = &'a str>, trusted: &[IpNet]) -> IpAddr {
    let mut hops = forwarded.flat_map(|list| list.split(',')).rev().map_while(|hop| hop.trim().parse().ok());
    let mut client = peer;
    while trusted.iter().any(|network| network.contains(&client.to_canonical())) {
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
