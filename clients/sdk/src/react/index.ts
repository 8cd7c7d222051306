export { useCursors, usePoint } from "./cursors.js";
export { useGrants, type GrantsHandle, type KeyedGrant } from "./grants.js";
export { MadangProvider, useMadang, usePlayer } from "./provider.js";
export {
  useAtTable,
  useCountdown,
  useMatch,
  useRoom,
  type MatchHandle,
  type RoomHandle,
} from "./room.js";
export {
  useDevices,
  useLevel,
  useMedia,
  useSpeaker,
  useVideo,
  type SpeakerHandle,
} from "./media.js";
