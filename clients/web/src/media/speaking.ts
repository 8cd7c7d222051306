import { useEffect, useState } from "react";

const LOOK_MS = 120;
/** A peak above this share of full scale is a voice. */
const LOUD = 0.05;
/** The mark stays through the gaps between words. */
const HOLD_MS = 700;

/** One for all tiles, since browsers allow a page only a few. */
let audio: AudioContext | undefined;

export function useSpeaking(voice: MediaStreamTrack | undefined): boolean {
  const [speaking, setSpeaking] = useState(false);
  useEffect(() => {
    if (!voice) return;
    const context = (audio ??= new AudioContext());
    const source = context.createMediaStreamSource(new MediaStream([voice]));
    const analyser = new AnalyserNode(context, { fftSize: 4096 });
    source.connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    let heardAt = -Infinity;
    const timer = setInterval(() => {
      // One that was made before the player's first click starts out suspended.
      if (context.state === "suspended" && navigator.userActivation?.hasBeenActive)
        void context.resume();
      analyser.getFloatTimeDomainData(samples);
      if (samples.some((sample) => sample > LOUD)) heardAt = performance.now();
      setSpeaking(performance.now() - heardAt < HOLD_MS);
    }, LOOK_MS);
    return () => {
      clearInterval(timer);
      source.disconnect();
      setSpeaking(false);
    };
  }, [voice]);
  return speaking;
}
