// What the screens read out of a match's log.
import type { GameEvent, Schemas } from "@madang/sdk";

type Log = readonly GameEvent[];
export type EventOf<Type> = Extract<GameEvent, { type: Type }>;

export function eventsOf<Type extends GameEvent["type"]>(log: Log, type: Type): EventOf<Type>[] {
  return log.filter((event): event is EventOf<Type> => event.type === type);
}

/** What came of the last phase, and all since. */
export function latestEvents(log: Log): Log {
  const starts = log.flatMap((event, index) => (event.type === "phase_began" ? [index] : []));
  return log.slice((starts.at(-2) ?? -1) + 1);
}

/** All since the latest nightfall. */
export function todaysEvents(log: Log): Log {
  return log.slice(log.findLastIndex((it) => it.type === "phase_began" && it.kind === "night") + 1);
}

export function tally(votes: readonly Schemas["MafiaVote"][]): Map<string, string[]> {
  const voters = new Map<string, string[]>();
  for (const { voter, target } of votes) {
    if (target) voters.set(target, [...(voters.get(target) ?? []), voter]);
  }
  return voters;
}

/**
 * A match that began under 0.1.0 does not list them. There the dead win with their team, but not
 * one who left alive, nor a jester who was not executed.
 */
export function winners(result: Schemas["MafiaResult"], log: Log): string[] {
  if (result.winners) return result.winners;
  if (result.winner === "jester") {
    return eventsOf(log, "executed")
      .slice(-1)
      .map((it) => it.player_id);
  }
  const exitOf = (id: string) =>
    log.find(
      (it) =>
        (it.type === "killed" || it.type === "executed" || it.type === "left") &&
        it.player_id === id,
    )?.type;
  return Object.entries(result.roles)
    .filter(([, role]) => (role === "mafia" || role === "jester" ? role : "town") === result.winner)
    .map(([id]) => id)
    .filter((id) => exitOf(id) !== "left");
}
