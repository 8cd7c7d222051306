import type { Room } from "@madang/sdk";
import type { ReactElement } from "react";
import { useText, useTranslate } from "../../i18n";
import { describe, type Settings, shapeOf } from "./settings";

/** Which board the room will play, and how. */
export default function Summary({ room }: { room: Room }): ReactElement {
  const t = { ...useText("mines-lobby"), ...useText("mines") };
  const translate = useTranslate();
  const settings = room.effective_settings as Settings;
  const { mode, preset, lives, layout, no_guess, first_click } = settings;
  const facts = [
    preset !== "custom" && t.shape({ ...shapeOf(settings) }),
    t.modeRules[mode ?? "solo"],
    lives && t.livesLeft({ count: lives }),
    layout && t.givenBoard,
    no_guess
      ? t.noGuessNeeded
      : !layout && `${t.firstClick}: ${t.firstClicks[first_click ?? "safe"]}`,
  ].filter(Boolean);
  return (
    <section className="card stack">
      <h2>{`${t.name} · ${translate((texts) => describe(settings, texts))}`}</h2>
      <ul className="soft">
        {facts.map((fact, index) => (
          <li key={index}>{fact}</li>
        ))}
      </ul>
    </section>
  );
}
