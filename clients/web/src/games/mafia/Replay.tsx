import type { GameEvent } from "@madang/sdk";
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { useText } from "../../i18n";
import { ReplayControls } from "../../records/ReplayControls";
import type { ReplayProps } from "../../shell/game";
import { Icon } from "../../ui";
import { EventLine, useNarrator } from "./events";
import { cardOfMatch } from "./packs";
import { Portrait, useRoles } from "./roles";
import { sceneAfter } from "./scene";
import type { Settings } from "./settings";
import { themeOf } from "./themes";
import "./replay.css";

const STEP_MS = 1400;
const ADDRESSED = ["investigation", "finding", "no_result", "role_changed", "linked", "marked"];

export default function Replay({
  replay: { match, steps },
  card: games,
}: ReplayProps): ReactElement {
  const t = useText("records");
  const { toldTo } = useText("mafia-explained");
  const teamNames = useText("mafia").teams;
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
  const lines = steps.flatMap<{ at: number; event: GameEvent; line: ReactElement }>(
    ({ event, secret, seen_by }, at) => {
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
        return [{ at, event, line: <EventLine narration={{ ...narration, words }} /> }];
      }
      // What the detective overheard is a copy of the mafia's line.
      if (event.channel === "wire") return [];
      const line = (
        <p>
          <Icon name={secret ? "lock" : "chat"} /> <b>{nameOf(event.from)}</b> {event.text}
        </p>
      );
      return [{ at, event, line }];
    },
  );
  // An explanation takes longer to read.
  const pauses = lines.map((_, index) => {
    const before = lines[index - 1]?.event;
    return STEP_MS * (before?.type === "explained" ? before.steps.length : 1);
  });
  const shown = lines.slice(0, position);
  const happened = (shown.at(-1)?.at ?? -1) + 1;
  const { night, out, roles, teams, targets } = sceneAfter(steps, happened, match.players);

  return (
    <section className="card stack" aria-label={t.replay}>
      <ReplayControls pauses={pauses} position={position} onMove={setPosition} />
      <div className="replayed-table">
        <ul className={night ? "night" : undefined}>
          {match.players.map(({ player_id, color }) => {
            const role = roles.get(player_id);
            const cardsTeam = role ? roleOf(role).team : null;
            const team = teams.get(player_id) ?? cardsTeam;
            const target = targets.get(player_id);
            const mood = out.has(player_id) ? "ghost" : "idle";
            return (
              <li key={player_id}>
                <Portrait theme={theme} color={color} role={role} team={team} mood={mood} />
                <b>{nameOf(player_id)}</b>
                <small>{role && roleOf(role).name}</small>
                {team && team !== cardsTeam && (
                  <span className={`badge team-${team}`}>{teamNames[team]}</span>
                )}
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
