import type { Schemas } from "@madang/sdk";
import type { ReactElement } from "react";
import { useText } from "../i18n";

export function RatingBadge({ rating }: { rating: Schemas["RatingChange"] }): ReactElement {
  const t = useText("records");
  const gain = rating.after - rating.before;
  return (
    <span className={gain < 0 ? "badge" : "badge jade"}>
      {t.rating} {rating.after} ({gain < 0 ? "−" : "+"}
      {Math.abs(gain)})
    </span>
  );
}

/** Whether a room's next match, or a finished one, is rated. Without a reason, it is. */
export function RatedNote({ reason }: { reason: Schemas["UnratedReason"] | null }): ReactElement {
  const t = useText("records");
  return (
    <p className="panel rated-note">
      <b className={reason ? "badge" : "badge jade"}>{reason ? t.notRated : t.rated}</b>{" "}
      {reason ? t.unratedBecause[reason] : t.ratedIfPlayed}
    </p>
  );
}
