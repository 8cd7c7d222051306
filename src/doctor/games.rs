use std::path::Path;

use anyhow::ensure;
use madang_engine::GameRegistry;

use super::Health;

/// Reads and tries every bundle as room-svc does.
pub fn check(folder: &Path, games: &GameRegistry) -> anyhow::Result<Health> {
    let games = games.built_in();
    let faults = madang_bundles::read_folder(folder, &games)?;
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    let ids = Vec::from_iter(games.iter().filter(|it| it.script().is_some()).map(|it| it.id()));
    if ids.is_empty() {
        let warnings = vec![format!("{} has no *.game.json file", folder.display())];
        return Ok(Health { summary: "none".to_owned(), warnings });
    }
    Ok(Health::of(ids.join(", ")))
}
