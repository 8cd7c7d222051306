import type { Room } from "@madang/sdk";
import { type ReactElement, useEffect, useReducer } from "react";
import { useLanguage, useText } from "../i18n";
import { seated } from "./members";
import { awaited, hasReservedSeats } from "./reservation";

const TICK_MS = 5000;

/** The start time in words, or "due" once it has come. Null if there is none, or it is used up. */
function useStartTime(room: Room): { when: string } | "due" | null {
  const language = useLanguage();
  const at = room.reservation?.starts_at;
  const [now, tick] = useReducer(Date.now, undefined, Date.now);
  useEffect(() => {
    if (!at) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [at]);
  if (!at || !room.reservation?.start_pending) return null;
  if (at <= now) return "due";
  const isToday = new Date(at).toDateString() === new Date(now).toDateString();
  const dateStyle = isToday ? undefined : "medium";
  return { when: new Date(at).toLocaleString(language, { dateStyle, timeStyle: "short" }) };
}

/** That a site keeps a room's seats, and when it starts, for those outside it. */
export function ReservationBadges({ room }: { room: Room }): ReactElement {
  const t = useText("reserved");
  const start = useStartTime(room);
  return (
    <>
      {hasReservedSeats(room) && <span className="badge gold">{t.badge}</span>}
      {start && <span className="badge">{start === "due" ? t.due : t.startsAt(start)}</span>}
    </>
  );
}

/** What a site's room is waiting for. Undefined where the usual words about the host will do. */
export function useReservationStatus(room: Room): string | undefined {
  const t = useText("reserved");
  const language = useLanguage();
  const start = useStartTime(room);
  if (start === null && room.host_id) return undefined;
  if (start === null) return room.match_id ? t.nextByOrganiser : t.waitForOrganiser;
  if (start !== "due") return t.waitingUntil(start);
  const gone = seated(room).filter((member) => room.presence?.[member.player_id] === "gone");
  const names = [...awaited(room), ...gone].map((it) => it.nickname ?? t.deleted);
  if (names.length === 0) return t.waitingForPlayers;
  return t.waitingFor({ names: new Intl.ListFormat(language).format(names) });
}

/** A tile for each reserved player who has not sat down. */
export function AwaitedSeats({ room }: { room: Room }): ReactElement {
  const t = useText("reserved");
  return (
    <>
      {awaited(room).map((seat) => (
        <li key={seat.player_id} className="tile empty awaited">
          <bdi>{seat.nickname ?? t.deleted}</bdi>
          <small>{t.expected}</small>
        </li>
      ))}
    </>
  );
}

export function AbortedNotice({ room }: { room: Room }): ReactElement | false {
  const t = useText("reserved");
  return room.aborted && <p className="panel">{t.aborted}</p>;
}
