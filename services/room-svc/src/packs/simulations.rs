//! Bots play some settings for a few seconds, so that a host can see how fair they are.

use std::time::{Duration, Instant};

use actix_web::{post, web};
use madang_engine::{
    Within,
    series::{Report, Series},
};
use madang_platform::{
    ApiError,
    http::{ClientAddress, LargeBody},
};
use madang_protocol::{Rejection, Settings, limits::SEATS};
use serde::Deserialize;
use tokio::{task::spawn_blocking, time::timeout};
use utoipa::ToSchema;

use crate::{activity::Active, rooms::Rooms};

const USUAL_MATCHES: u16 = 200;
/// No match begins after this.
const PLAYING_TIME: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// What bots are to play.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"settings": {"preset": "octopus", "deal": "western"}, "players": 9, "matches": 20}))]
struct NewSimulation {
    /// A room's. Their `pack` may be an id, or a whole pack that is not saved.
    settings: Settings,
    /// Unless given, as many as the settings are for, or else a room's usual capacity.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 24)]
    players: Option<Within<1, { SEATS as u16 }>>,
    /// The most to play: 200 unless given.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    matches: Option<Within<1, 1000>>,
    /// The same seed gives the same matches. It is 0 unless given.
    #[schema(value_type = Option<u16>, maximum = 65535)]
    seed: Option<Within<0, { u16::MAX }>>,
}

/// Have bots play some settings, and get each side's win rate.
///
/// It stops after 3 s, so `matches` in the answer may be fewer than were asked for.
#[utoipa::path(tag = "games", security(("bearer" = [])),
    params(("game" = String, Path, example = "mafia")), request_body = NewSimulation, responses(
    (status = 200, description = "How the matches went", body = Report),
    (status = 400, description = "`invalid_request`, `unknown_game`, `invalid_settings`"),
    (status = 409, description = "`not_enough_players`, `too_many_players`, `script_failed`, or one of the game's own start checks"),
))]
#[post("/api/v1/games/{game}/simulations")]
pub async fn simulate(
    _: Active,
    address: ClientAddress,
    game: web::Path<String>,
    body: LargeBody<NewSimulation>,
    rooms: web::Data<Rooms>,
) -> Result<web::Json<Report>, ApiError> {
    let (game, NewSimulation { settings, players, matches, seed }) =
        (rooms.games.find(&game)?, body.0);
    let settings = rooms.packs.load::<ApiError>(rooms.db(), &*game, &settings.0).await?;
    let (players, seed) = (players.map(|it| it.get().into()), seed.map_or(0, |it| it.get().into()));
    let series = Series::new(game, &settings, players, seed)?;
    rooms.packs.simulations.check(&address)?;

    let turn = timeout(LONGEST_WAIT, rooms.packs.simulator.take(address)).await;
    let Ok(Ok(turn)) = turn else {
        return Err(Rejection::unavailable("others' simulations are running: try again").into());
    };
    let playing = spawn_blocking(move || {
        // The turn lasts as long as the work, even if the caller hangs up.
        let (_turn, began) = (turn, Instant::now());
        let numbers = 0..u32::from(matches.map_or(USUAL_MATCHES, Within::get));
        let in_time = numbers.take_while(|number| *number == 0 || began.elapsed() < PLAYING_TIME);
        let played: Result<Vec<_>, _> = in_time.map(|number| series.play(number)).collect();
        played.map(|played| Report::of(&series, &played))
    });
    Ok(web::Json(playing.await.map_err(|_| Rejection::internal())??))
}
