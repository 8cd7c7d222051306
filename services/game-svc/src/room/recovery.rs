//! Bringing a room back from its journal.

use madang_engine::Input;
use madang_platform::records::{results, rooms};
use madang_protocol::Millis;

use super::{
    Fault,
    lifecycle::write_off,
    replay::{Unreplayable, replay},
    round::Live,
    supervisor::Post,
};
use crate::journal::{Opened, Write};

pub async fn load(post: &mut Post) -> Result<Live<'_>, Fault> {
    let hub = post.hub.clone();
    let Opened { records, writer, alive_at } = hub.journal.open(&post.room_id).await?;
    // Read after the journal, so that the room is no older than the match in it.
    match hub.read_room(&post.room_id).await {
        Ok(copy) => _ = post.adopt(copy),
        Err(_) if post.room.is_some() => {}
        Err(error) => return Err(error.into()),
    }
    let mut state = replay(&hub.games, &records)?;
    if let Some(finished) = &mut state.lasting.finished {
        finished.log = results::read_log(&hub.platform.db, &finished.match_id).await?;
    }
    hub.media.enforce(&post.room_id, state.lasting.media.clone(), writer.lease());

    let mut live = Live::new(post, state, writer, records.len());
    live.resume(alive_at);
    live.forget_deleted().await;
    live.resync();
    live.obey_room().await?;
    Ok(live)
}

impl From<Unreplayable> for Fault {
    fn from(error: Unreplayable) -> Self {
        match error {
            Unreplayable::Newer(_) => Self::Outage(error.to_string()),
            Unreplayable::Broken { .. } => Self::Broken(error.to_string()),
        }
    }
}

impl Live<'_> {
    /// Gives the match back the time that it lost, and its players the time to reconnect.
    fn resume(&mut self, alive_at: Option<Millis>) {
        let now = self.now();
        let (Some(game), Some(current)) = (self.state.running(), &self.state.current) else {
            return;
        };
        for seat in game.connected().iter() {
            self.attendance.note(&game.roster().id(seat), now);
        }
        self.unlisted = Some(game.id().clone());
        let stopped_at = alive_at.unwrap_or(0).max(current.moved_at);
        let lost = (now - stopped_at).max(0);
        tracing::info!(match_id = %game.id(), lost_ms = lost, "a match goes on from its journal");
        self.post.hub.meters.resumed.inc();
        self.input(Input::Resume { lost });
    }
}

/// Abandons the room's match and empties its journal, which has failed to replay too often.
pub async fn give_up(post: &mut Post) -> Result<(), Fault> {
    let hub = post.hub.clone();
    let mut opened = hub.journal.open(&post.room_id).await?;
    if let Some(start) = rooms::unfinished_match(&hub.platform.db, &post.room_id).await? {
        opened.writer.check_lease()?;
        write_off(&hub, start, "it failed to recover three times").await?;
    }
    Ok(opened.writer.write(Write::Delete).await?)
}
