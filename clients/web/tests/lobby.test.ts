import { expect, test } from "vitest";
import { button, chooseLanguage, inspect, useSite } from "./site";

const site = useSite();

test("a host opens a locked room, a friend follows the link, and markup stays text", async () => {
  const [nickname, name, line] = [
    "<b>Ann</b>",
    "<img src=x onerror=alert(1)>",
    "<script>x()</script>",
  ];
  const host = await site.player(nickname);
  await button(host, "Create a room").click();
  await host.getByLabel("Room name").fill(name);
  await host.getByLabel("Ask for a password").check();
  await host.getByLabel("Room password").fill("sesame");
  await host.getByText("Rules", { exact: true }).click();
  await inspect(host, "create");
  await host.getByRole("dialog").getByRole("button", { name: "Create a room" }).click();
  await host.getByText("3 more to start").waitFor();
  await button(host, "Invite").click();
  await button(host, "Copy the link").click();
  const copied = () => host.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("/join/");
  const link = await copied();
  await button(host, "Close").click();

  const friend = await site.player("민지", link);
  await friend.getByLabel("Room password").fill("wrong");
  await button(friend, "Join").click();
  await friend.getByText("That password is wrong.").waitFor();
  await inspect(friend, "invitation");
  await friend.getByLabel("Room password").fill("sesame");
  await button(friend, "Join").click();
  await friend.getByText("2 more to start").waitFor();
  await host.getByLabel("Say to: Everyone").fill(line);
  await host.keyboard.press("Enter");

  await friend.getByRole("log").getByText(`${nickname} ${line}`).waitFor();
  expect(await friend.locator("h1").textContent()).toBe(name);
  expect(await friend.locator("#root").locator("img, script, b b").count()).toBe(0);

  expect(await button(host, "Start").isDisabled()).toBe(true);
  for (const bots of [1, 2, 3]) {
    await button(host, "Bots: more").click();
    const count = () => host.getByRole("spinbutton", { name: "Bots" }).inputValue();
    await expect.poll(count).toBe(`${bots}`);
  }
  await host.getByText("All set").waitFor();
  await inspect(host, "waiting");

  await button(host, "Room settings").click();
  await host.getByRole("dialog").getByText("Roles", { exact: true }).click();
  await host.getByLabel("Deal to suit the players present").uncheck();
  await button(host, "Citizen: more").click();
  await button(host, "Save").click();
  await friend.getByText("The deal has 6 roles for 5 players.").waitFor();

  await button(host, "Manage 민지").click();
  await button(host, "Remove from the room").click();
  await friend.getByRole("heading", { name: "The host removed you from this room" }).waitFor();
  await friend.getByRole("link", { name: "Back to the lobby" }).click();
  await button(friend, `Join: ${name}`).waitFor();
  await inspect(friend, "lobby");
  await friend.getByLabel("Search rooms").fill("nothing like it");
  await friend.getByText("No room has that name.").waitFor();
});

test("a visitor checks the camera, reads the rules, and is told why a nickname won't do", async () => {
  const page = await site.visit();
  await button(page, "Let's play").waitFor();
  await inspect(page, "entry");

  await button(page, "Camera and sound").click();
  await page.getByRole("switch", { name: "Camera" }).check();
  await page.getByRole("switch", { name: "Microphone" }).check();
  await page.waitForFunction(() => (document.querySelector("video")?.currentTime ?? 0) > 0);
  await page.getByRole("meter").waitFor();
  await inspect(page, "camera");
  await page.keyboard.press("Escape");

  await button(page, "How to play").click();
  await page.getByRole("heading", { name: /^Doctor / }).waitFor();
  await inspect(page, "help");
  await page.locator(".all-roles summary").click();
  await page.getByRole("heading", { name: /^Psychologist / }).waitFor();
  await page.keyboard.press("Escape");

  await page.getByLabel("Nickname").fill("thirteen long");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").textContent()).toContain("12");
});

test("a Korean browser gets Korean, and a change of language is kept", async () => {
  const page = await site.visit("/", { locale: "ko-KR" });
  await page.getByLabel("닉네임").fill("민지");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "문어 마피아" }).waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("ko");
  await inspect(page, "lobby-ko");

  await chooseLanguage(page, "English");
  await page.reload();
  await page.getByRole("heading", { name: "What shall we play, 민지?" }).waitFor();
});
