// Compiled by `npm run typecheck`, and never run: an app for a game that the SDK has never heard of.
import { type GameSchemas, Madang, MadangError, type Schemas, type ViewOf } from "@madang/sdk";
import { Media } from "@madang/sdk/media";
import { MadangProvider, useMadang, useMatch, useRoom } from "@madang/sdk/react";

interface Lowest {
  View: GameSchemas["View"] & { game: "lowest"; picked: number | null };
  Command: GameSchemas["Command"] & { type: "pick"; number: number };
  Event: Schemas["ChatEvent"] | { type: "revealed"; numbers: number[] };
  Settings: { highest: number };
  GameResult: { winner: string | null };
}

const madang = new Madang<Lowest>();
MadangProvider({ client: madang });

const room = await madang.post("/rooms", {
  body: { name: "Low", game: "lowest", settings: { highest: 9 } },
});
// @ts-expect-error These are another game's settings.
await madang.post("/rooms", { body: { name: "Low", game: "lowest", settings: { mode: "solo" } } });

const connection = madang.connect(room.id);
new Media(connection).close();
await connection.send({ type: "pick", number: 3 });
// @ts-expect-error This is another game's command.
await connection.send({ type: "resign" });

const { view, log, send } = useMatch<Lowest>(room.id);
// @ts-expect-error It is not a number.
await send({ type: "pick", number: "3" });
// @ts-expect-error This is another game's field.
export const board = view?.board;

const snapshot = await useMadang<Lowest>().get("/play/{room_id}", { path: { room_id: room.id } });
export const own: ViewOf<"lowest", Lowest> | null = snapshot.view;
export const numbers: (number | null | undefined)[] = [
  room.settings.highest,
  useRoom<Lowest>(room.id).room?.settings.highest,
  connection.state.view?.picked,
  ...log.flatMap((event) => (event.type === "revealed" ? event.numbers : [])),
];
// @ts-expect-error A route's answer is typed, and not `any`.
export const wrong: string = room.settings.highest;

declare module "@madang/sdk" {
  interface MoreErrorCodes {
    already_picked: true;
  }
}
export const isLate = (error: MadangError) => error.code === "already_picked";
