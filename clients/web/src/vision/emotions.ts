import { useState } from "react";
import { useDetection, type DetectionStatus } from "./detection";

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
  status: DetectionStatus;
  emotions: Emotions | null;
} {
  const [emotions, setEmotions] = useState<Emotions | null>(null);
  const status = useDetection(stream, "faces", ({ faces: [face] }) => {
    const score = (name: Emotion) => face?.emotion?.find((it) => it.emotion === name)?.score ?? 0;
    const scores = Object.fromEntries(EMOTIONS.map((name) => [name, score(name)])) as Emotions;
    setEmotions(face ? scores : null);
  });
  return { status, emotions: status === "watching" ? emotions : null };
}
