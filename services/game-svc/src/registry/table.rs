use std::{collections::HashMap, sync::Arc};

use madang_protocol::RoomId;
use parking_lot::Mutex;

use crate::actor::RoomHandle;

/// The rooms that have a task on this node. Once it is closed, it takes no more.
#[derive(Clone)]
pub struct RoomTable(Arc<Mutex<Option<HashMap<RoomId, RoomHandle>>>>);

impl RoomTable {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Some(HashMap::new()))))
    }

    pub fn find(&self, room_id: &RoomId) -> Option<RoomHandle> {
        self.0.lock().as_ref()?.get(room_id).cloned()
    }

    pub(super) fn all(&self) -> Vec<(RoomId, RoomHandle)> {
        self.0.lock().iter().flatten().map(|(id, room)| (id.clone(), room.clone())).collect()
    }

    pub(super) fn find_or_insert(
        &self,
        room_id: &RoomId,
        start: impl FnOnce() -> RoomHandle,
    ) -> Option<RoomHandle> {
        Some(self.0.lock().as_mut()?.entry(room_id.clone()).or_insert_with(start).clone())
    }

    pub(super) fn remove(&self, room_id: &RoomId) {
        if let Some(rooms) = self.0.lock().as_mut() {
            rooms.remove(room_id);
        }
    }

    pub(super) fn close(&self) -> Vec<RoomHandle> {
        self.0.lock().take().unwrap_or_default().into_values().collect()
    }
}
