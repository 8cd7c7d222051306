import { useCallback, useEffect, useRef, useState } from "react";

export interface Loaded<T> {
  /** The latest answer. It stays while the next one loads. */
  data?: T;
  error?: unknown;
  reload(): void;
}

/** Calls `load` whenever it changes, so wrap it in `useCallback`. Late answers are dropped. */
export function useLoad<T>(load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<{ data?: T; error?: unknown }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error: unknown) => wanted && setState(({ data }) => ({ data, error })),
    );
    return () => {
      wanted = false;
    };
  }, [load, round]);
  return { ...state, reload: useCallback(() => setRound((it) => it + 1), []) };
}

export interface Action {
  /** Does nothing while earlier work is under way, so a double click acts once. */
  run(work: () => Promise<unknown>): void;
  busy: boolean;
  error?: unknown;
}

export function useAction(onError?: (error: unknown) => void): Action {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
      onError?.(error);
    }
    running.current = false;
  };
  return { ...state, run };
}
