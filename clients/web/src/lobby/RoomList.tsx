import type { Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { Character } from "../art";
import { useText, useTranslate } from "../i18n";
import { AdmitsBadge } from "../room/Admits";
import { JoinForm, useJoinLabel } from "../room/JoinForm";
import { joinRoom, mustWatch, needsPassword } from "../room/joining";
import { seated } from "../room/members";
import { ReservationBadges } from "../room/Reserved";
import { REFRESH_MS } from "../room/RoomPreview";
import { modeOf } from "../shell/game";
import { useGames } from "../shell/games";
import { Button, Dialog, Failure, Icon, Loading, toastError, useAction, useLoad } from "../ui";

const TYPING_MS = 250;
const PAGE = 20;
const MAX_ROOMS = 100;

export function RoomList(): ReactElement {
  const t = { ...useText("common"), ...useText("lobby") };
  const madang = useMadang();
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const { data, error, reload } = useLoad(
    useCallback(() => madang.get("/rooms", { query: { q, limit } }), [madang, q, limit]),
    REFRESH_MS,
  );
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <section className="card stack">
      <div className="row wrap rooms-head">
        <h2>{t.rooms}</h2>
        <input
          className="input"
          type="search"
          maxLength={40}
          aria-label={t.search}
          placeholder={t.search}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      <Failure error={error} />
      {!data && !error && <Loading />}
      {data?.items.length === 0 && (
        <div className="row center no-rooms">
          <Character color="#c9b2ff" mood="asleep" />
          <p className="soft">{q.trim() ? t.noMatch : t.noRooms}</p>
        </div>
      )}
      <ul className="rooms">
        {data?.items.map((room) => (
          <RoomRow key={room.id} room={room} reload={reload} />
        ))}
      </ul>
      {data?.next_cursor && limit < MAX_ROOMS && (
        <Button onClick={() => setLimit(limit + PAGE)}>{t.more}</Button>
      )}
    </section>
  );
}

export function RoomRow({ room, reload }: { room: Room; reload(): void }): ReactElement {
  const t = useText("lobby");
  const { rated } = useText("records");
  const madang = useMadang();
  const action = useAction((error) => {
    toastError(error);
    reload();
  });
  const translate = useTranslate();
  const [asking, setAsking] = useState(false);
  const { playableOf, nameOf } = useGames();
  const game = playableOf(room.game);
  const taken = seated(room).length;
  const verb = useJoinLabel(room);
  const me = madang.player?.id;
  return (
    <li className="row">
      <Character
        theme={game?.theme?.(room.effective_settings)}
        color={room.members[0]?.color ?? "#fff"}
        still
      />
      <div>
        <h3>
          {room.has_password && <Icon name="lock" label={t.locked} />} {room.name}
        </h3>
        <p className="row wrap soft">
          {game ? translate(modeOf(game, room.effective_settings).name) : nameOf(room.game)}
          <span className="badge" role="img" aria-label={t.seats({ taken, all: room.capacity })}>
            <Icon name="people" /> {taken}/{room.capacity}
          </span>
          {room.status === "playing" && <span className="badge lilac">{t.playing}</span>}
          <AdmitsBadge room={room} />
          <ReservationBadges room={room} />
          {room.rated && <span className="badge jade">{rated}</span>}
          {!game && <span className="badge">{t.otherClient}</span>}
        </p>
      </div>
      {game && (
        <Button
          tone={mustWatch(room, me) ? "plain" : "primary"}
          label={`${verb}: ${room.name}`}
          onClick={() =>
            needsPassword(room, me) ? setAsking(true) : action.run(() => joinRoom(madang, room))
          }
        >
          {verb}
        </Button>
      )}
      {asking && (
        <Dialog title={room.name} onClose={() => setAsking(false)}>
          <JoinForm room={room} onRefused={reload} />
        </Dialog>
      )}
    </li>
  );
}
