import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { forge, newKey, Provider } from "../../testing/provider";
import { Server } from "../../testing/server";
import { Madang } from "../src";

const provider = new Provider();
let server: Server;

beforeAll(async () => {
  await provider.listen();
  provider.isDown = true;
  server = await Server.start(...provider.flags());
  provider.serve(`${server.url}/`);
});
beforeEach(() => void Object.assign(provider, { isDown: false, tamper: undefined }));
afterAll(() => Promise.all([provider.close(), server?.stop()]));

const client = () => new Madang({ baseUrl: server.url });

/** Goes to the provider and back, with `changes` made to the address on the way there. */
async function trip(madang: Madang, member: string, link = false, changes = {}) {
  const { url, flow } = await madang.post("/auth/providers/{provider}/start", {
    path: { provider: "oidc" },
    body: { redirect_uri: `${server.url}/`, link },
  });
  const address = new URL(url);
  for (const [name, value] of Object.entries<string>(changes))
    address.searchParams.set(name, value);
  return { flow, ...(await provider.visit(address, member)) };
}

async function finish(body: Awaited<ReturnType<typeof trip>>, madang = client()) {
  return (await madang.post("/auth/providers/finish", { body })).player;
}

const signIn = async (member: string) => finish(await trip(client(), member));

test("a provider that is down keeps no server from starting, and works once it is back", async () => {
  provider.isDown = true;
  await expect(signIn("ann")).rejects.toMatchObject({ code: "provider_unavailable", status: 503 });
  provider.isDown = false;
  expect(await signIn("ann")).toMatchObject({ nickname: "ann", guest: false, verified: false });
});

test("a member is one player, also across a restart, and a shared e-mail address links nobody", async () => {
  const [first, back] = [await signIn("bea"), await trip(client(), "bea")];
  await server.restart();
  expect((await finish(back)).id).toBe(first.id);
  expect((await signIn("cho")).id).not.toBe(first.id);
});

test("a guest who links stays the same player", async () => {
  const guest = client();
  const { id } = await guest.guest("민지");
  await finish(await trip(guest, "dee", true), guest);
  expect(await signIn("dee")).toEqual({ id, nickname: "민지", guest: false, verified: false });
});

test("a code works once, and only with the flow that asked for it", async () => {
  const [own, other] = [await trip(client(), "eve"), await trip(client(), "eve")];
  const refused = { code: "sign_in_refused" };
  await expect(finish({ ...own, state: other.state })).rejects.toMatchObject({
    code: "invalid_state",
  });
  // PKCE: a stolen code is of no use in the thief's own flow.
  await expect(finish({ ...own, code: other.code })).rejects.toMatchObject(refused);
  await finish(own);
  await expect(finish(own)).rejects.toMatchObject(refused);
});

test("an ID token with a wrong nonce, audience, issuer, expiry or signature signs nobody in", async () => {
  const refused = (cause: RegExp) => ({
    code: "sign_in_refused",
    detail: expect.stringMatching(cause),
  });
  const back = await trip(client(), "fay", false, { nonce: "another" });
  await expect(finish(back)).rejects.toMatchObject(refused(/nonce/));

  for (const [claims, key, cause] of [
    [{ aud: "another" }, provider.key, /audience/],
    [{ aud: ["madang", "another"] }, provider.key, /audience/],
    [{ aud: ["madang", "another"], azp: "another" }, provider.key, /audience/],
    [{ aud: ["one", "another"], azp: "madang" }, provider.key, /audience/],
    [{ iss: "http://127.0.0.1:1" }, provider.key, /issuer/],
    [{ exp: 1 }, provider.key, /expired/],
    [{ sub: "ann " }, provider.key, /padded/],
    [{}, newKey(), /signature/i],
    [{}, null, /signature/i],
  ] as const) {
    provider.tamper = (token) => forge(token, claims, key);
    await expect(signIn("fay")).rejects.toMatchObject(refused(cause));
  }
  provider.tamper = (token) => forge(token, {}, provider.key);
  expect((await signIn("fay")).nickname).toBe("fay");
});

test("an ID token may name a second audience, and have a date or a boolean as text", async () => {
  for (const claims of [
    { aud: ["madang", "a project"], azp: "madang" },
    { updated_at: "2026-01-02T03:04:05.678Z" },
    { email_verified: "true" },
  ]) {
    provider.tamper = (token) => forge(token, claims, provider.key);
    expect((await signIn("hal")).nickname).toBe("hal");
  }
});

test("a rotated key is taken up at once, and the old one then counts for nothing", async () => {
  const [{ id }, oldKey] = [await signIn("gus"), provider.key];
  let oldToken = "";
  provider.tamper = (token) => (oldToken = token);
  await signIn("gus");

  provider.rotateKey();
  provider.tamper = undefined;
  expect((await signIn("gus")).id).toBe(id);

  provider.tamper = (token) => {
    const claims = JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString());
    return forge(oldToken, claims, oldKey);
  };
  await expect(signIn("gus")).rejects.toMatchObject({ code: "sign_in_refused" });
});
