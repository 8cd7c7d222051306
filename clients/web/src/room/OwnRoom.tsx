// A player stays connected to their room on every page, so that no match starts without them.
import { useAtTable, useMadang, useRoom } from "@madang/sdk/react";
import { type ReactElement, useEffect, useRef } from "react";
import { useText } from "../i18n";
import { navigate } from "../lib/router";
import { createStore, toast, useStore } from "../ui";
import { seated } from "./members";

/** The id of the room that the player is in. A room's page sets it once it is let in. */
export const ownRoomId = createStore<string | null>(null);

/** `shown` is the room whose page is open, if any. */
export function OwnRoom({ shown }: { shown?: string }): ReactElement | null {
  const madang = useMadang();
  const id = useStore(ownRoomId);
  useEffect(() => {
    let wanted = true;
    madang.get("/me").then(
      (me) => wanted && ownRoomId.set(ownRoomId.get() ?? me.room_id),
      // Then it is known once the player opens the room.
      () => undefined,
    );
    return () => {
      wanted = false;
      ownRoomId.set(null);
    };
  }, [madang]);
  return id ? <Reminder key={id} id={id} atTable={id === shown} /> : null;
}

function Reminder({ id, atTable }: { id: string; atTable: boolean }) {
  const t = useText("joining");
  const madang = useMadang();
  const me = madang.player?.id ?? "";
  const { room, closed } = useRoom(id);
  useAtTable(id, atTable);
  useEffect(() => {
    if (!closed || ownRoomId.get() !== id) return;
    ownRoomId.set(null);
    if (atTable || !room || closed !== "not_a_member") return;
    madang.get("/rooms/{id}/membership", { path: { id } }).then(
      ({ status }) => status === "kicked" && toast(t.kickedFrom({ room: room.name })),
      // The room's own page tells it too.
      () => undefined,
    );
  }, [closed, id, atTable, room, madang, t]);

  // By the seat before the start, which makes a spectator of whoever has been away for long.
  const before = useRef(room);
  useEffect(() => {
    const last = before.current;
    before.current = room;
    const hasStarted = last && room?.status === "playing" && room.match_id !== last.match_id;
    if (atTable || !hasStarted || !seated(last).some((it) => it.player_id === me)) return;
    // A tab in the background would take the video from the one that is at the table.
    if (document.hidden && !last.presence?.[me]) return;
    navigate(`/room/${id}`);
    toast(t.calledBack);
  }, [room, atTable, id, me, t]);

  if (atTable || !room || closed) return null;
  const name = (
    <b>
      <bdi>{room.name}</bdi>
    </b>
  );
  return (
    <aside className="own-room">
      <p role="status">{(room.status === "playing" ? t.matchIsOn : t.stillIn)({ room: name })}</p>
      <a className="button go small" href={`#/room/${id}`}>
        {t.goBack}
      </a>
    </aside>
  );
}
