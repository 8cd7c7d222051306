// A loopback TCP proxy in front of a test's server, as a slow or broken network.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export class Link {
  url = "";
  /** Half of it passes each way. It may be changed at any time, such as once a page has loaded. */
  roundTripMs = 0;

  readonly #sockets = new Set<Socket>();
  /** Those that were open during an outage. */
  readonly #lost = new WeakSet<Socket>();
  #isOffline = false;
  readonly #listener = createServer({ noDelay: true, allowHalfOpen: true });

  static async to(serverUrl: string) {
    const link = new Link();
    link.#listener.on("connection", (client) => link.#join(client, new URL(serverUrl)));
    await once(link.#listener.listen(0, "127.0.0.1"), "listening");
    link.url = `http://127.0.0.1:${(link.#listener.address() as AddressInfo).port}`;
    return link;
  }

  /** Nothing passes, and neither side is told: no socket closes, and `navigator.onLine` holds. */
  goOffline() {
    this.#isOffline = true;
    for (const socket of this.#sockets) this.#lost.add(socket);
  }

  /** New connections work. As behind a NAT, an older one is reset only when its client writes. */
  goOnline() {
    this.#isOffline = false;
  }

  async close() {
    for (const socket of this.#sockets) socket.destroy();
    await new Promise((done) => this.#listener.close(done));
  }

  #join(client: Socket, { hostname: host, port }: URL) {
    const server = connect({ host, port: Number(port), noDelay: true, allowHalfOpen: true });
    this.#pass(client, server);
    this.#pass(server, client);
    client.on("data", () => {
      if (this.#isOffline || !this.#lost.has(client)) return;
      client.resetAndDestroy();
      server.destroy();
    });
  }

  #pass(from: Socket, to: Socket) {
    this.#sockets.add(from);
    if (this.#isOffline) this.#lost.add(from);
    let queue = Promise.resolve();
    const later = (deliver: () => void) => {
      const due = sleep(this.roundTripMs / 2);
      queue = queue.then(() => due).then(() => void (this.#lost.has(from) || deliver()));
    };
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("end", () => later(() => to.end()));
    from.on("error", () => later(() => to.destroy()));
    from.on("close", () => this.#sockets.delete(from));
  }
}
