// Whom this player does not see or hear. Nobody else learns of it, and nothing that is sent changes.
import type { Madang, Schemas } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { useCallback, useEffect } from "react";
import { createStore, useStore } from "../ui";

export type Named = Pick<Schemas["Member"], "player_id" | "nickname">;

/** The players who were silenced longest ago are forgotten. */
const MAX_SILENCED = 200;

/** Kept by this browser. */
export const silenced = createStore<string[]>([], {
  key: "madang.silenced",
  accepts: (value) => Array.isArray(value) && value.every((it) => typeof it === "string"),
});

/** Kept by the server. A blocked player is silenced too. */
export const blocked = createStore<Named[]>([]);

export function setSilenced(id: string, isSilenced: boolean): void {
  const others = silenced.get().filter((it) => it !== id);
  silenced.set(isSilenced ? [...others, id].slice(-MAX_SILENCED) : others);
}

export async function setBlocked(madang: Madang, person: Named, isBlocked: boolean): Promise<void> {
  const id = person.player_id;
  if (isBlocked) await madang.post("/me/blocks", { body: { player_id: id } });
  else await madang.delete("/me/blocks/{id}", { path: { id } });
  const others = blocked.get().filter((it) => it.player_id !== id);
  blocked.set(isBlocked ? [person, ...others] : others);
}

async function loadBlocks(madang: Madang, cursor?: string): Promise<Named[]> {
  const { items, next_cursor } = await madang.get("/me/blocks", { query: { limit: 100, cursor } });
  return next_cursor ? [...items, ...(await loadBlocks(madang, next_cursor))] : items;
}

/** Loads the blocks of whoever signs in. Call it once. */
export function useBlocks(): void {
  const madang = useMadang();
  const me = usePlayer()?.id;
  useEffect(() => {
    if (!me) return;
    let wanted = true;
    loadBlocks(madang).then(
      (all) => wanted && blocked.set(all),
      // The server keeps them apart all the same.
      () => undefined,
    );
    return () => {
      wanted = false;
      blocked.set([]);
    };
  }, [madang, me]);
}

export function useIsSilenced(): (playerId: string | null | undefined) => boolean {
  const ids = useStore(silenced);
  const people = useStore(blocked);
  return useCallback(
    (id) => ids.includes(id ?? "") || people.some((it) => it.player_id === id),
    [ids, people],
  );
}
