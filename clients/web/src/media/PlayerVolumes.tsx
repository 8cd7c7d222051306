import type { Room } from "@madang/sdk";
import { type CSSProperties, type ReactElement, useId } from "react";
import { useText } from "../i18n";
import { Icon, useStore } from "../ui";
import { setVolume, volumes } from "./volumes";

/** It lists members whether or not they are heard now, so it tells nothing of any channel. */
export function PlayerVolumes({ players }: { players: Room["members"] }): ReactElement {
  const t = useText("media");
  const all = useStore(volumes);
  const titleId = useId();
  return (
    <section className="volumes" aria-labelledby={titleId}>
      <h3 id={titleId}>{t.volumes}</h3>
      <ul>
        {players.map(({ player_id: id, nickname, color }) => {
          const percent = Math.round(100 * (all[id] ?? 1));
          return (
            <li key={id} style={{ "--tint": color, "--level": `${percent}%` } as CSSProperties}>
              <bdi>{nickname}</bdi>
              <input
                type="range"
                step={5}
                value={percent}
                aria-label={t.volumeOf({ name: nickname })}
                aria-valuetext={`${percent}%`}
                onChange={(event) => setVolume(id, event.target.valueAsNumber / 100)}
              />
              <Icon name={percent > 0 ? "speaker" : "speakerOff"} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
