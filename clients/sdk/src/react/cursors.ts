import type { Cursor, CursorState } from "../cursors.js";
import { useConnection } from "./shared.js";
import { useSubscription } from "./subscription.js";

const NONE: CursorState = {};
const nowhere = () => undefined;

/** Where the other players point, in a game that shares cursors. */
export function useCursors(roomId: string): CursorState {
  return useSubscription(useConnection(roomId)?.cursors ?? null, NONE);
}

/** The function that shows them where you do. It renders nothing again when they move. */
export function usePoint(roomId: string): (at: Cursor | null) => void {
  return useConnection(roomId)?.cursors.point ?? nowhere;
}
