//! The address that phones in a hall can reach.

use std::net::{IpAddr, SocketAddr};

use super::request::Request;

/// Where phones reach a server that listens beyond loopback. A private IPv4 address is the likeliest to be the hall's.
pub fn hall_address(listening: SocketAddr) -> Option<String> {
    let own = || {
        let all =
            if_addrs::get_if_addrs().ok()?.into_iter().filter(|found| !found.is_loopback()).map(|found| found.ip());
        all.filter(IpAddr::is_ipv4).min_by_key(|ip| ["192.168.", "10."].map(|start| !ip.to_string().starts_with(start)))
    };
    let ip = if listening.ip().is_unspecified() { own()? } else { listening.ip() };
    (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, listening.port())))
}

impl Request {
    /// The whole address of a path, for another device. A desk that browses to localhost gets the hall's address.
    pub fn link(&self, path: &str) -> String {
        let is_local =
            ["://localhost", "://127.", "://[::1]", "://0.0.0.0"].iter().any(|host| self.site.contains(host));
        format!("{}{path}", self.shared.hall.as_ref().filter(|_| is_local).unwrap_or(&self.site))
    }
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
