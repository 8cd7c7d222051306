import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { freePort } from "../testing/livekit";
import { Server } from "../testing/server";
import { startGateway } from "./gateway";
import { MEDIA_SERVERS, atTable, expectArriving, useRig } from "./rig";
import { Table, guests } from "./table";

const host = (url: string) => new URL(url).host;

describe("nginx with HTTPS", () => {
  let server: Server;
  let gateway: Awaited<ReturnType<typeof startGateway>>;

  beforeAll(async () => {
    server = await Server.start();
    gateway = await startGateway(`https://127.0.0.1:${await freePort()}`, server.url, server.url);
  });
  afterAll(() => Promise.all([gateway?.stop(), server?.stop()]));

  async function getSecurely(path: string, options = {}) {
    const request = get(gateway.url + path, { ca: gateway.certificate, agent: false, ...options });
    const [response] = await once(request, "response");
    return response.resume();
  }

  test("serves the API, keeps browsers on HTTPS, and keeps the admin routes inside", async () => {
    const games = await getSecurely("/api/v1/games");

    expect(games.statusCode).toBe(200);
    expect(games.headers["strict-transport-security"]).toBe("max-age=31536000");
    for (const path of [
      "/metrics",
      "/internal/media-token",
      "/twirp/livekit.RoomService/ListRooms",
      "/openvidu/api/sessions",
    ]) {
      expect((await getSecurely(path)).statusCode, path).toBe(404);
    }
  });

  test("refuses a TLS older than 1.2", async () => {
    const old = { minVersion: "TLSv1", maxVersion: "TLSv1.1", ciphers: "ALL:@SECLEVEL=0" };

    await expect(getSecurely("/healthz", old)).rejects.toThrow("alert protocol version");
    expect((await getSecurely("/healthz", { maxVersion: "TLSv1.2" })).statusCode).toBe(200);
  });

  test("carries a player's socket", async () => {
    const [guest] = await guests(server.url, 1);
    const table = await Table.gather(server.url, [guest]);
    const url = `wss://${host(gateway.url)}/api/v1/play/${table.id}/socket`;
    const socket = new WebSocket(url, { ca: gateway.certificate });
    await once(socket, "open");

    socket.send(JSON.stringify({ type: "hello", token: guest.token }));

    expect(JSON.parse((await once(socket, "message"))[0]).type).toBe("snapshot");
    socket.close();
  });

  test("sends plain HTTP on, but for certbot's challenges and the health check", async () => {
    const plain = (path: string) => fetch(gateway.plainUrl + path, { redirect: "manual" });
    const challenges = join(gateway.folder, "acme/.well-known/acme-challenge");
    mkdirSync(challenges, { recursive: true });
    writeFileSync(join(challenges, "abc"), "proof");

    const sent = await plain("/api/v1/games?a=b");
    expect([sent.status, sent.headers.get("location")]).toEqual([
      308,
      "https://127.0.0.1/api/v1/games?a=b",
    ]);
    expect(await (await plain("/.well-known/acme-challenge/abc")).text()).toBe("proof");
    expect((await plain("/.well-known/acme-challenge/missing")).status).toBe(404);
    expect((await plain("/healthz")).status).toBe(200);
    expect(await (await fetch(gateway.url.replace("https", "http"))).json()).toMatchObject({
      code: "invalid_request",
    });
  });
});

describe.each(MEDIA_SERVERS)("%s behind nginx with HTTPS", (kind) => {
  const rig = useRig(kind, { proxy: "https" });

  test("carries video's signalling, and logs no token", async () => {
    const players = await rig.players(2);
    const table = await Table.gather(rig.api, players);

    await rig.enter(players, table);

    await expectArriving(players, atTable(players));
    await Promise.all(players.map(({ page }) => page.close()));
    await expect.poll(rig.gateway.log).toMatch(/GET \/rtc\S* 101/);
    expect(rig.gateway.log()).not.toContain("eyJ");
  });
});
