import { test } from "vitest";
import { button, expectNotice, inspect, useSite } from "./site";

const site = useSite();

test("a guest makes an account, and signs in to the same player from another browser", async () => {
  const guest = await site.player("Ann");
  await button(guest, "Ann: your account").click();
  await inspect(guest, "account");
  await button(guest, "Create an account").click();
  await guest.getByLabel("Username").fill("ann");
  await guest.getByLabel("Password").fill("correct horse");
  await guest.keyboard.press("Enter");
  await expectNotice(guest, "Saved.");

  const page = await site.visit();
  await button(page, "Sign in").click();
  await page.getByLabel("Username").fill(" ANN ");
  await page.getByLabel("Password").fill("wrong horse");
  await page.keyboard.press("Enter");
  await page.getByText("The username or password is wrong.").waitFor();
  await page.getByLabel("Password").fill("correct horse");
  await page.keyboard.press("Enter");
  await button(page, "Ann: your account").click();

  await button(page, "Change password").click();
  await page.getByLabel("Current password").fill("correct horse");
  await page.getByLabel("New password").fill("battery staple");
  await page.keyboard.press("Enter");
  await expectNotice(page, "Saved.");
  await button(page, "Ann: your account").click();
  await button(page, "Delete my player").click();
  await page.getByText("for good").waitFor();
  await page.getByLabel("Password").fill("battery staple");
  await button(page, "Delete my player").click();
  await button(page, "Let's play").waitFor();
});
