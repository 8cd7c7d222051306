import { expect, test } from "vitest";
import { button, inspect, useSite } from "../site";
import { gather, heading } from "./village";

const site = useSite();

test("a host types seconds and switches style, and a guest reads the rules and the help", async () => {
  const roles = { mafia: 1, doctor: 1, citizen: 2 };
  const village = await gather(site, { preset: "octopus", roles }, ["Ann", "Bo", "Cy", "Di"]);
  const [host, guest] = await Promise.all([village.host.open(), village.everyone[1].open()]);

  await button(host, "Room settings").click();
  await host.getByText("Seconds", { exact: true }).click();
  await host.getByRole("spinbutton", { name: "Night" }).fill("300");
  await host.getByRole("spinbutton", { name: "Dawn" }).fill("0");
  await host.getByText("Rules", { exact: true }).click();
  await host.getByRole("switch", { name: "Secret ballot" }).check();
  await host.getByRole("radio", { name: /Wildcat/ }).check();
  await button(host, "Save").click();

  await guest.getByText("Night 300 s").waitFor();
  await guest.getByText("Dawn 1 s").waitFor();
  await guest.getByText("Secret ballot Changed").waitFor();
  await guest.getByText("A vote counts only once confirmed").waitFor();
  const { settings } = await village.host.call("GET", `/rooms/${village.id}`);
  expect(settings).toMatchObject({ preset: "wildcat", roles });
  await inspect(guest, "rules");

  await button(guest, "How to play").click();
  const help = guest.getByRole("dialog");
  await help.getByText("guilty from over half of the living").waitFor();
  expect(await help.textContent()).not.toMatch(/squid|octopus/i);
});

test("playing again with a deal that no longer adds up says why, in Korean", async () => {
  const settings = { preset: "octopus", roles: { mafia: 1, citizen: 4 } };
  const village = await gather(site, settings, ["Ann", "Bo", "Cy", "Di", "Ed"]);
  const [boss] = (await village.deal()).mafia;
  const host = await village.host.open({ locale: "ko-KR" });
  await heading(host, "직업 확인");
  await village.finish("reveal", "night", "dawn", "discussion");
  await village.judge(boss, true);
  await village.everyone[4].call("POST", `/rooms/${village.id}/leave`);
  // Nothing on a result shows that the page has heard of the leaving.
  await host.reload();
  await host.getByRole("heading", { name: "시민 팀 승리!" }).waitFor();

  await button(host, "한 판 더").click();

  await host.locator(".action-bar").getByText("직업은 5개인데 참가자는 4명입니다.").waitFor();
});
