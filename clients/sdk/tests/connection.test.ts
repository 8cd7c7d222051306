import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { Link } from "../../testing/link";
import { topRow, useServer } from "./support";

const world = useServer();
afterEach(() => void vi.restoreAllMocks());

test("a command resolves with its effect in the state, and a refusal rejects", async () => {
  const connection = await world.solo(await world.guest("Ann"));
  await connection.send({ type: "mark", x: 1, y: 0 });
  expect(topRow(connection)).toBe(".F.......");
  await expect(connection.send({ type: "open", x: 9, y: 0 })).rejects.toMatchObject({
    code: "invalid_command",
  });
});

test("a command whose answer is lost is sent again under its id, and counts once", async () => {
  const sent: string[] = [];
  class LosesFirstAck extends WebSocket {
    send(text: string) {
      if (text.includes('"mark"')) sent.push(JSON.parse(text).id);
      super.send(text);
    }
    emit(name: string, ...details: unknown[]) {
      const isLost = name === "message" && sent.length === 1 && `${details[0]}`.includes('"ack"');
      if (isLost) this.terminate();
      return isLost || super.emit(name, ...details);
    }
  }
  const client = await world.guest("Ann", { WebSocket: LosesFirstAck as never });
  const connection = await world.solo(client);

  await connection.send({ type: "mark", x: 0, y: 0 });

  expect(sent).toEqual([sent[0], sent[0]]);
  expect(topRow(connection)).toBe("F........");
});

test("commands made while the server is dead arrive, in order, when it is back", async () => {
  const connection = await world.solo(await world.guest("Ann"));
  await connection.send({ type: "mark", x: 0, y: 0 });
  await world.server.kill();
  await expect.poll(() => connection.state.status).toBe("reconnecting");

  const answers = (["flag", "question"] as const).map((mark) =>
    connection.send({ type: "mark", x: 2, y: 0, mark }),
  );
  await world.server.revive();
  await Promise.all(answers);

  expect(connection.state.status).toBe("open");
  expect(topRow(connection)).toBe("F.?......");
});

test("a quiet socket is pinged, and a late answer is reported without a new socket", async () => {
  const link = await Link.to(world.server.url);
  onTestFinished(() => link.close());
  const connection = await world.solo(await world.guest("Ann", { baseUrl: link.url }));
  const { mediaVersion: snapshots } = connection.state;
  const statuses: string[] = [];
  connection.subscribe(({ status }) => statuses.push(status));

  link.roundTripMs = 3000;
  await expect.poll(() => statuses.join()).toContain("reconnecting,open");

  expect(connection.state.mediaVersion).toBe(snapshots);
});

test("the state stays equal to a fresh snapshot, through a restart of the game", async () => {
  const client = await world.guest("Ann");
  const connection = await world.solo(client);
  const first = connection.state.view?.match_id;
  await connection.send({ type: "open", x: 4, y: 4 });
  await connection.restart();
  await expect.poll(() => connection.state.view?.match_id).not.toBe(first);
  await connection.send({ type: "mark", x: 3, y: 3 });
  await connection.send({ type: "chat", channel: "table", text: "안녕" });

  const fresh = await client.get("/play/{room_id}", { path: { room_id: connection.roomId } });

  expect({ ...connection.state.view, now: 0 }).toEqual({ ...fresh.view, now: 0 });
  expect(connection.state.log).toEqual(fresh.log);
});

test("`restart` sends nothing in a game that has no resigning", async () => {
  const client = await world.guest("Ann");
  const body = { name: "Room", game: "mafia", settings: { preset: "octopus" } } as const;
  const path = { id: (await client.post("/rooms", { body })).id };
  await client.post("/rooms/{id}/bots", { path, body: { count: 7 } });
  await client.post("/rooms/{id}/start", { path });
  const connection = await world.connect(client, path.id);

  await expect(connection.restart()).rejects.toMatchObject({ code: "match_in_progress" });
});

test("`now` is the server's time on a machine whose clock is an hour behind", async () => {
  const trueNow = Date.now.bind(Date);
  vi.spyOn(Date, "now").mockImplementation(() => trueNow() - 3_600_000);
  const connection = await world.solo(await world.guest("Ann"));
  expect(Math.abs(connection.now() - trueNow())).toBeLessThan(60_000);
});

test("a kick and a sign-out close it for good, and say why", async () => {
  const [host, guest] = await Promise.all([world.guest("Ann"), world.guest("Bo")]);
  const body = { name: "Room", game: "mafia", settings: { preset: "octopus" } };
  const path = { id: (await host.post("/rooms", { body })).id };
  await guest.post("/rooms/{id}/join", { path });
  const [hosts, guests] = [await world.connect(host, path.id), await world.connect(guest, path.id)];

  await host.post("/rooms/{id}/kick", { path, body: { player_id: `${guest.player?.id}` } });
  await expect.poll(() => guests.state.closed).toBe("not_a_member");
  await host.logout();

  expect(hosts.state.closed).toBe("signed_out");
  await expect(hosts.send({ type: "resign" })).rejects.toMatchObject({ code: "signed_out" });
});

test("a burst of cursors is sent as its first and its last, and null takes one away", async () => {
  const [ann, bo] = [await world.guest("Ann"), await world.guest("Bo")];
  const body = { name: "Crew", game: "mines", settings: { mode: "coop" } } as const;
  const path = { id: (await ann.post("/rooms", { body })).id };
  await bo.post("/rooms/{id}/join", { path, body: {} });
  await ann.post("/rooms/{id}/start", { path });
  const [own, other] = [await world.connect(ann, path.id), await world.connect(bo, path.id)];
  const seen: unknown[] = [];
  other.cursors.subscribe((state) => seen.push(state[ann.player?.id ?? ""]?.x));

  for (let x = 0; x < 9; x++) own.cursors.point({ x, y: 0 });
  await expect.poll(() => seen).toEqual([0, 8]);
  own.cursors.point(null);

  await expect.poll(() => other.cursors.state).toEqual({});
});
