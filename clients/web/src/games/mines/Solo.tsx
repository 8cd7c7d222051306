import type { Room, Schemas, ViewOf } from "@madang/sdk";
import { useMadang, useMatch } from "@madang/sdk/react";
import { type ReactElement, useEffect, useState } from "react";
import { Character, colorOf, type Mood } from "../../art";
import { useText } from "../../i18n";
import { Figures } from "../../records/Figures";
import { seconds } from "../../records/format";
import { Standings } from "../../records/Standings";
import { seated } from "../../room/members";
import { Button, Dialog, Form, toastError, useAction } from "../../ui";
import { Field } from "./Field";
import { BoardForm, type Settings } from "./Setup";

/** Long enough to see the mines before a dialog covers them. */
const RESULT_DELAY_MS = 700;
const MOODS: Record<Schemas["MinesBoardState"], Mood> = {
  ready: "idle",
  playing: "idle",
  won: "happy",
  lost: "ghost",
};

interface Props {
  room: Room;
  view: ViewOf<"mines">;
  board: Schemas["MinesBoard"];
}

export function Solo({ room, view, board }: Props): ReactElement {
  const t = useText("mines");
  const madang = useMadang();
  const { send, restart } = useMatch(room.id);
  const action = useAction(toastError);
  const [dialog, setDialog] = useState<"result" | "setup" | null>(null);
  const [settings, setSettings] = useState(room.settings as Settings);
  const result = view.result && "won" in view.result ? view.result : null;
  const playedOut = board.state === "won" || board.rows.some((row) => row.includes("X"));
  const soloist = seated(room)[0]?.player_id ?? "";
  const again = () => action.run(restart);

  useEffect(() => {
    if (!playedOut) return;
    const timer = setTimeout(() => setDialog((open) => open ?? "result"), RESULT_DELAY_MS);
    return () => {
      clearTimeout(timer);
      setDialog(null);
    };
  }, [playedOut]);

  async function changeBoard() {
    const path = { id: room.id };
    if (!result) await send({ type: "resign", phase: null });
    await madang.patch("/rooms/{id}", { path, body: { settings } });
    await madang.post("/rooms/{id}/start", { path });
    setDialog(null);
  }

  return (
    <div className="solo" onKeyDown={(event) => event.key === "F2" && again()}>
      <Field
        roomId={room.id}
        view={view}
        board={board}
        playable={!result}
        centre={
          <Button className="reset" label={t.reset} onClick={again}>
            <Character color={colorOf(soloist)} mood={MOODS[board.state]} still />
          </Button>
        }
      >
        <Button size="small" icon="settings" onClick={() => setDialog("setup")}>
          {t.changeBoard}
        </Button>
        {playedOut && (
          <Button size="small" icon="trophy" label={t.result} onClick={() => setDialog("result")} />
        )}
      </Field>
      {dialog === "setup" && (
        <Dialog title={t.changeBoard} onClose={() => setDialog(null)}>
          <Form submit={t.newGame} onSubmit={changeBoard}>
            <BoardForm settings={settings} onChange={setSettings} />
          </Form>
        </Dialog>
      )}
      {dialog === "result" && result && (
        <Dialog title={result.won ? t.cleared : t.exploded} onClose={() => setDialog(null)}>
          <div className="stack outcome">
            <Character color={colorOf(soloist)} mood={MOODS[board.state]} />
            <Figures
              of={[
                [t.time, seconds(result.time_ms)],
                ["3BV", result.bbbv],
                [t.clicks, result.clicks],
              ]}
            />
            {result.ranked && (
              <Standings
                board={boardOf(room.effective_settings as Settings)}
                kind="time"
                around={soloist}
                rows={5}
                after={view.match_id}
              />
            )}
            {result.won && result.unranked_reason && (
              <p className="soft">{t.unranked[result.unranked_reason]}</p>
            )}
            <div className="row wrap center">
              <a className="button" href={`#/match/${view.match_id}`}>
                {t.replay}
              </a>
              <Button tone="primary" icon="play" data-autofocus onClick={again}>
                {t.again}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function boardOf({ preset, no_guess }: Settings): string {
  return `mines-${preset}${no_guess ? "-no-guess" : ""}`;
}
