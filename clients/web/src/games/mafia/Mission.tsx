import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { failures, setDevice, useOwnCamera } from "../../media/devices";
import { usePicture, useRoomMedia } from "../../media/RoomMedia";
import { causeOf } from "../../media/failures";
import { Video } from "../../media/Video";
import { Button, useStore } from "../../ui";
import { type Gesture, useGesture } from "../../vision";
import { useMafia } from "./context";
import { Hand } from "./Hand";

export function Mission({ gesture }: { gesture: Gesture }): ReactElement {
  const t = { ...useText("media"), ...useText("mafia-events"), ...useText("mafia-vision") };
  const { view, act } = useMafia();
  // The sign must be made where the others can see it. A server without video has no such place.
  const hasCall = useRoomMedia()?.provider !== "none";
  const shared = usePicture(view.you?.player_id);
  const own = useOwnCamera();
  const failure = useStore(failures).camera;
  // A mission lasts all day, so the sign counts even if the phase has just changed.
  const complete = () => act({ type: "gesture", name: gesture, phase: null });
  const { status } = useGesture(shared ?? own.stream, gesture, complete);
  const isBlind = status === "no_camera" || status === "failed";
  return (
    <section className="card brief" aria-label={t.mission}>
      <Hand gesture={gesture} />
      <div>
        <h3>
          {t.mission}: {t.gestures[gesture]}
        </h3>
        <p>{t.missionRule}</p>
        <small role="status">{failure && isBlind ? t[causeOf(failure)] : t.hands[status]}</small>
      </div>
      {own.stream && (
        <div className="preview">
          <Video stream={own.stream} mirrored />
        </div>
      )}
      {isBlind && (
        <div className="row">
          {status === "no_camera" && (
            <Button
              size="small"
              icon="camera"
              onClick={() => (hasCall ? setDevice("camera", true) : own.open())}
            >
              {t.useCamera}
            </Button>
          )}
          <Button size="small" icon="hand" onClick={complete}>
            {t.withoutCamera}
          </Button>
        </div>
      )}
    </section>
  );
}
