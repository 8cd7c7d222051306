// The least that Colyseus needs to relay a command to its room. Nothing is checked or stored.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, mode] = process.argv.slice(2);
// Slows two timers that a relay has little use for: state patches and pings.
const isTuned = mode === "tuned";

class Relay extends Room {
  maxClients = 8;

  onCreate() {
    if (isTuned) this.patchRate = 60_000;
    this.onMessage("select", (_client, command) => this.broadcast("select", command));
  }
}

const transport = new WebSocketTransport(isTuned ? { pingInterval: 15_000 } : {});
const server = new Server({ transport, greet: false });
server.define("relay", Relay);
await server.listen(Number(port), "127.0.0.1");
