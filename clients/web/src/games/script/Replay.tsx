import { type ReactElement, useState } from "react";
import { useText } from "../../i18n";
import { ReplayControls } from "../../records/ReplayControls";
import type { ReplayProps } from "../../shell/game";
import { Icon } from "../../ui";
import { useFrame } from "./useFrame";
import "./script.css";

const STEP_MS = 1400;

/** The match's events and chat. Its own bundle's screen puts the events into words. */
export default function Replay({ replay: { match, steps }, card }: ReplayProps): ReactElement {
  const t = useText("records");
  const [position, setPosition] = useState<number>();
  const players = match.players.map(({ player_id, nickname, color, bot, left }) => {
    return { player_id, nickname: nickname ?? t.gone, color, bot, left };
  });
  const events = steps.map((it) => it.event).filter((event) => event.type !== "chat");
  const { element, lines } = useFrame({
    bundle: card.script?.bundle ?? "",
    title: t.replay,
    players,
    events: events.map((event) => ({ ...event })),
    match: null,
  });

  const items = steps.flatMap(({ event, secret }, index) => {
    const speaker = event.type === "chat" && players.find((it) => it.player_id === event.from);
    const words = event.type === "chat" ? event.text : lines[events.indexOf(event)];
    if (!words) return [];
    return (
      <li key={index} className={event.type === "chat" ? undefined : "script-line"}>
        {secret && <Icon name="lock" />}{" "}
        {speaker && (
          <b>
            <bdi>{speaker.nickname}</bdi>
          </b>
        )}{" "}
        <bdi>{words}</bdi>
      </li>
    );
  });
  const shown = position ?? items.length;
  return (
    <section className="card stack" aria-label={t.replay}>
      {element}
      <ReplayControls pauses={items.map(() => STEP_MS)} position={shown} onMove={setPosition} />
      <ol className="script-log" aria-label={t.log} aria-live="polite">
        {items.slice(0, shown)}
      </ol>
    </section>
  );
}
