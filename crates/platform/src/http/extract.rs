use std::time::Duration;

use actix_web::{FromRequest, HttpRequest, dev::Payload, error::PayloadError, web};
use futures_util::future::LocalBoxFuture;
use madang_protocol::{Rejection, json, limits::BODY_BYTES};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::ApiError;
use crate::clock;

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A JSON body, whatever its content type says. No body counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let read = read(request, payload, json::object);
        Box::pin(async move { Ok(Self(json::typed(&read.await?)?)) })
    }
}

/// As [`Body`], with room for as many values as a pack has.
pub struct LargeBody<T>(pub T);

impl<T: DeserializeOwned> FromRequest for LargeBody<T> {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let read = read(request, payload, json::large_object);
        Box::pin(async move { Ok(Self(json::typed(&read.await?)?)) })
    }
}

type Parse = fn(&[u8]) -> Result<Map<String, Value>, Rejection>;

fn read(
    request: &HttpRequest,
    payload: &mut Payload,
    parse: Parse,
) -> LocalBoxFuture<'static, Result<Value, ApiError>> {
    let bytes = web::Bytes::from_request(request, payload);
    Box::pin(async move {
        let late = || Rejection::new(408, "body_timeout", "the body took over 10 s to arrive");
        let bytes = clock::timeout_while_running(BODY_TIMEOUT, bytes).await.ok_or_else(late)?;
        Ok(parse(&bytes.map_err(unreadable)?)?.into())
    })
}

pub(super) fn body_limit() -> web::PayloadConfig {
    web::PayloadConfig::new(BODY_BYTES)
}

fn unreadable(error: actix_web::Error) -> Rejection {
    match error.as_error() {
        Some(PayloadError::Overflow) => {
            Rejection::new(413, "body_too_large", format!("a body has at most {BODY_BYTES} bytes"))
        }
        _ => Rejection::invalid_request("the body was cut short"),
    }
}
