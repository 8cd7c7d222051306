import { afterAll, afterEach, beforeAll, expect } from "vitest";
import WebSocket from "ws";
import { Server } from "../../testing/server";
import { type Connection, Madang, type MadangOptions } from "../src";

export function memoryStorage() {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** Call it once in a test file, for a real server and clients of it. */
export function useServer(...flags: string[]) {
  const connections: Connection[] = [];
  const world = {
    server: undefined as unknown as Server,

    client: (options: MadangOptions = {}) =>
      new Madang({ baseUrl: world.server.url, WebSocket: WebSocket as never, ...options }),

    async guest(nickname: string, options: MadangOptions = {}) {
      const client = world.client(options);
      await client.guest(nickname);
      return client;
    },

    async connect(client: Madang, roomId: string) {
      const connection = client.connect(roomId);
      connections.push(connection);
      await expect.poll(() => connection.state.status).toBe("open");
      return connection;
    },

    /** A running solo game of Minesweeper, where a `mark` shows how often it was applied. */
    async solo(client: Madang) {
      const body = { name: "Solo", game: "mines", settings: {} };
      const { id } = await client.post("/rooms", { body });
      await client.post("/rooms/{id}/start", { path: { id } });
      return world.connect(client, id);
    },
  };
  beforeAll(async () => void (world.server = await Server.start(...flags)));
  afterEach(() => connections.splice(0).forEach((connection) => connection.close()));
  afterAll(() => world.server?.stop());
  return world;
}

export function topRow({ state: { view } }: Connection) {
  return view?.game === "mines" ? view.board?.rows[0] : undefined;
}
