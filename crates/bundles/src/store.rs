//! Bundles in SQL.

use std::sync::Arc;

use madang_engine::{AnyGame, GameRegistry};
use madang_platform::sql::{Db, SqlError, Tx, sql};
use madang_protocol::MatchStart;
use madang_script::ScriptGame;
use tokio::{sync::Mutex, task::spawn_blocking};

use crate::folder::Bundle;

/// Services in one process share their registry, and an older reading must not land last.
static REFRESHING: Mutex<()> = Mutex::const_new(());

/// Each game's id and its bundle's hash, by id.
async fn installed(db: &Db) -> Result<Vec<(String, String)>, SqlError> {
    sql("SELECT game, bundle FROM installed_games ORDER BY game").all(db).await
}

/// Makes these the installed games, and deletes the other bundles that were never played.
pub async fn install(db: &Db, bundles: &[Bundle]) -> Result<(), SqlError> {
    let row = |it: &Bundle| (it.game.id().to_owned(), it.game.hash().to_owned());
    let mut wanted = Vec::from_iter(bundles.iter().map(row));
    wanted.sort();
    if installed(db).await? == wanted {
        return Ok(());
    }
    let mut tx = db.begin().await?;
    sql("DELETE FROM installed_games").run(&mut tx).await?;
    for Bundle { game, file } in bundles {
        let stored = sql("SELECT id FROM game_bundles WHERE id = ?").bind(game.hash()).for_update();
        if stored.optional::<(String,)>(&mut tx).await?.is_none() {
            let insert = sql("INSERT INTO game_bundles (id, played, body) VALUES (?, FALSE, ?)");
            insert.bind(game.hash()).bind(&**file).run(&mut tx).await?;
        }
        let insert = sql("INSERT INTO installed_games (game, bundle) VALUES (?, ?)");
        insert.bind(game.id()).bind(game.hash()).run(&mut tx).await?;
    }
    sql("DELETE FROM game_bundles
         WHERE played = FALSE AND id NOT IN (SELECT bundle FROM installed_games)")
    .run(&mut tx)
    .await?;
    tx.commit().await
}

/// Gives the registry the script games that are installed now.
pub async fn refresh(db: &Db, games: &GameRegistry) -> Result<(), SqlError> {
    let _turn = REFRESHING.lock().await;
    let mut found = Vec::new();
    for (_, hash) in installed(db).await? {
        found.extend(load(db, games, &hash).await?);
    }
    games.install(found);
    Ok(())
}

/// Brings a bundle into the registry, installed or not. `None` if SQL has none that this build reads.
pub async fn load(
    db: &Db,
    games: &GameRegistry,
    hash: &str,
) -> Result<Option<Arc<dyn AnyGame>>, SqlError> {
    if let Some(game) = games.bundle(hash) {
        return Ok(Some(game));
    }
    let stored = sql("SELECT body FROM game_bundles WHERE id = ?").bind(hash);
    let Some((file,)) = stored.optional::<(String,)>(db).await? else { return Ok(None) };
    // Megabytes to hash and to parse would hold up the rooms of this thread.
    let read = spawn_blocking(move || ScriptGame::read(&file)).await;
    Ok(match read.unwrap_or_else(|error| Err(error.to_string())) {
        Ok(game) if game.hash() == hash => Some(games.keep_bundle(hash, Arc::new(game))),
        other => {
            let cause = other.err().unwrap_or_else(|| "it has another hash".to_owned());
            tracing::warn!(hash, ?cause, "a stored bundle cannot be used");
            None
        }
    })
}

/// Keeps the match's bundle for good, in the transaction of its start. False if it is gone already.
pub async fn pin(tx: &mut Tx, start: &MatchStart) -> Result<bool, SqlError> {
    let Some(hash) = start.bundle() else { return Ok(true) };
    // Read first, so that the starts of one game do not all wait for its row.
    let played = || sql("SELECT id FROM game_bundles WHERE id = ? AND played = TRUE").bind(hash);
    if played().optional::<(String,)>(&mut *tx).await?.is_some() {
        return Ok(true);
    }
    sql("UPDATE game_bundles SET played = TRUE WHERE id = ?").bind(hash).run(&mut *tx).await?;
    Ok(played().for_update().optional::<(String,)>(tx).await?.is_some())
}
