import type { DeviceState, MediaState } from "@madang/sdk/media";
import { useMedia, usePlayer, useSpeaker } from "@madang/sdk/react";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useEffect,
  useMemo,
} from "react";
import { useText } from "../i18n";
import { useIsSilenced } from "../moderation/silence";
import { disguise } from "../voice/disguise";
import { Button, createStore, Icon, toast, useStore } from "../ui";
import { deviceIds, type Source, useDeviceOptions, useOffOnFailure } from "./devices";
import { causeOf } from "./failures";
import { volumes } from "./volumes";
import "./media.css";

const Context = createContext<MediaState | null>(null);

/** While it is set, the microphone is sent on this channel alone. */
export const voiceChannel = createStore<string | undefined>(undefined);

/** Joins the room's media once, plays all of its sound, and lends its streams to the tiles. */
export function RoomMedia(props: { roomId: string; children: ReactNode }): ReactElement {
  const t = useText("media");
  const all = useMedia(props.roomId, {
    ...useDeviceOptions(),
    disguise,
    voiceChannel: useStore(voiceChannel),
  });
  const isSilenced = useIsSilenced();
  // An anonymous voice stays: if it stopped, that would tell whose it is.
  const remote = useMemo(
    () => all.remote.filter((it) => it.anonymous || !isSilenced(it.identity)),
    [all.remote, isSilenced],
  );
  const media = useMemo(() => ({ ...all, remote }), [all, remote]);
  const { blocked, resume } = useSpeaker(media.remote, {
    speakerId: useStore(deviceIds).speaker,
    volumes: useStore(volumes),
  });
  useOffOnFailure(media);
  const fallback = (device: DeviceState) =>
    device.isFallback && t.fellBack({ name: device.label || t.defaultDevice });
  const problem = media.error && t[causeOf(media.error)];
  useToast(!media.interrupted && problem);
  useToast(fallback(media.camera));
  useToast(fallback(media.microphone));
  return (
    <Context value={media}>
      {props.children}
      <div className="sound-prompt" role="status">
        {blocked && (
          <Button tone="go" icon="speaker" onClick={resume}>
            {t.tapForSound}
          </Button>
        )}
      </div>
    </Context>
  );
}

function useToast(message: string | false | null) {
  useEffect(() => {
    if (message) toast(message);
  }, [message]);
}

/** Says, for as long as it lasts, that nobody is seen or heard. */
export function MediaOutage(): ReactElement {
  const t = useText("media");
  const media = useRoomMedia();
  return (
    <div role="status">
      {media?.interrupted && media.error && (
        <p className="media-outage">
          <Icon name="warning" /> {t[causeOf(media.error)]}
        </p>
      )}
    </div>
  );
}

export function useRoomMedia(): MediaState | null {
  return useContext(Context);
}

function useStreams(playerId: string | null | undefined, source: Source): MediaStream[] {
  const media = useRoomMedia();
  if (usePlayer()?.id === playerId) {
    return media?.local && media.publishing.includes(source) ? [media.local] : [];
  }
  const named = media?.remote.filter((it) => !it.anonymous && it.identity === playerId);
  return named?.map((it) => it.stream) ?? [];
}

/** A player's picture, if this viewer gets one now. */
export function usePicture(playerId: string | null | undefined): MediaStream | undefined {
  return useStreams(playerId, "camera").find((stream) => stream.getVideoTracks().length > 0);
}

/** A player's voice, if this viewer gets it now under their name. */
export function useVoice(playerId: string): MediaStreamTrack | undefined {
  return useStreams(playerId, "microphone").flatMap((stream) => stream.getAudioTracks())[0];
}
