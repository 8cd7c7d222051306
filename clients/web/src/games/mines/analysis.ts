import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { useCallback, useEffect, useRef, useState } from "react";
import { useLoad } from "../../ui";
import type { Loaded } from "../../ui/async";

export type AnalysedMove = Schemas["MinesAnalysedMove"];

/** It keeps a replay that is playing within the server's rate. */
const REQUEST_PERIOD_MS = 250;

/** Each open and chord of a finished match, with its risk. */
export function useAnalysis(id: string | null): Loaded<AnalysedMove[] | undefined> {
  const madang = useMadang();
  return useLoad(
    useCallback(
      async () =>
        id ? (await madang.get("/matches/{id}/analysis", { path: { id } })).moves : undefined,
      [madang, id],
    ),
  );
}

interface Chances {
  move: number;
  rows?: number[][] | null;
  error?: unknown;
}

/** Each cell's chance of a mine before `move`. Until that has come, it is an earlier answer. */
export function useChances(id: string, move: number | undefined): Chances | undefined {
  const madang = useMadang();
  const [latest, setLatest] = useState<Chances>();
  const [isBusy, setBusy] = useState(false);
  const askedAt = useRef(-Infinity);
  const isWanted = move !== undefined && move !== latest?.move && !isBusy;
  useEffect(() => {
    if (!isWanted) return;
    const ask = () => {
      askedAt.current = performance.now();
      setBusy(true);
      void madang
        .get("/matches/{id}/analysis", { path: { id }, query: { move } })
        .then(
          ({ chances }) => setLatest({ move, rows: chances }),
          (error: unknown) => setLatest({ move, error }),
        )
        .finally(() => setBusy(false));
    };
    const timer = setTimeout(ask, askedAt.current + REQUEST_PERIOD_MS - performance.now());
    return () => clearTimeout(timer);
  }, [madang, id, move, isWanted]);
  return move === undefined ? undefined : latest;
}
