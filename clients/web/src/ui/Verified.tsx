import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Icon } from "./Icon";

/** Follows a name that the site vouches for. It is drawn, so no nickname can hold its like. */
export function Verified({ player }: { player?: { verified?: boolean } }): ReactElement | null {
  const t = useText("entry");
  if (!player?.verified) return null;
  return (
    <span className="verified">
      <Icon name="check" label={t.verified} />
    </span>
  );
}
