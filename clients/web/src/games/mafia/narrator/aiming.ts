import type { ViewOf } from "@madang/sdk";
import { useState } from "react";
import { useText } from "../../../i18n";
import type { Aiming } from "../aiming";

/** For the narrator, a tap on a tile opens that player's controls. */
export function useNarratorAiming(view: ViewOf<"mafia"> | undefined, usual: Aiming): Aiming {
  const t = useText("mafia-narrator");
  const [opened, open] = useState<string | null>(null);
  if (!view?.controls || view.result) return usual;
  return {
    ...usual,
    targets: view.players.map((it) => it.player_id),
    chosen: opened ? [opened] : [],
    label: (name) => t.manage({ name }),
    pick: open,
    clear: () => open(null),
  };
}
