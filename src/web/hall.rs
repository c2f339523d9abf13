//! The address that phones in a hall can reach.

use std::net::{IpAddr, SocketAddr};

/// Home routers give out 192.168.x.x, and larger networks 10.x.x.x. Other private ranges are often a container's.
fn likeliest_interface() -> Option<IpAddr> {
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => Some(ip),
        _ => None,
    });
    addresses.min_by_key(|ip| (ip.octets()[..2] != [192, 168], ip.octets()[0] != 10)).map(IpAddr::V4)
}

/// Where phones reach a server that listens beyond loopback.
pub fn hall_address(listening: SocketAddr) -> Option<String> {
    let ip = if listening.ip().is_unspecified() { likeliest_interface()? } else { listening.ip() };
    (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, listening.port())))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_an_address_beyond_loopback_is_given_to_phones() {
        let hall = |address: &str| super::hall_address(address.parse().unwrap());
        assert_eq!([hall("127.0.0.1:8080"), hall("[::1]:8080")], [None, None]);
        assert_eq!(hall("192.0.2.7:8080").as_deref(), Some("http://192.0.2.7:8080"));
    }
}
