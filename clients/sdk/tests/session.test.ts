import { afterEach, expect, test, vi } from "vitest";
import { memoryStorage, useServer } from "./support";

const world = useServer();
afterEach(() => void vi.restoreAllMocks());

function editTokens(storage: ReturnType<typeof memoryStorage>, change: object) {
  for (const [key, text] of storage.items) {
    storage.setItem(key, JSON.stringify({ ...JSON.parse(text), ...change }));
  }
}

test("calls that meet an old token together share one refresh", async () => {
  const storage = memoryStorage();
  const client = await world.guest("민지", { storage });
  editTokens(storage, { renewAt: 0 });
  const fetched = vi.spyOn(globalThis, "fetch");

  const answers = await Promise.all([1, 2, 3].map(() => client.get("/me")));

  expect(answers.map((me) => me.nickname)).toEqual(["민지", "민지", "민지"]);
  expect(fetched.mock.calls.filter(([url]) => `${url}`.endsWith("/refresh"))).toHaveLength(1);
});

test("a token that the server refuses is renewed, and the call is made again", async () => {
  const storage = memoryStorage();
  const client = await world.guest("Ann", { storage });
  editTokens(storage, { access: "no.longer.good" });
  expect((await client.get("/me")).nickname).toBe("Ann");
});

test("two tabs may refresh together, and one's sign-out is the other's", async () => {
  const storage = memoryStorage();
  const tabs = [await world.guest("Ann", { storage }), world.client({ storage })];
  for (let round = 0; round < 3; round++) {
    editTokens(storage, { renewAt: 0 });
    await Promise.all(tabs.map((tab) => tab.get("/me")));
  }
  await tabs[0].logout();
  await expect(tabs[1].get("/me")).rejects.toMatchObject({ status: 401 });
  expect(tabs[1].player).toBeNull();
});

test("an outage signs nobody out, and a dead refresh token does", async () => {
  const storage = memoryStorage();
  const client = await world.guest("Ann", { storage });
  editTokens(storage, { renewAt: 0 });
  await world.server.kill();
  await expect(client.get("/me")).rejects.toMatchObject({ code: "network", status: 0 });
  await world.server.revive();
  expect((await client.get("/me")).nickname).toBe("Ann");

  editTokens(storage, { access: "no.longer.good", refresh: "unknown" });
  await expect(client.get("/me")).rejects.toMatchObject({ status: 401 });
  expect(client.player).toBeNull();
});

test("a guest registers, changes their password and logs in elsewhere", async () => {
  const client = await world.guest("Ann");
  const id = client.player?.id;
  await client.register({ username: "ann", password: "first password" });
  const body = { current_password: "first password", password: "second password" };
  await client.post("/auth/password", { body });

  const player = await world.client().login({ username: "ann", password: "second password" });

  expect(player).toMatchObject({ id, guest: false });
  expect((await client.get("/me")).id).toBe(id);
});

test("a refusal has the server's code and cause, and damaged storage is no sign-in", async () => {
  const storage = memoryStorage();
  const client = await world.guest("Ann", { storage });
  await expect(client.patch("/me", { body: { nickname: " " } })).rejects.toMatchObject({
    code: "invalid_request",
    detail: expect.stringContaining("nickname"),
  });
  for (const key of storage.items.keys()) storage.setItem(key, "{oops");
  expect(world.client({ storage }).player).toBeNull();
});

test("a new password keeps this device's socket going, however late its answer, and signs the other out", async () => {
  const client = await world.guest("Ann");
  const credentials = { username: "ann2", password: "first password" };
  await client.register(credentials);
  const here = await world.solo(client);
  const other = world.client();
  await other.login(credentials);
  const there = await world.connect(other, here.roomId);
  const realFetch = globalThis.fetch;
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, options) => {
    const response = await realFetch(url, options);
    if (`${url}`.endsWith("/password")) {
      await expect.poll(() => there.state.closed).toBe("signed_out");
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    return response;
  });

  const body = { current_password: credentials.password, password: "second password" };
  await client.post("/auth/password", { body });

  await expect.poll(() => here.state.status).toBe("open");
  expect(other.player).toBeNull();
});
