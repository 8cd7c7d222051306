//! Who is calling, and from where.

use std::{
    future::{Ready, ready},
    net::{IpAddr, Ipv4Addr, Ipv6Addr},
};

use actix_web::{FromRequest, HttpRequest, dev::Payload, http::header, web};
use futures_util::future::LocalBoxFuture;
use ipnet::IpNet;
use madang_protocol::{PlayerId, Rejection};

use super::ApiError;
use crate::{Platform, auth::Claims};

/// The player whose bearer token came with the request.
#[derive(Debug, Clone)]
pub struct Caller {
    pub id: PlayerId,
    pub claims: Claims,
}

/// The caller of a route that needs no token. One that is sent must be valid all the same.
pub struct OptionalCaller(pub Option<Caller>);

impl FromRequest for OptionalCaller {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let Some(token) = bearer(&request)? else { return Ok(Self(None)) };
            let claims = platform(&request)?.tokens.verify(token).await?;
            Ok(Self(Some(Caller { id: claims.sub.clone(), claims })))
        })
    }
}

const SEND_A_TOKEN: &str = "send the header `Authorization: Bearer <access_token>`";

pub(super) fn bearer(request: &HttpRequest) -> Result<Option<&str>, Rejection> {
    let Some(header) = request.headers().get(header::AUTHORIZATION) else { return Ok(None) };
    let (_, token) = (header.to_str().ok().and_then(|text| text.trim().split_once(' ')))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .ok_or_else(|| Rejection::unauthorized("invalid_token", SEND_A_TOKEN))?;
    Ok(Some(token))
}

impl FromRequest for Caller {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let caller = OptionalCaller::from_request(request, payload);
        Box::pin(async move {
            let missing = || Rejection::unauthorized("missing_token", SEND_A_TOKEN).into();
            caller.await?.0.ok_or_else(missing)
        })
    }
}

/// The address to count a request against: an IPv4 address, or an IPv6 /64.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClientAddress(pub(super) IpAddr);

impl ClientAddress {
    /// `forwarded` runs from the client to the nearest proxy, and a client can forge its start.
    fn behind<'a>(
        peer: IpAddr,
        forwarded: impl DoubleEndedIterator<Item = &'a str>,
        proxies: &[IpNet],
    ) -> Self {
        let mut hops = forwarded.rev().map_while(|hop| hop.trim().parse::<IpAddr>().ok());
        let mut client = peer.to_canonical();
        while proxies.iter().any(|proxy| proxy.contains(&client))
            && let Some(hop) = hops.next()
        {
            client = hop.to_canonical();
        }
        Self(match client {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl FromRequest for ClientAddress {
    type Error = ApiError;
    type Future = Ready<Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let peer = request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let forwarded: Vec<_> = (request.headers().get_all(header::X_FORWARDED_FOR))
            .flat_map(|line| line.to_str().unwrap_or_default().split(','))
            .collect();
        ready(platform(request).map(|platform| {
            Self::behind(peer, forwarded.into_iter(), &platform.settings.trusted_proxies)
        }))
    }
}

pub(super) fn platform(request: &HttpRequest) -> Result<&web::Data<Platform>, ApiError> {
    request.app_data().ok_or_else(|| ApiError::internal("the platform is not mounted"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forwarded_addresses_count_only_from_a_trusted_proxy() {
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        for (case, peer, forwarded, expected) in [
            ("a stranger's header", "192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("a proxy's header", "10.0.0.1", "192.0.2.9", "192.0.2.9"),
            ("a forged start", "10.0.0.1", "192.0.2.7, 192.0.2.9", "192.0.2.9"),
            ("two proxies", "10.0.0.1", "192.0.2.9, 10.0.0.2", "192.0.2.9"),
            ("nonsense", "10.0.0.1", "192.0.2.9, what", "10.0.0.1"),
            ("one IPv6 network", "2001:db8::1:2:3:4", "", "2001:db8::"),
        ] {
            let found =
                ClientAddress::behind(peer.parse().unwrap(), forwarded.split(','), &proxies);
            assert_eq!(found, ClientAddress(expected.parse().unwrap()), "{case}");
        }
    }
}
