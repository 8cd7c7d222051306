import type { GameSchemas, Room, Schemas, View } from "@madang/sdk";
import type { ComponentProps, ComponentType } from "react";
import type { Character, Theme } from "../art";
import type { Phrase } from "../i18n";
import type { IconName } from "../ui";

/** The shell only carries them. A game casts them to its own type. */
export type Settings = GameSchemas["Settings"];
export type GameCard = Schemas["GameCard"];

/** As much of someone as it takes to sign their chat. */
export interface Speaker {
  player_id: string;
  nickname: string | null;
  color?: string;
}

/** A way to play, with a card in the lobby. */
export interface Mode {
  name: Phrase;
  tagline: Phrase;
  /** A picture, about twice as wide as high. */
  Cover: ComponentType;
  settings: Settings;
  /** Whether a room with these settings plays this mode. A game's first mode needs none. */
  fits?(settings: Settings): boolean;
  /** What "play now" uses in their place while the player's camera is off. */
  withoutCamera?: Settings;
  /** How many bots "play now" adds. With none, it is a game for one, without quick start. */
  bots: number;
  /** It has no bots and is not for one, so it has quick start alone. */
  needsPeople?: boolean;
  /** More buttons on its card, each to one of the game's own pages. */
  links?: { label: Phrase; icon: IconName; page: string }[];
}

export interface SetupProps {
  card: GameCard;
  settings: Settings;
  /** How many players to plan for. */
  players: number;
  onChange(settings: Settings): void;
}

export interface HelpProps {
  card: GameCard;
  /** The effective settings of the room in which help was opened, if it plays this game. */
  settings?: Settings;
}

export interface MatchProps {
  room: Room;
  card: GameCard;
  /** Leaves an ended match's result for the waiting room. */
  onDone(): void;
}

export type ReplayData = Schemas["Replay"];

export interface ReplayProps {
  replay: ReplayData;
  card: GameCard;
}

export interface ResultProps {
  match: ReplayData["match"];
}

export interface CareerProps {
  playerId: string;
}

export interface PageProps {
  /** The parts of the address that follow `#/game/ID/`. */
  path: string[];
}

export interface Welcome {
  headline: Phrase;
  /** Five of them. */
  characters: ComponentProps<typeof Character>[];
}

/** What the shell needs of a game. Its screens are `lazy`, to keep the first load small. */
export interface Game {
  /** The id under which the server hosts it. */
  id: string;
  name: Phrase;
  modes: [Mode, ...Mode[]];
  /** The sign-in page shows the first one that it finds. */
  welcome?: Welcome;
  theme?(settings: Settings): Theme;
  /** The seats that these settings allow, where that is narrower than the game's card. */
  seats?(settings: Settings): { min: number; max: number };
  /** Why this room can't start, beyond there being too few players. */
  startProblem?(room: Room): Phrase | null;
  /** A match's players, by whom the waiting room signs the chat of those who have left. */
  playersOf?(view: View): readonly Speaker[];
  Setup: ComponentType<SetupProps>;
  /** What the waiting room tells about the coming match. */
  Summary?: ComponentType<{ room: Room; card: GameCard }>;
  Help: ComponentType<HelpProps>;
  /** A running or just ended match, under the room's header. It renders its own `Scene`. */
  Match: ComponentType<MatchProps>;
  Replay: ComponentType<ReplayProps>;
  /** A few words on what was played, for a history's row and a match's page. */
  describe?(settings: Settings): Phrase;
  /** Whether a match was played to its end, and nobody won or lost. */
  isDraw?(result: GameSchemas["GameResult"] | null): boolean;
  /** A finished match's figures, above its replay. */
  Result?: ComponentType<ResultProps>;
  /** More for the game's card on a profile. */
  Career?: ComponentType<CareerProps>;
  /** The game's own pages. */
  Page?: ComponentType<PageProps>;
}

/** A game that this client has screens for, and that the server hosts. */
export interface PlayableGame extends Game {
  card: GameCard;
}

export function seatsOf(game: PlayableGame, settings: Settings): { min: number; max: number } {
  return game.seats?.(settings) ?? { min: game.card.min_players, max: game.card.max_players };
}

export function modeOf({ modes }: Game, settings: Settings): Mode {
  return modes.find((mode) => mode.fits?.(settings)) ?? modes[0];
}
