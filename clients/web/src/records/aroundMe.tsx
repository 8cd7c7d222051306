import { usePlayer } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../i18n";
import { useRemembered } from "../lib/history";
import { Button } from "../ui";

/** The toggle that centres standings on the signed-in player, and their id while it is on. */
export function useAroundMe(): { around: string | undefined; toggle: ReactElement | null } {
  const t = useText("records");
  const me = usePlayer()?.id;
  const [isOn, setOn] = useRemembered<boolean>("nearMe", false);
  const toggle = me ? (
    <Button size="small" icon="target" aria-pressed={isOn} onClick={() => setOn(!isOn)}>
      {t.aroundMe}
    </Button>
  ) : null;
  return { around: isOn ? me : undefined, toggle };
}
