// The player's place in a queue. The server has it, so any page and any tab can pick it up.
import type { Madang, Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { useEffect } from "react";
import { currentTexts } from "../../i18n";
import { navigate } from "../../lib/router";
import { createStore, toast } from "../../ui";
import { ownRoomId } from "../OwnRoom";

export type Ticket = Schemas["QueueTicket"];

/** Null unless it waits or has an offer. */
export const ownTicket = createStore<Ticket | null>(null);
/** The ticket whose end is still to be told. It is told once, even across a reload. */
export const awaitedId = createStore<string | null>(null, {
  key: "madang.queueTicket",
  accepts: (value) => typeof value === "string",
});
/** How many calls this tab has made that change the ticket. */
let changes = 0;

function show(ticket: Ticket | null) {
  const isLive = ticket?.status === "waiting" || ticket?.status === "offered";
  ownTicket.set(isLive ? ticket : null);
  const [before, after] = [awaitedId.get(), isLive ? ticket.id : null];
  if (before === after) return;
  awaitedId.set(after);
  if (!ticket || ticket.id !== before) return;
  if (ticket.room_id) {
    ownRoomId.set(ticket.room_id);
    // A tab in the background would take the video from the one that the player uses.
    if (changes > 0 || !document.hidden) navigate(`/room/${ticket.room_id}`);
  } else if (ticket.end_reason && ticket.end_reason !== "left") {
    toast(currentTexts().queues.ended[ticket.end_reason]);
  }
}

/** Shows what a call that changes the ticket gives. */
export async function changeTicket(call: Promise<Ticket>): Promise<void> {
  const ticket = await call;
  changes += 1;
  show(ticket);
}

export async function refreshTicket(madang: Madang): Promise<void> {
  const [changesBefore, playerId] = [changes, madang.player?.id];
  // What is shown stays through an outage, as the ticket does.
  const answer = await madang.get("/me/queue").catch(() => undefined);
  if (answer && changes === changesBefore && madang.player?.id === playerId) show(answer.ticket);
}

/** Asks for the ticket that long after each answer. A hidden tab does too, or it would end. */
export function usePolledTicket(pauseMs: number | null): void {
  const madang = useMadang();
  useEffect(() => {
    if (pauseMs === null) return;
    let wanted = true;
    const poll = async () => {
      await refreshTicket(madang);
      if (wanted) timer = setTimeout(poll, pauseMs);
    };
    let timer = setTimeout(poll, pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [madang, pauseMs]);
}
