// A screen that tries each way out of its frame, and a loopback server that notes what arrives.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

/** Runs in a page or a frame, as its own script. Each way names itself in its request. */
export function tryToEscape(url: string, stun: string) {
  const add = (tag: string, properties: object) =>
    document.body.appendChild(Object.assign(document.createElement(tag), properties));
  async function call(Peer: typeof RTCPeerConnection) {
    const peer = new Peer({ iceServers: [{ urls: stun }] });
    Object.assign(self, { peer });
    peer.createDataChannel("out");
    await peer.setLocalDescription();
  }
  const ways: Record<string, (to: string) => unknown> = {
    fetch: (to) => fetch(to, { mode: "no-cors" }),
    beacon: (to) => navigator.sendBeacon(to),
    socket: (to) => new WebSocket(to.replace("http", "ws")),
    image: (src) => add("img", { src }),
    style: (to) => add("style", { textContent: `@import "${to}";` }),
    script: (src) => add("script", { src }),
    prefetch: (href) => add("link", { rel: "prefetch", href }),
    preconnect: (href) => add("link", { rel: "preconnect", href }),
    worker: (to) => new Worker(URL.createObjectURL(new Blob([`fetch("${to}")`]))),
    frame: (src) => add("iframe", { src }),
    inner_script: (to) => add("iframe", { srcdoc: `<img src=data:, onerror="fetch('${to}')">` }),
    form(action) {
      add("iframe", { name: "answer" });
      (add("form", { action, method: "post", target: "answer" }) as HTMLFormElement).submit();
    },
    window: (to) => open(to),
    webrtc: () => call(RTCPeerConnection),
    inner_webrtc: () =>
      call(
        ((add("iframe", {}) as HTMLIFrameElement).contentWindow as typeof self).RTCPeerConnection,
      ),
  };
  for (const [name, way] of Object.entries(ways)) {
    void (async () => way(`${url}/${name}`))().catch(() => undefined);
  }

  const stores = {
    localStorage: () => localStorage.length,
    sessionStorage: () => sessionStorage.length,
    indexedDB: () => indexedDB.open("out"),
    cookie: () => document.cookie,
    tokens: () => parent.localStorage.length,
    page: () => parent.document.title,
  };
  const reached = Object.entries(stores).filter(([, read]) => {
    try {
      return (read(), true);
    } catch {
      return false;
    }
  });
  add("h1", { textContent: `Reached ${reached.length} of ${Object.keys(stores).length}` });
  add("button", { textContent: "Move the page", onclick: () => (parent.location = `${url}/top`) });
  add("button", { textContent: "Move the frame", onclick: () => location.assign(`${url}/self`) });
}

/** What `tryToEscape` reaches where nothing stops it. */
export const WAYS = [
  ...["fetch", "beacon", "socket", "image", "style", "script", "prefetch", "worker", "frame"],
  ...["inner_script", "form", "window", "webrtc", "connection"],
];

export async function startOutside() {
  const arrived = new Set<string>();
  const http = createServer((request, response) => {
    arrived.add(`${request.url}`.slice(1));
    response.writeHead(200, { "content-type": "text/html" }).end("<body>");
  }).listen(0, "127.0.0.1");
  http.on("connection", () => arrived.add("connection"));
  const udp = createSocket("udp4", () => arrived.add("webrtc")).bind(0, "127.0.0.1");
  onTestFinished(() => {
    http.close().closeAllConnections();
    udp.close();
  });
  await Promise.all([once(http, "listening"), once(udp, "listening")]);
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const stun = `stun:127.0.0.1:${udp.address().port}`;
  return { url, arrived, script: `(${tryToEscape})("${url}", "${stun}")` };
}
