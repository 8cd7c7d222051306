//! Packs of a game's content: its library, those that the operator installs, and those that players
//! save. Only the game knows what is in one.

mod installed;
mod routes;
mod simulations;

use std::{path::Path, time::Duration};

use madang_engine::{AnyGame, GameRegistry};
use madang_platform::{
    Limiter, Platform, Rate, Turns,
    http::{ClientAddress, Routes},
    records::packs::{self, LIBRARY, not_found},
    sql::{Db, On, SqlError, from_json, sql},
};
use madang_protocol::{Millis, PlayerId, Rejection, keyword_enum, text};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use self::installed::Installed;

const TEN_MINUTES: Duration = Duration::from_secs(600);
/// By address, since guests cost nothing to make.
const SAVES: Rate = Rate { what: "packs saved from one address", count: 200, period: TEN_MINUTES };
const SIMULATIONS: Rate =
    Rate { what: "simulations for one address", count: 100, period: TEN_MINUTES };

keyword_enum! {
    /// Where a pack comes from: the game, the operator, or a player.
    pub enum PackOrigin { Library = "library", Installed = "installed", Saved = "saved" }
}

pub struct Packs {
    installed: Installed,
    saves: Limiter<ClientAddress>,
    simulations: Limiter<ClientAddress>,
    /// One simulation runs at a time, so that they never take more than a core.
    simulator: Turns<ClientAddress>,
}

pub fn routes(routes: &mut Routes) {
    routes
        .service(routes::list_packs)
        .service(routes::save_pack)
        .service(routes::get_pack)
        .service(routes::replace_pack)
        .service(routes::delete_pack)
        .service(simulations::simulate);
}

impl Packs {
    pub fn new(platform: &Platform) -> Self {
        Self {
            installed: Installed::default(),
            saves: platform.limiter(SAVES),
            simulations: platform.limiter(SIMULATIONS),
            simulator: Turns::new(1),
        }
    }

    pub fn install(&mut self, folder: &Path, games: &GameRegistry) -> anyhow::Result<()> {
        self.installed = Installed::read(folder, games)?;
        Ok(())
    }

    /// Copies the installed packs to SQL, for whatever does not read the folder.
    pub async fn store_installed(&self, db: &Db) -> Result<(), SqlError> {
        packs::install(db, &self.installed.rows()).await
    }

    /// The installed or saved pack with this id, in any letter case.
    async fn find(
        &self,
        on: impl Into<On<'_>>,
        game: &dyn AnyGame,
        id: &str,
    ) -> Result<Option<(PackOrigin, Value)>, SqlError> {
        let id = text::fold(id);
        if let Some(pack) = self.installed.get(game.id(), &id) {
            return Ok(Some((PackOrigin::Installed, pack.clone())));
        }
        let origin =
            |is_installed| if is_installed { PackOrigin::Installed } else { PackOrigin::Saved };
        let found = packs::find(on, game.id(), &id).await?;
        Ok(found.map(|(pack, is_installed)| (origin(is_installed), pack)))
    }

    /// `settings`, with the pack that they name in the place of its id.
    pub async fn load<E: From<SqlError> + From<Rejection>>(
        &self,
        on: impl Into<On<'_>>,
        game: &dyn AnyGame,
        settings: &Value,
    ) -> Result<Value, E> {
        let Some(id) = settings["pack"].as_str().filter(|_| game.library().is_some()) else {
            return Ok(settings.clone());
        };
        let found = self.find(on, game, id).await?.map(|(_, pack)| pack);
        Ok(packs::put_in(settings, id, found)?)
    }

    /// How many players `settings` are for, if they or the pack that they name fix that.
    pub async fn players_wanted(
        &self,
        on: impl Into<On<'_>>,
        game: &dyn AnyGame,
        settings: &Value,
    ) -> Result<Option<usize>, SqlError> {
        let Some(id) = settings["pack"].as_str() else { return Ok(game.players_wanted(settings)) };
        let mut loaded = settings.clone();
        loaded["pack"] = self.find(on, game, id).await?.map_or(Value::Null, |(_, pack)| pack);
        Ok(game.players_wanted(&loaded))
    }

    /// Checks what a game cannot while it has only the id of a pack.
    pub async fn check<E: From<SqlError> + From<Rejection>>(
        &self,
        on: impl Into<On<'_>>,
        game: &dyn AnyGame,
        settings: &Value,
    ) -> Result<(), E> {
        if settings["pack"].is_string() {
            game.plan_room(&self.load::<E>(on, game, settings).await?)?;
        }
        Ok(())
    }
}

/// A pack that you have saved. `GET /games/{game}/packs/{id}` has it in full.
#[derive(Serialize, ToSchema)]
pub struct OwnPack {
    #[schema(example = "k3v8c1n9d4s0kq7w")]
    id: String,
    #[schema(example = "mafia")]
    game: String,
    /// By language.
    #[schema(value_type = BTreeMap<String, String>, example = json!({"en": "House rules"}))]
    name: Value,
    #[schema(value_type = i64, example = 1_790_000_000_000_i64)]
    created_at: Millis,
}

pub async fn saved_by(db: &Db, player_id: &PlayerId) -> Result<Vec<OwnPack>, SqlError> {
    let own = sql(
        "SELECT id, game, name, created_at FROM packs WHERE player_id = ? ORDER BY created_at, id",
    );
    let rows: Vec<(String, String, String, Millis)> = own.bind(player_id).all(db).await?;
    rows.into_iter()
        .map(|(id, game, name, created_at)| {
            Ok(OwnPack { id, game, name: from_json(&name)?, created_at })
        })
        .collect()
}

/// Deletes the packs of those of `players` who are no more.
pub async fn forget(on: impl Into<On<'_>>, players: Vec<&str>) -> Result<(), SqlError> {
    let orphans = sql("DELETE FROM packs
        WHERE NOT EXISTS (SELECT 1 FROM players p WHERE p.id = packs.player_id) AND player_id IN");
    orphans.list(players).run(on).await.map(drop)
}
