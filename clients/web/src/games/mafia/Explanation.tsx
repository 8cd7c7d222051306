// Words what each ability did, and why. Only a replay has these steps.
import type { Schemas } from "@madang/sdk";
import type { ReactElement, ReactNode } from "react";
import type { Texts } from "../../i18n";

type Step = Schemas["MafiaExplainedStep"];

interface Props {
  t: Texts["mafia-explained"];
  steps: readonly Step[];
  /** Words for some players, or for nobody. */
  names(ids: readonly string[]): ReactNode;
  roleName(id: string): string;
}

/** For an attack that killed: the protection that was meant for its victim, and what became of it. */
function failedProtection(
  attack: Step,
  steps: readonly Step[],
): { step: Step; why: "blocked" | "redirected" | "overcome" } | undefined {
  if (attack.effect !== "kill" || attack.outcome !== "worked") return undefined;
  const meant = steps.filter(
    (it) => it.effect === "protect" && it.targets.some((id) => attack.targets.includes(id)),
  );
  const given = meant.find((it) => it.outcome === "worked");
  if (given) return { step: given, why: "overcome" };
  return meant.flatMap((step) =>
    step.outcome === "blocked" || step.outcome === "redirected"
      ? [{ step, why: step.outcome }]
      : [],
  )[0];
}

function isOwnChange({ effect, player_id, targets }: Step): boolean {
  return effect === "become" && targets.every((id) => id === player_id);
}

export function Explanation({ t, steps, names, roleName }: Props): ReactElement {
  const actor = (step: Step) =>
    t.actor({ name: names([step.player_id]), role: roleName(step.role) });
  return (
    <span className="explanation">
      <b>{t.title}</b>
      {steps.map((step, index) => {
        const { effect, outcome } = step;
        const who = actor(step);
        const whom = names(step.targets.length > 0 ? step.targets : [step.player_id]);
        const failed = failedProtection(step, steps);
        return (
          <span key={index}>
            {outcome === "worked"
              ? t.did[isOwnChange(step) ? "changed" : effect]({ who, whom })
              : t.outcomes[outcome]({
                  who,
                  deed: t.deeds[effect]({ whom }),
                  by: names(step.by),
                })}{" "}
            {failed && t.unprotected[failed.why]({ who: actor(failed.step), whom })}
          </span>
        );
      })}
    </span>
  );
}
