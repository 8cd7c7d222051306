import { useRef } from "react";
import { useDetection, type DetectionStatus } from "./detection";
import { gestureOf, type Gesture } from "./hand";

/** A hand passes through many shapes on its way, so one frame is not enough. */
const FRAMES_IN_A_ROW = 2;

/** Calls `onSeen` each time that `wanted` is shown to the camera. With null, it loads nothing. */
export function useGesture(
  stream: MediaStream | null,
  wanted: Gesture | null,
  onSeen: (gesture: Gesture) => void,
): { status: DetectionStatus } {
  const frames = useRef(0);
  const status = useDetection(stream, wanted && "hands", ({ hands }) => {
    const isShown = hands.some((hand) => gestureOf(hand) === wanted);
    frames.current = isShown ? frames.current + 1 : 0;
    if (wanted && frames.current === FRAMES_IN_A_ROW) onSeen(wanted);
  });
  return { status };
}
