import type { Room } from "@madang/sdk";
import { useCountdown, useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../../i18n";
import { minutes } from "../../records/format";
import { Rewards } from "../../records/Rewards";
import { Chat } from "../../room/Chat";
import { useLeave } from "../../room/Header";
import { useIsTakenOut } from "../../room/Presence";
import type { MatchProps } from "../../shell/game";
import { Announce, Button, Dialog, toastError, useAction } from "../../ui";
import { Board } from "./Board";
import { middleOfOpen } from "./cells";
import { Field, type MinesView } from "./Field";
import { useMoves } from "./moves";
import { type Player, Progress, Resign, withColors } from "./Players";
import { ResultTable } from "./Result";
import { type Settings, shapeOf } from "./settings";

export function Battle(props: MatchProps & { view: MinesView }): ReactElement {
  const { room, card, view, onDone } = props;
  const t = useText("mines");
  const me = useMadang().player;
  const { takenOut } = useText("presence");
  const isTakenOut = useIsTakenOut(room.id);
  const { board, phase, result } = view;
  const moves = useMoves(room.id, board?.rows ?? []);
  const timeLeft = useCountdown(room.id, phase.ends_at);
  const frozenFor = useCountdown(room.id, result ? null : board?.frozen_until_at);
  const [showsResult, setShowsResult] = useState(true);
  const [opening] = useState(() => middleOfOpen(board?.rows ?? []));
  const isRacing = board?.state === "playing";
  const wait = Math.ceil((phase.kind === "ready" ? (timeLeft ?? 0) : (frozenFor ?? 0)) / 1000);
  const waitingFor = phase.kind === "ready" ? t.getReady : wait > 0 && t.frozen;

  const opened = board?.rows.join("").replace(/\D/g, "").length ?? 0;
  const own = board && me && { player_id: me.id, nickname: me.nickname, state: board.state };
  const players = withColors(room, own ? [{ ...own, opened }, ...view.rivals] : view.rivals);
  const clock = <p className="time-left">{phase.kind === "playing" && minutes(timeLeft ?? 0)}</p>;
  const resultButton = result && (
    <Button size="small" icon="trophy" onClick={() => setShowsResult(true)}>
      {t.result}
    </Button>
  );
  const isOut = board?.state === "lost" && !result;

  return (
    <div className="with-chat battle">
      <div className="stack">
        <Progress
          roomId={room.id}
          label={t.progress}
          players={players}
          safeCells={safeCellsOf(room, view)}
        />
        {isTakenOut && (
          <p className="panel" role="status">
            {takenOut}
          </p>
        )}
        {board && !isOut ? (
          <Field
            roomId={room.id}
            view={view}
            board={board}
            moves={isRacing && !frozenFor ? moves : undefined}
            focusKey={view.match_id}
            follow={opening}
            centre={clock}
            cover={
              waitingFor && (
                <p>
                  {waitingFor} <b key={wait}>{wait}</b>
                </p>
              )
            }
          >
            {isRacing && <Resign roomId={room.id} warning={t.resignWarning} />}
            {resultButton}
          </Field>
        ) : (
          <div className="panel row spread">
            {result ? t.raceOver : isOut ? t.outOfRace : t.watching} {clock} {resultButton}
          </div>
        )}
        <RivalBoards view={view} players={players} />
        <Announce>{waitingFor || (isRacing && t.go)}</Announce>
      </div>
      <Chat
        roomId={room.id}
        card={card}
        people={players}
        channels={board || result ? ["table"] : []}
      />
      {showsResult && result && (
        <Dialog
          title={board?.state === "won" ? t.youWon : t.raceOver}
          onClose={() => setShowsResult(false)}
        >
          <div className="stack mines-result">
            <ResultTable result={result} players={players} />
            {me && <Rewards matchId={view.match_id} playerId={me.id} />}
            <Choices room={room} matchId={view.match_id} onDone={onDone} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** The room's settings are the match's only while it runs. */
function safeCellsOf(room: Room, { board, rival_boards }: MinesView): number {
  const shown = rival_boards?.[0]?.rows.join("");
  if (!board && shown) return shown.replace(/[F*]/g, "").length;
  const { width, height, mines } = board ?? shapeOf(room.effective_settings as Settings);
  return width * height - mines;
}

function RivalBoards({ view, players }: { view: MinesView; players: Player[] }) {
  const t = useText("mines");
  if (!view.rival_boards?.length) return null;
  return (
    <section className="card replayed-boards" aria-label={t.otherBoards}>
      {view.rival_boards.map(({ player_id, rows }) => {
        const name = players.find((it) => it.player_id === player_id)?.nickname ?? "";
        return (
          <div key={player_id}>
            <bdi>{name}</bdi>
            <Board rows={rows} label={t.boardOf({ name })} />
          </div>
        );
      })}
    </section>
  );
}

function Choices({ room, matchId, onDone }: { room: Room; matchId: string; onDone(): void }) {
  const t = useText("mines");
  const leave = useLeave(room);
  const action = useAction(toastError);
  return (
    <div className="row wrap center">
      <Button icon="exit" onClick={() => action.run(leave)}>
        {t.leave}
      </Button>
      <a className="button" href={`#/match/${matchId}`}>
        {t.replay}
      </a>
      <Button tone="primary" icon="play" onClick={onDone}>
        {t.again}
      </Button>
    </div>
  );
}
