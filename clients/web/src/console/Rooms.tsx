import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { navigate } from "../lib/router";
import { ActButton } from "./actions";
import { LIVE_MS, useFresh } from "./data";
import { List, Table } from "./List";
import { Await, Facts, Json, Link, Name, Page, Section, Time } from "./parts";
import { SanctionButtons } from "./Sanctions";
import { useGameWords } from "./words";

interface Props {
  room: Schemas["ServerRoom"];
}

function Status({ room }: Props): ReactElement {
  const t = useText("console");
  return (
    <span className="row wrap">
      <span className={room.status === "playing" ? "badge jade" : "badge"}>
        {t.roomStatus[room.status]}
      </span>
      {room.visibility === "private" && <span className="badge lilac">{t.private}</span>}
      {room.reservation && <span className="badge gold">{t.reserved}</span>}
    </span>
  );
}

function Abort({ room: { id, name, status } }: Props): ReactElement | null {
  const t = useText("console");
  const madang = useMadang();
  async function abort() {
    const after = await madang.post("/server/rooms/{id}/abort", { path: { id } });
    return after.status === "playing" ? t.abortPending : t.aborted;
  }
  if (status !== "playing") return null;
  return (
    <ActButton label={t.abort} question={[t.abortQuestion({ name }), t.abortWarning]} act={abort} />
  );
}

function seats({ members, capacity }: Props["room"]): string {
  return `${members.filter((it) => !it.spectator).length} / ${capacity}`;
}

export function Rooms(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const words = useGameWords();
  const load = useCallback(
    (cursor?: string) => madang.get("/server/rooms", { query: { cursor, limit: 50 } }),
    [madang],
  );
  return (
    <Page title={t.sections.rooms}>
      <List
        name="rooms"
        load={load}
        refreshMs={LIVE_MS}
        empty={t.noRooms}
        idOf={(it) => it.id}
        columns={[
          [
            t.room,
            (it) => (
              <Link to="rooms" id={it.id}>
                <bdi>{it.name}</bdi>
              </Link>
            ),
          ],
          [t.game, (it) => words.game(it.game)],
          [t.status, (it) => <Status room={it} />],
          [t.seats, seats],
          ["", (it) => <Abort room={it} />],
        ]}
      />
    </Page>
  );
}

export function Room({ id }: { id: string }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const words = useGameWords();
  const load = useCallback(() => madang.get("/server/rooms/{id}", { path: { id } }), [madang, id]);
  async function close() {
    await madang.delete("/server/rooms/{id}", { path: { id } });
    navigate("/rooms", { replace: true });
    return t.roomClosed;
  }
  return (
    <Await of={useFresh(load, LIVE_MS)}>
      {(room) => (
        <Page
          title={room.name}
          actions={
            <>
              <Abort room={room} />
              <ActButton
                tone="danger"
                label={t.closeRoom}
                question={[t.closeQuestion({ name: room.name }), t.closeWarning]}
                act={close}
              />
            </>
          }
        >
          <Facts
            of={[
              [t.status, <Status room={room} />],
              [t.game, words.game(room.game)],
              [t.seats, seats(room)],
              [t.id, <code>{room.id}</code>],
              [t.starts, room.starts_at && <Time at={room.starts_at} />],
              [t.keptUntil, room.expires_at && <Time at={room.expires_at} />],
            ]}
          />
          {room.status === "playing" && <p className="notice">{t.noSecrets}</p>}
          <Members room={room} />
          <Json label={t.settings} value={room.settings} />
          {room.metadata && <Json label={t.metadata} value={room.metadata} />}
        </Page>
      )}
    </Await>
  );
}

function Members({ room }: Props): ReactElement | null {
  const [t, moderation] = [useText("console"), useText("moderation")];
  if (room.members.length === 0) return null;
  return (
    <Section title={t.sections.players}>
      <Table
        items={room.members}
        idOf={(it) => it.player_id}
        columns={[
          [
            t.player,
            (it) => (
              <span className="row wrap">
                <Name id={it.player_id} name={it.nickname} bot={it.bot} />
                {it.player_id === room.host_id && <span className="badge gold">{t.host}</span>}
                {it.spectator && <span className="badge">{t.places.watching}</span>}
                {it.muted && <span className="badge red">{moderation.mutedByHost}</span>}
              </span>
            ),
          ],
          ["", (it) => !it.bot && <SanctionButtons id={it.player_id} name={it.nickname} />],
        ]}
      />
    </Section>
  );
}
