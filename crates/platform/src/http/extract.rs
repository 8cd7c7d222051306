use std::time::Duration;

use actix_web::{FromRequest, HttpMessage, HttpRequest, dev::Payload, http::header};
use futures_util::{StreamExt, future::LocalBoxFuture};
use madang_protocol::{Rejection, json, limits::BODY_BYTES};
use serde::de::DeserializeOwned;

use super::ApiError;

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A JSON body, whatever its content type says. No body counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let announced = request.get_header::<header::ContentLength>().map_or(0, |it| it.0);
        let payload = payload.take();
        Box::pin(async move {
            let late = |_| Rejection::new(408, "body_timeout", "the body took over 10 s to arrive");
            let bytes = tokio::time::timeout(BODY_TIMEOUT, read(payload, announced)).await;
            let fields = json::object(&bytes.map_err(late)??)?;
            Ok(Self(json::typed(&fields.into()).map_err(Rejection::invalid_request)?))
        })
    }
}

async fn read(mut payload: Payload, announced: usize) -> Result<Vec<u8>, Rejection> {
    let too_large =
        || Rejection::new(413, "body_too_large", format!("a body has at most {BODY_BYTES} bytes"));
    if announced > BODY_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(announced);
    while let Some(chunk) = payload.next().await {
        let chunk = chunk.map_err(|_| Rejection::invalid_request("the body was cut short"))?;
        if bytes.len() + chunk.len() > BODY_BYTES {
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
