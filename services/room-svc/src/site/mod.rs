//! The web client, Swagger UI and the API's documents. None of them needs the internet.

mod api;
mod client;
mod own;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use actix_web::{HttpResponse, Resource, guard, web};
use anyhow::Context;
use madang_engine::GameRegistry;
use madang_site::{GameTexts, SiteFolder};
use utoipa_swagger_ui::{Config, SwaggerUi};

use self::{
    api::{ApiDocuments, CurrentDocuments},
    client::Client,
    own::OwnFiles,
};
use crate::accounts::SignInSettings;

const SWAGGER_UI: &str = "/swagger-ui/";
const OPENAPI: &str = "/api-docs/openapi.json";
const ASYNCAPI: &str = "/api-docs/asyncapi.json";

#[derive(clap::Args, Clone, Debug, Default)]
pub struct SiteSettings {
    /// A folder with a built web client, to serve in place of the built-in one
    #[arg(long, env = "MADANG_WEB_DIR", value_name = "FOLDER")]
    #[arg(value_parser = madang_platform::command_line::path())]
    pub web_dir: Option<PathBuf>,

    /// A folder of packs that every host can use, such as mafia/house.json
    #[arg(long, env = "MADANG_PACKS_DIR", value_name = "FOLDER")]
    #[arg(value_parser = madang_platform::command_line::path())]
    pub(crate) packs_dir: Option<PathBuf>,

    /// A folder of script games, such as liar.game.json. It is watched for changes
    #[arg(long, env = "MADANG_GAMES_DIR", value_name = "FOLDER")]
    #[arg(value_parser = madang_platform::command_line::path())]
    pub games_dir: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) sign_in: SignInSettings,
}

pub struct Site {
    api: Arc<CurrentDocuments>,
    client: Option<Client>,
    own: OwnFiles,
    game_texts: web::Data<GameTexts>,
}

impl Site {
    pub fn open(
        settings: &SiteSettings,
        site_dir: Option<&Path>,
        games: &GameRegistry,
    ) -> anyhow::Result<Self> {
        let mut client = match &settings.web_dir {
            None => Client::built_in(),
            Some(folder) => Some(Client::read(folder).with_context(|| {
                format!("--web-dir (MADANG_WEB_DIR) cannot serve {}", folder.display())
            })?),
        };
        let folder = SiteFolder::open(site_dir)?;
        if let (Some(client), Some(name)) = (&mut client, &folder.config.name) {
            client.set_title(name);
        }
        Ok(Self {
            api: Arc::new(CurrentDocuments::new(games)?),
            own: OwnFiles::new(&folder, client.as_ref(), games)?,
            game_texts: web::Data::new(GameTexts::new(&folder)?),
            client,
        })
    }

    /// What `--site-dir` holds, in one line.
    pub fn summary(&self) -> &str {
        &self.own.summary
    }

    /// What in `--site-dir` is not used.
    pub fn warnings(&self) -> &[String] {
        &self.own.warnings
    }

    fn document(&self, path: &str, which: fn(ApiDocuments) -> web::Bytes) -> Resource {
        let api = self.api.clone();
        readable(path).to(move || {
            let body = which(api.get());
            std::future::ready(HttpResponse::Ok().content_type("application/json").body(body))
        })
    }

    pub fn mount(&self, app: &mut web::ServiceConfig) {
        let swagger = Config::from(OPENAPI).validator_url("none").try_it_out_enabled(true);
        let swagger = swagger.persist_authorization(true);
        app.service(self.document(OPENAPI, |it| it.openapi))
            .service(self.document(ASYNCAPI, |it| it.asyncapi))
            .service(web::redirect("/swagger-ui", SWAGGER_UI))
            .service(SwaggerUi::new("/swagger-ui/{_:.*}").config(swagger));
        if let Some(client) = &self.client {
            client.mount(app);
        } else {
            app.service(file("/", "text/html; charset=utf-8", include_str!("no_client.html")));
        }
        self.own.mount(app);
        app.app_data(self.game_texts.clone());
    }
}

pub fn greeting(address: &str) -> Vec<String> {
    [("Swagger UI", SWAGGER_UI), ("OpenAPI", OPENAPI), ("AsyncAPI", ASYNCAPI)]
        .map(|(name, path)| format!("  {name:<10}  {address}{path}"))
        .into()
}

fn readable(path: &str) -> Resource {
    web::resource(path).guard(guard::Any(guard::Get()).or(guard::Head()))
}

fn file(path: &str, content_type: &'static str, body: impl Into<web::Bytes>) -> Resource {
    let body = body.into();
    readable(path).to(move || {
        std::future::ready(HttpResponse::Ok().content_type(content_type).body(body.clone()))
    })
}
