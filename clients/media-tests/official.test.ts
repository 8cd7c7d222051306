// Madang and each version's official server library do the same things to the same fake, and
// their requests are compared. No media server is needed.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { AccessToken, RoomServiceClient, TokenVerifier, TrackSource } from "livekit-server-sdk";
import { ConnectionType, OpenVidu, OpenViduRole } from "openvidu-node-client";
import { expect, onTestFinished, test } from "vitest";
import { Server, binaries } from "../testing/server";
import { Table, guests } from "./table";

interface Call {
  method: string;
  path: string;
  authorization: string;
  content_type: string;
  body: Record<string, unknown> | null;
}

async function startFake(version: string) {
  const child = spawn(join(binaries, "examples/fake-openvidu"), [version]);
  onTestFinished(() => void child.kill());
  const failure = new Promise<never>((_, reject) =>
    child.once("error", (error) =>
      reject(new Error(`run \`cargo build --workspace --examples\`: ${error}`)),
    ),
  );
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const read = async () => JSON.parse((await Promise.race([lines.next(), failure])).value);
  const flags: [string, string][] = await read();
  const ask = (token: string) => (child.stdin.write(`${token}\n`), read());
  const flag = (name: string) => new Map(flags).get(`--openvidu-${name}`) ?? "";
  return {
    flags: flags.flat(),
    url: flag("url"),
    key: flag("key"),
    secret: flag("secret"),
    join: async (token: string) => expect((await ask(token)).has_joined).toBe(true),
    calls: async (): Promise<Call[]> => (await ask("")).calls,
  };
}

/** Which of a match's media rooms a call names is no part of its form. */
function anyRoom<T>(value: T): T {
  return JSON.parse(JSON.stringify(value).replace(/madang-[0-9a-f]{48}/g, "ROOM"));
}

/** A player gets video by day and by night, and leaves. The patterns are calls to wait for. */
async function playThrough(
  fake: Awaited<ReturnType<typeof startFake>>,
  afterNightfall: RegExp,
  ...afterLeaving: RegExp[]
) {
  const server = await Server.start(...fake.flags);
  onTestFinished(() => server.stop());
  const table = await Table.gather(server.url, await guests(server.url, 4));
  const other = table.seats[1];
  const sent = (pattern: RegExp) =>
    expect
      .poll(async () => (await fake.calls()).map((it) => `${it.method} ${it.path}`).join("\n"))
      .toMatch(pattern);
  await table.start();
  const day = (await table.grant(other)).token;
  await fake.join(day);
  await table.skipTo("night");
  const night = (await table.grant(other)).token;
  await sent(afterNightfall);
  await table.act(other, "leave");
  for (const pattern of afterLeaving) await sent(pattern);
  await server.kill();
  return { identity: other.id, day, night, calls: anyRoom(await fake.calls()) };
}

test("version 3: tokens and calls are those of livekit-server-sdk", async () => {
  const fake = await startFake("3");
  const madang = await playThrough(
    fake,
    /UpdateParticipant/,
    /RemoveParticipant/,
    /DeleteRoom/,
    /ListRooms/,
  );
  const verifier = new TokenVerifier(fake.key, fake.secret);
  const claimsOf = async (token: string) => {
    const { iss, sub, video } = await verifier.verify(token);
    return { iss, sub, video };
  };
  const { identity } = madang;
  const room = (await claimsOf(madang.day)).video?.room ?? "";

  const officialToken = (sends: boolean) => {
    const token = new AccessToken(fake.key, fake.secret, { identity });
    token.addGrant({
      room,
      roomJoin: true,
      canPublish: sends,
      canPublishSources: sends ? [TrackSource.CAMERA, TrackSource.MICROPHONE] : [],
      canSubscribe: true,
      canPublishData: false,
      canUpdateOwnMetadata: false,
      hidden: !sends,
    });
    return token.toJwt();
  };
  expect(await claimsOf(madang.day)).toEqual(await claimsOf(await officialToken(true)));
  expect(await claimsOf(madang.night)).toEqual(await claimsOf(await officialToken(false)));
  await expect(new TokenVerifier(fake.key, "another").verify(madang.day)).rejects.toThrow();

  const api = new RoomServiceClient(fake.url, fake.key, fake.secret);
  await api.createRoom({ name: room, emptyTimeout: 300, departureTimeout: 300 });
  await fake.join(madang.day);
  expect((await api.listRooms()).map((it) => it.name)).toContain(room);
  expect(await api.listParticipants(room)).toMatchObject([
    { identity, permission: { canPublish: true } },
  ]);
  await api.updateParticipant(room, identity, { permission: { canSubscribe: true } });
  await api.removeParticipant(room, identity);
  await api.deleteRoom(room);

  // To protobuf, a field at its default and a missing one are the same.
  const withoutDefaults = (body: unknown) =>
    JSON.parse(JSON.stringify(body), (_, it) =>
      it === false || it?.length === 0 ? undefined : it,
    );
  const essence = async ({ method, path, authorization, content_type, body }: Call) => ({
    method,
    path,
    type: content_type.split(";")[0],
    grant: anyRoom((await claimsOf(authorization.replace(/^Bearer /, ""))).video),
    body: withoutDefaults(body),
  });
  const official = await Promise.all(
    anyRoom(await fake.calls())
      .slice(madang.calls.length)
      .map(essence),
  );
  const ours = await Promise.all(
    madang.calls.filter((it) => it.path.startsWith("/twirp")).map(essence),
  );
  expect(new Set(ours.map((it) => it.path))).toEqual(new Set(official.map((it) => it.path)));
  for (const call of official) expect(ours).toContainEqual(call);
});

test("version 2: calls are those of openvidu-node-client", async () => {
  const fake = await startFake("2");
  const madang = await playThrough(fake, /DELETE/, /GET/);
  const listener = madang.calls.find((it) => it.body?.role === "SUBSCRIBER")?.body?.data as string;
  expect(listener).not.toContain(madang.identity);

  const api = new OpenVidu(fake.url, fake.secret);
  api.enableProdMode();
  for (const [role, data] of [
    [OpenViduRole.PUBLISHER, madang.identity],
    [OpenViduRole.SUBSCRIBER, listener],
  ] as const) {
    const session = await api.createSession({ customSessionId: "ROOM" });
    const connection = await session.createConnection({
      type: ConnectionType.WEBRTC,
      role,
      data,
      record: false,
    });
    await fake.join(connection.token);
    await api.fetch();
    await session.close();
  }

  // The library spells out nulls and a session's defaults, and gives a type to no body.
  const spelledOut = ["mediaMode", "recordingMode", "defaultRecordingProperties"];
  const essence = ({ method, path, authorization, content_type, body }: Call) => ({
    method,
    path,
    authorization,
    type: body && content_type,
    body:
      body &&
      Object.fromEntries(
        Object.entries(body).filter(([name, it]) => it !== null && !spelledOut.includes(name)),
      ),
  });
  const official = anyRoom(await fake.calls())
    .slice(madang.calls.length)
    .map(essence);
  const ours = madang.calls.map(essence);
  for (const call of ours) expect(official).toContainEqual(call);
  for (const call of official) expect(ours).toContainEqual(call);
});
