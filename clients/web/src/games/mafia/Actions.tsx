import { type ReactElement, useEffect, useState } from "react";
import { type Texts, useText } from "../../i18n";
import { Button, Icon } from "../../ui";
import { type MafiaMatch, useMafia } from "./context";
import type { Role } from "./roles";

type Text = Texts["mafia"];

/** What the player is to do now. */
function promptOf({ view, settings, playerOf, may }: MafiaMatch, t: Text): string {
  const { you, phase, minigame } = view;
  const { rules } = settings;
  const powers: Partial<Record<Role, string>> = t.powers;
  const chosen = playerOf(you?.selection)?.nickname;
  if (!you) return t.watchOnly;
  if (minigame) return t.howTo[minigame.kind];
  if (!you.alive) return rules?.dead_see_all ? t.ghostSeesAll : t.ghost;
  if (you.confirmed) return t.waiting;
  const silenced = playerOf(you.player_id)?.muted ? `${t.youAreMuted} ` : "";
  switch (phase.kind) {
    case "night":
      if (!may("select")) return you.role === "detective" ? t.overhear : t.sleep;
      return chosen ? t.nightChoice({ name: chosen }) : (powers[you.role] ?? t.sleep);
    case "discussion":
      return silenced || t.discuss;
    case "vote":
      if (!chosen) return silenced + t.vote;
      return (rules?.votes_need_confirm ? t.voteUnconfirmed : t.voteChoice)({ name: chosen });
    case "trial":
      return view.accused === you.player_id ? t.defend : t.judge;
    default:
      return phase.kind === "reveal" ? t.keepSecret : t.readNews;
  }
}

function confirmLabel({ view, may }: MafiaMatch, t: Text): string {
  const { you, phase, verdicts } = view;
  if (may("select")) return you?.selection ? t.confirm : t.skip;
  if (may("verdict")) {
    const own = verdicts.find((it) => it.voter === you?.player_id);
    return typeof own?.guilty === "boolean" ? t.confirm : t.abstain;
  }
  if (phase.kind === "night") return t.goToSleep;
  return phase.kind === "discussion" || phase.kind === "trial" ? t.doneTalking : t.ready;
}

/** A click meant for the last phase must not lock in a skip of this one. */
const SETTLE_MS = 700;

function useSettled(phaseId: string): boolean {
  const [settled, setSettled] = useState(phaseId);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(phaseId), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [phaseId]);
  return settled === phaseId;
}

export function Actions(): ReactElement {
  const t = useText("mafia");
  const { minigames, phases } = useText("mafia-events");
  const match = useMafia();
  const { view, may, act } = match;
  const { you } = view;
  const label = confirmLabel(match, t);
  const mayConfirm = useSettled(view.phase.id) && may("confirm");
  const isGhost = you && !you.alive;
  return (
    <section className={isGhost ? "card action-bar haunted" : "card action-bar"}>
      <p role="status">
        <span className="sr-only">{phases[view.phase.kind]({ turn: view.turn })}. </span>
        {isGhost && <Icon name="ghost" />} {promptOf(match, t)}
      </p>
      {may("minigame") && (
        <div className="row" role="group" aria-label={t.callMinigame}>
          <small>{t.callMinigame}</small>
          {you?.minigames_left?.map((kind) => (
            <Button
              key={kind}
              size="small"
              title={t.callMinigame}
              aria-pressed={you.minigame_pick === kind}
              onClick={() =>
                act({ type: "minigame", kind: you.minigame_pick === kind ? null : kind })
              }
            >
              {minigames[kind]}
            </Button>
          ))}
        </div>
      )}
      {/* It stays once pressed, so that the keyboard's focus is not lost. */}
      {you?.alive && view.phase.kind !== "minigame" && (
        <Button
          className="confirm"
          tone={label === t.skip || label === t.abstain ? "plain" : "go"}
          icon={you.confirmed ? "lock" : "check"}
          aria-disabled={!mayConfirm}
          onClick={({ detail: clicks }) => mayConfirm && clicks < 2 && act({ type: "confirm" })}
        >
          {you.confirmed ? t.confirmed : label}
        </Button>
      )}
    </section>
  );
}
