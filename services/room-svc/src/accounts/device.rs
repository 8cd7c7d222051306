//! What a login is on, so that its owner can tell it from their others.

use std::future::{Ready, ready};

use actix_web::{FromRequest, HttpRequest, dev::Payload, http::header};
use madang_platform::ApiError;

/// Each list has the first match win, since browsers name those that they descend from.
const BROWSERS: [(&str, &str); 9] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Whale/", "Whale"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("Windows", "Windows"),
    ("CrOS", "ChromeOS"),
    ("Macintosh", "Mac"),
    ("Linux", "Linux"),
];

/// A browser and a system, such as `Firefox, Android`. Nothing else of `User-Agent` is kept.
#[derive(Default)]
pub struct Device(pub Option<String>);

impl Device {
    fn of(user_agent: &str) -> Self {
        let names = [&BROWSERS[..], &SYSTEMS].into_iter().filter_map(|list| {
            list.iter().find(|(sign, _)| user_agent.contains(sign)).map(|(_, name)| *name)
        });
        Self(Some(names.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty()))
    }
}

impl FromRequest for Device {
    type Error = ApiError;
    type Future = Ready<Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let header = request.headers().get(header::USER_AGENT);
        ready(Ok(Self::of(header.and_then(|it| it.to_str().ok()).unwrap_or_default())))
    }
}
