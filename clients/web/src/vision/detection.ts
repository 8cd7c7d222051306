import { useEffect, useRef, useState } from "react";
import type { Detection, Subject } from "./models";

/** `idle`: there is nothing to look for. `failed`: this browser cannot load or run the model. */
export type DetectionStatus = "idle" | "no_camera" | "loading" | "watching" | "failed";

/** A pause is as long as the look before it, so that a slow machine has time for the call itself. */
const PAUSE_MS = { least: 250, most: 2000 };

/** Shows frames of `track` to a model until `signal` aborts. */
export async function detectFrames(
  track: MediaStreamTrack,
  subject: Subject,
  signal: AbortSignal,
  onDetection: (detection: Detection) => void,
): Promise<void> {
  const detect = await (await import("./models")).loadDetector(subject);
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.srcObject = new MediaStream([track]);
  try {
    await video.play();
    while (!signal.aborted) {
      const began = performance.now();
      const detection = await detect(video);
      const pause = Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, performance.now() - began));
      if (!signal.aborted) onDetection(detection);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  } finally {
    video.srcObject = null;
  }
}

export function useDetection(
  stream: MediaStream | null,
  subject: Subject | null,
  onDetection: (detection: Detection) => void,
): DetectionStatus {
  const track = stream?.getVideoTracks()[0];
  const [status, setStatus] = useState<DetectionStatus>("loading");
  const listener = useRef(onDetection);
  useEffect(() => {
    listener.current = onDetection;
  });

  useEffect(() => {
    if (!track || !subject) return;
    const stop = new AbortController();
    setStatus("loading");
    detectFrames(track, subject, stop.signal, (detection) => {
      setStatus("watching");
      listener.current(detection);
    }).catch(() => stop.signal.aborted || setStatus("failed"));
    return () => stop.abort();
  }, [track, subject]);

  if (!subject) return "idle";
  return track ? status : "no_camera";
}
