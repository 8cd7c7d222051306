//! Eight guests play a match of Mafia on your server, and a spectator prints what it sees.
//!
//! ```text
//! cargo run --example play [http://127.0.0.1:8080]
//! ```
//!
//! The players use REST, and know no rules: each view lists what is legal. The spectator uses the
//! socket, and learns the roles only when everyone does, at the end.

mod api;

use anyhow::{Context, Result};
use api::{Guest, Socket, list, text};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

const DEFAULT_SERVER: &str = "http://127.0.0.1:8080";
const NICKNAMES: [&str; 8] = ["민지", "Ada", "준호", "Bo", "서연", "Cleo", "하늘", "Dev"];

#[tokio::main]
async fn main() -> Result<()> {
    let server = std::env::args().nth(1).unwrap_or_else(|| DEFAULT_SERVER.to_owned());
    let scheme = if server.contains("://") { "" } else { "http://" };
    let api = format!("{scheme}{}/api/v1", server.trim().trim_end_matches('/'));

    let spectator = Guest::sign_in(&api, "spectator").await.with_context(|| {
        format!("cannot sign in: is Madang running at {server}? `cargo run -- serve` starts it")
    })?;
    let mut players = Vec::new();
    for nickname in NICKNAMES {
        players.push(Guest::sign_in(&api, nickname).await?);
    }

    let host = &players[0];
    let settings = json!({"preset": "octopus"});
    // A password keeps quick join out. A private room would hide the result's page too.
    let password = format!("{:032x}", rand::random::<u128>());
    let room =
        json!({"name": "Example", "game": "mafia", "settings": settings, "password": password});
    let room = host.post("/rooms", room).await?;
    let room_id = text(&room["id"]);
    let join = format!("/rooms/{room_id}/join");
    for player in &players[1..] {
        player.post(&join, json!({"password": password})).await?;
    }
    spectator.post(&join, json!({"password": password, "spectate": true})).await?;
    let mut socket = spectator.open_socket(room_id).await?;
    // The first frame is a snapshot. From then on, nothing is missed.
    socket.next_frame().await?;

    let started = host.post(&format!("/rooms/{room_id}/start"), json!({})).await?;
    tokio::try_join!(play(&players, room_id), narrate(socket, &players))?;

    let path = format!("/matches/{}", text(&started["match_id"]));
    let result = &host.get(&path).await?["result"];
    println!("\nThe {} wins ({}).", text(&result["winner"]), text(&result["reason"]));
    for player in &players {
        println!("  {:<13} {}", text(&result["roles"][&player.id]), player.nickname);
    }
    for guest in players.iter().chain([&spectator]) {
        guest.post(&format!("/rooms/{room_id}/leave"), json!({})).await?;
    }
    println!("\nThe result is at {api}{path}");
    Ok(())
}

/// Lets the players act in turn until the match ends. Each confirms at once, so no phase has to
/// run out.
async fn play(players: &[Guest], room_id: &str) -> Result<()> {
    for player in players.iter().cycle() {
        let view = &player.get(&format!("/play/{room_id}")).await?["view"];
        if !view["result"].is_null() {
            break;
        }
        for mut command in decide(view) {
            command["id"] = json!(rand::random::<u64>().to_string());
            command["phase"] = view["phase"]["id"].clone();
            player.post(&format!("/play/{room_id}/commands"), command).await?;
        }
    }
    Ok(())
}

/// A player's commands for this phase: follow the crowd, or else guess.
fn decide(view: &Value) -> Vec<Value> {
    let you = &view["you"];
    let may = |action: &str| list(&you["actions"]).contains(&json!(action));
    if !may("confirm") {
        return Vec::new();
    }
    let mut commands = Vec::new();
    if may("select") {
        let targets = list(&you["targets"]);
        let mut named = list(&view["votes"]).iter().map(|vote| &vote["target"]);
        let target = named.find(|named| targets.contains(named));
        let target = target.or_else(|| targets.choose(&mut rand::rng()));
        commands.push(json!({"type": "select", "target": target}));
    }
    if may("verdict") {
        commands.push(json!({"type": "verdict", "guilty": rand::random_bool(0.7)}));
    }
    commands.push(json!({"type": "confirm"}));
    commands
}

/// Prints the public feed until the match ends. Events are codes with ids: the words are ours.
async fn narrate(mut socket: Socket, players: &[Guest]) -> Result<()> {
    let name = |id: &Value| players.iter().find(|p| *id == p.id).map_or("?", |p| p.nickname);
    loop {
        let frame = socket.next_frame().await?;
        let (view, event) = (&frame["view"], &frame["event"]);
        match text(&view["phase"]["kind"]) {
            "night" => println!("Night {}", view["turn"]),
            "discussion" => println!("Day {}", view["turn"]),
            "ended" => return Ok(()),
            _ => {}
        }
        let (who, yes, no) = (name(&event["player_id"]), &event["yes"], &event["no"]);
        match text(&event["type"]) {
            "killed" => println!("  {who} is killed."),
            "quiet_night" => println!("  Nobody dies."),
            "scoop" => println!("  Scoop: {} is {}.", name(&event["target"]), text(&event["role"])),
            "nominated" => println!("  {who} goes on trial."),
            "no_nomination" => println!("  Nobody goes on trial."),
            "executed" => println!("  {who} is executed, {yes} to {no}."),
            "acquitted" => println!("  {who} is acquitted, {yes} to {no}."),
            _ => {}
        }
    }
}
