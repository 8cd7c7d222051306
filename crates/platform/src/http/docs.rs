use actix_web::App;
use utoipa::openapi::OpenApi;
use utoipa_actix_web::AppExt;

/// Where a service lists its handlers. Each needs a `#[utoipa::path]`, so no route goes undocumented.
pub type Routes<'a> = utoipa_actix_web::service_config::ServiceConfig<'a>;

/// The paths and schemas of `routes`.
///
/// The merged document gives every 4xx and 5xx response its problem body, and every operation the
/// refusals that all share. So a handler lists only its own: a status, and its codes in words.
pub fn document(routes: fn(&mut Routes)) -> OpenApi {
    App::new().into_utoipa_app().configure(routes).split_for_parts().1
}
