// What the screens read out of a room's settings.
import type { Room, Schemas } from "@madang/sdk";
import type { Phrase } from "../../i18n";
import { seated } from "../../room/members";
import type { GameCard } from "../../shell/game";

export type Settings = Schemas["MafiaSettings"];
export type Rules = Schemas["MafiaRules"];

export function entries<Key extends string>(labels: Record<Key, string>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}

export function defaultsOf(card: GameCard, preset: string): Settings | undefined {
  return card.presets.find(({ id }) => id === preset)?.settings as Settings | undefined;
}

/** Those of `own` that are not the preset's. */
export function changesOf<T extends object>(own?: T | null, usual?: T | null): Partial<T> {
  const isChanged = ([key, value]: [string, unknown]) => value !== usual?.[key as keyof T];
  return Object.fromEntries(Object.entries(own ?? {}).filter(isChanged)) as Partial<T>;
}

/** Whether a deal with any other role is fair enough to start is left to the server. */
const PLAIN_ROLES =
  /^(mafia|doctor|(crazy_)?police|mayor|reporter|jester|detective|thug|psychologist|citizen)$/;

/** The server's checks of a deal that the host chose. */
export function dealProblem(roles: Settings["roles"], players: number): Phrase | null {
  if (!roles) return null;
  const cards = Object.values(roles).reduce((sum, count) => sum + count, 0);
  const { mafia = 0, detective = 0 } = roles;
  if (cards !== players) return (t) => t["mafia-lobby"].dealMismatch({ cards, players });
  if (Object.entries(roles).some(([role, count]) => count && !PLAIN_ROLES.test(role))) return null;
  if (mafia === 0 || mafia * 2 >= players) return (t) => t["mafia-lobby"].dealMafia;
  return detective > 0 && mafia < 2 ? (t) => t["mafia-lobby"].dealDetective : null;
}

/** How many are dealt a role: a host who narrates is not. */
export function dealtIn(room: Room): number {
  const narrator = (room.effective_settings as Settings).narrator ? room.host_id : null;
  return seated(room).filter((member) => member.player_id !== narrator).length;
}

const PLAYERS = { min: 4, max: 24 };
const SPORT_PLAYERS = { min: 10, max: 10 };

/** As the server plans a room. A narrator takes a seat. */
export function seatsFor({ preset, roles, deal, pack, narrator }: Settings): typeof PLAYERS {
  const { min, max } = preset === "sport" && !(roles ?? deal ?? pack) ? SPORT_PLAYERS : PLAYERS;
  return narrator ? { min: min + 1, max: Math.min(max + 1, PLAYERS.max) } : { min, max };
}

export function startProblem(room: Room): Phrase | null {
  return dealProblem((room.effective_settings as Settings).roles, dealtIn(room));
}
