import { useEffect, useState } from "react";
import type { Madang } from "../client.js";
import type { Connection } from "../connection.js";
import type { AnyGames } from "../games.js";
import { useMadang, usePlayer } from "./provider.js";

interface Shared {
  connection: Connection<AnyGames>;
  users: number;
}

const sharedByClient = new WeakMap<Madang, Map<string, Shared>>();

function sharedOf(client: Madang): Map<string, Shared> {
  const shared = sharedByClient.get(client) ?? new Map<string, Shared>();
  sharedByClient.set(client, shared);
  return shared;
}

/** The room's one socket, shared by every hook that names it. Null until the first effect runs. */
export function useConnection(roomId: string): Connection<AnyGames> | null {
  const client = useMadang();
  const key = `${usePlayer()?.id} ${roomId}`;
  const [, setOpened] = useState<Connection>();

  useEffect(() => {
    const all = sharedOf(client);
    const shared = all.get(key) ?? { connection: client.connect(roomId), users: 0 };
    all.set(key, shared);
    shared.users++;
    setOpened(shared.connection);
    return () => {
      // Later, so that a component that takes this one's place keeps the socket.
      setTimeout(() => {
        if (--shared.users > 0) return;
        all.delete(key);
        shared.connection.close();
      });
    };
  }, [client, key, roomId]);

  return sharedOf(client).get(key)?.connection ?? null;
}
