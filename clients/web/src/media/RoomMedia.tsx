import { useMedia, usePlayer } from "@madang/sdk/react";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useRef,
  useState,
} from "react";
import { useText } from "../i18n";
import { disguise } from "../voice/disguise";
import { Button, toast, useStore } from "../ui";
import { type Devices, devices, setDevice } from "./devices";
import { causeOf, text } from "./text";

type Media = ReturnType<typeof useMedia>;

const Context = createContext<Media | null>(null);

/** Joins the room's media once, plays all of its sound, and lends its streams to the tiles. */
export function RoomMedia(props: { roomId: string; children: ReactNode }): ReactElement {
  const t = useText(text);
  const media = useMedia(props.roomId, { ...useStore(devices), disguise });
  const [blocked, setBlocked] = useState(false);
  const trouble = media.error && t[causeOf(media.error)];
  useEffect(() => {
    if (trouble) toast(trouble);
  }, [trouble]);
  return (
    <Context value={media}>
      {props.children}
      {media.remote.map(({ channel, identity, stream }) => (
        <Sound
          key={`${channel} ${identity}`}
          stream={stream}
          wait={blocked}
          onBlocked={setBlocked}
        />
      ))}
      {blocked && (
        <Button tone="go" className="sound-prompt" icon="play" onClick={() => setBlocked(false)}>
          {t.tapForSound}
        </Button>
      )}
    </Context>
  );
}

export function useRoomMedia(): Media | null {
  return useContext(Context);
}

function useStreams(playerId: string | null | undefined, source: keyof Devices): MediaStream[] {
  const media = useRoomMedia();
  if (usePlayer()?.id === playerId) {
    return media?.local && media.publishing.includes(source) ? [media.local] : [];
  }
  return media?.remote.filter((it) => it.identity === playerId).map((it) => it.stream) ?? [];
}

/** A player's picture, if this viewer gets one now. */
export function usePicture(playerId: string | null | undefined): MediaStream | undefined {
  return useStreams(playerId, "camera").find((stream) => stream.getVideoTracks().length > 0);
}

/** A player's voice, if this viewer gets it now under their name. */
export function useVoice(playerId: string): MediaStreamTrack | undefined {
  return useStreams(playerId, "microphone").flatMap((stream) => stream.getAudioTracks())[0];
}

/** After a reload, browsers play no sound until the player has clicked something. */
function Sound(props: { stream: MediaStream; wait: boolean; onBlocked(blocked: true): void }) {
  const { stream, wait, onBlocked } = props;
  const audio = useRef<HTMLAudioElement>(null);
  useEffect(() => {
    if (!audio.current || wait) return;
    audio.current.srcObject = new MediaStream(stream.getAudioTracks());
    audio.current
      .play()
      .catch((error: Error) => error.name === "NotAllowedError" && onBlocked(true));
  }, [stream, wait, onBlocked]);
  return <audio ref={audio} />;
}

export function DeviceToggles(): ReactElement {
  const t = useText(text);
  const wanted = useStore(devices);
  const absent = useRoomMedia()?.provider === "none";
  return (
    <>
      {(["camera", "microphone"] as const).map((device) => (
        <Button
          key={device}
          tone="glass"
          size="small"
          icon={wanted[device] && !absent ? device : `${device}Off`}
          label={t[device]}
          aria-pressed={wanted[device] && !absent}
          aria-disabled={absent}
          onClick={() => (absent ? toast(t.noVideo) : setDevice(device, !wanted[device]))}
        />
      ))}
    </>
  );
}
