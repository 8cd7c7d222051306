import { useCursors, usePlayer, usePoint } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { Chat } from "../../room/Chat";
import type { MatchProps } from "../../shell/game";
import { Announce, Button, Icon } from "../../ui";
import { Marker } from "./Board";
import { type BoardView, Field, type MinesView } from "./Field";
import { useMoves } from "./moves";
import { type Player, Progress, Resign, withColors } from "./Players";
import { ResultTable } from "./Result";

export function Coop(props: MatchProps & { view: MinesView; board: BoardView }): ReactElement {
  const { room, card, view, board, onDone } = props;
  const t = useText("mines");
  const me = usePlayer();
  const moves = useMoves(room.id, board.rows);
  const point = usePoint(room.id);
  const { rivals, result, watching } = view;
  const isPlaying = !watching && (board.state === "ready" || board.state === "playing");
  const lives = t.livesLeft({ count: view.lives ?? 0 });

  const openedByAll = board.rows.join("").replace(/\D/g, "").length;
  const opened = rivals.reduce((rest, it) => rest - it.opened, openedByAll);
  const own = me && !watching && { player_id: me.id, nickname: me.nickname, state: board.state };
  const players = withColors(room, own ? [{ ...own, opened }, ...rivals] : rivals);
  const safeCells = board.width * board.height - board.mines;

  return (
    <div className="with-chat battle">
      <div className="stack">
        <Progress roomId={room.id} label={t.crew} players={players} safeCells={safeCells} />
        <Field
          roomId={room.id}
          view={view}
          board={board}
          moves={isPlaying ? moves : undefined}
          focusKey={view.match_id}
          onPoint={point}
          markers={!result && <Pointers roomId={room.id} players={players} />}
          centre={
            <p key={view.lives} className="lives" role="img" aria-label={lives}>
              <Icon name="heart" /> {view.lives}
            </p>
          }
        >
          {isPlaying && <Resign roomId={room.id} warning={t.resignCoopWarning} />}
        </Field>
        <Announce>{lives}</Announce>
        {result && "crew" in result && (
          <section ref={bringOnScreen} className="card stack outcome" aria-label={t.result}>
            <h2 role="status">{result.won ? t.clearedTogether : t.gameOver}</h2>
            <div className="row wrap center">
              <Button tone="primary" icon="play" onClick={onDone}>
                {t.again}
              </Button>
              <a className="button" href={`#/match/${view.match_id}`}>
                {t.replay}
              </a>
            </div>
            <ResultTable result={result} players={players} />
          </section>
        )}
      </div>
      <Chat
        roomId={room.id}
        card={card}
        people={players}
        channels={!watching || result ? ["table"] : []}
      />
    </div>
  );
}

function bringOnScreen(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "nearest" });
}

/** On its own, so that a cursor's move draws no cell again. */
function Pointers({ roomId, players }: { roomId: string; players: Player[] }) {
  const cursors = useCursors(roomId);
  return players.map(({ player_id, nickname, color, state }) => {
    const at = cursors[player_id];
    return (
      at &&
      state !== "lost" && (
        <Marker key={player_id} at={at} kind="pointer" color={color}>
          <bdi>{nickname}</bdi>
        </Marker>
      )
    );
  });
}
