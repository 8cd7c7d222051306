// Presses on every limit of one `madang serve` at once, while a player at another address moves.
// It fails if a move fails, or if the server's memory passes the cap. Linux only, with strace.
// usage: node bench/limits/together.js PATH_TO_MADANG [CAP_IN_MB]
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const [program, cap = "320"] = process.argv.slice(2);
const SECONDS = 20;
const SLOW_DISK = "-Dfo /dev/null --seccomp-bpf -e trace=/sync$ -e inject=/sync$:delay_enter=15ms";
const UPGRADE =
  "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n" +
  "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
const PINGS = Buffer.alloc(60_000, Buffer.from([0x89, 0x80, 0, 0, 0, 0]));
const ONE_CLICK = { preset: "custom", width: 100, height: 100, mines: 9999 };

const folder = mkdtempSync(`${tmpdir()}/madang-`);
const serve = [program, "serve", "--no-video", "--listen", "127.0.0.1:0", "--data-dir", folder];
const server = spawn("strace", [...SLOW_DISK.split(" "), ...serve], {
  stdio: [0, "pipe", "ignore"],
});
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});
const port = Number(/:(\d+)/.exec(await once(server.stdout, "data"))[1]);
const peak = () => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`))[1] / 1024;

/** Each kind of client has a loopback address of its own, and so its own rates. */
async function post(from, token, path, body = {}) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const to = { host: "127.0.0.1", port, path: `/api/v1${path}`, localAddress: `127.0.0.${from}` };
  // The player keeps one connection, as a browser does.
  const agent = from === 1 ? undefined : false;
  const sent = request({ ...to, method: "POST", headers, agent }).end(JSON.stringify(body));
  const [answer] = await once(sent, "response");
  return { ...(await json(answer)), status: answer.statusCode };
}

async function solo(from, settings) {
  const { access_token: token } = await post(from, "", "/auth/guest", { nickname: "a" });
  const room = await post(from, token, "/rooms", { name: "a", game: "mines", settings });
  const start = () => post(from, token, `/rooms/${room.id}/start`);
  const play = (type) =>
    post(from, token, `/play/${room.id}/commands`, { id: randomUUID(), type, x: 1, y: 1 });
  return { id: room.id, start, play };
}

/** Sends the start of a request, and never reads. */
function stall(from, line, rest, more) {
  const socket = connect({ host: "127.0.0.1", port, localAddress: `127.0.0.${from}` });
  socket.on("error", () => socket.destroy()).write(`${line} HTTP/1.1\r\nhost: a\r\n${rest}`);
  if (more) socket.once("data", () => socket.write(more));
}

const [player, hoarder] = [await solo(1, {}), await solo(2, ONE_CLICK)];
await player.start();
const { match_id: large } = await hoarder.start();
await hoarder.play("open");
const idle = peak();

const endsAt = Date.now() + SECONDS * 1000;
const repeat = async (pause, work) => {
  while (Date.now() < endsAt) await Promise.all([work(), sleep(pause)]);
};
const times = (count, work) => Promise.all(Array.from({ length: count }, work));
const socket = `GET /api/v1/play/${player.id}/socket`;
const register = () => ({
  username: randomUUID().slice(0, 8),
  nickname: "a",
  password: "12345678a",
});
const waits = [];
await Promise.all([
  repeat(6000, () => times(1000, () => stall(3, socket, UPGRADE))),
  repeat(200, () => stall(4, socket, UPGRADE, PINGS)),
  repeat(5000, () =>
    times(200, () =>
      stall(
        5,
        "POST /api/v1/auth/guest",
        "transfer-encoding: chunked\r\n\r\nffff\r\n" + " ".repeat(60_000),
      ),
    ),
  ),
  repeat(5000, () => times(40, () => stall(6, `GET /api/v1/matches/${large}/replay`, "\r\n"))),
  repeat(5000, () => times(295, () => post(7, "", "/auth/guest", { nickname: "a" }))),
  repeat(5000, () => times(20, () => post(8, "", "/auth/register", register()))),
  repeat(50, () => solo(9, {})),
  repeat(50, () => hoarder.start().then(() => hoarder.play("open"))),
  repeat(100, async () => {
    const began = performance.now();
    const answer = await player.play("mark");
    waits.push(performance.now() - began);
    if (answer.status !== 200) throw new Error(`a move failed: ${JSON.stringify(answer)}`);
    if (peak() > Number(cap)) throw new Error(`the server's memory passed ${cap} MB`);
  }),
]);

waits.sort((one, other) => one - other);
const [median, longest] = [waits[waits.length >> 1], waits.at(-1)].map(Math.round);
console.log(`memory: ${Math.round(idle)} MB before, ${Math.round(peak())} MB at most`);
console.log(`${waits.length} moves: median ${median} ms, longest ${longest} ms`);
process.exit();
