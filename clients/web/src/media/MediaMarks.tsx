import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Icon } from "../ui";
import { useRoomMedia } from "./RoomMedia";

/** Who is muted or on a poor line. It knows only the channels that this viewer receives by name. */
export function MediaMarks({ playerId }: { playerId: string }): ReactElement {
  const t = useText("media");
  const seen = useRoomMedia()?.participants.filter((it) => it.identity === playerId) ?? [];
  return (
    <span className="media-marks">
      {seen.some((it) => it.poorConnection) && (
        <span className="poor">
          <Icon name="weakSignal" label={t.poorConnection} />
        </span>
      )}
      {seen.some((it) => it.muted) && <Icon name="microphoneOff" label={t.microphoneOff} />}
    </span>
  );
}
