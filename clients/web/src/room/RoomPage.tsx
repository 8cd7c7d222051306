import type { Room } from "@madang/sdk";
import { useMatch, useRoom } from "@madang/sdk/react";
import { type ReactElement, Suspense, useEffect, useState } from "react";
import { DeadEnd } from "../app/DeadEnd";
import { type Game, gameOf, useCard } from "../app/games";
import { Scene } from "../art";
import { useText } from "../i18n";
import { RoomMedia } from "../media/RoomMedia";
import { Failure, Icon, Loading } from "../ui";
import { Header } from "./Header";
import { text } from "./text";
import { Waiting } from "./Waiting";
import "./room.css";

export function RoomPage({ id }: { id: string }): ReactElement {
  const t = useText(text);
  const { room, status, closed } = useRoom(id);
  const game = room && gameOf(room.game);
  const gone = closed === "replaced" ? t.replaced : t.notAMember;
  const ending = closed ? gone : room && !game && t.unknownGame;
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
            <main tabIndex={-1}>
              <Inside room={room} game={game} />
            </main>
          </div>
        </RoomMedia>
      ) : (
        <main tabIndex={-1}>
          <Scene />
          {ending ? <DeadEnd title={ending} /> : <Loading />}
        </main>
      )}
    </>
  );
}

function Inside({ room, game }: { room: Room; game: Game }) {
  const { view } = useMatch(room.id);
  const { card, error, reload } = useCard(game.id);
  const match = view?.game === game.id ? view : null;
  const running = match && !match.result ? match.match_id : null;
  // A result stays up for whoever saw its match run, until they move on.
  const [followed, setFollowed] = useState<string | null>(null);
  useEffect(() => {
    if (running) setFollowed(running);
  }, [running]);

  if (!card) return error ? <Failure error={error} retry={reload} /> : <Loading />;
  if (running || (match && match.match_id === followed)) {
    return (
      <Suspense fallback={<Loading />}>
        <game.Match room={room} card={card} onDone={() => setFollowed(null)} />
      </Suspense>
    );
  }
  const showResult = match ? () => setFollowed(match.match_id) : undefined;
  return <Waiting room={room} game={game} card={card} showResult={showResult} />;
}
