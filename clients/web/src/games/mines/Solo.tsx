import { type ReactElement, useState } from "react";
import { useMadang } from "@madang/sdk/react";
import { Character, colorOf, type Mood } from "../../art";
import { useText } from "../../i18n";
import type { MatchProps } from "../../shell/game";
import { Button, Choice, Dialog, Form, toast, toastError } from "../../ui";
import { blank, countOf, isNumber, letterAt } from "./cells";
import { type BoardView, Field, type MinesView } from "./Field";
import { useShortcut } from "./input";
import { layoutOf } from "./layout";
import { type Moves, useMoves } from "./moves";
import { HintMarkers, Practice } from "./Practice";
import { useRestart } from "./restart";
import { type Level, LEVELS, type Settings, shapeOf, withoutBoard } from "./settings";
import { BoardForm } from "./Setup";
import { SoloResult } from "./SoloResult";

const MOODS: Record<BoardView["state"], Mood> = {
  ready: "idle",
  playing: "idle",
  won: "happy",
  lost: "ghost",
};

function freshBoard(settings: Settings): BoardView {
  const { width, height, mines } = shapeOf(settings);
  const rest = { state: "ready", elapsed_ms: 0, frozen_until_at: null } as const;
  const rows = [...blank(width, height)];
  return { width, height, mines, mines_left: mines, rows, start: settings.start, ...rest };
}

export function Solo(props: MatchProps & { view: MinesView; board: BoardView }): ReactElement {
  const { room, view, onDone } = props;
  const t = { ...useText("mines-lobby"), ...useText("mines") };
  const madang = useMadang();
  const { coming, restart } = useRestart(room);
  const [round, setRound] = useState(0);
  const [draft, setDraft] = useState<Settings>();
  const board = coming ? freshBoard(coming) : props.board;
  const moves = useMoves(room.id, board.rows, Boolean(coming));
  const settings = coming ?? (room.settings as Settings);
  const result = !coming && view.result && "ranked" in view.result ? view.result : null;
  const hasExploded = countOf(board.rows, "X") > 0;
  // The room may have gone on to something else since, or to another host.
  const isOurs = room.capacity === 1 && room.host_id === madang.player?.id;
  // A slip of the hand must not cost the day's one ranked try.
  const mayRestart = isOurs && (!view.daily || Boolean(result));

  function begin(next?: Settings) {
    moves.forget();
    setRound(round + 1);
    if (!next && !result && !coming && moves.rows.every((row) => /^\.*$/.test(row))) return;
    restart(next).catch((error: unknown) => {
      moves.forget();
      toastError(error);
    });
  }
  useShortcut("F2", mayRestart ? () => begin() : undefined);

  const act: Moves["act"] = (intent, at) => {
    const start = view.daily && board.start && letterAt(moves.rows, board.start) === ".";
    const isStart = at.x === board.start?.x && at.y === board.start.y;
    if (start && !isStart && !isNumber(letterAt(moves.rows, at))) toast(t.errors.wrong_start);
    else moves.act(intent, at);
  };

  async function playAgain() {
    const replay = await madang.get("/matches/{id}/replay", { path: { id: view.match_id } });
    begin({ practice: settings.practice, ...layoutOf(replay) });
  }

  const hint = coming ? null : view.hint;
  return (
    <div className={board.width <= board.height ? "solo stack narrow" : "solo stack"}>
      <Field
        roomId={room.id}
        view={view}
        board={board}
        moves={result || hasExploded ? undefined : { ...moves, act }}
        focusKey={`${round} ${view.match_id}`}
        follow={hint ?? undefined}
        markers={hint && <HintMarkers hint={hint} />}
        centre={
          <Button className="reset" label={t.reset} disabled={!mayRestart} onClick={() => begin()}>
            <Character
              color={colorOf(madang.player?.id ?? "")}
              mood={hasExploded ? "ghost" : MOODS[board.state]}
              still
            />
          </Button>
        }
      >
        {mayRestart && !view.daily && (
          <span className="on-wide">
            <Choice
              label={t.size}
              hideLabel
              value={(settings.layout ? "custom" : (settings.preset ?? "beginner")) as Level}
              options={(Object.keys(LEVELS) as Level[]).map((value) => ({
                value,
                label: t.presets[value],
              }))}
              onChange={(preset) => begin({ ...withoutBoard(settings), preset })}
            />
          </span>
        )}
        {mayRestart && (
          <Button
            size="small"
            icon="settings"
            label={t.changeBoard}
            onClick={() => setDraft(settings.daily ? { preset: "intermediate" } : settings)}
          />
        )}
      </Field>
      {(coming ? coming.practice : view.practice) && !result && (
        <Practice roomId={room.id} board={board} hint={hint} />
      )}
      {result && result.bbbv > 0 && (
        <SoloResult key={view.match_id} view={view} result={result}>
          {isOurs && (
            <Button tone="primary" icon="play" onClick={() => begin()}>
              {view.daily ? t.tryUnranked : t.again}
            </Button>
          )}
          {isOurs && !view.daily && (
            <Button onClick={() => playAgain().catch(toastError)}>{t.sameBoard}</Button>
          )}
        </SoloResult>
      )}
      {result && (
        <p className="row center">
          <Button tone="glass" size="small" icon="people" onClick={onDone}>
            {t.toRoom}
          </Button>
        </p>
      )}
      {draft && (
        <Dialog title={t.changeBoard} onClose={() => setDraft(undefined)}>
          <Form
            submit={t.newGame}
            onSubmit={async () => {
              setDraft(undefined);
              begin(draft);
            }}
          >
            <BoardForm settings={draft} onChange={setDraft} />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
