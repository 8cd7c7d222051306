import { useEffect, useState } from "react";

/** What was kept with this entry of the browser's history. */
export function recall<T>(key: string): T | undefined {
  return (history.state as Record<string, T> | null)?.[key];
}

export function remember(key: string, value: unknown): void {
  if (recall(key) !== value) history.replaceState({ ...history.state, [key]: value }, "");
}

/** State that is there again after Back or a reload. */
export function useRemembered<T extends string | boolean>(
  key: string,
  initial: T,
): [T, (value: T) => void] {
  const [value, set] = useState(recall<T>(key) ?? initial);
  // After every render, since a navigation that replaces the entry empties it.
  useEffect(() => remember(key, value));
  return [value, set];
}
