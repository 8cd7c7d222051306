// A stand-in server, since a real one answers 408 only if it is frozen between two system calls.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { Madang } from "../src";

async function answering(...statuses: number[]) {
  const bodies: string[] = [];
  const server = createServer(async (request, response) => {
    const status = statuses[bodies.push(await text(request)) - 1];
    response.writeHead(status, { connection: "close" }).end(status === 200 ? '{"id": "r"}' : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const body = { game: "mafia" };
  return { bodies, answer: new Madang({ baseUrl }).post("/rooms/quick-join", { body }) };
}

test("a call that the server never read is made again", async () => {
  const { bodies, answer } = await answering(408, 200);
  expect(await answer).toEqual({ id: "r" });
  expect(bodies).toEqual(['{"game":"mafia"}', '{"game":"mafia"}']);
});

test.each([
  { tries: 3, status: 408 },
  { tries: 1, status: 503 },
])("a call that gets $status is made $tries times in all", async ({ tries, status }) => {
  const { bodies, answer } = await answering(status, status, status, 200);
  await expect(answer).rejects.toMatchObject({ status });
  expect(bodies).toHaveLength(tries);
});
