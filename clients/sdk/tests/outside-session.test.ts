import { expect, test, vi } from "vitest";
import { MadangServer } from "../src";
import { useServer } from "./support";

const world = useServer();

async function sessionsFor(external_id: string) {
  const key = await world.server.admin("create-key", "site");
  const site = new MadangServer({ baseUrl: world.server.url, key });
  return () =>
    site.post("/server/sessions", { body: { external_id, nickname: "MafiaQueen_1987" } });
}

test("a site's session that ends is replaced through the callback, and its socket goes on", async () => {
  const [getSession, client, other] = [await sessionsFor("1"), world.client(), world.client()];
  const getAnother = vi.fn(getSession);
  const player = client.signInWith(await getSession(), getAnother);
  expect(player).toMatchObject({ nickname: "MafiaQueen_1987", verified: true, guest: false });
  const connection = await world.solo(client);

  other.signInWith(await getSession());
  await other.delete("/me/logins");

  await Promise.all([client.get("/me"), client.get("/me")]);
  await connection.send({ type: "mark", x: 0, y: 0, phase: null });
  expect(getAnother).toHaveBeenCalledTimes(1);
  expect(client.player?.id).toBe(player.id);

  await client.logout();
  await expect(client.get("/me")).rejects.toMatchObject({ code: "missing_token" });
  expect(getAnother).toHaveBeenCalledTimes(1);
});

test("without a refresh token the site decides: it may be down, renew the session, or end it", async () => {
  const [getSession, client] = [await sessionsFor("2"), world.client()];
  const refused = { ...(await getSession()), refresh_token: undefined, access_token: "x" };
  const getAnother = vi.fn().mockRejectedValueOnce(new Error("the site is down"));
  client.signInWith(refused, getAnother);

  await expect(client.get("/me")).rejects.toThrow("the site is down");
  getAnother.mockImplementationOnce(getSession);
  expect((await client.get("/me")).id).toBe(refused.player.id);

  client.signInWith(refused, async () => null);
  await expect(client.get("/me")).rejects.toMatchObject({ code: "signed_out" });
  expect(client.player).toBeNull();
});

test("a sign-out ends a session whose refresh token the site has kept back", async () => {
  const session = { ...(await (await sessionsFor("3"))()), refresh_token: undefined };
  const [client, copy] = [world.client(), world.client()];
  client.signInWith(session);
  copy.signInWith(session);
  await copy.get("/me");

  await client.logout();

  await expect(copy.get("/me")).rejects.toMatchObject({ code: "signed_out" });
});

test("a guest who registers is left with one login, and downloads their data", async () => {
  const client = await world.guest("Ann");
  await client.register({ username: "ann", password: "long enough" });
  await expect.poll(async () => (await client.get("/me/logins")).items.length).toBe(1);
  const pack = { name: { en: "House" }, roles: [{ id: "a", name: { en: "A" }, team: "town" }] };
  await client.post("/games/{game}/packs", { path: { game: "mafia" }, body: { pack } });
  expect(await client.downloadData()).toMatchObject({
    packs: [{ game: "mafia", pack }],
    username: "ann",
    profile: { nickname: "Ann" },
  });
});
