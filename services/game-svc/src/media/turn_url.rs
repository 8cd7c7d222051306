//! A TURN server's address (RFC 7065). A browser that is handed a malformed one makes no
//! connection at all, so it is checked at the start.

use std::{fmt, num::NonZeroU16};

use madang_protocol::text::trim;
use url::Host;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TurnUrl {
    pub host: Host,
    pub port: u16,
    pub is_tcp: bool,
    is_tls: bool,
}

impl TurnUrl {
    pub(super) fn parse(text: &str) -> Result<Self, &'static str> {
        Self::read(&trim(text).to_lowercase()).ok_or(
            "expected an address such as turn:turn.example.com:3478?transport=udp or \
             turns:turn.example.com:443",
        )
    }

    fn read(text: &str) -> Option<Self> {
        let (scheme, rest) = text.split_once(':')?;
        let (address, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (is_tls, is_tcp, usual_port) = match (scheme, query) {
            ("turn", "" | "transport=udp") => (false, false, 3478),
            ("turn", "transport=tcp") => (false, true, 3478),
            ("turns", "" | "transport=tcp") => (true, true, 5349),
            _ => return None,
        };
        let address = address.trim_start_matches("//");
        let (host, port) = match address.rsplit_once(':').filter(|_| !address.ends_with(']')) {
            Some((host, port)) => (host, port.parse::<NonZeroU16>().ok()?.get()),
            None => (address, usual_port),
        };
        Some(Self { host: Host::parse(host).ok()?, port, is_tcp, is_tls })
    }
}

impl fmt::Display for TurnUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_tls { "turns" } else { "turn" };
        let transport = if self.is_tcp { "tcp" } else { "udp" };
        write!(f, "{scheme}:{}:{}?transport={transport}", self.host, self.port)
    }
}

#[cfg(test)]
mod tests {
    use super::TurnUrl;

    #[test]
    fn an_address_is_written_out_in_full_or_refused() {
        for (typed, expected) in [
            ("turn:a.example", Some("turn:a.example:3478?transport=udp")),
            (" TURNS://A.example:443\r", Some("turns:a.example:443?transport=tcp")),
            ("turn:[::1]?transport=tcp", Some("turn:[::1]:3478?transport=tcp")),
            ("turns:[::1]:1", Some("turns:[::1]:1?transport=tcp")),
            ("a.example:3478", None),
            ("stun:a.example", None),
            ("turn:", None),
            ("turn:a.example:0", None),
            ("turn:name@a.example", None),
            ("turns:a.example?transport=udp", None),
        ] {
            let read = TurnUrl::parse(typed).ok().map(|url| url.to_string());
            assert_eq!(read.as_deref(), expected, "{typed}");
        }
    }
}
