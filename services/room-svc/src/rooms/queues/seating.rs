//! Turning an accepted offer into a room with a running match, in one transaction.

use madang_platform::{clock, sql::sql};
use madang_protocol::{PlayerId, RoomName, Settings};

use super::{
    Queue, Queues, misses,
    tickets::{self, QueueEndReason, TicketRow},
};
use crate::rooms::{
    bots::seat_bots,
    configure::RoomEdit,
    draft::{Draft, JoinOptions},
    transaction::Failure,
};

impl Queues {
    /// The first of `table` has waited longest, and is the host. The room is public, since a
    /// hidden match is not rated. Does nothing if the offer has changed since it was read.
    pub(super) async fn seat(
        &self,
        queue: &Queue,
        offer_id: &str,
        table: &[&TicketRow],
    ) -> Result<(), Failure> {
        let Some(&first) = table.first() else { return Ok(()) };
        let name = queue.names[first.language.as_str()].as_str().or(queue.names["en"].as_str());
        let mut draft = Draft::blank(&PlayerId::from(first.player_id.as_str()));
        draft.room.name = queue.id.clone();
        let edit = RoomEdit {
            name: name.and_then(|name| RoomName::parse(name).ok()),
            game: Some(queue.game.clone()),
            settings: Some(Settings(queue.settings.clone())),
            capacity: Some(queue.sizes.full as u32),
            ..RoomEdit::default()
        };
        draft.configure(&self.rooms.games, &edit)?;

        let mut transaction = self.rooms.begin().await?;
        let mut by_id: Vec<_> = table.iter().copied().enumerate().collect();
        by_id.sort_by(|one, other| one.1.player_id.cmp(&other.1.player_id));
        let mut players = Vec::new();
        for (place, row) in by_id {
            players.push((place, transaction.lock_player(&row.player_id.as_str().into()).await?));
        }
        let claimed = sql("UPDATE queue_tickets SET status = 'matched', room_id = ?, seen_at = ?
             WHERE offer_id = ? AND status = 'offered' AND accepted")
        .bind(&draft.room.id)
        .bind(clock::now())
        .bind(offer_id)
        .run(&mut transaction.tx)
        .await?;
        if claimed != table.len() as u64 {
            return Ok(());
        }

        players.sort_by(|one, other| one.1.room_id.cmp(&other.1.room_id));
        for (place, locked) in &players {
            let from = transaction.lock_own(locked.room_id.as_ref(), &locked.player.id).await?;
            if from.as_ref().is_some_and(|it| it.is_holding(&self.rooms.games, &locked.player.id)) {
                // Only their own ticket ends, and the next round lets the others wait again.
                drop(transaction);
                let row = table[*place];
                misses::note(self.db(), row).await?;
                return Ok(tickets::end(self.db(), &row.id, QueueEndReason::InMatch).await?);
            }
            transaction.move_out(from, &locked.player.id).await?;
        }
        players.sort_by_key(|(place, _)| *place);
        for ((_, locked), row) in players.iter().zip(table) {
            let (camera, microphone) = (Some(row.camera), Some(row.microphone));
            draft.admit(&locked.player, JoinOptions { spectate: None, camera, microphone })?;
        }
        seat_bots(&mut draft, first.offer_bots as u32)?;
        // Stored first, so that webhooks hear of the room before its match.
        let room = transaction.save(draft).await?;
        let mut draft = transaction.lock(&room.id).await?;
        let match_id = transaction.start_match(&mut draft).await?;
        let mark = sql("UPDATE rooms SET queue_match_id = ? WHERE id = ?");
        mark.bind(&match_id).bind(&room.id).run(&mut transaction.tx).await?;
        transaction.finish(draft).await.map(drop)
    }
}
