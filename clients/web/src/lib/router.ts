import { useSyncExternalStore } from "react";

// The path follows `#`, so the server needs no route for a page and never sees an invite code.

export function navigate(path: string, options: { replace?: boolean } = {}): void {
  if (options.replace) location.replace(`#${path}`);
  else location.hash = path;
}

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function usePath(): string {
  return useSyncExternalStore(subscribe, () => location.hash.slice(1) || "/");
}
