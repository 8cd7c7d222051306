import type { GameEvent } from "@madang/sdk";
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useText } from "../../i18n";
import { ReplayControls } from "../../records/ReplayControls";
import type { ReplayProps } from "../../shell/game";
import { Icon } from "../../ui";
import { EventLine, useNarrator } from "./events";
import { cardOfMatch } from "./packs";
import { Portrait, type Role, useRoles } from "./roles";
import type { Settings } from "./settings";
import { themeOf } from "./themes";
import "./replay.css";

const STEP_MS = 1400;
const ADDRESSED = ["investigation", "finding", "no_result", "role_changed", "linked", "marked"];

/** Who is out, and who points at whom, once these events have happened. */
function sceneAfter(events: GameEvent[], mafia: string[]) {
  const out = new Set<string>();
  let night = false;
  let choices: readonly { player_id: string; target: string | null }[] = [];
  for (const event of events) {
    if (
      event.type === "killed" ||
      event.type === "executed" ||
      event.type === "left" ||
      event.type === "removed"
    ) {
      out.add(event.player_id);
    } else if (event.type === "revived") {
      out.delete(event.player_id);
    } else if (event.type === "night_choices") {
      const attackers = mafia.filter((id) => !out.has(id));
      const attacks = attackers.map((player_id) => ({ player_id, target: event.attacked }));
      choices = [...event.choices, ...attacks];
    } else if (event.type === "explained" && night) {
      // Where an action landed comes after where it was aimed, and the first entry is shown.
      const landed = event.steps.flatMap(({ player_id, targets: [target] }) =>
        target ? [{ player_id, target }] : [],
      );
      choices = [...landed.reverse(), ...choices];
    } else if (event.type === "votes_cast") {
      choices = event.votes.map(({ voter, target }) => ({ player_id: voter, target }));
    } else if (event.type === "phase_began") {
      night = event.kind === "night";
      if (night || event.kind === "discussion") choices = [];
    }
  }
  return { out, night, choices };
}

export default function Replay({
  replay: { match, steps },
  card: games,
}: ReplayProps): ReactElement {
  const t = useText("records");
  const { toldTo } = useText("mafia-explained");
  const card = cardOfMatch(
    games,
    steps.map((it) => it.event),
  );
  const theme = themeOf(match.settings);
  const roleOf = useRoles(card, theme);
  const narrate = useNarrator(card, match.settings as Settings, match.players);
  const [position, setPosition] = useState(1);
  const log = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [position]);

  const nameOf = (id: string | null) => (
    <bdi>{match.players.find((it) => it.player_id === id)?.nickname ?? t.gone}</bdi>
  );
  const lines = steps.flatMap<{ event: GameEvent; line: ReactElement }>(
    ({ event, secret, seen_by }) => {
      // The narrator's copy of an event that is here already.
      if (event.type === "told") return [];
      if (event.type !== "chat") {
        const narration = narrate(event);
        if (!narration) return [];
        // These lines say "you".
        const [told] = ADDRESSED.includes(event.type) ? seen_by : [];
        const words = told ? (
          <>
            {toldTo({ who: <b>{nameOf(told)}</b> })} {narration.words}
          </>
        ) : (
          narration.words
        );
        return [{ event, line: <EventLine narration={{ ...narration, words }} /> }];
      }
      // What the detective overheard is a copy of the mafia's line.
      if (event.channel === "wire") return [];
      const line = (
        <p>
          <Icon name={secret ? "lock" : "chat"} /> <b>{nameOf(event.from)}</b> {event.text}
        </p>
      );
      return [{ event, line }];
    },
  );
  // An explanation takes longer to read.
  const pauses = lines.map((_, index) => {
    const before = lines[index - 1]?.event;
    return STEP_MS * (before?.type === "explained" ? before.steps.length : 1);
  });
  const shown = lines.slice(0, position);
  const mafia = match.players.filter((it) => it.role === "mafia").map((it) => it.player_id);
  const events = shown.map((it) => it.event);
  const { out, night, choices } = sceneAfter(events, mafia);

  return (
    <section className="card stack" aria-label={t.replay}>
      <ReplayControls pauses={pauses} position={position} onMove={setPosition} />
      <div className="replayed-table">
        <ul className={night ? "night" : undefined}>
          {match.players.map(({ player_id, color, role }) => {
            const target = choices.find((it) => it.player_id === player_id)?.target;
            const mood = out.has(player_id) ? "ghost" : "idle";
            return (
              <li key={player_id}>
                <Portrait
                  theme={theme}
                  color={color}
                  role={role}
                  team={role ? roleOf(role).team : null}
                  mood={mood}
                />
                <b>{nameOf(player_id)}</b>
                <small>{role && roleOf(role as Role).name}</small>
                {out.has(player_id) && <span className="badge">{t.out}</span>}
                {target && <span className="badge gold">→ {nameOf(target)}</span>}
              </li>
            );
          })}
        </ul>
        <ol ref={log} aria-label={t.log} aria-live="polite" tabIndex={0}>
          {shown.map(({ line }, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}
