import { useEffect, useRef, useState } from "react";
import type { Sight, Subject } from "./vision";

/** `idle`: there is nothing to look for. `failed`: this browser cannot load or run the model. */
export type WatchStatus = "idle" | "no_camera" | "loading" | "watching" | "failed";

/** A pause is as long as the look before it, so that a slow machine has time for the call itself. */
const PAUSE_MS = { least: 250, most: 2000 };

/** Shows frames of `track` to a model until `signal` aborts. */
export async function watch(
  track: MediaStreamTrack,
  subject: Subject,
  signal: AbortSignal,
  onSight: (sight: Sight) => void,
): Promise<void> {
  const look = await (await import("./vision")).openEyes(subject);
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.srcObject = new MediaStream([track]);
  try {
    await video.play();
    while (!signal.aborted) {
      const began = performance.now();
      const sight = await look(video);
      const pause = Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, performance.now() - began));
      if (!signal.aborted) onSight(sight);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  } finally {
    video.srcObject = null;
  }
}

export function useWatch(
  stream: MediaStream | null,
  subject: Subject | null,
  onSight: (sight: Sight) => void,
): WatchStatus {
  const track = stream?.getVideoTracks()[0];
  const [status, setStatus] = useState<WatchStatus>("loading");
  const listener = useRef(onSight);
  useEffect(() => {
    listener.current = onSight;
  });

  useEffect(() => {
    if (!track || !subject) return;
    const stop = new AbortController();
    setStatus("loading");
    watch(track, subject, stop.signal, (sight) => {
      setStatus("watching");
      listener.current(sight);
    }).catch(() => stop.signal.aborted || setStatus("failed"));
    return () => stop.abort();
  }, [track, subject]);

  if (!subject) return "idle";
  return track ? status : "no_camera";
}
