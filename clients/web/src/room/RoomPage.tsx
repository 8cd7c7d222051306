import type { Room } from "@madang/sdk";
import { useMatch, useRoom } from "@madang/sdk/react";
import { type ReactElement, Suspense, useEffect, useState } from "react";
import { Scene } from "../art";
import { useText } from "../i18n";
import { MediaOutage, RoomMedia } from "../media/RoomMedia";
import type { PlayableGame } from "../shell/game";
import { useGames } from "../shell/games";
import { MessagePage } from "../shell/MessagePage";
import { Button, Icon, Loading, toastError } from "../ui";
import { useWakeLock } from "./attention";
import { Header, useLeave } from "./Header";
import { Waiting } from "./Waiting";
import "./room.css";

export function RoomPage({ id }: { id: string }): ReactElement {
  const t = useText("room");
  const { room, status, closed } = useRoom(id);
  const { playable, placeholder, playableOf } = useGames();
  const game = room && playableOf(room.game);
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
            <main tabIndex={-1}>
              <RoomContent room={room} game={game} />
            </main>
          </div>
        </RoomMedia>
      ) : (
        <main tabIndex={-1}>
          <Scene />
          {closed ? (
            <MessagePage title={closed === "replaced" ? t.replaced : t.notAMember} />
          ) : room && playable ? (
            <Unplayable room={room} />
          ) : (
            placeholder
          )}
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
  // A result stays up for whoever saw its match run, until they move on.
  const [followed, setFollowed] = useState<string | null>(null);
  useEffect(() => {
    if (running) setFollowed(running);
  }, [running]);

  if (running || (match && match.match_id === followed)) {
    return (
      <Suspense fallback={<Loading />}>
        <game.Match room={room} card={game.card} onDone={() => setFollowed(null)} />
      </Suspense>
    );
  }
  const showResult = match ? () => setFollowed(match.match_id) : undefined;
  return <Waiting room={room} game={game} showResult={showResult} />;
}
