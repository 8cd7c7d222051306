//! The web client: built into the binary, or read from `--web-dir` at start.

use std::{collections::BTreeMap, fs, path::Path};

use actix_web::{
    HttpRequest, HttpResponse,
    http::header::{self, AcceptEncoding, Encoding, Header},
    web::{self, Bytes},
};
use anyhow::{Context, ensure};

use super::{folder, readable};

const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/client.rs"));
const INDEX: &str = "/index.html";

/// Sockets may go elsewhere, since only game-svc knows where the media server is.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    connect-src 'self' ws: wss:; img-src 'self' data: blob:; media-src 'self' blob:; \
    worker-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; \
    frame-ancestors 'none'";

/// A client's files, by URL path.
pub struct Client(BTreeMap<String, Bytes>);

impl Client {
    pub fn built_in() -> Option<Self> {
        let files = BUILT_IN.iter().map(|&(url, body)| (url.to_owned(), Bytes::from_static(body)));
        Some(Self(files.collect())).filter(|client| client.0.contains_key(INDEX))
    }

    pub fn read(root: &Path) -> anyhow::Result<Self> {
        let mut files = BTreeMap::new();
        for (url, path) in folder::list(root)? {
            let body = fs::read(&path).with_context(|| path.display().to_string())?;
            files.insert(url, Bytes::from(body));
        }
        ensure!(files.contains_key(INDEX), "it has no index.html");
        Ok(Self(files))
    }

    pub fn mount(&self, app: &mut web::ServiceConfig) {
        for (url, body) in &self.0 {
            if url.strip_suffix(".gz").is_some_and(|plain| self.0.contains_key(plain)) {
                continue;
            }
            let file = File {
                content_type: content_type(url),
                // Bundlers put a hash of the content in these names.
                lasting: url.starts_with("/assets/"),
                plain: body.clone(),
                gzipped: self.0.get(&format!("{url}.gz")).cloned(),
            };
            let paths = if url == INDEX { vec!["/", INDEX] } else { vec![url.as_str()] };
            for path in paths {
                let file = file.clone();
                let answer = move |request| std::future::ready(file.answer(&request));
                app.service(readable(path).to(answer));
            }
        }
    }
}

#[derive(Clone)]
struct File {
    content_type: &'static str,
    lasting: bool,
    plain: Bytes,
    gzipped: Option<Bytes>,
}

impl File {
    fn answer(&self, request: &HttpRequest) -> HttpResponse {
        let cache = if self.lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
        let mut response = HttpResponse::Ok();
        response
            .content_type(self.content_type)
            .insert_header((header::CACHE_CONTROL, cache))
            .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
            .insert_header((header::REFERRER_POLICY, "no-referrer"))
            .insert_header((header::VARY, "Accept-Encoding"));
        match &self.gzipped {
            Some(gzipped) if prefers_gzip(request) => {
                response.insert_header((header::CONTENT_ENCODING, "gzip")).body(gzipped.clone())
            }
            _ => response.body(self.plain.clone()),
        }
    }
}

fn prefers_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let chosen = AcceptEncoding::parse(request).ok().and_then(|it| it.negotiate(offered.iter()));
    chosen == Some(Encoding::gzip())
}

fn content_type(url: &str) -> &'static str {
    let extension = url.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    match extension.as_str() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        "woff" => "font/woff",
        "mp3" => "audio/mpeg",
        _ => "application/octet-stream",
    }
}
