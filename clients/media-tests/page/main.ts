import { cheat, listener } from "./modified";
import { player } from "./player";

Object.assign(globalThis, { cheat, listener, player });
