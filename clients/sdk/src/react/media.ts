import { useEffect, useRef, useState, type RefObject } from "react";
import { autoplay } from "../media/autoplay.js";
import { Devices, NO_DEVICES, type DeviceOptions, type DevicesState } from "../media/devices.js";
import { watchLevel } from "../media/level.js";
import { Media, NO_MEDIA, type MediaOptions, type MediaState } from "../media/media.js";
import { Speaker, type Playable, type SpeakerOptions } from "../media/speaker.js";
import { attachVideo } from "../media/video.js";
import { useConnection } from "./shared.js";
import { useSubscription } from "./subscription.js";

/** The room's video and sound. Call it in one component: each call joins the media rooms anew. */
export function useMedia(roomId: string, options: MediaOptions = {}): MediaState {
  const { camera, microphone, cameraId, microphoneId, disguise, voiceChannel } = options;
  const connection = useConnection(roomId);
  const [media, setMedia] = useState<Media | null>(null);

  useEffect(() => {
    const opened = connection && new Media(connection);
    setMedia(opened);
    return () => opened?.close();
  }, [connection]);
  useEffect(
    () => media?.update({ camera, microphone, cameraId, microphoneId, disguise, voiceChannel }),
    [media, camera, microphone, cameraId, microphoneId, disguise, voiceChannel],
  );

  return useSubscription(media, NO_MEDIA);
}

/** Opens devices for this page alone, as for a preview outside a room. Nothing is sent. */
export function useDevices(options: DeviceOptions = {}): DevicesState {
  const { camera, microphone, cameraId, microphoneId } = options;
  const [devices, setDevices] = useState<Devices | null>(null);

  useEffect(() => {
    const opened = new Devices();
    setDevices(opened);
    return () => opened.close();
  }, []);
  useEffect(
    () => devices?.update({ camera, microphone, cameraId, microphoneId }),
    [devices, camera, microphone, cameraId, microphoneId],
  );

  return useSubscription(devices, NO_DEVICES);
}

export interface SpeakerHandle {
  /** The browser plays nothing until a click or a key, so ask the player for one. */
  blocked: boolean;
  resume(): void;
}

/** Plays the sound of `streams`, which is usually `useMedia`'s `remote`. */
export function useSpeaker(
  streams: readonly Playable[],
  { speakerId, volumes }: SpeakerOptions = {},
): SpeakerHandle {
  const speaker = useRef<Speaker | null>(null);
  useEffect(() => {
    const opened = (speaker.current = new Speaker());
    return () => opened.close();
  }, []);
  useEffect(
    () => speaker.current?.play(streams, { speakerId, volumes }),
    [streams, speakerId, volumes],
  );
  return { blocked: useSubscription(autoplay, false), resume: autoplay.resume };
}

/** The `ref` for a `<video>` that shows `stream`, at the size that the element needs. */
export function useVideo(stream: MediaStream | null | undefined): RefObject<HTMLVideoElement> {
  const element = useRef<HTMLVideoElement>(null);
  // By the track, so that the picture does not blink when the stream gains or loses a voice.
  const track = stream?.getVideoTracks()[0];
  useEffect(() => {
    if (element.current && track) return attachVideo(element.current, new MediaStream([track]));
  }, [track]);
  return element as RefObject<HTMLVideoElement>;
}

/** How loud a stream is, from 0 to 1. It renders often, so call it in a small component. */
export function useLevel(stream: MediaStream | null | undefined): number {
  const [level, setLevel] = useState(0);
  const voice = stream?.getAudioTracks()[0];
  useEffect(() => {
    setLevel(0);
    return voice && watchLevel(voice, setLevel);
  }, [voice]);
  return level;
}
