//! What a server listens for, and where it forwards to.

use std::net::SocketAddr;

use super::token::has_variable;

const DNS_PORT: u16 = 53;

/// A zone as CoreDNS compares it with another.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zone<'a> {
    pub transport: &'a str,
    /// Without the final dot, so empty for the root. Older releases tell cases apart.
    pub name: &'a str,
    pub port: u16,
}

impl<'a> Zone<'a> {
    pub fn read(written: &'a str) -> Option<Self> {
        if written.is_empty() || has_variable(written) {
            return None;
        }
        let (transport, rest) = written.split_once("://").unwrap_or(("dns", written));
        let (name, port) = match (rest.rsplit_once(':'), transport) {
            (Some((name, port)), _) => (name, port.parse().ok()?),
            (None, "dns") => (rest, DNS_PORT),
            (None, "tls" | "quic") => (rest, 853),
            (None, _) => (rest, 443),
        };
        Some(Self { transport, name: name.trim_end_matches('.'), port })
    }
}

/// The address of an upstream that is asked in plain DNS. A file or a host name has none.
pub fn upstream(written: &str) -> Option<SocketAddr> {
    let address = written.strip_prefix("dns://").unwrap_or(written);
    address.parse().ok().or_else(|| Some(SocketAddr::new(address.parse().ok()?, DNS_PORT)))
}
