//! The web client: built into the binary, or read from `--web-dir` at start.

use std::{collections::BTreeMap, fs, future::ready, path::Path};

use actix_web::{
    HttpRequest, HttpResponse,
    http::header::{self, AcceptEncoding, Encoding, Header},
    mime::TEXT,
    web::{self, Bytes},
};
use anyhow::{Context, ensure};
use walkdir::WalkDir;

use super::readable;

const INDEX: &str = "index.html";
const CONSOLE: &str = "console.html";
/// Each file is a route and is held in memory, so a folder chosen by mistake is refused early.
const MAX_FILES: usize = 1000;
const MAX_MEBIBYTES: u64 = 256;

/// Sockets may go elsewhere, since only game-svc knows where the media server is.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    connect-src 'self' ws: wss:; img-src 'self' data: blob:; media-src 'self' blob:; \
    worker-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; \
    frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "../../clients/web/dist"]
#[allow_missing = true]
struct BuiltIn;

/// A client's files, by their paths below `/`.
pub struct Client(BTreeMap<String, Bytes>);

impl Client {
    pub fn built_in() -> Option<Self> {
        BuiltIn::get(INDEX)?;
        let files = BuiltIn::iter().filter(|name| !name.starts_with('.')).filter_map(|name| {
            Some((name.to_string(), Bytes::from_owner(BuiltIn::get(&name)?.data)))
        });
        Some(Self(files.collect()))
    }

    /// Leaves hidden files out.
    pub fn read(root: &Path) -> anyhow::Result<Self> {
        let (mut files, mut bytes) = (BTreeMap::new(), 0);
        let entries = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
        let shown = entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
        for (count, entry) in shown.enumerate() {
            let entry = entry?;
            bytes += entry.metadata()?.len();
            ensure!(
                count < MAX_FILES && bytes <= MAX_MEBIBYTES << 20,
                "it holds more than {MAX_FILES} files or {MAX_MEBIBYTES} MiB"
            );
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
                // The router would take it for a pattern.
                ensure!(!name.contains(['{', '}', '*']), "{name:?} has a brace or a star in it");
                let body = fs::read(entry.path()).with_context(|| name.clone())?;
                files.insert(name, body.into());
            }
        }
        ensure!(files.contains_key(INDEX), "it has no {INDEX}");
        Ok(Self(files))
    }

    /// The English texts that it was built with, by feature.
    pub fn english(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().filter_map(|(name, body)| {
            let feature = name.strip_prefix("locales/en/")?.strip_suffix(".ftl")?;
            Some((feature, String::from_utf8_lossy(body).into_owned()))
        })
    }

    /// Puts a site's name in the page itself, where a chat's preview of a link finds it.
    pub fn set_title(&mut self, name: &str) {
        let title = format!("<title>{}</title>", name.replace('&', "&amp;").replace('<', "&lt;"));
        if let Some(index) = self.0.get_mut(INDEX)
            && let Ok(page) = str::from_utf8(index)
        {
            *index = page.replacen("<title>Madang</title>", &title, 1).into();
        }
    }

    pub fn mount(&self, app: &mut web::ServiceConfig) {
        for (name, plain) in &self.0 {
            let gzipped = self.0.get(&format!("{name}.gz"));
            let pages: &[&str] = match name.as_str() {
                INDEX => &[""],
                CONSOLE => &["console", "console/"],
                _ => &[],
            };
            for path in [name.as_str()].into_iter().chain(pages.iter().copied()) {
                let (name, plain, gzipped) = (name.clone(), plain.clone(), gzipped.cloned());
                let handler = move |request| ready(file(&request, &name, &plain, &gzipped));
                app.service(readable(&format!("/{path}")).to(handler));
            }
        }
    }
}

fn file(request: &HttpRequest, name: &str, plain: &Bytes, gzipped: &Option<Bytes>) -> HttpResponse {
    // Bundlers put a hash of the content in these names.
    let is_hashed = name.starts_with("assets/");
    let cache = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if kind.type_() == TEXT { "; charset=utf-8" } else { "" };
    let mut response = HttpResponse::Ok();
    response
        .content_type(format!("{kind}{charset}"))
        .insert_header((header::CACHE_CONTROL, cache))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::REFERRER_POLICY, "no-referrer"))
        .insert_header((header::VARY, "Accept-Encoding"));
    match gzipped {
        Some(gzipped) if prefers_gzip(request) => {
            response.insert_header((header::CONTENT_ENCODING, "gzip")).body(gzipped.clone())
        }
        _ => response.body(plain.clone()),
    }
}

fn prefers_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let chosen = AcceptEncoding::parse(request).ok().and_then(|it| it.negotiate(offered.iter()));
    chosen == Some(Encoding::gzip())
}
