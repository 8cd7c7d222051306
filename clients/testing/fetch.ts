// Node's `fetch` reuses a connection for 4 s, and the server closes it after 5. On a busy machine
// the two cross, and a request dies of ECONNRESET. So in tests each request has a connection of its own.
const pooledFetch = globalThis.fetch;

globalThis.fetch = (input, init) => {
  const headers = new Headers(init?.headers ?? (input instanceof Request ? input.headers : {}));
  headers.set("connection", "close");
  return pooledFetch(input, { ...init, headers });
};
