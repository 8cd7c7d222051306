// Compiled by `npm run typecheck`, and never run: without a parameter, the bundled games are typed.
import {
  type Command,
  type ErrorCode,
  Madang,
  MadangError,
  type Schemas,
  type View,
  type ViewOf,
} from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";

const madang = new Madang();
await madang.post("/rooms", { body: { name: "Mine", game: "mines", settings: {} } });

const { view, send } = useMatch("room");
export const views: (View | Schemas["View"] | null)[] = [view];
export const own: ViewOf<"mafia"> | null = view?.game === "mafia" ? view : null;
export const role: Schemas["MafiaRole"] | undefined = own?.you?.role;

const open: Command = { type: "open", x: 1, y: 2, phase: null };
await send(open);
// @ts-expect-error A field is missing.
await send({ type: "open", x: 1 });
// @ts-expect-error No bundled game has this command.
await madang.connect("room").send({ type: "pick", number: 3 });

await madang.post("/rooms", {
  // @ts-expect-error No game has this name.
  body: { name: "a", game: "mafai", settings: { preset: "octopus" } },
});
// @ts-expect-error Quick join knows no such game either.
await madang.post("/rooms/quick-join", { body: { game: "mafai" } });
// @ts-expect-error These are another game's settings.
await madang.post("/rooms", { body: { name: "a", game: "mafia", settings: { preset: "expert" } } });
await madang.patch("/rooms/{id}", { path: { id: "a" }, body: { settings: { preset: "expert" } } });

const room = await madang.get("/rooms/{id}", { path: { id: "room" } });
export const preset: "octopus" | "wildcat" | "sport" | null =
  room.game === "mafia" ? room.settings.preset : null;
// @ts-expect-error Which game it is has not been asked.
export const width = room.settings.width;
const match = await madang.get("/matches/{id}", { path: { id: "match" } });
export const result: Schemas["MafiaResult"] | null = match.game === "mafia" ? match.result : null;

declare const error: MadangError;
export const known = ["room_full", "stale_phase", "wrong_phase", "network"] satisfies ErrorCode[];
// @ts-expect-error It is misspelt.
export const isFull = error.code === "room_ful";
