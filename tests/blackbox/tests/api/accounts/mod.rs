//! Signing in, and what players and operators do to accounts.

mod bans;
mod deleting;
mod going_back;
mod guests;
mod keys;
mod own_account;
mod passwords;
mod providers;
mod sessions;
mod site_users;

use madang_blackbox::{Client, Reply, json};

const JWKS: &str = "^/.well-known/jwks.json";
const PASSWORD: &str = "lanterns over the yard";

async fn register(client: &Client, username: &str) -> Reply {
    client.post("/auth/register", json!({"username": username, "password": PASSWORD})).await
}

async fn log_in(client: &Client, username: &str, password: &str) -> Reply {
    client.post("/auth/login", json!({"username": username, "password": password})).await
}

async fn refresh(client: &Client, token: &str) -> Reply {
    client.post("/auth/refresh", json!({"refresh_token": token})).await
}

async fn log_out(client: &Client, token: &str) -> Reply {
    client.post("/auth/logout", json!({"refresh_token": token})).await
}
