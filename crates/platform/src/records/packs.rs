//! The packs that settings can name. room-svc writes them.

use madang_protocol::{Rejection, text};
use serde_json::Value;

use crate::sql::{Db, On, SqlError, sql};

/// The id of the pack that is built into a game.
pub const LIBRARY: &str = "library";

/// A game's id, a pack's id, and the pack as JSON.
pub type InstalledPack = (String, String, String);

/// Makes these the installed packs. It writes only what differs, and nodes may do it at once.
pub async fn install(db: &Db, packs: &[InstalledPack]) -> Result<(), SqlError> {
    let stored: Vec<InstalledPack> =
        sql("SELECT game, id, body FROM installed_packs").all(db).await?;
    for (game, id, _) in &stored {
        if !packs.iter().any(|it| (&it.0, &it.1) == (game, id)) {
            let delete = sql("DELETE FROM installed_packs WHERE game = ? AND id = ?");
            delete.bind(game).bind(id).run(db).await?;
        }
    }
    for (game, id, body) in packs.iter().filter(|it| !stored.contains(it)) {
        sql("INSERT INTO installed_packs (game, id, body) VALUES (?, ?, ?)")
            .bind(game)
            .bind(id)
            .bind(body)
            .ending(
                "ON CONFLICT DO UPDATE SET body = excluded.body",
                "ON DUPLICATE KEY UPDATE body = VALUES(body)",
            )
            .run(db)
            .await?;
    }
    Ok(())
}

/// The pack with this id, in any letter case, and whether it is installed rather than saved.
pub async fn find(
    on: impl Into<On<'_>>,
    game: &str,
    id: &str,
) -> Result<Option<(Value, bool)>, SqlError> {
    let (mut on, id) = (on.into(), text::fold(id));
    for (table, is_installed) in [("installed_packs", true), ("packs", false)] {
        let lookup = sql("SELECT body FROM").then(table).then("WHERE game = ? AND id = ?");
        let row: Option<(String,)> = lookup.bind(game).bind(&id).optional(on.again()).await?;
        if let Some((body,)) = row {
            return Ok(serde_json::from_str(&body).ok().map(|pack| (pack, is_installed)));
        }
    }
    Ok(None)
}

/// `settings`, with the pack that was found for `id` in the place of that id.
pub fn put_in(settings: &Value, id: &str, found: Option<Value>) -> Result<Value, Rejection> {
    // A game has its library already.
    let pack = found.or_else(|| (text::fold(id) == LIBRARY).then_some(Value::Null));
    let mut loaded = settings.clone();
    loaded["pack"] = pack.ok_or_else(|| {
        let detail = format!("settings: `pack`: {}", not_found(id).detail);
        Rejection::invalid_settings(detail).field("settings.pack").reason("unknown_pack")
    })?;
    Ok(loaded)
}

pub fn not_found(id: &str) -> Rejection {
    let detail = format!("no pack has the id `{}`", text::excerpt(id));
    Rejection::not_found("pack_not_found", detail)
}
