//! The addresses that a webhook may be sent to.

use std::net::IpAddr;
use std::sync::LazyLock;

use ipnet::IpNet;

use super::DeliveryOptions;

/// IANA's special-purpose networks that are not globally reachable, those that embed another address, and multicast.
/// Of IPv6, only 2000::/3 is global at all.
static NOT_GLOBAL: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 \
     192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 \
     ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20"
        .split_whitespace()
        .map(|network| network.parse().expect("a built-in network"))
        .collect()
});

impl DeliveryOptions {
    pub fn may_call(&self, address: IpAddr) -> bool {
        let holds = |network: &IpNet| network.contains(&address.to_canonical());
        !NOT_GLOBAL.iter().any(holds) || self.webhook_networks.iter().any(holds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_global_address_or_a_listed_one_may_be_called() {
        let options =
            DeliveryOptions { webhook_networks: vec!["10.1.0.0/16".parse().unwrap()], ..DeliveryOptions::default() };
        let may_call = |address: &str| options.may_call(address.parse().unwrap());
        for address in "127.0.0.1 0.0.0.0 10.2.0.1 169.254.7.7 100.64.0.1 ::1 :: fe80::1 fd00::1 ::ffff:192.168.0.1 \
                        64:ff9b::a00:1 2002:a00:1:: 255.255.255.255"
            .split_whitespace()
        {
            assert!(!may_call(address), "{address}");
        }
        assert!(["10.1.2.3", "::ffff:10.1.2.3", "172.32.0.1", "2a00::1"].into_iter().all(may_call));
    }
}
