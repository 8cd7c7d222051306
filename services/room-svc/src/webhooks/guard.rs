//! Which addresses a webhook may reach. A key must not open the server's own network.
//!
//! The guard is the HTTP client's resolver, so the addresses that it has judged are the very ones
//! that are dialled: a name has no second chance to answer differently.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::{Arc, LazyLock},
};

use futures_util::{FutureExt, future::BoxFuture};
use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

/// What IANA's registries of special addresses keep off the public internet, and multicast.
const NOT_PUBLIC: [&str; 21] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3",
    // These three are all of IPv6 outside 2000::/3.
    "::/3",
    "4000::/2",
    "8000::/1",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "3fff::/20",
];
static REFUSED: LazyLock<Vec<IpNet>> =
    LazyLock::new(|| NOT_PUBLIC.iter().filter_map(|network| network.parse().ok()).collect());
/// The first 96 bits of an address by which an IPv6-only network reaches IPv4.
const NAT64: u128 = 0x0064_ff9b_0000_0000_0000_0000;

fn may_reach(address: IpAddr, allowed: &[IpNet]) -> bool {
    let address = match address.to_canonical() {
        IpAddr::V6(v6) if v6.to_bits() >> 32 == NAT64 => {
            Ipv4Addr::from_bits(v6.to_bits() as u32).into()
        }
        other => other,
    };
    let is_in = |networks: &[IpNet]| networks.iter().any(|network| network.contains(&address));
    is_in(allowed) || !is_in(&REFUSED)
}

pub type Lookup = Arc<dyn Fn(String) -> BoxFuture<'static, io::Result<Vec<IpAddr>>> + Send + Sync>;

#[derive(Clone)]
pub struct Guard {
    pub allowed: Arc<[IpNet]>,
    pub lookup: Lookup,
}

impl Guard {
    /// With the system's resolver.
    pub fn new(allowed: &[IpNet]) -> Self {
        let lookup = |name: String| {
            async move { Ok(tokio::net::lookup_host((name, 0)).await?.map(|it| it.ip()).collect()) }
                .boxed()
        };
        Self { allowed: allowed.into(), lookup: Arc::new(lookup) }
    }

    /// Those of a host's addresses that may be reached. If none may, it is `PermissionDenied`.
    pub async fn addresses(&self, host: Host<&str>) -> io::Result<Vec<IpAddr>> {
        let mut addresses = match host {
            Host::Domain(name) => (self.lookup)(name.to_owned()).await?,
            Host::Ipv4(address) => vec![address.into()],
            Host::Ipv6(address) => vec![address.into()],
        };
        addresses.retain(|address| may_reach(*address, &self.allowed));
        if addresses.is_empty() {
            let why = "the host has no public address, and --webhook-allow lists none of its own";
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, why));
        }
        Ok(addresses)
    }

    /// An address that is written in the URL never comes to the resolver.
    pub async fn check_literal(&self, url: &Url) -> io::Result<()> {
        match url.host() {
            Some(Host::Domain(_)) | None => Ok(()),
            Some(literal) => self.addresses(literal).await.map(drop),
        }
    }
}

impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let addresses = guard.addresses(Host::Domain(name.as_str())).await?;
            let addresses: Addrs = Box::new(addresses.into_iter().map(|ip| SocketAddr::new(ip, 0)));
            Ok(addresses)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(address: &str, allowed: &[&str]) -> bool {
        let allowed: Vec<_> = allowed.iter().map(|network| network.parse().unwrap()).collect();
        may_reach(address.parse().unwrap(), &allowed)
    }

    #[test]
    fn only_public_addresses_pass() {
        assert_eq!(REFUSED.len(), NOT_PUBLIC.len());
        let refused = "0.0.0.0 10.255.255.255 100.64.0.0 127.0.0.1 127.9.9.9 169.254.0.1 \
            172.16.0.0 172.31.255.255 192.168.0.1 198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 \
            ::127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2001::1 2002:a00:1:: fc00::1 \
            fd12::1 fe80::1 fec0::1 ff02::1";
        let public = "9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 169.253.255.255 \
            172.15.255.255 172.32.0.0 192.169.0.0 223.255.255.255 ::ffff:11.0.0.0 64:ff9b::b00:0 \
            2001:200:: 2a00::1";
        for (addresses, expected) in [(refused, false), (public, true)] {
            for address in addresses.split_whitespace() {
                assert_eq!(judge(address, &[]), expected, "{address}");
            }
        }
    }

    #[test]
    fn an_allowed_network_opens_itself_and_no_other() {
        for (address, expected) in
            [("10.1.0.5", true), ("::ffff:10.1.0.5", true), ("10.2.0.5", false), ("::1", false)]
        {
            assert_eq!(judge(address, &["10.1.0.0/16"]), expected, "{address}");
        }
    }
}
