// What the browser does with a camera and a microphone. No picture or sound goes to Madang.
export { disguise } from "./disguise";
export { EMOTIONS, useEmotions, type Emotion, type Emotions } from "./emotions";
export { useGesture } from "./gesture";
export type { Gesture } from "./hand";
export type { WatchStatus } from "./watch";
