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

/** No path has a space or a character beyond ASCII, but a pasted link may bring some, escaped. */
function currentPath(): string {
  return location.hash.slice(1).replace(/%(20|[89a-f][0-9a-f])/gi, "") || "/";
}

export function usePath(): string {
  return useSyncExternalStore(subscribe, currentPath);
}
