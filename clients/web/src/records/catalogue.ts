import type { Madang } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { useCallback } from "react";
import { useLoad } from "../ui";
import type { Loaded } from "../ui/async";

async function loadCatalogue(madang: Madang) {
  const [boards, trophies] = await Promise.all([
    madang.get("/leaderboards"),
    madang.get("/trophies"),
  ]);
  return { boards: boards.items, trophies: trophies.items };
}

export type Catalogue = Awaited<ReturnType<typeof loadCatalogue>>;
export type Board = Catalogue["boards"][number];

/** The server's boards and trophies, which records name by id. */
export function useCatalogue(): Loaded<Catalogue> {
  const madang = useMadang();
  return useLoad(useCallback(() => loadCatalogue(madang), [madang]));
}
