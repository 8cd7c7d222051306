import type { Command, GameEvent, Room, Schemas, ViewOf } from "@madang/sdk";
import { createContext, useContext } from "react";
import type { Theme } from "../../art";
import type { GameCard } from "../../shell/game";
import type { Aiming } from "./aiming";
import type { Narration } from "./narration";
import type { Role, RoleInfo } from "./roles";

export type Player = Schemas["MafiaPlayer"];
export type Controls = Schemas["MafiaControls"];

/** The match, as every part of its screen needs it. */
export interface MafiaMatch {
  room: Room;
  view: ViewOf<"mafia">;
  log: readonly GameEvent[];
  /** With the roles of its pack. */
  card: GameCard;
  theme: Theme;
  settings: Schemas["MafiaSettings"];
  playerOf(id: string | null | undefined): Player | undefined;
  roleOf(role: Role): RoleInfo;
  aiming: Aiming;
  narrate(event: GameEvent): Narration | null;
  may(action: Schemas["MafiaAction"]): boolean;
  /** Sends a command, and shows a refusal as a toast. */
  act(command: Command): void;
}

export const MafiaContext = createContext<MafiaMatch | null>(null);

export function useMafia(): MafiaMatch {
  const match = useContext(MafiaContext);
  if (!match) throw new Error("this component belongs inside a Mafia match");
  return match;
}
