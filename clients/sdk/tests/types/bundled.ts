// Compiled by `npm run typecheck`, and never run: without a parameter, the bundled games are typed.
import { type Command, Madang, type Schemas, type View, type ViewOf } from "@madang/sdk";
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
