import { useEffect, useReducer } from "react";
import { CONNECTING, type Connection, type ConnectionState } from "../connection.js";
import { MadangError } from "../error.js";
import type { GameSchemas } from "../games.js";
import type { BundledGames } from "../types.js";
import { useConnection } from "./shared.js";
import { useSubscription } from "./subscription.js";

export type RoomHandle<G extends GameSchemas = BundledGames> = Pick<
  ConnectionState<G>,
  "room" | "status" | "closed"
>;
export type MatchHandle<G extends GameSchemas = BundledGames> = Pick<
  ConnectionState<G>,
  "view" | "log"
> &
  Pick<Connection<G>, "send" | "restart" | "now">;

const tooEarly = () => Promise.reject(new MadangError("closed", "the room is not connected yet"));
const UNCONNECTED = { send: tooEarly, restart: tooEarly, now: Date.now };

/** A room that you have joined, live, and how the connection to it stands. */
export function useRoom<G extends GameSchemas = BundledGames>(roomId: string): RoomHandle<G> {
  const { room, status, closed } = useSubscription(useConnection(roomId), CONNECTING);
  return { room, status, closed } as RoomHandle<G>;
}

/** Keeps the room connected on a page that does not show it. The others see you as away there. */
export function useAtTable(roomId: string, atTable: boolean): void {
  const connection = useConnection(roomId);
  useEffect(() => {
    connection?.setAtTable(atTable);
    return () => connection?.setAtTable(true);
  }, [connection, atTable]);
}

/** Your view of the room's match and its log, live. The functions keep their identity. */
export function useMatch<G extends GameSchemas = BundledGames>(roomId: string): MatchHandle<G> {
  const connection = useConnection(roomId);
  const { view, log } = useSubscription(connection, CONNECTING);
  const { send, restart, now } = connection ?? UNCONNECTED;
  return { view, log, send, restart, now };
}

/**
 * The milliseconds until `endsAt` by the server's clock, or null without one. It renders again
 * each time that they pass a multiple of `step`.
 */
export function useCountdown(
  roomId: string,
  endsAt: number | null | undefined,
  step: number = 1000,
): number | null {
  const { now } = useConnection(roomId) ?? UNCONNECTED;
  const [, render] = useReducer((count: number) => count + 1, 0);
  const left = typeof endsAt === "number" ? Math.max(0, endsAt - now()) : null;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(render, left % step || step);
    return () => clearTimeout(timer);
  });
  return left;
}
