// A server's part in one step of a match: docs/bundles.md.
import type { Draw } from "../rules/adapter.js";
import type { ChannelRights, Input, PlayerId, Refusal, Step } from "../rules/bundle.js";
import type { LoadedRules } from "./build.js";
import { ensureName } from "./manifest.js";
import { ensure, ensureSize, Problem } from "./problem.js";

export interface Table {
  rules: LoadedRules;
  players: PlayerId[];
  settings: object;
}

/** An input, with all else that it takes to apply it again. */
export interface Entry {
  input: Input;
  now: number;
  seed: number;
}

/** A match just after an input. */
export interface Moment extends Pick<Step, "state" | "views" | "events" | "outcome"> {
  entry: Entry;
  phase: { number: number; kind: string; endsAt: number | null };
  left: PlayerId[];
  channels: ChannelRights[];
}

export function describeInput(input: Input): string {
  if (input.type === "command") return `${input.player} sent ${JSON.stringify(input.command)}`;
  if (input.type === "leave") return `${input.player} left`;
  return input.type === "begin" ? "the match began" : "the time ran out";
}

function checkStep({ rules: { manifest }, players }: Table, step: Step) {
  ensureSize("the state", JSON.stringify(step.state ?? null), 64);
  for (const view of step.views) ensureSize("a view", JSON.stringify(view), 32);
  if (step.phase) {
    const { kind, seconds } = step.phase;
    ensureName("the phase", kind);
    ensure(kind !== "ended", "no phase may be called `ended`");
    ensure(seconds >= 0.1 && seconds <= 86_400, `\`${kind}\` must last from 0.1 s to a day`);
  }
  for (const { id, to } of step.channels ?? []) {
    const isDeclared = id === "table" || manifest.channels?.some((it) => it.id === id);
    ensure(isDeclared, `the channel \`${id}\` is not in \`channels\``);
    const isSecret = manifest.channels?.some((it) => it.id === id && it.secret);
    ensure(!isSecret || to, `the channel \`${id}\` is secret, so it needs \`to\``);
  }
  for (const { event } of step.events) {
    ensure(event.type in manifest.events, `the event \`${event.type}\` is not in \`events\``);
  }
  ensure(!step.outcome || Array.isArray(step.outcome.winners), "`end` takes an array of winners");
  const open = step.channels?.map((it) => it.id) ?? [];
  ensure(new Set(open).size === open.length, "`media` gave a channel twice");
  const placed = step.outcome?.sides?.flatMap((it) => [...new Set(it.players)]) ?? [];
  ensure(new Set(placed).size === placed.length, "`end` put a player on two sides");
  for (const { rank, position } of step.outcome?.sides ?? []) {
    ensure(Number.isInteger(rank) && rank >= 1, "a side's `rank` is a whole number from 1");
    if (position) ensureName("the position", position);
  }
  const named = [
    ...(step.channels ?? []).flatMap((it) => [it.camera, it.voice, it.to ?? []]),
    ...step.events.map((it) => it.to ?? []),
    ...(step.outcome?.sides ?? []).map((it) => it.players),
    step.outcome?.winners ?? [],
  ];
  for (const id of named.flat()) {
    ensure(players.includes(id), `a channel, event or outcome names \`${id}\`, who is no player`);
  }
}

export function apply(
  table: Table,
  before: Moment | undefined,
  entry: Entry,
  redraw?: (draw: Draw) => number,
): Moment | Refusal {
  const { players, settings } = table;
  const { input, now, seed } = entry;
  const left = [...(before?.left ?? []), ...(input.type === "leave" ? [input.player] : [])];
  const kind = before?.phase.kind ?? null;
  const call = { input, state: before?.state ?? null, phase: kind, settings, players, left, now };
  let step;
  try {
    step = table.rules.sandbox.call("step", [call], seed, redraw);
    if ("refuse" in step) return step;
    checkStep(table, step);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(
      `${error.message}\n  when ${describeInput(input)}${kind ? ` in \`${kind}\`` : ""}`,
    );
  }

  const present = (ids: PlayerId[]) => ids.filter((id) => !left.includes(id));
  const { state, views, events } = step;
  const outcome = step.outcome && { ...step.outcome, winners: present(step.outcome.winners) };
  const number = (before?.phase.number ?? -1) + 1;
  let phase = before?.phase ?? { number, kind: "", endsAt: null };
  if (outcome) phase = { number, kind: "ended", endsAt: null };
  else if (step.phase) {
    phase = { number, kind: step.phase.kind, endsAt: now + Math.round(step.phase.seconds * 1000) };
  }
  const channels = (step.channels ?? [{ id: "table", camera: players, voice: players }]).map(
    (it) => ({ ...it, camera: present(it.camera), voice: present(it.voice) }),
  );
  return { entry, state, views, events, outcome, phase, left, channels };
}

/** All that a step sends to one viewer. A spectator is null. */
export function frameOf(
  { players, rules }: Table,
  moment: Moment,
  viewer: PlayerId | null,
): Pick<Moment, "phase" | "channels"> & { view: unknown; events: Step["events"][0]["event"][] } {
  const reaches = ({ to }: { to?: PlayerId[] }) => !to || (viewer !== null && to.includes(viewer));
  const own = (ids: PlayerId[]) => ids.filter((id) => id === viewer);
  return {
    phase: moment.phase,
    view: moment.views[viewer === null ? players.length : players.indexOf(viewer)],
    events: moment.events.filter(reaches).map((it) => it.event),
    channels: moment.channels.flatMap(({ id, camera, voice, to }) => {
      const hears = reaches({ to });
      const isAnonymous = rules.manifest.channels?.some((it) => it.id === id && it.anonymous);
      const known =
        hears && !isAnonymous ? { camera, voice } : { camera: own(camera), voice: own(voice) };
      return hears || known.camera.length || known.voice.length ? { id, ...known } : [];
    }),
  };
}
