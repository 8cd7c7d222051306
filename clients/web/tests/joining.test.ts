// Every way into a room, and what a player is told when there is none.
import jsQR from "jsqr";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { gather } from "./mafia/village";
import { button, expectNotice, inspect, SMALL_PHONE, useSite } from "./site";

const site = useSite();
const MAFIA = { name: "Friday", game: "mafia", settings: { preset: "wildcat" } };

async function guest(nickname: string): Promise<string> {
  return (await site.call("", "POST", "/auth/guest", { nickname })).access_token;
}

async function scan(picture: Locator) {
  const png = [...(await picture.screenshot())];
  const { pixels, width, height } = await picture.evaluate(async (_, bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    return {
      pixels: [...(pen?.getImageData(0, 0, width, height).data ?? [])].join(),
      width,
      height,
    };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), width, height)?.data;
}

const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

test("an invite is a link, a QR code and a code, and a private room's address takes the code", async () => {
  const host = await site.player("Ann", "/", SMALL_PHONE);
  const room = await site.call(host, "POST", "/rooms", { ...MAFIA, visibility: "private" });
  await host.goto(`/#/room/${room.id}`);
  await button(host, "Invite").click();
  const link = `${site.server.url}/#/join/${room.invite_code}`;
  expect(await scan(host.getByRole("img", { name: "A QR code" }))).toBe(link);
  const code = await host.locator("code").innerText();
  await inspect(host, "invite");
  // A phone that is turned on its side hides the button, and must not hide its dialog.
  await host.setViewportSize({ width: 844, height: 390 });
  await button(host, "Close").click();

  const friend = await site.player("Bo");
  await button(friend, "Join with a code").click();
  await friend.getByLabel("Invite code").fill("00000 00000");
  await friend.keyboard.press("Enter");
  await friend.getByText("This invite leads to no room.").waitFor();
  await friend.getByLabel("Invite code").fill(`Come and play! ${link} `);
  await friend.keyboard.press("Enter");
  await heading(friend, "You're invited to Friday").waitFor();
  await friend.getByText("Wildcat Mafia", { exact: true }).waitFor();

  await friend.goto(`/#/room/${room.id}`);
  await heading(friend, "This room is private, or it has closed").waitFor();
  await inspect(friend, "private-room");
  await friend.getByLabel("Invite code").fill(` ${code} `);
  await friend.keyboard.press("Enter");
  await button(friend, "Join").click();
  await friend.getByText("2 more to start").waitFor();
});

test("a room's own address lets a friend in, and a member is not asked for the password", async () => {
  const host = await guest("Ann");
  const room = await site.call(host, "POST", "/rooms", {
    ...MAFIA,
    name: "Locked",
    password: "문어",
  });
  const friend = await site.player("Bo");
  await friend.goto(`/#/room/${room.id}`);
  const password = friend.getByLabel("Room password");
  // Only a text field lets a Korean keyboard compose.
  expect(await password.evaluate((input: HTMLInputElement) => input.type)).toBe("text");
  await password.fill("문어".normalize("NFD"));
  await button(friend, "Join").click();
  await friend.getByText("2 more to start").waitFor();

  await friend.goto(`/#/join/${room.invite_code}`);
  await button(friend, "Go back to it").waitFor();
  expect(await password.count()).toBe(0);
  await friend.goto("/#/");
  await button(friend, "Go back to it: Locked").click();
  await friend.getByText("2 more to start").waitFor();

  await site.call(friend, "POST", `/rooms/${room.id}/leave`);
  await friend.getByText("You are no longer in this room.").waitFor();
  await password.fill("문어");
  await button(friend, "Join").click();
  await friend.getByText("2 more to start").waitFor();

  await friend.goto("/#/ranks");
  await friend.getByText("You are still in Locked.").waitFor();
  const { id } = await site.call(friend, "GET", "/me");
  await site.call(host, "POST", `/rooms/${room.id}/kick`, { player_id: id });
  await expectNotice(friend, "The host removed you from Locked.");
});

