import type { ViewOf } from "@madang/sdk";
import { useState } from "react";
import { useText } from "../../../i18n";
import type { Aiming } from "../aiming";

export const SUSPECTS = 3;
export const REMOVING_FOUL = 4;

export function isTurnToSpeak(kind: string): boolean {
  return ["speech", "tie_speech", "best_move", "last_words"].includes(kind);
}

/** In a speech a tap nominates, and in the best move it adds a suspect or takes one away. */
export function useSportAiming(view: ViewOf<"mafia"> | undefined, usual: Aiming): Aiming {
  const t = useText("mafia-sport");
  const [suspects, setSuspects] = useState<string[]>([]);
  if (view?.phase.kind === "speech") return { ...usual, label: (name) => t.nominate({ name }) };
  if (!view?.you?.actions.includes("best_move")) return usual;
  const own = view.you.player_id;
  return {
    ...usual,
    targets: view.players.map((it) => it.player_id).filter((id) => id !== own),
    chosen: suspects,
    label: (name) => t.suspect({ name }),
    pick(id) {
      const others = suspects.filter((it) => it !== id);
      setSuspects(suspects.includes(id) ? others : [...others, id].slice(-SUSPECTS));
    },
    clear: () => setSuspects([]),
  };
}
