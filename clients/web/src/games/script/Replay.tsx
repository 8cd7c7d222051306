import { ON_SCREEN, type OnScreen } from "@madang/sdk/screen";
import { type ReactElement, useState } from "react";
import { Character } from "../../art";
import { useText } from "../../i18n";
import { ReplayControls } from "../../records/ReplayControls";
import type { ReplayProps } from "../../shell/game";
import { Icon } from "../../ui";
import { useFrame } from "./useFrame";
import type { ScriptEvent } from "./view";
import "./script.css";

const STEP_MS = 1400;

const isScreen = (event: ScriptEvent): event is OnScreen => event.type === ON_SCREEN;

/** The screen as spectators saw it, with all events and chat. It is the match's own bundle's. */
export default function Replay({ replay: { match, steps }, card }: ReplayProps): ReactElement {
  const t = useText("records");
  const [position = steps.length, setPosition] = useState<number>();
  const all = steps.map((it) => it.event as ScriptEvent);
  const screens = all.filter(isScreen);
  const screen = all.slice(0, position).findLast(isScreen) ?? screens[0];
  const players = match.players.map(({ player_id, nickname, color, bot }) => {
    const left = screen?.left.includes(player_id) ?? false;
    return { player_id, nickname: nickname ?? t.gone, color, bot, left };
  });
  const winners = match.players.filter((it) => it.won).map((it) => it.player_id);
  const { element, shell, lineOf } = useFrame({
    bundle: card.script?.bundle ?? "",
    title: t.replay,
    players,
    events: all.filter((event) => event.type !== "chat" && !isScreen(event)),
    match: screen
      ? {
          view: screen.view,
          phase: { id: `${screens.indexOf(screen)}`, kind: screen.phase },
          you: null,
          settings: match.settings,
          winners: screen.phase === "ended" ? winners : null,
        }
      : null,
  });

  const items = steps.slice(0, position).map(({ event, secret }, index) => {
    const speaker = event.type === "chat" && players.find((it) => it.player_id === event.from);
    const words = event.type === "chat" ? event.text : lineOf(event);
    return (
      words && (
        <li key={index} className={event.type === "chat" ? undefined : "script-line"}>
          {secret && <Icon name="lock" />}{" "}
          {speaker && (
            <b>
              <bdi>{speaker.nickname}</bdi>
            </b>
          )}{" "}
          <bdi>{words}</bdi>
        </li>
      )
    );
  });
  return (
    <section className="card stack" aria-label={t.replay}>
      <ReplayControls pauses={steps.map(() => STEP_MS)} position={position} onMove={setPosition} />
      {screen && <h2>{screen.phase === "ended" ? t.replay : shell?.title}</h2>}
      <ul className="script-cast" hidden={!screen}>
        {players.map(({ player_id: id, nickname, color, left }) => (
          <li key={id} className={id === shell?.spotlight ? "featured" : undefined}>
            <Character color={color} mood={left ? "ghost" : "idle"} still />
            <bdi>{nickname}</bdi>
            {shell?.badges[id] && <span className="badge gold">{shell.badges[id]}</span>}
          </li>
        ))}
      </ul>
      {element}
      <ol className="script-log" aria-label={t.log} aria-live="polite">
        {items}
      </ol>
    </section>
  );
}
