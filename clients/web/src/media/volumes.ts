import { createStore } from "../ui";

/** The players whose volume was changed longest ago are forgotten. */
const MAX_REMEMBERED = 100;

/** From 0 to 1, by player id. */
export const volumes = createStore<Record<string, number>>(
  {},
  {
    key: "madang.volumes",
    accepts: (value) =>
      value instanceof Object && Object.values(value).every((it) => typeof it === "number"),
  },
);

export function setVolume(playerId: string, volume: number): void {
  const others = Object.entries(volumes.get()).filter(([id]) => id !== playerId);
  const entries = volume === 1 ? others : [...others, [playerId, volume] as const];
  volumes.set(Object.fromEntries(entries.slice(-MAX_REMEMBERED)));
}
