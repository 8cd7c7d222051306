export { ON_SCREEN, type OnScreen } from "../rules/replay.js";
export {
  type FromScreen,
  readMessage,
  type ScreenPlayer,
  type ShellOptions,
  type Show,
  type ToScreen,
} from "./messages.js";
export type { Describe, ScreenProps, Wording } from "./props.js";
export { useShell } from "./shell.js";
export { TextEntry } from "./TextEntry.js";
