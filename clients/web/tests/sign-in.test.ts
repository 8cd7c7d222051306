import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Provider } from "../../testing/provider";
import { button, DIST, expectNotice, inspect, useSite } from "./site";

const provider = new Provider();
beforeAll(() => provider.listen());
const site = useSite(() => provider.flags());
beforeAll(() => {
  provider.serve(`${site.server.url}/`);
  site.otherOrigins.push(provider.url);
});
afterAll(() => provider.close());

async function atProvider(page: Page, member: string) {
  await page.getByLabel("Member").fill(member);
  await button(page, "Let me in").click();
}

test("a guest links a provider, signs in with it elsewhere, and ends the first login from there", async () => {
  const first = await site.player("Ann", "/#/me");
  await button(first, "Ann: your account").click();
  await button(first, "Link Club").click();
  await button(first, "Link Club").click();
  await atProvider(first, "member 7");
  await expectNotice(first, "Signed in as Ann.");
  expect(first.url()).toBe(`${site.server.url}/#/me`);

  const page = await site.visit();
  await button(page, "Continue with Club").waitFor();
  await inspect(page, "entry-provider");
  await button(page, "Continue with Club").click();
  await atProvider(page, "");
  await expectNotice(page, "You were not signed in.");
  await button(page, "Continue with Club").click();
  await atProvider(page, "member 7");
  await button(page, "Ann: your account").click();
  await button(page, "Unlink Club").waitFor();
  await inspect(page, "account-linked");

  const download = page.waitForEvent("download");
  await button(page, "Download my data").click();
  const data = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(data.identities).toMatchObject([{ issuer: provider.url, subject: "member 7" }]);

  await button(page, "Your devices").click();
  await page.getByText("This device").waitFor();
  await inspect(page, "logins");
  await button(page, "Sign out").click();
  await button(page, "Sign out").waitFor({ state: "detached" });
  await first.reload();
  await button(first, "Let's play").waitFor();
});

test("a guest signs in to an account with its recovery code, without signing out first", async () => {
  const owner = await site.player("Bea");
  await site.call(owner, "POST", "/auth/register", { username: "bea", password: "long enough" });
  await button(owner, "Bea: your account").click();
  await button(owner, "Recovery code").click();
  await owner.getByLabel("Password").fill("long enough");
  await button(owner, "Make a code").click();
  const code = await owner.locator("code").innerText();

  const page = await site.player("Guest");
  await button(page, "Guest: your account").click();
  await button(page, "Create an account").click();
  await page.getByLabel("Username").fill("BEA");
  await page.getByLabel("Password").fill("short");
  await page.keyboard.press("Enter");
  await page.getByText("use at least 8 characters").waitFor();
  await page.getByLabel("Password").fill("long enough");
  await page.keyboard.press("Enter");
  await page.getByText("That username is taken.").waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Guest: your account").click();
  await button(page, "Sign in").click();
  await page.getByText("leaves your guest behind").waitFor();
  await inspect(page, "sign-in");
  await button(page, "Use a recovery code").click();
  await page.getByRole("textbox").fill(` ${code.toUpperCase()} `);
  await page.keyboard.press("Enter");
  await page.getByLabel("New password").fill("a quieter evening");
  await page.keyboard.press("Enter");
  await page.getByText("Your username is bea.").waitFor();
  expect(await page.locator("code").innerText()).not.toBe(code);
  await inspect(page, "recovery-code");
  await button(page, "I have kept it").click();
  await button(page, "Bea: your account").waitFor();
});

test("a site's link signs its user in at their table, marked as verified, and asks a guest first", async () => {
  const key = await site.server.admin("create-key", "site");
  const user = { external_id: "7", nickname: "MafiaQueen_1987_of_the_Far_North" };
  const { access_token } = await site.call(key, "POST", "/server/sessions", user);
  const room = await site.call(access_token, "POST", "/rooms", {
    name: "Table",
    game: "mafia",
    settings: { preset: "octopus" },
  });
  await site.call(access_token, "POST", `/rooms/${room.id}/bots`, { count: 5 });
  const link = async (to: string) =>
    `/#/enter/${(await site.call(key, "POST", "/server/tickets", user)).ticket}${to}`;

  const used = await link(`/room/${room.id}`);
  const page = await site.visit(used);
  await page.getByRole("img", { name: "Verified" }).waitFor();
  expect(page.url()).toBe(`${site.server.url}/#/room/${room.id}`);
  await inspect(page, "verified-room");

  const guest = await site.visit(used, { locale: "ko-KR" });
  await guest.getByText("이미 썼거나 오래된 링크입니다.").waitFor();
  await button(guest, "나중에").click();
  await guest.goto("/#/");
  // The page that is being left has a field of the same name.
  await guest.reload();
  await guest.getByLabel("닉네임").fill("민지");
  await button(guest, "놀러 가기").click();
  await guest.locator(".me").waitFor();
  await guest.goto(await link("/me"));
  await guest.getByText("손님의 점수와 트로피").waitFor();
  await inspect(guest, "enter-ko");
  await button(guest, "로그인").click();
  await guest.getByRole("heading", { name: user.nickname }).waitFor();
  await inspect(guest, "verified-profile-ko");
  await guest.locator(".me").click();
  await button(guest, "로그인한 기기").waitFor();
  await inspect(guest, "verified-account-ko");
  await guest.goto("/#/");
  await guest.keyboard.press("Escape");
  await inspect(guest, "verified-lobby-ko");
});

test("without guests and registration, the first page offers only what is left", async () => {
  await site.server.kill();
  await site.server.revive([
    ...provider.flags(),
    "--web-dir",
    DIST,
    "--no-guests",
    "--no-registration",
  ]);
  const page = await site.visit();
  await page.getByText("Sign in to play.").waitFor();
  expect(await page.getByLabel("Nickname").or(button(page, "Create an account")).count()).toBe(0);
  await inspect(page, "entry-closed");
  await button(page, "Continue with Club").click();
  await atProvider(page, "Cho");
  await button(page, "Cho: your account").waitFor();
});
