// All that the site asks of Madang.
import { MadangError, MadangServer } from "@madang/sdk";
import { Webhook } from "standardwebhooks";
import { save, store } from "./store.js";

const TABLES = 5;
/** Bots fill a table up to this. */
const TABLE_SIZE = 6;
const GATHERING_MS = 15 * 60_000;

const { MADANG_URL = "http://127.0.0.1:8080", MADANG_KEY } = process.env;
if (!MADANG_KEY) throw new Error("set MADANG_KEY to a key from `madang admin create-key league`");
const madang = new MadangServer({ baseUrl: MADANG_URL, key: MADANG_KEY });

const identity = (member) => ({ external_id: member.id, nickname: member.name });

/** One member is always the same player, whom this makes if they are new. */
export async function playerOf(member) {
  return (await madang.post("/server/sessions", { body: identity(member) })).player.id;
}

/** Closes the last round's tables, and deals the members out to new ones. */
export async function seatTables() {
  for (const { roomId } of store.tables) {
    await madang.delete("/server/rooms/{id}", { path: { id: roomId } }).catch((error) => {
      if (error.code !== "room_not_found") throw error;
    });
  }
  store.tables = [];
  const round = ++store.round;
  for (let table = 1; table <= Math.min(TABLES, store.members.length); table++) {
    const members = store.members.filter((_, index) => index % TABLES === table - 1);
    const room = await madang.post("/server/rooms", {
      body: {
        name: `Round ${round}, table ${table}`,
        game: "mafia",
        settings: { preset: "octopus" },
        visibility: "private",
        seats: await Promise.all(members.map(playerOf)),
        bots: Math.max(0, TABLE_SIZE - members.length),
        starts_at: Date.now() + GATHERING_MS,
        metadata: { round, table },
      },
    });
    store.tables.push({ name: room.name, roomId: room.id, memberIds: members.map((it) => it.id) });
    save();
  }
}

/** A link that signs a member in to Madang's web client, once, and takes them to a room. */
export async function linkTo(roomId, member) {
  const { ticket } = await madang.post("/server/tickets", { body: identity(member) });
  return new URL(`#/enter/${ticket}/room/${roomId}`, MADANG_URL).href;
}

/** Starts each table that has not played, with bots for the absent. Tells which could not start. */
export async function startTables() {
  const problems = [];
  for (const { name, roomId } of store.tables) {
    const path = { id: roomId };
    try {
      const room = await madang.get("/server/rooms/{id}", { path });
      if (room.match_id) continue;
      const people = room.members.filter((member) => !member.bot && !member.spectator).length;
      const bots = Math.max(0, TABLE_SIZE - people);
      await madang.patch("/server/rooms/{id}", { path, body: { bots } });
      await madang.post("/server/rooms/{id}/start", { path });
    } catch (error) {
      if (!(error instanceof MadangError)) throw error;
      problems.push(`${name}: ${error.message}.`);
    }
  }
  return problems;
}

/** Asks to be told of results at `url`. The secret is shown only once, so it is kept. */
export async function subscribe(url) {
  if (store.webhook?.url === url) return;
  if (store.webhook) {
    await madang.delete("/server/webhooks/{id}", { path: { id: store.webhook.id } });
  }
  const body = { url, events: ["match.ended"], reserved_only: true };
  store.webhook = { url, ...(await madang.post("/server/webhooks", { body })) };
  save();
}

/** False unless Madang has signed this very body, within the last five minutes. */
export function receive(body, headers) {
  let message;
  try {
    message = new Webhook(store.webhook.secret).verify(body, headers);
  } catch {
    return false;
  }
  if (message.type === "match.ended") record(message.data);
  return true;
}

/** Reads what has ended since the last time, in case the site was down for longer than the retries. */
export async function catchUp() {
  let page;
  do {
    page = await madang.get("/server/matches", { query: { cursor: store.cursor, limit: 100 } });
    page.items.forEach(record);
    store.cursor = page.items.at(-1)?.cursor ?? page.next_cursor ?? store.cursor;
    save();
  } while (page.next_cursor);
}

/** By its id, since a match may be told of more than once. */
function record({ match_id, metadata, abandoned, players }) {
  if (!metadata?.round) return;
  const winners = players.filter((player) => player.won).map((player) => player.nickname ?? "?");
  const scorers = players.filter((player) => player.won).map((player) => player.external_id);
  store.results[match_id] = { ...metadata, abandoned, winners, scorers };
  save();
}
