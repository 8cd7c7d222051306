import { useState } from "react";
import { useWatch, type WatchStatus } from "./watch";

export const EMOTIONS = [
  "angry",
  "disgust",
  "fear",
  "happy",
  "sad",
  "surprise",
  "neutral",
] as const;
export type Emotion = (typeof EMOTIONS)[number];
/** Each from 0 to 1. */
export type Emotions = Record<Emotion, number>;

/** What the face in `stream` seems to show. `emotions` is null while no face is found. */
export function useEmotions(stream: MediaStream | null): {
  status: WatchStatus;
  emotions: Emotions | null;
} {
  const [emotions, setEmotions] = useState<Emotions | null>(null);
  const status = useWatch(stream, "faces", ({ face: [face] }) => {
    const score = (name: Emotion) => face?.emotion?.find((it) => it.emotion === name)?.score ?? 0;
    const scores = Object.fromEntries(EMOTIONS.map((name) => [name, score(name)])) as Emotions;
    setEmotions(face ? scores : null);
  });
  return { status, emotions: status === "watching" ? emotions : null };
}
