import { type ReactElement, useState } from "react";
import { useText } from "../../i18n";
import { setDevice, useOwnCamera } from "../../media/devices";
import { usePicture, useRoomMedia } from "../../media/RoomMedia";
import { causeOf } from "../../media/failures";
import { Video } from "../../media/Video";
import { Button } from "../../ui";
import { type Gesture, useGesture } from "../../vision";
import { useMafia } from "./context";
import { Hand } from "./Hand";

export function Mission({ gesture }: { gesture: Gesture }): ReactElement {
  const t = { ...useText("media"), ...useText("mafia-events"), ...useText("mafia-vision") };
  const { view, act } = useMafia();
  // The sign must be made where the others can see it. A server without video has no such place.
  const hasCall = useRoomMedia()?.provider !== "none";
  const shared = usePicture(view.you?.player_id);
  const [wanted, setWanted] = useState(false);
  const own = useOwnCamera(wanted && !hasCall);
  const { status } = useGesture(shared ?? own.stream ?? null, gesture, (name) =>
    // A mission lasts all day, so the sign counts even if the phase has just changed.
    act({ type: "gesture", name, phase: null }),
  );
  return (
    <section className="card brief" aria-label={t.mission}>
      <Hand gesture={gesture} />
      <div>
        <h3>
          {t.mission}: {t.gestures[gesture]}
        </h3>
        <p>{t.missionRule}</p>
        <small role="status">{own.error ? t[causeOf(own.error)] : t.hands[status]}</small>
      </div>
      {own.stream && (
        <div className="preview">
          <Video stream={own.stream} mirrored />
        </div>
      )}
      {status === "no_camera" && (
        <Button
          size="small"
          icon="camera"
          onClick={() => (hasCall ? setDevice("camera", true) : setWanted(true))}
        >
          {t.useCamera}
        </Button>
      )}
    </section>
  );
}
