// A room that does Madang's work for a vote: it checks it, stores it, and only then tells anyone.

import { Room } from "@colyseus/core";
import { schema, StateView } from "@colyseus/schema";

const SEATS = 8;
const MAFIA = 2;
/** How many of a player's command ids are kept, so that a resent command is not applied twice. */
const REMEMBERED_COMMANDS = 64;

const Player = schema({
  isAlive: "boolean",
  vote: "string",
  // Only the player's own client gets these.
  role: { type: "string", view: true },
  selection: { type: "string", view: true },
});
const Match = schema({ phase: "string", players: { map: Player } });

export class DurableRoom extends Room {
  maxClients = SEATS;
  // High, as Madang's rate limits are in a benchmark.
  maxMessagesPerSecond = 10_000;
  // A patch goes out as soon as its vote is stored, so the timer has nothing to send.
  patchRate = 60_000;
  state = new Match({ phase: "waiting" });

  onCreate() {
    this.onMessage("select", (client, command) => this.select(client, command ?? {}));
  }

  onJoin(client, { id }) {
    const { players } = this.state;
    const player = new Player({ isAlive: true, role: players.size < MAFIA ? "mafia" : "citizen" });
    players.set(id, player);
    client.userData = { id, player, seenCommands: new Set() };
    client.view = new StateView();
    client.view.add(player);
    if (players.size === SEATS) {
      this.state.phase = "vote";
      this.broadcastPatch();
      this.broadcast("started");
    }
  }

  async select(client, { id, target }) {
    const { id: voter, player, seenCommands } = client.userData;
    const code = this.refusal(client.userData, id, target);
    if (code) return client.send("error", { id, code });
    seenCommands.add(id);
    if (seenCommands.size > REMEMBERED_COMMANDS) {
      seenCommands.delete(seenCommands.values().next().value);
    }

    await this.journal.append({ room: this.roomId, at: Date.now(), voter, id, target });

    player.vote = player.selection = target;
    this.broadcastPatch();
    client.send("ack", { id });
  }

  refusal({ id: voter, player, seenCommands }, id, target) {
    if (typeof id !== "string" || typeof target !== "string") return "invalid_request";
    if (seenCommands.has(id)) return "duplicate";
    if (this.state.phase !== "vote") return "wrong_phase";
    if (!player.isAlive) return "dead";
    if (target === voter || !this.state.players.get(target)?.isAlive) return "invalid_target";
  }
}
