// What the browser recognises in a video. No picture goes to Madang for it.
export { EMOTIONS, useEmotions, type Emotion, type Emotions } from "./emotions";
export { useGesture } from "./gesture";
export type { Gesture } from "./hand";
export type { DetectionStatus } from "./detection";