test("an invitation follows its room through a new password, a start and its end", async () => {
  const host = await guest("Ann");
  const room = await site.call(host, "POST", "/rooms", MAFIA);
  const path = `/rooms/${room.id}`;
  const friend = await site.player("Bo");
  await friend.clock.install();
  await friend.goto(`/#/join/${room.invite_code}`);
  await button(friend, "Join").waitFor();

  await site.call(host, "PATCH", path, { password: "sesame" });
  await button(friend, "Join").click();
  await friend.getByLabel("Room password").waitFor();
  await site.call(host, "POST", `${path}/bots`, { count: 7 });
  await site.call(host, "POST", `${path}/start`);
  await friend.clock.fastForward(5000);
  await friend.getByText("A match is under way. You can watch").waitFor();
  await button(friend, "Watch").waitFor();
  await site.call(host, "POST", `${path}/leave`);
  await friend.clock.fastForward(5000);
  await heading(friend, "This invite doesn't work").waitFor();
});

test("a player on another page is away, is asked before leaving friends, and is called back", async () => {
  const host = await site.player("Ann");
  const room = await site.call(host, "POST", "/rooms", MAFIA);
  const path = `/rooms/${room.id}`;
  const friend = await guest("Bo");
  await site.call(friend, "POST", `${path}/join`, {});
  await site.call(host, "POST", `${path}/bots`, { count: 3 });
  const presence = async () =>
    (await site.call(friend, "GET", `/play/${room.id}`)).room.presence ?? {};
  await host.goto(`/#/room/${room.id}`);
  await button(host, "Room settings").waitFor();

  await host.goto("/#/");
  await host.getByText("You are still in Friday.").waitFor();
  await expect.poll(presence).toHaveProperty(room.host_id);
  await button(host, "Play now with bots").first().click();
  await host.getByText("Someone else will become its host.").waitFor();
  await inspect(host, "leave-room");
  await button(host, "Cancel").click();
  expect((await site.call(host, "GET", "/me")).room_id).toBe(room.id);

  await host.goto("/#/ranks");
  await host.reload();
  await host.getByText("You are still in Friday.").waitFor();
  await site.call(host, "POST", `${path}/host`, {
    player_id: (await site.call(friend, "GET", "/me")).id,
  });
  await site.call(friend, "POST", `${path}/start`);
  await host.waitForURL(`**/#/room/${room.id}`);
  await expect.poll(presence).not.toHaveProperty(room.host_id);
});

test("a result outlasts a reload, until the player moves on", async () => {
  const settings = { preset: "octopus", roles: { mafia: 1, citizen: 3 } };
  const village = await gather(site, settings, ["Ann", "Bo", "Cy", "Di"]);
  const [boss] = (await village.deal()).mafia;
  const page = await village.host.open();
  await heading(page, "Your role").waitFor();
  await village.finish("reveal", "night", "dawn", "discussion");
  await village.judge(boss, true);
  await heading(page, "The town wins!").waitFor();

  await page.reload();
  await heading(page, "The town wins!").waitFor();
  await button(page, "Waiting room").click();
  await page.reload();
  await button(page, "Last result").waitFor();
});

test("the room list loads when every answer is 6 s late", async () => {
  await site.call(await guest("Ann"), "POST", "/rooms", { ...MAFIA, name: "Slow" });
  const page = await site.visit();
  await page.clock.install();
  await page.route("**/api/v1/rooms?*", async (route) => {
    await page.clock.fastForward(6000);
    await route.continue();
  });
  await page.getByLabel("Nickname").fill("Bo");
  await page.keyboard.press("Enter");
  await button(page, "Join: Slow").waitFor();
  await page.unrouteAll({ behavior: "wait" });
});

test("on a phone, creating a room is in view at once, and header buttons fit a finger", async () => {
  const page = await site.player("Ann", "/", SMALL_PHONE);
  const tooSmall = () =>
    page
      .locator("#root header :is(a, button):visible")
      .evaluateAll((all) =>
        all
          .filter(
            (it) =>
              Math.min((it as HTMLElement).offsetWidth, (it as HTMLElement).offsetHeight) < 44,
          )
          .map((it) => it.outerHTML),
      );
  const create = await button(page, "Create a room").boundingBox();
  expect(create && create.y + create.height).toBeLessThan(667);
  expect(await tooSmall()).toEqual([]);

  await button(page, "Create a room").tap();
  // The game's part of the form comes later, and moves the button.
  await page.getByText("Rules", { exact: true }).waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Create a room" }).tap();
  await button(page, "More").tap();
  await button(page, "Language: English").waitFor();
  expect(await tooSmall()).toEqual([]);
  await button(page, "How to play").tap();
  await page.getByRole("dialog", { name: "How to play" }).waitFor();
});
