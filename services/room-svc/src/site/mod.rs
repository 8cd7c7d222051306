//! The web client, Swagger UI and the API's documents. None of them needs the internet.

mod api;
mod client;

use std::path::PathBuf;

use actix_web::{HttpResponse, Resource, guard, web};
use anyhow::Context;
use madang_engine::GameRegistry;
use utoipa_swagger_ui::{Config, SwaggerUi};

use self::{api::ApiDocuments, client::Client};

const SWAGGER_UI: &str = "/swagger-ui/";
const OPENAPI: &str = "/api-docs/openapi.json";
const ASYNCAPI: &str = "/api-docs/asyncapi.json";

#[derive(clap::Args, Clone, Debug, Default)]
pub struct SiteSettings {
    /// A folder with a built web client, to serve in place of the built-in one
    #[arg(long, env = "MADANG_WEB_DIR", value_name = "FOLDER")]
    #[arg(value_parser = madang_platform::command_line::path())]
    pub web_dir: Option<PathBuf>,
}

pub struct Site {
    api: ApiDocuments,
    client: Option<Client>,
}

impl Site {
    pub fn open(settings: &SiteSettings, games: &GameRegistry) -> anyhow::Result<Self> {
        let api = ApiDocuments::compose(games)?;
        let Some(folder) = &settings.web_dir else {
            return Ok(Self { api, client: Client::built_in() });
        };
        let client = Client::read(folder).with_context(|| {
            format!("--web-dir (MADANG_WEB_DIR) cannot serve {}", folder.display())
        })?;
        Ok(Self { api, client: Some(client) })
    }

    pub fn mount(&self, app: &mut web::ServiceConfig) {
        let json = "application/json";
        let swagger = Config::from(OPENAPI).validator_url("none").try_it_out_enabled(true);
        let swagger = swagger.persist_authorization(true);
        app.service(file(OPENAPI, json, self.api.openapi.clone()))
            .service(file(ASYNCAPI, json, self.api.asyncapi.clone()))
            .service(web::redirect("/swagger-ui", SWAGGER_UI))
            .service(SwaggerUi::new("/swagger-ui/{_:.*}").config(swagger));
        if let Some(client) = &self.client {
            client.mount(app);
        } else {
            app.service(file("/", "text/html; charset=utf-8", include_str!("no_client.html")));
        }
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
