import { expect, test } from "vitest";
import { hand, POSES } from "../vision/hands";
import { button, inspect, PHONE, stopClock, useSite } from "../site";
import { gather, heading, tile, type } from "./village";

const site = useSite();
const pressed = (page, name: string) => page.getByRole("button", { name, pressed: true }).waitFor();

test("the town wins an Octopus match, through both minigames, a reload and a killed server", async () => {
  const roles = { mafia: 2, doctor: 1, police: 1, mayor: 1, reporter: 1, jester: 1, citizen: 1 };
  const village = await gather(site, { preset: "octopus", roles, seconds: { fishing: 1 } });
  const cast = await village.deal();
  const [[boss, partner], [cop], [mayor], [reporter]] = [
    cast.mafia,
    cast.police,
    cast.mayor,
    cast.reporter,
  ];
  const [mafia, police] = await Promise.all([boss.open(), cop.open()]);

  await heading(mafia, "Mafia squid");
  await mafia.getByText(`With you:${partner.name}`).waitFor();
  await inspect(mafia, "reveal");
  await heading(police, "Police");
  expect(await police.getByText("Mafia squid").count()).toBe(0);
  await button(police, "Ready").click();
  await button(police, "Confirmed").waitFor();
  await village.finish("reveal");

  await heading(mafia, "Night 1");
  expect(await button(mafia, `Choose ${partner.name}`).count()).toBe(0);
  await partner.select(reporter);
  await pressed(mafia, `Choose ${reporter.name}`);
  await button(mafia, `Choose ${mayor.name}`).click();
  await button(mafia, "Fishing").click();
  await pressed(mafia, "Fishing");
  await type(mafia, "Say to: Mafia", "The mayor goes first");
  await button(police, `Choose ${partner.name}`).click();
  await pressed(police, `Choose ${partner.name}`);
  await inspect(mafia, "night");
  await village.finish("night");

  await heading(police, "A grim morning");
  await police.getByRole("log").getByText(`${mayor.name} was killed.`).waitFor();
  await tile(police, partner).getByText("Mafia", { exact: true }).waitFor();
  await inspect(police, "dawn");

  // Only its clock ends the fishing, and a tie goes to the town. input.test.ts catches fish.
  await village.finish("dawn");
  await police.getByRole("log").getByText("the town wins, and keeps its vote").waitFor();

  await type(police, "Say to: Everyone", `It's ${partner.name}!`);
  await mafia.getByRole("log").getByText(`It's ${partner.name}!`).waitFor();
  await police.reload();
  await police.getByRole("log").getByText(`Police finding: ${partner.name} is mafia!`).waitFor();
  expect(await police.getByText("The mayor goes first").count()).toBe(0);
  expect(await mafia.getByText("Police finding").count()).toBe(0);
  await village.finish("discussion");

  const votes = tile(mafia, partner).getByRole("img", { name: `Votes: 1, from ${cop.name}` });
  await button(police, `Vote for ${partner.name}`).click();
  await votes.waitFor();
  await pressed(police, `Vote for ${partner.name}`);
  await button(police, "Clear the choice").click();
  await votes.waitFor({ state: "detached" });
  await site.server.kill();
  await police.getByText("Reconnecting").waitFor();
  await button(police, `Vote for ${partner.name}`).press("Enter");
  await site.server.revive();
  await votes.waitFor();
  await village.allSend("select", { target: partner.id });
  await inspect(police, "vote");
  await village.finish("vote");

  await police.getByRole("list", { name: "The accused" }).getByText(partner.name).waitFor();
  await button(mafia, "Not guilty").click();
  await police.getByRole("region", { name: "Not guilty" }).getByText(boss.name).waitFor();
  await button(police, "Guilty").click();
  await pressed(police, "Guilty");
  for (const it of [reporter, ...cast.doctor, ...cast.jester])
    await it.send({ type: "verdict", guilty: true });
  await inspect(police, "trial");
  await village.finish("trial");
  await police.getByRole("log").getByText("was executed (4 guilty, 1 not guilty)").waitFor();
  await inspect(police, "verdict");
  await village.finish("verdict");

  await button(mafia, `Choose ${cop.name}`).click();
  await button(mafia, "Shark chase").click();
  await pressed(mafia, "Shark chase");
  await village.finish("night");
  await heading(police, "They got you!");
  await village.finish("dawn");

  await button(police, "9").click();
  await inspect(police, "shark");
  await police.getByText("Next: 1", { exact: true }).waitFor();
  for (let number = 1; number <= 32; number++) {
    await police.locator(".numbers").getByText(`${number}`, { exact: true }).dispatchEvent("click");
  }
  await police.getByText("You are a ghost.").waitFor();
  await type(police, "Say to: Ghosts", "Boo");
  await police.getByRole("log").getByText("Boo").waitFor();
  await inspect(police, "ghost");
  await village.finish("discussion");
  await heading(mafia, "Vote");
  expect(await mafia.getByText("Boo", { exact: true }).count()).toBe(0);
  await village.judge(boss, true);

  await heading(police, "The town wins!");
  await police.getByText("You won").waitFor();
  await mafia.getByText("You lost").waitFor();
  await tile(police, cast.jester[0]).getByText("Jester").waitFor();
  await police.getByText("Good Hunch").waitFor();
  await inspect(police, "result");
  await button(mafia, "Leave").last().click();
  await heading(mafia, `What shall we play, ${boss.name}?`);
});

