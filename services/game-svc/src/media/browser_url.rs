//! The address at which a browser has reached Madang.

use actix_web::{HttpRequest, http::header};

/// That address as `ws://HOST` or `wss://HOST`. A caller who lies about it misleads only itself.
pub(super) fn socket_url(request: &HttpRequest) -> String {
    let text = |name: &str| request.headers().get(name)?.to_str().ok();
    // A page's own word holds even behind a proxy that passes on neither host nor scheme.
    let own_page = (text(header::ORIGIN.as_str()))
        .filter(|_| text("sec-fetch-site") == Some("same-origin"))
        .and_then(|origin| origin.split_once("://"));
    let seen = request.connection_info();
    let (scheme, host) = own_page.unwrap_or((seen.scheme(), seen.host()));
    let is_secure = ["https", "wss"].iter().any(|secure| scheme.eq_ignore_ascii_case(secure));
    format!("{}://{host}", if is_secure { "wss" } else { "ws" })
}
