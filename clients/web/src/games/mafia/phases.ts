import type { Settings } from "./settings";
import { isTurnToSpeak } from "./sport/aiming";

/** Whether a match under these rules can come to a phase or a minigame. */
export function isHeld(phase: string, rules: NonNullable<Settings["rules"]>): boolean {
  if (isTurnToSpeak(phase)) return Boolean(rules.speeches);
  if (phase === "trial" || phase === "verdict") return !rules.speeches;
  if (phase === "fishing" || phase === "shark") return Boolean(rules.minigames);
  return phase !== "discussion" || Boolean(rules.discussion || rules.first_day || rules.minigames);
}
