// A site's folder changes the built client, under the same Content-Security-Policy.
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, inspect, useSite } from "./site";

const site = useSite("--site-dir", join(import.meta.dirname, "../../../examples/site"));

test("a folder sets the name, logo, colours and links, and adds a language", async () => {
  const page = await site.visit("/", { locale: "de-DE" });
  const enter = button(page, "On joue !");
  await enter.waitFor();
  expect(await page.title()).toBe("Club Lanterne");
  const logo = page.getByRole("link", { name: "Club Lanterne" }).locator("img");
  expect(await logo.getAttribute("src")).toBe("/site/logo.svg");
  await logo.evaluate((image: HTMLImageElement) => image.decode());
  const colors = await enter.evaluate((it) => [
    getComputedStyle(it).backgroundColor,
    getComputedStyle(it).color,
  ]);
  expect(colors).toEqual(["rgb(179, 38, 74)", "rgb(255, 255, 255)"]);
  expect(await page.getByRole("link", { name: "Règlement" }).getAttribute("href")).toBe(
    "https://example.com/rules",
  );
  // French lacks it, so it is the site's own English.
  await page.getByRole("heading", { name: "Friday is Mafia night." }).waitFor();
  await inspect(page, "own-entry");

  await page.getByLabel("Pseudo").fill("Zoé");
  await enter.click();
  await page.getByRole("heading", { name: "À quoi joue-t-on, Zoé ?" }).waitFor();
  await inspect(page, "own-lobby");
  await button(page, "How to play").click();
  await page.getByText("Médecin").waitFor();
  await page.locator(".all-roles summary").click();
  await page.getByText("Psychologist").first().waitFor();
});

test("a folder that changes one Korean text of a group leaves the rest of it Korean", async () => {
  const page = await site.visit("/#/ranks/mines-expert", { locale: "ko-KR" });
  await page.getByRole("radio", { name: "이번 주 리그" }).waitFor();
  await page.getByRole("radio", { name: "이번 달" }).waitFor();
});

test("Spanish is built in, game texts too, and is marked as model-translated", async () => {
  const page = await site.player("Ana");
  await button(page, "Language: English").click();
  await button(page, "한국어").waitFor();
  await button(page, "Français Model-translated").waitFor();
  await inspect(page, "languages");
  await button(page, "Español Model-translated").click();
  await button(page, "Cómo se juega").click();
  await page.getByText("Médico").first().waitFor();

  const mexican = await site.visit("/", { locale: "es-MX" });
  await mexican.getByLabel("Apodo").waitFor();
  expect(await mexican.getAttribute("html", "lang")).toBe("es");
});
