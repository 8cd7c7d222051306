export type { Disguise } from "./channel.js";
export { Media, type MediaOptions, type MediaState, type RemoteStream } from "./media.js";
