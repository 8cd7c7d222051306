import { useCountdown } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../../i18n";
import { phaseCues } from "../../room/attention";
import { Clock } from "../../room/Clock";
import { Button, Dialog, Icon, useStore } from "../../ui";
import { useMafia } from "./context";
import { phaseIcons } from "./events";
import { Notebook } from "./notebook/Notebook";
import { RoleCard } from "./RoleCard";
import { Portrait } from "./roles";

export function PhaseBar(): ReactElement {
  const t = { ...useText("mafia-events"), ...useText("mafia") };
  const { view, theme, playerOf, roleOf } = useMafia();
  const { you, phase, minigame, players } = view;
  const [cardShown, showCard] = useState(false);
  const hasCues = useStore(phaseCues);
  const me = playerOf(you?.player_id);
  const narration = useText("mafia-narrator");
  const clock = view.narrator?.clock ?? "running";
  return (
    <div className="phase-bar panel">
      <PhaseClock />
      <div key={phase.id} className="phase-name">
        <h2>
          <Icon name={phaseIcons[phase.kind]} />{" "}
          {minigame ? t.minigames[minigame.kind] : t.phases[phase.kind]({ turn: view.turn })}
        </h2>
        <small>
          {t.alive({ living: players.filter((it) => it.alive).length, all: players.length })}
          {clock !== "running" && ` · ${narration.clock[clock]}`}
        </small>
      </div>
      <Button
        tone="glass"
        className="cue-switch"
        icon={hasCues ? "bell" : "bellOff"}
        label={t.phaseCues}
        role="switch"
        aria-checked={hasCues}
        onClick={() => phaseCues.set(!hasCues)}
      />
      <Notebook />
      {view.controls ? (
        <span className="badge gold narrator-badge">
          <Icon name="book" /> <span>{narration.narrator}</span>
        </span>
      ) : you && me ? (
        <Button
          className="my-role"
          label={t.yourRoleIs({ role: roleOf(you.role).name })}
          onClick={() => showCard(true)}
        >
          <Portrait
            theme={theme}
            color={me.color}
            role={you.role}
            team={roleOf(you.role).team}
            mood={you.alive ? "idle" : "ghost"}
            still
          />
          {roleOf(you.role).name}
        </Button>
      ) : (
        <span className="badge lilac">
          <Icon name="eye" /> {t.spectator}
        </span>
      )}
      {cardShown && (
        <Dialog title={t.phases.reveal({ turn: view.turn })} onClose={() => showCard(false)}>
          <RoleCard />
        </Dialog>
      )}
    </div>
  );
}

function PhaseClock() {
  const t = useText("mafia");
  const { room, view, settings } = useMafia();
  const running = useCountdown(room.id, view.phase.ends_at);
  const left = view.narrator?.clock === "paused" ? view.narrator.time_left : running;
  const lengths: Partial<Record<string, number | null>> = settings.seconds ?? {};
  const { kind } = view.phase;
  const usual = lengths[view.minigame?.kind ?? (kind === "remove_all" ? "vote" : kind)] ?? 1;
  // A narrator can make a phase longer than its setting.
  const whole = view.narrator && left ? Math.max(usual, Math.round(left / 1000)) : usual;
  const seconds = left === null ? null : Math.min(whole, Math.ceil(left / 1000));
  return (
    <Clock
      seconds={seconds}
      whole={whole}
      label={(it) => (it === null ? t.paused : t.secondsLeft({ seconds: it }))}
    />
  );
}
