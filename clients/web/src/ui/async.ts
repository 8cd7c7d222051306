import { useCallback, useEffect, useRef, useState } from "react";

export interface Loaded<T> {
  /** The latest answer. It stays while the next one loads. */
  data?: T;
  error?: unknown;
  reload(): void;
}

/**
 * Calls `load` whenever it changes, so wrap it in `useCallback`. Late answers are dropped. With
 * `refreshMs`, it loads again that long after each answer, however slow, while the page is in view.
 */
export function useLoad<T>(load: () => Promise<T>, refreshMs?: number): Loaded<T> {
  const [state, setState] = useState<{ data?: T; error?: unknown }>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((it) => it + 1), []);
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setInterval> | undefined;
    const settle = (next: Parameters<typeof setState>[0]) => {
      if (!wanted) return;
      setState(next);
      if (refreshMs) timer = setInterval(() => document.hidden || reload(), refreshMs);
    };
    load().then(
      (data) => settle({ data }),
      (error: unknown) => settle(({ data }) => ({ data, error })),
    );
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [load, round, reload, refreshMs]);
  return { ...state, reload };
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
