// The table at one moment of a replay.
import type { Schemas } from "@madang/sdk";
import { eventsOf } from "./log";
import type { Role, Team } from "./roles";

export type Step = Pick<Schemas["ReplayStep"], "event" | "seen_by">;

export interface Scene {
  night: boolean;
  out: Set<string>;
  roles: Map<string, Role | null>;
  /** Of those whose role or team has changed. */
  teams: Map<string, Team>;
  /** Whom each player points at. */
  targets: Map<string, string | null>;
}

/** Once the first `count` steps have happened. `players` has the roles with which they ended. */
export function sceneAfter(
  steps: readonly Step[],
  count: number,
  players: readonly { player_id: string; role: Role | null }[],
): Scene {
  const lastRoles = new Map(players.map((it) => [it.player_id, it.role]));
  const dealt = eventsOf(
    steps.map((it) => it.event),
    "dealt",
  )[0];
  const roles = new Map([...lastRoles, ...Object.entries(dealt?.roles ?? {})]);
  const teams = new Map<string, Team>();
  const out = new Set<string>();
  const targets = new Map<string, string | null>();
  let night = false;
  const changesAgain = (id: string, index: number) =>
    steps
      .slice(index + 1)
      .some((it) => it.event.type === "role_changed" && it.seen_by.includes(id));

  for (const [index, { event, seen_by }] of steps.slice(0, count).entries()) {
    switch (event.type) {
      case "killed":
      case "executed":
      case "left":
      case "removed":
        out.add(event.player_id);
        break;
      case "revived":
        out.delete(event.player_id);
        break;
      case "role_changed":
        for (const id of seen_by) {
          // The event has the role that its player is told, which a crazy police's is not.
          roles.set(id, changesAgain(id, index) ? event.role : (lastRoles.get(id) ?? event.role));
          teams.set(id, event.team);
        }
        break;
      case "night_choices":
        for (const [id, role] of roles) {
          if (role === "mafia" && !out.has(id)) targets.set(id, event.attacked);
        }
        for (const { player_id, target } of event.choices) targets.set(player_id, target);
        break;
      case "explained":
        // Where an action landed comes after where it was aimed.
        for (const { player_id, targets: reached } of night ? event.steps : []) {
          if (reached[0]) targets.set(player_id, reached[0]);
        }
        break;
      case "votes_cast":
        targets.clear();
        for (const { voter, target } of event.votes) targets.set(voter, target);
        break;
      case "phase_began":
        night = event.kind === "night";
        if (night || event.kind === "discussion" || event.kind === "speech") targets.clear();
        break;
    }
  }
  return { night, out, roles, teams, targets };
}
