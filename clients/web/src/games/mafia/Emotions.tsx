import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { usePicture } from "../../media/RoomMedia";
import { EMOTIONS, useEmotions } from "../../vision";
import { useMafia } from "./context";

/** The psychologist's reading of one player's face. */
export function Emotions({ playerId }: { playerId: string }): ReactElement {
  const t = useText("mafia-vision");
  const title = t.reading({ name: useMafia().playerOf(playerId)?.nickname ?? "" });
  const { status, emotions } = useEmotions(usePicture(playerId) ?? null);
  return (
    <section className="card brief" aria-label={title}>
      <div>
        <h3>{title}</h3>
        <small role="status">{emotions ? t.onlyAGuess : t.faces[status]}</small>
      </div>
      {status === "watching" && (
        <div className="emotions">
          {EMOTIONS.map((name) => (
            <label key={name}>
              <meter value={emotions?.[name] ?? 0} />
              {t.emotions[name]}
            </label>
          ))}
        </div>
      )}
    </section>
  );
}
