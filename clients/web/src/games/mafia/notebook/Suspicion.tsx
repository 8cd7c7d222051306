import type { ReactElement } from "react";
import { useText } from "../../../i18n";
import { type Player, useMafia } from "../context";
import { type Mark, nextMark, useNotes } from "./notes";
import "./notebook.css";

export const SIGNS: Record<Mark, string> = { suspect: "!", unsure: "?", trusted: "✓" };

/** The viewer's own mark on a tile. In a discussion, while a tap aims nothing, it changes the mark. */
export function Suspicion({ player }: { player: Player }): ReactElement | null {
  const t = useText("mafia-notebook");
  const { view, aiming } = useMafia();
  const notes = useNotes();
  const id = player.player_id;
  if (id === view.you?.player_id || view.result) return null;
  const { kind } = view.phase;
  const { mark } = notes.on(id);
  return (
    <>
      {mark && (
        <span className={`suspicion ${mark}`} role="img" aria-label={t.marks[mark]}>
          {SIGNS[mark]}
        </span>
      )}
      {(kind === "discussion" || kind === "speech") && aiming.targets.length === 0 && (
        <button
          type="button"
          className="change-mark"
          aria-label={t.changeMark({ name: player.nickname })}
          onClick={() => notes.set(id, { mark: nextMark(mark) })}
        />
      )}
    </>
  );
}
