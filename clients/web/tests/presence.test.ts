import { expect, test } from "vitest";
import { gather, tile } from "./mafia/village";
import { button, inspect, useSite } from "./site";

const site = useSite();

test("a waiting room shows who is ready or away, and its host can be asked for it", async () => {
  const village = await gather(site, { preset: "octopus" }, ["Minji", "Theo", "Amara", "Joon"]);
  const [minji, theo, amara, joon] = village.everyone;
  await joon.say("back soon");
  await joon.call("POST", `/rooms/${village.id}/leave`);
  const [host, guest, other] = await Promise.all([
    minji.open(),
    theo.open(),
    amara.open({ locale: "ko-KR" }),
  ]);
  await guest.getByRole("log").getByText("Joon back soon").waitFor();

  await button(guest, "I'm ready").click();
  await tile(host, theo).getByText("Ready").waitFor();
  await host.getByText("Ready: 1 of 2.").waitFor();

  await button(guest, "Manage Minji").click();
  await button(guest, "Ask to be the host").click();
  await other.getByText("곧 Theo 님이 방장이 됩니다").waitFor();
  await inspect(other, "claim-korean");
  await other.close();
  await tile(host, amara).getByText("Away").waitFor();
  await inspect(host, "claim");
  await button(host, "I'm still here").click();
  await guest.getByText("will be the host soon").waitFor({ state: "hidden" });

  await button(host, "Room settings").click();
  await host.getByLabel("Ask for a password").check();
  await host.getByLabel("Room password").fill("   ");
  await host.keyboard.press("Enter");
  await host.getByText("A password needs more than spaces.").waitFor();
});

test("in a match the host removes a spectator and goes private, and verdicts say why", async () => {
  const roles = { mafia: 1, mayor: 1, citizen: 3 };
  const rules = { minigames: false, mission_chance: 0 };
  const names = ["Minji", "Theo", "Amara", "Joon", "Sofia"];
  const village = await gather(site, { preset: "octopus", roles, rules }, names);
  const { mafia, mayor, citizen } = await village.deal();
  const pest = await site.call("", "POST", "/auth/guest", { nickname: "Pest" });
  const watch = (body = {}) =>
    site.call(pest.access_token, "POST", `/rooms/${village.id}/join`, { spectate: true, ...body });
  const { invite_code } = await watch();
  const host = await village.host.open();

  await button(host, "Host's tools").click();
  await button(host, "Remove: Pest").click();
  await button(host, "Let back in: Pest").waitFor();
  await inspect(host, "host-tools");
  await button(host, "Make the room private").click();
  await host.getByText("Only people with the invite can come in.").waitFor();
  await expect(watch({ invite_code })).rejects.toThrow("kicked");
  await button(host, "Let back in: Pest").click();
  await button(host, "Let back in: Pest").waitFor({ state: "hidden" });
  await watch({ invite_code });
  await host.keyboard.press("Escape");

  const judge = async (guilty: typeof mayor, innocent: typeof mayor) => {
    for (const it of guilty) await it.send({ type: "verdict", guilty: true });
    for (const it of innocent) await it.send({ type: "verdict", guilty: false });
    await village.finish("trial");
  };
  const [accused, ...others] = citizen;
  await village.finish("reveal", "night", "dawn", "discussion");
  await village.allSend("select", { target: accused.id });
  await village.finish("vote");
  await judge(mafia, []);
  await host.locator(".headline").getByText("Too few gave a verdict: it takes 2.").waitFor();
  await inspect(host, "spared");

  await village.finish("verdict", "night", "dawn", "discussion");
  await mayor[0].select(accused);
  await mafia[0].select(others[0]);
  await others[0].select(accused);
  await others[1].select(others[0]);
  await village.finish("vote");
  await host
    .getByRole("log")
    .getByText("A vote that counts for more, as a mayor's does, decided it.")
    .waitFor();
  await judge([...mayor, ...mafia], others);
  await host.locator(".headline").getByText("tipped the verdict.").waitFor();
});
