import type { GameSchemas } from "./games.js";
import type { BundledGames, Frame, GameEvent, Room, Schemas, View } from "./types.js";

/** All that a client knows of a room. `room` is null until the first snapshot. */
export interface RoomState<G extends GameSchemas = BundledGames> {
  room: Room<G> | null;
  view: View<G> | null;
  log: readonly GameEvent<G>[];
}

/**
 * The state after one frame. What the frame did not change keeps its identity, so React can skip
 * it. A patch that does not fit throws.
 */
export function applyFrame<T extends RoomState<GameSchemas>>(
  state: T,
  frame: Frame<GameSchemas>,
): T {
  switch (frame.type) {
    case "snapshot":
      return { ...state, room: frame.room, view: frame.view, log: frame.log };
    case "phase":
      return { ...state, view: frame.view };
    case "patch":
      return { ...state, view: frame.ops.reduce(patched, state.view) };
    case "event":
      return { ...state, log: [...state.log, frame.event] };
    case "room":
      return { ...state, room: frame.room };
    default:
      return state;
  }
}

type Operation = Schemas["PatchOperation"];

function patched(view: View<GameSchemas> | null, operation: Operation): View<GameSchemas> {
  const keys = operation.path.split("/").slice(1);
  const unescaped = keys.map((key) => key.replace(/~1/g, "/").replace(/~0/g, "~"));
  return edited(view, unescaped, operation) as View<GameSchemas>;
}

/** A copy of `node` with the operation applied at `keys` below it. */
function edited(node: unknown, [key, ...below]: string[], operation: Operation): unknown {
  if (key === undefined) return "value" in operation ? operation.value : undefined;
  const op = below.length ? "replace" : operation.op;
  if (!(node instanceof Object) || (op !== "add" && !Object.hasOwn(node, key))) {
    throw new RangeError(`the view has no ${operation.path}`);
  }
  const value = edited((node as Record<string, unknown>)[key], below, operation);
  if (Array.isArray(node)) {
    const items: unknown[] = [...node];
    const index = key === "-" ? items.length : Number(key);
    items.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    return items;
  }
  if (op !== "remove") return { ...node, [key]: value };
  return Object.fromEntries(Object.entries(node).filter(([name]) => name !== key));
}
