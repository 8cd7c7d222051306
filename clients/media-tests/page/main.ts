import { devices } from "./devices";
import { library } from "./library";
import { cheat, listener } from "./modified";
import { network } from "./peers";
import { player } from "./player";

const showConference = async (url: string, token: string) =>
  (await import("./components")).showConference(url, token);
const showExample = async (roomId: string) => (await import("./example")).showExample(roomId);

Object.assign(globalThis, {
  cheat,
  devices,
  library,
  listener,
  network,
  player,
  showConference,
  showExample,
});
