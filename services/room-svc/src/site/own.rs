//! What `--site-dir` gives the web client, under `/site/`.

use std::collections::BTreeMap;

use actix_web::{HttpResponse, http::header, web};
use madang_engine::GameRegistry;
use madang_protocol::json;
use madang_site::{FluentFile, GAMES_FILE, SiteFolder, english_game_texts};

use super::{client::Client, readable};

/// A logo in SVG may hold scripts, which must not run even when it is opened by itself.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
const JSON: &str = "application/json";
const PLAIN: &str = "text/plain; charset=utf-8";

pub struct OwnFiles {
    /// Each file's path, type and body.
    files: Vec<(String, String, web::Bytes)>,
    pub summary: String,
    pub warnings: Vec<String>,
}

impl OwnFiles {
    pub fn new(
        folder: &SiteFolder,
        client: Option<&Client>,
        games: &GameRegistry,
    ) -> anyhow::Result<Self> {
        let mut english = BTreeMap::from([(GAMES_FILE.to_owned(), english_game_texts(games)?)]);
        for (feature, source) in client.into_iter().flat_map(Client::english) {
            let name = format!("the web client's {feature}.ftl");
            english.insert(feature.to_owned(), FluentFile::parse(name, source)?);
        }

        let mut files = Vec::new();
        let mut add = |path: String, kind: &str, body: Vec<u8>| {
            files.push((format!("/site/{path}"), kind.to_owned(), body.into()));
        };
        let mut manifest = json::to_value(&folder.config);
        manifest["languages"] = json::to_value(folder.languages.keys().collect::<Vec<_>>());
        if let Some((name, bytes)) = &folder.logo {
            manifest["logo"] = format!("/site/{name}").into();
            let kind = mime_guess::from_path(name).first_or_octet_stream();
            add(name.clone(), kind.as_ref(), bytes.clone());
        }
        add("site.json".into(), JSON, manifest.to_string().into());
        for (language, features) in &folder.languages {
            let for_client = features.iter().filter(|(feature, _)| *feature != GAMES_FILE);
            let sources: BTreeMap<_, _> =
                for_client.map(|(name, it)| (name, it.source())).collect();
            add(format!("locales/{language}.json"), JSON, json::to_string(sources).into());
        }
        for (feature, file) in &english {
            add(format!("english/{feature}.ftl"), PLAIN, file.source().into());
        }
        let list: String = english.keys().map(|feature| format!("{feature}.ftl\n")).collect();
        add("english/".into(), PLAIN, list.into());

        Ok(Self { files, summary: summary(folder, &english), warnings: folder.warnings(&english) })
    }

    pub fn mount(&self, app: &mut web::ServiceConfig) {
        for (path, kind, body) in self.files.clone() {
            app.service(readable(&path).to(move || {
                let mut response = HttpResponse::Ok();
                response
                    .content_type(kind.as_str())
                    .insert_header((header::CACHE_CONTROL, "no-cache"))
                    .insert_header((header::CONTENT_SECURITY_POLICY, POLICY));
                std::future::ready(response.body(body.clone()))
            }));
        }
    }
}

fn summary(folder: &SiteFolder, english: &BTreeMap<String, FluentFile>) -> String {
    let count = |files: &BTreeMap<String, FluentFile>| -> usize {
        files.values().map(|file| file.ids().count()).sum()
    };
    let name = folder.config.name.as_ref().map_or("no name".into(), |it| format!("{it:?}"));
    let logo = folder.logo.as_ref().map_or("no logo", |(name, _)| name);
    let languages = folder.languages.iter().map(|(language, files)| {
        format!(", {language} ({} of {} texts)", count(files), count(english))
    });
    format!("{name}, {logo}{}", languages.collect::<String>())
}
