import type { GameSchemas, Room } from "@madang/sdk";
import { useMadang, useMatch } from "@madang/sdk/react";
import { type ReactElement, Suspense, useState } from "react";
import { Character, Scene } from "../art";
import { useText, useTranslate } from "../i18n";
import { useReportDevices } from "../media/report";
import { useRoomMedia } from "../media/RoomMedia";
import { RatedNote } from "../records/Rating";
import { RoomSeasons } from "../records/Seasons";
import { modeOf, type PlayableGame, seatsOf } from "../shell/game";
import { Button, Dialog, Icon, Stepper, toastError, useAction, useTapGuard } from "../ui";
import { Chat } from "./Chat";
import { HostNotice, useClaim } from "./Hosting";
import { InviteButton } from "./Invite";
import { Kick } from "./Kick";
import { type Member, seated, withoutTheGone } from "./members";
import { Readiness, ReadyButton } from "./Presence";
import { FindMatchButton } from "./queue/FindMatch";
import { awaited, hasReservedSeats, maySit } from "./reservation";
import { AbortedNotice, AwaitedSeats, useReservationStatus } from "./Reserved";
import { RoomForm } from "./RoomForm";
import { Spectators } from "./Spectators";
import { Tile, Tiles } from "./Tile";

interface Props {
  room: Room;
  game: PlayableGame;
  showResult?(): void;
}

export function Waiting({ room, game, showResult }: Props): ReactElement {
  const t = useText("room");
  const translate = useTranslate();
  const madang = useMadang<GameSchemas>();
  const action = useAction(toastError);
  const [editing, setEditing] = useState(false);
  const path = { id: room.id };
  const me = room.members.find((member) => member.player_id === madang.player?.id);
  const isHost = room.host_id === me?.player_id;
  const players = seated(room);
  const bots = players.filter((member) => member.bot).length;
  const free = Math.max(0, room.capacity - players.length);
  const watchers = room.members.filter((member) => member.spectator);
  const atStart = withoutTheGone(room);
  const partySize = atStart.members.filter((it) => !it.bot && (!it.spectator || it === me)).length;
  // A host who narrates is counted with a seat or without.
  const narrates = "narrator" in room.effective_settings && room.effective_settings.narrator;
  const narrators = watchers.filter((it) => narrates && it.player_id === room.host_id).length;
  const missing = seatsOf(game, room.effective_settings).min - seated(atStart).length - narrators;
  const startProblem =
    missing > 0 ? t.needMore({ count: missing }) : translate(game.startProblem?.(atStart));
  const reservationStatus = useReservationStatus(room);
  // Only a host can mend what keeps a site's room from starting.
  const problem = isHost || !reservationStatus ? startProblem : undefined;
  const open = hasReservedSeats(room) ? 0 : free;
  const theme = game.theme?.(room.effective_settings);
  const { view } = useMatch(room.id);
  const lastPlayers = (view?.game === game.id && game.playersOf?.(view)) || [];
  const guard = useTapGuard();
  useReportDevices(room.id, me);

  const join = (spectate: boolean) => madang.post("/rooms/{id}/join", { path, body: { spectate } });
  // Not through `action`: the socket shows the new count before the call is answered, and a click
  // in between must count. A repeat is harmless.
  const setBots = (count: number) =>
    void madang.post("/rooms/{id}/bots", { path, body: { count } }).catch(toastError);

  return (
    <div className="with-chat waiting" {...guard}>
      <Scene theme={theme} />
      <div className="stack stage">
        <div className="row spread waiting-head">
          <h2>{translate(modeOf(game, room.effective_settings).name)}</h2>
          <InviteButton room={room} tone="primary" className="on-narrow" />
        </div>
        <HostNotice room={room} />
        <AbortedNotice room={room} />
        <Tiles label={t.players} count={players.length + awaited(room).length + open}>
          {players.map((member) => (
            <Seat key={member.player_id} room={room} game={game} member={member} />
          ))}
          <AwaitedSeats room={room} />
          {Array.from({ length: open }, (_, index) => (
            <li key={index} className="tile empty">
              {t.emptySeat}
            </li>
          ))}
        </Tiles>
        <Spectators
          roomId={room.id}
          members={watchers}
          theme={theme}
          overlay={(member) => <Manage room={room} member={member} />}
        />
        <RatedNote reason={room.unrated_reason} />
        <RoomSeasons room={room} />
        <section className="card action-bar">
          <p role="status">
            <Icon name={problem ? "warning" : "check"} />{" "}
            {problem ?? reservationStatus ?? (isHost ? t.ready : t.waitForHost)}
            <Readiness room={room} />
          </p>
          {isHost && room.capacity > 1 && (
            <Stepper label={t.bots} value={bots} min={0} max={bots + free} onChange={setBots} />
          )}
          {isHost && <Button icon="settings" label={t.settings} onClick={() => setEditing(true)} />}
          {isHost && partySize > 1 && !room.reservation && (
            <FindMatchButton partySize={partySize} />
          )}
          {showResult && <Button icon="trophy" label={t.lastResult} onClick={showResult} />}
          {maySit(room, me?.player_id) && (
            <Button
              icon={me?.spectator ? "user" : "eye"}
              label={me?.spectator ? t.takeSeat : t.justWatch}
              onClick={() => action.run(() => join(!me?.spectator))}
            >
              {!isHost && (me?.spectator ? t.takeSeat : t.justWatch)}
            </Button>
          )}
          {me && !isHost && !me.spectator && room.host_id && <ReadyButton room={room} me={me} />}
          {isHost && (
            <Button
              tone="go"
              size="big"
              icon="play"
              disabled={Boolean(startProblem)}
              onClick={() => action.run(() => madang.post("/rooms/{id}/start", { path }))}
            >
              {t.start}
            </Button>
          )}
        </section>
      </div>
      <Chat
        roomId={room.id}
        card={game.card}
        people={[...room.members, ...lastPlayers]}
        theme={theme}
        channels={["table"]}
      />
      <Suspense>{game.Summary && <game.Summary room={atStart} card={game.card} />}</Suspense>
      {editing && isHost && (
        <RoomForm
          title={t.settings}
          name={room.name}
          game={game}
          room={room}
          onClose={() => setEditing(false)}
          onSubmit={async (body) => {
            await madang.patch("/rooms/{id}", { path, body });
            setEditing(false);
          }}
        />
      )}
    </div>
  );
}

