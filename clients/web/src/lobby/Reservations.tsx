import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { REFRESH_MS } from "../room/RoomPreview";
import { useLoad } from "../ui";
import { RoomRow } from "./RoomList";

/** The rooms in which a site expects the player. Most players have none, and see nothing. */
export function Reservations(): ReactElement | null {
  const t = useText("reserved");
  const madang = useMadang();
  const load = useCallback(() => madang.get("/me/reservations"), [madang]);
  const { data, reload } = useLoad(load, REFRESH_MS);
  if (!data?.items.length) return null;
  return (
    <section className="card stack" aria-label={t.yours}>
      <h2>{t.yours}</h2>
      <ul className="rooms">
        {data.items.map((room) => (
          <RoomRow key={room.id} room={room} reload={reload} />
        ))}
      </ul>
    </section>
  );
}
