import { useEffect, useReducer } from "react";
import type { Subscribable } from "../subscribable.js";

/** The state of `source`, kept current. React 17 has no `useSyncExternalStore`. */
export function useSubscription<State>(source: Subscribable<State> | null, fallback: State): State {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    // It may have changed since this component read it.
    render();
    return source?.subscribe(() => render());
  }, [source]);
  return source ? source.state : fallback;
}
