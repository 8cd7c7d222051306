import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { Server } from "../../testing/server";
import { MadangServer } from "../src";

test("a site makes a room, and the reference library accepts the webhook's signature", async () => {
  const server = await Server.start("--webhook-allow", "127.0.0.1");
  const receiver = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => (receiver.close(), server.stop()));
  await once(receiver, "listening");
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
  const key = await server.admin("create-key", "league", "--scope", "rooms,webhooks");
  const site = new MadangServer({ baseUrl: `${server.url}/`, key: `${key}\r\n` });

  const { secret } = await site.post("/server/webhooks", { body: { url } });
  const arrival = once(receiver, "request");
  const room = await site.post("/server/rooms", {
    body: { name: "1번 탁자", game: "mafia", settings: { preset: "octopus" }, metadata: { n: 1 } },
  });

  const [request, response] = await arrival;
  const body = await text(request);
  response.end();
  expect(new Webhook(secret).verify(body, request.headers)).toMatchObject({
    type: "room.created",
    data: { room_id: room.id, room_name: "1번 탁자", metadata: { n: 1 } },
  });
  expect(() => new Webhook(secret).verify(body.replace("1번", "2번"), request.headers)).toThrow();
  await expect(site.get("/server/audit")).rejects.toMatchObject({ code: "missing_scope" });
});
