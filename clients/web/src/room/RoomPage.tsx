import type { CloseReason, Room } from "@madang/sdk";
import { useMatch, useRoom } from "@madang/sdk/react";
import { type ReactElement, Suspense, useEffect, useMemo, useState } from "react";
import { Scene } from "../art";
import { useText } from "../i18n";
import { numberNamesakes } from "../lib/names";
import { MediaOutage, RoomMedia } from "../media/RoomMedia";
import { MuteNotice } from "../moderation/Notices";
import type { PlayableGame } from "../shell/game";
import { bundleOf, useGame, useGames } from "../shell/games";
import { MessagePage } from "../shell/MessagePage";
import { Button, createStore, Icon, Loading, toastError, useStore } from "../ui";
import { useWakeLock } from "./attention";
import { Header, useLeave } from "./Header";
import { Outside } from "./Outside";
import { ownRoomId } from "./OwnRoom";
import { Waiting } from "./Waiting";
import "./joining.css";
import "./room.css";

interface Closure {
  reason: CloseReason;
  wasIn: boolean;
}

/** The match whose result is up. It stays for whoever saw it run, until they move on. */
const followedMatch = createStore<string | null>(null, {
  key: "madang.followedMatch",
  accepts: (value) => typeof value === "string",
});

/** A closed connection stays closed, so the page lets go of it, and comes back with a new one. */
export function RoomPage({ id }: { id: string }): ReactElement {
  const t = { ...useText("joining"), ...useText("room") };
  const [closure, setClosure] = useState<Closure | null>(null);
  if (!closure) return <Inside id={id} onClosed={setClosure} />;
  return (
    <main tabIndex={-1}>
      <Scene />
      {closure.reason === "replaced" ? (
        <MessagePage title={t.replaced}>
          <Button tone="go" onClick={() => setClosure(null)}>
            {t.useHere}
          </Button>
        </MessagePage>
      ) : (
        <Outside id={id} wasIn={closure.wasIn} onJoined={() => setClosure(null)} />
      )}
    </main>
  );
}

function Inside({ id, onClosed }: { id: string; onClosed(closure: Closure): void }) {
  const t = useText("room");
  const { room: stored, status, closed } = useRoom(id);
  const room = useMemo(
    () => stored && { ...stored, members: numberNamesakes(stored.members) },
    [stored],
  );
  const { placeholder } = useGames();
  const { view } = useMatch(id);
  const followed = useStore(followedMatch);
  const isShown = view && view.game === room?.game && (!view.result || view.match_id === followed);
  const game = useGame(room?.game, isShown ? bundleOf(view) : undefined);
  const wasIn = room !== null;
  useEffect(() => {
    if (closed) onClosed({ reason: closed, wasIn });
    else if (wasIn) ownRoomId.set(id);
  }, [id, closed, wasIn, onClosed]);
  return (
    <>
      <div className="toasts" role="status">
        {status === "reconnecting" && (
          <p>
            <Icon name="offline" /> {t.reconnecting}
          </p>
        )}
      </div>
      {room && game && !closed ? (
        <RoomMedia roomId={id}>
          <div className="room">
            <Header room={room} />
            <MediaOutage />
            <MuteNotice room={room} />
            <main tabIndex={-1}>
              <RoomContent room={room} game={game} />
            </main>
          </div>
        </RoomMedia>
      ) : (
        <main tabIndex={-1}>
          <Scene />
          {room && game === null && !closed ? <Unplayable room={room} /> : placeholder}
        </main>
      )}
    </>
  );
}

/** A member came in with another client, or the host changed the game. They keep their seat. */
function Unplayable({ room }: { room: Room }) {
  const t = { ...useText("shell"), ...useText("room") };
  const leave = useLeave(room);
  return (
    <MessagePage title={t.unplayable({ game: useGames().nameOf(room.game) })}>
      {room.status === "playing" && <p>{`${t.leaveTitle} ${t.leaveWarning}`}</p>}
      <Button tone="danger" icon="exit" onClick={() => leave().catch(toastError)}>
        {t.leave}
      </Button>
    </MessagePage>
  );
}

function RoomContent({ room, game }: { room: Room; game: PlayableGame }) {
  const { view } = useMatch(room.id);
  const match = view?.game === game.id ? view : null;
  const running = match && !match.result ? match.match_id : null;
  useWakeLock(running !== null);
  const followed = useStore(followedMatch);
  useEffect(() => {
    if (running) followedMatch.set(running);
  }, [running]);

  if (running || (match && match.match_id === followed)) {
    return (
      <Suspense fallback={<Loading />}>
        <game.Match room={room} card={game.card} onDone={() => followedMatch.set(null)} />
      </Suspense>
    );
  }
  const showResult = match ? () => followedMatch.set(match.match_id) : undefined;
  return <Waiting room={room} game={game} showResult={showResult} />;
}
