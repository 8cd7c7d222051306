import { test } from "vitest";
import { gather, tile } from "./mafia/village";
import { button, inspect, useSite } from "./site";

const site = useSite("--gone-seconds", "1");

test("the gone are marked, and one who was taken out is told so", async () => {
  const names = ["Minji", "Theo", "Amara", "Joon"];
  const village = await gather(site, { preset: "octopus" }, names);
  const [minji, theo, ...leavers] = village.everyone;
  for (const it of leavers) await it.call("POST", `/rooms/${village.id}/leave`);
  await minji.call("PATCH", `/rooms/${village.id}`, { capacity: 8 });
  await minji.call("POST", `/rooms/${village.id}/bots`, { count: 6 });
  const host = await minji.open();
  await host.getByText("One player is gone, and won't be dealt in.").waitFor();
  await inspect(host, "gone");

  const guest = await theo.open();
  await host.getByText("One player is gone").waitFor({ state: "hidden" });
  await button(host, "Start").click();
  await tile(guest, theo).waitFor();
  await guest.getByText("Keep your role to yourself!").waitFor();
  await guest.close();
  await tile(host, theo).getByText("Gone").waitFor();
  await inspect(host, "gone-in-match");
  await host.getByRole("log").getByText("Theo left the match.").waitFor();

  const back = await theo.open();
  await back.getByText("You were gone for too long").waitFor();
  await inspect(back, "taken-out");

  await button(host, "Host's tools").click();
  await button(host, "Remove: Theo").click();
  await button(host, "Let back in: Theo").waitFor();
});
