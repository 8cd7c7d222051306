import { usePlayer } from "@madang/sdk/react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { useText } from "../../i18n";
import { seconds } from "../../records/format";
import { ReplayControls } from "../../records/ReplayControls";
import { ShareButton } from "../../records/ShareButton";
import type { ReplayData, ReplayProps } from "../../shell/game";
import { Button, Choice, Failure, Switch } from "../../ui";
import { useAnalysis, useChances } from "./analysis";
import { Board, Marker } from "./Board";
import { Guesses, isBlunder, LossVerdict } from "./Guesses";
import { layoutOf, toCode, toMbf } from "./layout";
import { boardAt, timelineOf } from "./timeline";
import "./match.css";

export default function Replay({ replay }: ReplayProps): ReactElement {
  const t = { ...useText("records"), ...useText("mines"), ...useText("mines-analysis") };
  const { match_id, players } = replay.match;
  const me = usePlayer()?.id;
  const timeline = useMemo(() => timelineOf(replay), [replay]);
  const { owners, changes } = timeline;
  const [position, setPosition] = useState(changes.length);
  const [withMines, setWithMines] = useState(false);
  const [withChances, setWithChances] = useState(true);
  const [studied, setStudied] = useState(
    (owners.find((it) => it.player_id === me) ?? owners[0])?.player_id ?? "",
  );

  const analysis = useAnalysis(match_id);
  const isStudied = (it: (typeof changes)[number]) => it.board === studied && it.move !== undefined;
  const judged = changes.flatMap((change, step) => {
    const move = isStudied(change) && analysis.data?.[change.move ?? -1];
    return move ? { step, move } : [];
  });
  const next = changes.find((it, step) => step >= position && isStudied(it))?.move;
  const chances = useChances(match_id, withChances ? next : undefined);
  const last = judged.at(-1)?.move;
  const isLost = !players.some((it) => it.won);

  // On a phone the list of guesses is a screen below the board.
  const studiedBoard = useRef<HTMLDivElement>(null);
  function showGuess(step: number) {
    setPosition(step);
    studiedBoard.current?.scrollIntoView({ block: "center" });
  }

  return (
    <section className="card stack" aria-label={t.replay}>
      <ReplayControls pauses={timeline.pauses} position={position} onMove={setPosition} />
      <div className="row wrap spread replay-options">
        <Switch label={t.showChances} value={withChances} onChange={setWithChances} />
        <Switch label={t.showMines} value={withMines} onChange={setWithMines} />
        <p className="gauge">{seconds(changes[position - 1]?.clock ?? 0)}</p>
      </div>
      <div className={chances?.move === next ? "replayed-boards" : "replayed-boards outdated"}>
        {owners.map(({ player_id, nickname }) => {
          const { rows, spot } = boardAt(timeline, player_id, position, withMines);
          const name = nickname ?? t.gone;
          const own = player_id === studied ? judged : [];
          const coming = own.find(({ step }) => step === position)?.move;
          return (
            <div key={player_id} ref={player_id === studied ? studiedBoard : undefined}>
              {owners.length > 1 && <bdi>{name}</bdi>}
              <Board
                rows={rows}
                label={owners.length < players.length ? t.board : t.boardOf({ name })}
                follow={spot}
                chances={(own.length > 0 && chances?.rows) || undefined}
              >
                {spot && <Marker at={spot} kind="spot" />}
                {coming && coming.verdict !== "safe" && <Marker at={coming} kind="clue" />}
                {own
                  .filter(({ step, move }) => step < position && isBlunder(move))
                  .map(({ step, move }) => (
                    <Marker key={step} at={move} kind="blunder" />
                  ))}
              </Board>
            </div>
          );
        })}
      </div>
      {withChances && analysis.data?.[next ?? -1]?.exact === false && (
        <p className="soft">{t.estimate}</p>
      )}
      <h2>{t.analysis}</h2>
      {owners.length > 1 && (
        <Choice
          label={t.whose}
          hideLabel
          value={studied}
          options={owners.map((it) => ({ value: it.player_id, label: it.nickname ?? t.gone }))}
          onChange={setStudied}
        />
      )}
      <Failure error={analysis.error ?? chances?.error} retry={analysis.reload} />
      {last && isLost && <LossVerdict move={last} />}
      {analysis.data && (
        <Guesses moves={judged.map(({ step, move }) => [step, move])} onPick={showGuess} />
      )}
      <BoardActions replay={replay} />
    </section>
  );
}

function BoardActions({ replay }: { replay: ReplayData }) {
  const t = useText("mines");
  const layout = useMemo(() => layoutOf(replay), [replay]);
  if (!layout) return null;
  const path = `#/game/mines/board/${toCode(layout)}`;

  const download = () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([toMbf(layout.layout)]));
    link.download = `${replay.match.match_id}.mbf`;
    link.click();
    URL.revokeObjectURL(link.href);
  };

  return (
    <div className="row wrap">
      <a className="button primary" href={path}>
        {t.playThisBoard}
      </a>
      <ShareButton label={t.sendBoard} path={path} />
      <Button onClick={download}>{t.exportMbf}</Button>
    </div>
  );
}
