export { autoplay } from "./autoplay.js";
export type { Participant, RemoteStream } from "./channel.js";
export type { DeviceState } from "./device.js";
export { Devices, type DeviceInfo, type DeviceOptions, type DevicesState } from "./devices.js";
export { watchLevel } from "./level.js";
export { Media, type MediaOptions, type MediaState } from "./media.js";
export type { Disguise } from "./outgoing.js";
export { Speaker, type Playable, type SpeakerOptions } from "./speaker.js";
export { attachVideo } from "./video.js";
