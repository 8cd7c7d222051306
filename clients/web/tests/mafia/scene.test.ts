import { expect, test } from "vitest";
import { sceneAfter } from "../../src/games/mafia/scene";

const step = (event: object, ...seen_by: string[]) => ({ event, seen_by });
const becomes = (id: string, role: string, team: string) =>
  step({ type: "role_changed", role, team }, id);

const steps = [
  step({ type: "dealt", roles: { a: "mafia", b: "cursed", c: "citizen", d: "backup" } }),
  step({ type: "phase_began", kind: "night" }),
  step({ type: "night_choices", attacked: "b", choices: [] }),
  becomes("b", "mafia", "mafia"),
  becomes("c", "citizen", "cult"),
  becomes("d", "doctor", "town"),
  becomes("d", "police", "town"),
];
const players = Object.entries({ a: "mafia", b: "mafia", c: "citizen", d: "crazy_police" }).map(
  ([player_id, role]) => ({ player_id, role }),
);

test.each([
  ["as dealt", 0, "mafia cursed citizen backup"],
  ["until a conversion", 3, "mafia cursed citizen backup"],
  ["and then the new one", 4, "mafia mafia citizen backup"],
  ["each in its turn", 6, "mafia mafia citizen doctor"],
  ["and the true one, whatever its player was told", 7, "mafia mafia citizen crazy_police"],
])("a replay's seats have their roles %s", (_, count, roles) => {
  expect([...sceneAfter(steps, count, players).roles.values()].join(" ")).toBe(roles);
});

test("a recruit changes team, and nobody attacks before they are a mafia", () => {
  expect(sceneAfter(steps, 4, players).teams.get("c")).toBeUndefined();
  const { teams, targets } = sceneAfter(steps, 5, players);
  expect([teams.get("c"), [...targets]]).toEqual(["cult", [["a", "b"]]]);
});
