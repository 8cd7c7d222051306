// The two Colyseus rooms that Madang is measured against.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { DurableRoom } from "./durable-room.js";
import { Journal } from "./journal.js";

const [port, mode, journalPath] = process.argv.slice(2);
// Slows two timers that these rooms have little use for: state patches and pings.
const isTuned = mode !== "defaults";

/** The least that Colyseus needs to pass a command to its room. Nothing is checked or stored. */
class BareRoom extends Room {
  maxClients = 8;

  onCreate() {
    if (isTuned) this.patchRate = 60_000;
    this.onMessage("select", (_client, command) => this.broadcast("select", command));
  }
}

const transport = new WebSocketTransport(isTuned ? { pingInterval: 15_000 } : {});
const server = new Server({ transport, greet: false });
if (mode === "durable") {
  const journal = new Journal(journalPath);
  server.define(
    "table",
    class extends DurableRoom {
      journal = journal;
    },
  );
} else {
  server.define("table", BareRoom);
}
await server.listen(Number(port), "127.0.0.1");
