// Serves `dev`'s page, on this machine only.
import { once } from "node:events";
import { existsSync, type FSWatcher, readdirSync, watch } from "node:fs";
import { realpath } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { DevAction } from "../dev/state.js";
import { compile, type Compiled } from "./compile.js";
import { Problem } from "./problem.js";
import { DevSession } from "./session.js";

const TICK_MS = 100;
/** An editor's save may be several writes. */
const SETTLE_MS = 60;
/** A server's, so that what works here works there. */
const SCREEN_POLICY =
  "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; " +
  "style-src 'unsafe-inline'; img-src data: blob:; font-src data:; media-src data: blob:";

function pageOf(name: string, { script, style }: Pick<Compiled, "script" | "style">): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${name}</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>${style}</style><div id="root"></div><script>${script.replaceAll("<!--", "\\x3C!--")}\n//# sourceURL=${name}.js\n</script>`;
}

export async function serveDev(
  folder: string,
  port: number,
  log: (line: string) => void,
): Promise<{ url: string; close(): void }> {
  const page = await compile(await realpath(folder), "dev", 'import "madang:dev/page";', {
    minify: true,
    ignoreAnnotations: true,
  });
  const session = new DevSession(folder, log);
  await session.reload();

  /** Each open page, with the state that it was last sent. */
  const pages = new Map<ServerResponse, string>();
  function publish() {
    const state = JSON.stringify(session.state);
    for (const [response, sent] of pages) {
      if (sent !== state) response.write(`data: ${state}\n\n`);
      pages.set(response, state);
    }
  }

  async function answer({ headers, method, url = "" }: IncomingMessage, response: ServerResponse) {
    const html = { "content-type": "text/html", "cache-control": "no-store" };
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
    if (!isLocal || (method === "POST" && headers.origin !== `http://${headers.host}`)) {
      response.writeHead(403).end("Only dev's own page may ask this.");
    } else if (method === "POST") {
      response.end(JSON.stringify(session.act((await json(response.req)) as DevAction)));
    } else if (url === "/state") {
      pages.set(response.writeHead(200, { "content-type": "text/event-stream" }), "");
      response.on("close", () => pages.delete(response));
    } else if (url.startsWith("/screen")) {
      const screen = session.screen ?? { script: 'root.append("No screen.tsx")', style: "" };
      response.writeHead(200, { ...html, "content-security-policy": SCREEN_POLICY });
      response.end(pageOf("screen", screen));
    } else {
      response.writeHead(200, html).end(pageOf("dev", page));
    }
    publish();
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error) => response.writeHead(400).end(`${error}`));
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: Error) => {
    throw new Problem(`${error.message}. Choose another port with --port.`);
  });

  // The clock stands still while nobody looks.
  const clock = setInterval(() => {
    if (pages.size === 0) return;
    session.tick(TICK_MS);
    publish();
  }, TICK_MS);
  let [settling, building] = [undefined as NodeJS.Timeout | undefined, Promise.resolve()];
  const stopWatching = watchSources(folder, () => {
    clearTimeout(settling);
    settling = setTimeout(() => (building = building.then(() => session.reload())), SETTLE_MS);
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      clearInterval(clock);
      clearTimeout(settling);
      stopWatching();
      server.close().closeAllConnections();
    },
  };
}

/** Node's own recursive watch would go through all of node_modules. */
function watchSources(folder: string, onChange: () => void): () => void {
  const isSource = (name: string) => !/^(\.|node_modules$|dist$)/.test(name);
  const watchers = new Map<string, FSWatcher>();
  function cover(path: string) {
    if (!watchers.has(path)) {
      const watcher = watch(path, (_, name) => {
        if (!isSource(name ?? "")) return;
        if (existsSync(path)) cover(path);
        onChange();
      });
      watchers.set(
        path,
        watcher.on("error", () => watchers.delete(path)),
      );
    }
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (entry.isDirectory() && isSource(entry.name)) cover(join(path, entry.name));
    }
  }
  cover(folder);
  return () => watchers.forEach((watcher) => watcher.close());
}