test("the mafia win a Wildcat match, in Korean on a phone without video", async () => {
  const village = await gather(site, { preset: "Wildcat", rules: { mission_chance: 100 } });
  const cast = await village.deal();
  const [[boss], [sleuth], [reader], [citizen]] = [
    cast.mafia,
    cast.detective,
    cast.psychologist,
    cast.citizen,
  ];
  const phone = { locale: "ko-KR", viewport: PHONE, hasTouch: true };
  const [mafia, detective, psychologist] = await Promise.all(
    [boss, sleuth, reader].map((it) => it.open(phone)),
  );
  await heading(mafia, "삵 마피아");
  await inspect(mafia, "cats-reveal");
  await village.finish("reveal");
  await heading(mafia, "1일째 낮");
  await village.finish("discussion");

  await button(mafia, `${citizen.name} 선택`).tap();
  await type(mafia, "마피아에게 말하기", "오늘은 조용히 가자");
  await detective.getByRole("log").getByText("누군가 도청 오늘은 조용히 가자").waitFor();
  await inspect(detective, "cats-night");
  await button(psychologist, `${boss.name} 선택`).tap();
  await pressed(psychologist, `${boss.name} 선택`);
  await cast.thug[0].select(sleuth);
  await village.finish("night", "dawn");

  await detective.getByText("협박을 받아 오늘은 말할 수 없습니다.").waitFor();
  expect(await detective.getByLabel("지금은 채팅할 수 없습니다").isDisabled()).toBe(true);
  await psychologist.getByText("카메라가 꺼져 있어 표정을 읽을 수 없습니다").waitFor();
  await mafia
    .getByRole("region", { name: "히든 미션" })
    .getByText("카메라가 꺼져 있습니다.")
    .waitFor();
  await button(mafia, `${reader.name}에게 투표`).tap();
  await mafia.getByText("확정해야 집계됩니다").waitFor();
  await inspect(mafia, "cats-vote");
  await button(mafia, "확정").tap();
  await tile(detective, boss).getByRole("img", { name: "확정한 표:" }).waitFor();
  await village.judge(reader, false);
  await psychologist.getByRole("log").getByText("풀려났습니다").waitFor();
  await inspect(psychologist, "cats-verdict");
  await Promise.all([detective.close(), psychologist.close()]);
  await village.finish("verdict");

  await mafia.getByRole("log").getByText("미션에 실패해").waitFor();
  await village.finish("night");
  await heading(mafia, "좋은 아침입니다!");
  await inspect(mafia, "cats-dawn");
  await village.finish("dawn");
  // The fake camera has no hand, so the model is replaced by one that gives these landmarks.
  const body =
    "export const loadDetector = async () => async () => ({ hands: globalThis.hands ?? [] })";
  await mafia.route("**/models-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await button(mafia, "카메라 켜기").tap();
  await mafia.getByText("손을 찾고 있습니다").waitFor();
  const keypoints = hand(...POSES[(await boss.view()).you.mission]);
  await mafia.evaluate((hands) => Object.assign(globalThis, { hands }) && null, [keypoints]);
  await mafia.getByRole("log").getByText("비밀 손짓을 했습니다").waitFor();
  await mafia.getByRole("region", { name: "히든 미션" }).waitFor({ state: "detached" });
  await village.judge(reader, true);
  await village.finish("verdict");
  await boss.select(sleuth);
  await village.finish("night", "dawn");
  await village.judge(cast.thug[0], true);

  await heading(mafia, "마피아 승리!");
  await mafia.getByText("이겼습니다").waitFor();
  await inspect(mafia, "cats-result");
});

test("a host turns missions off and plays again, and markup in a match stays text", async () => {
  const names = ["<b>Ann</b>", "<i>Bo</i>", "<img src=x>", "&amp;"];
  const village = await gather(site, { preset: "wildcat", roles: { mafia: 1, citizen: 3 } }, names);
  const host = await village.host.open();
  await host.getByText("Hidden missions are made for cameras, and 4 here have none on.").waitFor();
  await inspect(host, "cats-waiting");
  await button(host, "Turn missions off").click();
  await host.getByText("Hidden missions are made").waitFor({ state: "detached" });

  const {
    mafia: [boss],
    citizen,
  } = await village.deal();
  for (const guest of village.everyone.slice(1)) await guest.send({ type: "confirm" });
  // The first click ends the phase, and the second must not skip the next.
  await button(host, "Ready").click({ trial: true });
  await stopClock(host);
  await button(host, "Ready").click();
  await heading(host, "Day 1");
  await host.mouse.down({ clickCount: 2 });
  await host.mouse.up({ clickCount: 2 });
  await host.clock.resume();
  await type(host, "Say to: Everyone", "Hello");
  await host.getByRole("log").getByText("Hello").waitFor();
  expect((await village.host.view()).you.confirmed).toBe(false);
  await boss.say("<script>alert(1)</script>");
  await village.finish("discussion", "night", "dawn");
  await village.judge(boss, true);
  await host.getByRole("log").getByText(`${boss.name} was executed`).waitFor();
  await host.getByRole("log").getByText("<script>alert(1)</script>").waitFor();
  await host.getByRole("log").getByText(`${citizen[2].name} → ${boss.name}`).waitFor();
  expect(await host.locator("#root").locator("img, script, bdi *").count()).toBe(0);

  await button(host, "Play again").click();
  await heading(host, "Your role");
  expect(await host.getByRole("log").getByText("was executed").count()).toBe(0);
});

test("a spectator sees no role, and a secret ballot shows no one else's vote", async () => {
  const names = ["Ann", "Bo", "Cy", "Di"];
  const village = await gather(site, { preset: "octopus", rules: { secret_ballot: true } }, names);
  const cast = await village.deal();
  const spectator = await site.player("Eve");
  await site.call(spectator, "POST", `/rooms/${village.id}/join`, { spectate: true });
  await spectator.goto(`/#/room/${village.id}`);
  await spectator.getByText("You are watching.").waitFor();
  await village.finish("reveal", "night", "dawn", "discussion");
  await village.allSend("select", { target: cast.mafia[0].id });
  await village.finish("vote");
  await village.allSend("verdict", { guilty: true });

  await spectator.getByRole("log").getByText(`Votes: ${cast.mafia[0].name} 3`).waitFor();
  expect(await spectator.getByRole("region", { name: "Guilty", exact: true }).textContent()).toBe(
    "Guilty?",
  );
  const buttons = spectator.locator(".mafia-stage").getByRole("button");
  expect(await buttons.evaluateAll((all) => all.map((it) => it.ariaLabel))).toEqual(["Notebook"]);
  expect(await spectator.locator(".tags .badge").count()).toBe(0);
  await inspect(spectator, "spectator");
});

test("one click starts a match with bots", async () => {
  const page = await site.player("Ann");
  await page
    .getByRole("region", { name: "Wildcat Mafia" })
    .getByRole("button", { name: /bots/ })
    .click();
  await page.getByText("8 of 8 alive").waitFor();
  await page.getByRole("button", { name: /^Your role: / }).click();
  await page.getByRole("dialog").getByText("You win when").waitFor();
  const room = await site.call(page, "GET", `/rooms/${page.url().split("/").at(-1)}`);
  expect(room.effective_settings.rules.mission_chance).toBe(0);
});
