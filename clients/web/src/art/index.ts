export { Character, colorOf } from "./Character";
export type { Mood } from "./Face";
export { Scene } from "./Scene";
export type { Theme } from "./theme";
