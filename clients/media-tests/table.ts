// A Mafia room, played through the API. No phase runs out: each ends when the living confirm.
import { randomUUID } from "node:crypto";

const PHASES = ["reveal", "night", "dawn", "discussion", "vote", "trial", "verdict"];
const SECONDS = Object.fromEntries(PHASES.map((phase) => [phase, 600]));

export interface Seat {
  id: string;
  token: string;
}

export async function call(url: string, token: string, path: string, body?: unknown) {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return text ? JSON.parse(text) : undefined;
}

export async function guests(url: string, count: number): Promise<Seat[]> {
  const guest = async (_: unknown, index: number) => {
    const session = await call(url, "", "/auth/guest", { nickname: `guest ${index}` });
    return { id: session.player.id, token: session.access_token };
  };
  return Promise.all(Array.from({ length: count }, guest));
}

/** The status with which `/rtc/validate` answers a grant's token. */
export async function validate(url: string, token: string) {
  return (await fetch(`${url}/rtc/validate?access_token=${token}`)).status;
}

export class Table<S extends Seat = Seat> {
  private roles = new Map<S, string>();

  private constructor(
    private url: string,
    readonly id: string,
    readonly seats: S[],
  ) {}

  /** A waiting room, whose match will open with a day. */
  static gather<S extends Seat>(url: string, seats: S[], roles?: Record<string, number>) {
    const rules = { mission_chance: 0 };
    return Table.open(url, seats, { preset: "wildcat", roles, seconds: SECONDS, rules });
  }

  static gatherForSport<S extends Seat>(url: string, seats: S[]) {
    return Table.open(url, seats, { preset: "sport", seconds: { ...SECONDS, speech: 600 } });
  }

  private static async open<S extends Seat>(url: string, seats: S[], settings: object) {
    const room = await call(url, seats[0].token, "/rooms", {
      name: "Video",
      game: "mafia",
      settings,
    });
    const table = new Table(url, room.id, seats);
    for (const seat of seats.slice(1)) await table.act(seat, "join");
    return table;
  }

  act(seat: S, action: string, body = {}) {
    return call(this.url, seat.token, `/rooms/${this.id}/${action}`, body);
  }

  async start() {
    await this.act(this.seats[0], "start");
    for (const seat of this.seats) this.roles.set(seat, (await this.view(seat)).you.role);
  }

  cast(role: string) {
    return this.seats.filter((seat) => this.roles.get(seat) === role);
  }

  async view(seat = this.seats[0]) {
    return (await call(this.url, seat.token, `/play/${this.id}`)).view;
  }

  async play(seat: S, command: object) {
    await call(this.url, seat.token, `/play/${this.id}/commands`, { id: randomUUID(), ...command });
  }

  async grant(seat: S, channel = "table") {
    const { grants } = await call(this.url, seat.token, `/play/${this.id}/media`, {});
    return grants.find((grant) => grant.channel === channel);
  }

  /** Gives the time at which the command that ended it was sent. */
  async endPhase() {
    // Asking also makes each count as connected, so that the phase waits for all.
    const views = await Promise.all(this.seats.map((seat) => this.view(seat)));
    let sentAt = 0;
    for (const seat of this.seats.filter((_, index) => views[index].you.alive)) {
      sentAt = Date.now();
      await this.play(seat, { type: "confirm", phase: views[0].phase.id });
    }
    return sentAt;
  }

  /** From a day's start to the last phase in which `seat` is alive. */
  async condemn(seat: S) {
    await this.skipTo("vote");
    const others = this.seats.filter((it) => it !== seat);
    for (const other of others) await this.play(other, { type: "select", target: seat.id });
    await this.endPhase();
    for (const other of others) await this.play(other, { type: "verdict", guilty: true });
  }

  async skipTo(kind: string) {
    while ((await this.view()).phase.kind !== kind) await this.endPhase();
  }
}