function Seat({ room, game, member }: { room: Room; game: PlayableGame; member: Member }) {
  const t = { ...useText("common"), ...useText("room") };
  const { ready } = useText("presence");
  const provider = useRoomMedia()?.provider ?? "none";
  const onCall = provider !== "none" && !member.bot;
  return (
    <Tile
      roomId={room.id}
      person={member}
      character={<Character theme={game.theme?.(room.effective_settings)} color={member.color} />}
      marks={
        <>
          {member.player_id === room.host_id && <Icon name="crown" label={t.host} />}
          {member.bot && <Icon name="bot" label={t.bot} />}
          {onCall && !member.camera && <Icon name="cameraOff" label={t.cameraOff} />}
        </>
      }
    >
      {member.ready && (
        <span className="badge jade is-ready">
          <Icon name="check" /> {ready}
        </span>
      )}
      {!member.bot && <Manage room={room} member={member} />}
    </Tile>
  );
}

function Manage({ room, member }: { room: Room; member: Member }) {
  const t = useText("room");
  const { askToHost, askToHostHint } = useText("presence");
  const claim = useClaim(room);
  const madang = useMadang();
  const action = useAction(toastError);
  const [open, setOpen] = useState(false);
  const [isKicking, setKicking] = useState(false);
  const isHost = room.host_id === madang.player?.id;
  // The host manages the others, and the others can ask the host for the room.
  if (isHost === (member.player_id === room.host_id)) return null;
  if (!isHost && room.reservation) return null;
  const act = (route: "/rooms/{id}/kick" | "/rooms/{id}/host") => {
    setOpen(false);
    // There the invite is the way back in, so the host is asked whether to change it.
    if (route === "/rooms/{id}/kick" && room.visibility === "private") return setKicking(true);
    const body = { player_id: member.player_id };
    action.run(() => madang.post(route, { path: { id: room.id }, body }));
  };
  return (
    <>
      <Button
        className="corner"
        size="small"
        icon="more"
        label={t.manage({ name: member.nickname })}
        onClick={() => setOpen(true)}
      />
      {isKicking && <Kick room={room} member={member} onClose={() => setKicking(false)} />}
      {open && (
        <Dialog title={member.nickname} onClose={() => setOpen(false)}>
          {isHost ? (
            <div className="stack">
              <Button icon="crown" onClick={() => act("/rooms/{id}/host")}>
                {t.makeHost}
              </Button>
              <Button tone="danger" icon="exit" onClick={() => act("/rooms/{id}/kick")}>
                {t.kick}
              </Button>
            </div>
          ) : (
            <div className="stack">
              <p>{askToHostHint}</p>
              <Button
                icon="crown"
                onClick={() => {
                  setOpen(false);
                  claim();
                }}
              >
                {askToHost}
              </Button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
