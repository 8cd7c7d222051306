// For a player whose phone lies on the table: the screen stays on, and a new phase is announced.
import { useEffect, useRef } from "react";
import { createStore } from "../lib/store";

const NOTES_HERTZ = [660, 880];
const NOTE_SECONDS = 0.14;
const VIBRATION_MS = 120;

/** Whether a new phase chimes and vibrates. */
export const phaseCues = createStore(true, {
  key: "madang.phaseCues",
  accepts: (value) => typeof value === "boolean",
});

/** Keeps the screen on, where the browser allows it. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}

let audio: AudioContext | undefined;

/** Browsers start sound only from a tap or a key. */
export function unlockAudio(): void {
  if (phaseCues.get()) void (audio ??= new AudioContext()).resume();
}

function chime(context: AudioContext) {
  NOTES_HERTZ.forEach((frequency, index) => {
    const at = context.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 2 * NOTE_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(at);
    note.stop(at + 2 * NOTE_SECONDS);
  });
}

/** Chimes and vibrates when `phaseId` changes. Others may overhear it, so it knows of nothing else. */
export function usePhaseCue(phaseId: string | undefined): void {
  useEffect(() => {
    addEventListener("click", unlockAudio);
    return () => removeEventListener("click", unlockAudio);
  }, []);

  const last = useRef<string>(undefined);
  useEffect(() => {
    if (phaseId === last.current) return;
    last.current = phaseId;
    if (!phaseId || !phaseCues.get()) return;
    navigator.vibrate?.(VIBRATION_MS);
    if (audio?.state === "running") chime(audio);
  }, [phaseId]);
}
