import { useSyncExternalStore } from "react";

export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

interface Persistence {
  key: string;
  accepts(value: unknown): boolean;
}

/** A value that components share. With `persistence` it outlasts a reload, if storage is allowed. */
export function createStore<T>(initial: T, persistence?: Persistence): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  try {
    const kept: unknown =
      persistence && JSON.parse(localStorage.getItem(persistence.key) ?? "null");
    if (persistence?.accepts(kept)) value = kept as T;
  } catch {
    // Blocked or damaged storage leaves the default.
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      listeners.forEach((listener) => listener());
      try {
        if (persistence) localStorage.setItem(persistence.key, JSON.stringify(next));
      } catch {
        // The value still holds until the page is closed.
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
