import type { Room, Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ComponentType, useCallback } from "react";
import type { Theme } from "../art";
import type { Dictionary } from "../i18n";
import { mafia } from "../mafia/game";
import { mines } from "../mines/game";
import { useLoad } from "../ui";

export type Settings = Schemas["Settings"];
export type GameCard = Schemas["GameCard"];

/** A way to play, with a card in the lobby. */
export interface Mode {
  name: Dictionary<string>;
  tagline: Dictionary<string>;
  /** A picture, about twice as wide as high. */
  Cover: ComponentType;
  settings: Settings;
  /** What "play now" uses in their place while the player's camera is off. */
  withoutCamera?: Settings;
  /** How many bots "play now" adds. With none, it is a game for one, without quick start. */
  bots: number;
}

export interface SetupProps {
  card: GameCard;
  settings: Settings;
  /** How many players to plan for. */
  players: number;
  onChange(settings: Settings): void;
}

export interface MatchProps {
  room: Room;
  card: GameCard;
  /** Leaves an ended match's result for the waiting room. */
  onDone(): void;
}

export type Recording = Schemas["Replay"];

export interface ReplayProps {
  recording: Recording;
  card: GameCard;
}

/** What the shell needs of a game. Its screens are `lazy`, to keep the first load small. */
export interface Game {
  id: string;
  name: Dictionary<string>;
  modes: Mode[];
  theme(settings: Settings): Theme;
  /** The seats that these settings allow, where that is narrower than the game's card. */
  seats?(settings: Settings): { min: number; max: number };
  /** Why this deal or board can't start, beyond there being too few players. */
  obstacle?(room: Room): Dictionary<string> | null;
  Setup: ComponentType<SetupProps>;
  /** What the waiting room tells about the coming match. */
  Summary?: ComponentType<{ room: Room; card: GameCard }>;
  Help: ComponentType<{ card: GameCard }>;
  /** A running or just ended match, under the room's header. It renders its own `Scene`. */
  Match: ComponentType<MatchProps>;
  Replay: ComponentType<ReplayProps>;
}

export const games: Game[] = [mafia, mines];

export function gameOf(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}

export function seatsOf(card: GameCard, settings: Settings): { min: number; max: number } {
  return gameOf(card.id)?.seats?.(settings) ?? { min: card.min_players, max: card.max_players };
}

let catalogue: GameCard[] | undefined;

/** The server's card for a game. The catalogue is kept for as long as the page. */
export function useCard(id: string): { card?: GameCard; error?: unknown; reload(): void } {
  const madang = useMadang();
  const load = useCallback(
    async () => (catalogue ??= (await madang.get("/games")).items),
    [madang],
  );
  const { error, reload } = useLoad(load);
  return { card: catalogue?.find((card) => card.id === id), error, reload };
}
