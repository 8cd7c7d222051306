// The notebook, and the replay's account of a night.
import { expect, test } from "vitest";
import { button, inspect, SMALL_PHONE, useSite } from "../site";
import { gather, heading, tile } from "./village";

const site = useSite();

test("a player has the deal's cards, private marks and each day's votes, and the replay says why", async () => {
  const roles = { godfather: 1, doctor: 1, roleblocker: 1, citizen: 3 };
  const village = await gather(site, { preset: "octopus", roles }, [
    "Ann",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
  ]);
  const {
    godfather: [boss],
    doctor: [doctor],
    roleblocker: [blocker],
    citizen: [victim, me, other],
  } = await village.deal();
  const page = await me.open(SMALL_PHONE);
  const sent: string[] = [];
  page.on("request", (it) => sent.push(it.postData() ?? ""));
  page.on("websocket", (it) => it.on("framesent", ({ payload }) => sent.push(String(payload))));
  await village.finish("reveal");
  await boss.select(victim);
  await doctor.select(victim);
  await blocker.select(doctor);
  await village.finish("night", "dawn");
  await page.reload();

  await button(page, `Change your mark on ${boss.name}`).click();
  await tile(page, boss).getByRole("img", { name: "Suspect" }).waitFor();
  await button(page, "Notebook").click();
  const notebook = page.getByRole("dialog");
  expect(
    (await notebook.locator("h3").allTextContents()).map((it) => it.split(" ")[0]).sort(),
  ).toEqual(["Citizen", "Doctor", "Godfather", "Roleblocker"]);
  await inspect(page, "notebook-roles");
  await notebook.getByRole("radio", { name: "Notes" }).check();
  await notebook.getByLabel(`Note on ${boss.name}`).fill("too quiet");
  await notebook
    .getByRole("group", { name: `Your mark on ${doctor.name}` })
    .getByLabel("Trusted")
    .click();
  await inspect(page, "notebook-notes");
  await page.reload();
  await tile(page, doctor).getByRole("img", { name: "Trusted" }).waitFor();
  await inspect(page, "marks");

  await village.finish("discussion");
  await village.judge(other, false);
  await button(page, "Notebook").click();
  await notebook.getByRole("radio", { name: "Notes" }).check();
  expect(await notebook.getByLabel(`Note on ${boss.name}`).inputValue()).toBe("too quiet");
  await notebook.getByRole("radio", { name: "Votes" }).check();
  const day = notebook.getByRole("group", { name: "Day 1" });
  await day.getByText(`${other.name} was spared`).waitFor();
  expect(await day.locator("dt bdi").allTextContents()).toEqual([other.name]);
  expect(await day.locator("dd bdi").allTextContents()).toEqual(
    expect.arrayContaining([boss.name, me.name]),
  );
  await inspect(page, "notebook-votes");
  expect(sent).not.toEqual([]);
  expect(sent.join()).not.toMatch(/too quiet|suspect|trusted/);

  await village.finish("verdict", "night", "dawn", "discussion");
  await village.judge(boss, true);
  await heading(page, "The town wins!");
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").press("End");
  const night = page.locator(".explanation");
  await night
    .getByText(
      `${doctor.name} (Doctor) was blocked by ${blocker.name}, and so could not protect ${victim.name}.`,
    )
    .waitFor();
  await night
    .getByText(`${doctor.name} (Doctor) was blocked, so ${victim.name} had no protection.`)
    .scrollIntoViewIfNeeded();
  await inspect(page, "replay-explained");
});
