//! The front page, Swagger UI and the API's documents. None of them needs the internet.

use actix_web::{HttpResponse, Resource, guard, web};
use utoipa_swagger_ui::{Config, SwaggerUi};

const SWAGGER_UI: &str = "/swagger-ui/";
const OPENAPI: &str = "/api-docs/openapi.json";
const ASYNCAPI: &str = "/api-docs/asyncapi.json";

/// The documents describe all three services, so they come from the committed snapshots.
pub fn mount(app: &mut web::ServiceConfig) {
    let json = "application/json";
    let swagger = Config::from(OPENAPI).validator_url("none").try_it_out_enabled(true);
    app.service(file("/", "text/html; charset=utf-8", include_str!("index.html")))
        .service(file(OPENAPI, json, include_str!("../../../../docs/api/openapi.json")))
        .service(file(ASYNCAPI, json, include_str!("../../../../docs/api/asyncapi.json")))
        .service(web::redirect("/swagger-ui", SWAGGER_UI))
        .service(SwaggerUi::new("/swagger-ui/{_:.*}").config(swagger));
}

pub fn greeting(address: &str) -> Vec<String> {
    [("Swagger UI", SWAGGER_UI), ("OpenAPI", OPENAPI), ("AsyncAPI", ASYNCAPI)]
        .map(|(name, path)| format!("  {name:<10}  {address}{path}"))
        .into()
}

fn file(path: &str, content_type: &'static str, body: &'static str) -> Resource {
    web::resource(path)
        .guard(guard::Any(guard::Get()).or(guard::Head()))
        .to(move || async move { HttpResponse::Ok().content_type(content_type).body(body) })
}
