import { watchLevel } from "@madang/sdk/media";
import { useEffect, useState } from "react";

/** A peak above this share of full scale is a voice. */
const LOUD = 0.05;
/** The mark stays through the gaps between words. */
const HOLD_MS = 700;

export function useSpeaking(voice: MediaStreamTrack | undefined): boolean {
  const [speaking, setSpeaking] = useState(false);
  useEffect(() => {
    if (!voice) return;
    let heardAt = -Infinity;
    const stop = watchLevel(voice, (level) => {
      if (level > LOUD) heardAt = performance.now();
      setSpeaking(performance.now() - heardAt < HOLD_MS);
    });
    return () => {
      stop();
      setSpeaking(false);
    };
  }, [voice]);
  return speaking;
}
