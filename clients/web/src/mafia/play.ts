import type { Command, GameEvent, Room, Schemas, ViewOf } from "@madang/sdk";
import { createContext, useContext } from "react";
import type { Theme } from "../art";
import type { Told } from "./events";
import type { Role, RoleInfo } from "./roles";

export type Player = Schemas["MafiaPlayer"];

/** The match, as every part of its screen needs it. */
export interface Play {
  room: Room;
  view: ViewOf<"mafia">;
  log: readonly GameEvent[];
  theme: Theme;
  settings: Schemas["MafiaSettings"];
  playerOf(id: string | null | undefined): Player | undefined;
  roleOf(role: Role): RoleInfo;
  narrate(event: GameEvent): Told | null;
  may(action: Schemas["MafiaAction"]): boolean;
  /** Sends a command, and shows a refusal as a toast. */
  act(command: Command): void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("this component belongs inside a Mafia match");
  return play;
}
