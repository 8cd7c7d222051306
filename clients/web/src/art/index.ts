export { Character, colorOf, type Theme } from "./Character";
export type { Mood } from "./Face";
export { Scene } from "./Scene";
