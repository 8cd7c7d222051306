import { useMadang, useRoom } from "@madang/sdk/react";
import { type ReactElement, useEffect } from "react";
import { useStore } from "../../ui";
import { seated } from "../members";
import { ownRoomId } from "../OwnRoom";
import { awaitedId, ownTicket, refreshTicket, usePolledTicket } from "./ticket";
import { TicketBar } from "./TicketBar";

const QUEUED_POLL_MS = 1000;
const PARTY_POLL_MS = 3000;

/** Follows the player's ticket, on every page. */
export function OwnTicket(): ReactElement | null {
  const madang = useMadang();
  const ticket = useStore(ownTicket);
  const roomId = useStore(ownRoomId);
  useEffect(() => {
    void refreshTicket(madang);
    return () => ownTicket.set(null);
  }, [madang]);
  // By the stored id, so that a reload whose first call fails goes on asking.
  usePolledTicket(useStore(awaitedId) ? QUEUED_POLL_MS : null);
  if (ticket) return <TicketBar ticket={ticket} />;
  return roomId ? <PartyWatch key={roomId} roomId={roomId} /> : null;
}

/** Finds out when the room's host has queued the player. */
function PartyWatch({ roomId }: { roomId: string }) {
  const me = useMadang().player?.id;
  const { room } = useRoom(roomId);
  const hasSeat = room?.status === "waiting" && seated(room).some((it) => it.player_id === me);
  usePolledTicket(hasSeat && room.host_id && room.host_id !== me ? PARTY_POLL_MS : null);
  return null;
}
