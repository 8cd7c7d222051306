import { useMadang, useRoom } from "@madang/sdk/react";
import { lazy, type ReactElement, Suspense, useEffect } from "react";
import { useStore } from "../../ui";
import { seated } from "../members";
import { ownRoomId } from "../OwnRoom";
import { ownTicket, refreshTicket, usePolledTicket } from "./ticket";

const TicketBar = lazy(() => import("./TicketBar"));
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
  usePolledTicket(ticket ? QUEUED_POLL_MS : null);
  if (!ticket) return roomId ? <PartyWatch key={roomId} roomId={roomId} /> : null;
  return (
    <Suspense>
      <TicketBar ticket={ticket} />
    </Suspense>
  );
}

/** Finds out when the room's host has queued the player. */
function PartyWatch({ roomId }: { roomId: string }) {
  const me = useMadang().player?.id;
  const { room } = useRoom(roomId);
  const hasSeat = room?.status === "waiting" && seated(room).some((it) => it.player_id === me);
  usePolledTicket(hasSeat && room.host_id && room.host_id !== me ? PARTY_POLL_MS : null);
  return null;
}
