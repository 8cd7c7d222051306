export { MadangProvider, useMadang, usePlayer } from "./provider.js";
export { useCountdown, useMatch, useRoom, type MatchHandle, type RoomHandle } from "./room.js";
export { useMedia } from "./media.js";
