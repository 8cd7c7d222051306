import type { ReactElement } from "react";
import { Character } from "../../../art";
import { useText } from "../../../i18n";
import { Button } from "../../../ui";
import { useMafia } from "../context";
import { MARKS, NOTE_CHARS, useNotes } from "./notes";
import { SIGNS } from "./Suspicion";

export function NoteList(): ReactElement {
  const t = useText("mafia-notebook");
  const { view, theme } = useMafia();
  const notes = useNotes();
  return (
    <>
      <small>{t.private}</small>
      <textarea
        className="input"
        aria-label={t.general}
        placeholder={t.general}
        rows={2}
        maxLength={NOTE_CHARS.general}
        value={notes.general}
        onChange={({ target }) => notes.setGeneral(target.value)}
      />
      <ul className="note-list">
        {view.players
          .filter((it) => it.player_id !== view.you?.player_id)
          .map(({ player_id: id, nickname: name, color, alive }) => {
            const { mark, text = "" } = notes.on(id);
            return (
              <li key={id}>
                <Character theme={theme} color={color} mood={alive ? "idle" : "ghost"} still />
                <bdi>{name}</bdi>
                <div className="row" role="group" aria-label={t.markOn({ name })}>
                  {MARKS.map((it) => (
                    <Button
                      key={it}
                      size="small"
                      className={`square ${it}`}
                      label={t.marks[it]}
                      aria-pressed={it === mark}
                      onClick={() => notes.set(id, { mark: it === mark ? undefined : it })}
                    >
                      {SIGNS[it]}
                    </Button>
                  ))}
                </div>
                <input
                  className="input"
                  aria-label={t.noteOn({ name })}
                  placeholder={t.noteOn({ name })}
                  maxLength={NOTE_CHARS.player}
                  value={text}
                  onChange={({ target }) => notes.set(id, { text: target.value })}
                />
              </li>
            );
          })}
      </ul>
    </>
  );
}
