// `madang doctor` reads a real server's answers as it reads the fake's.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LiveKit, freePort, hasLiveKit } from "../testing/livekit";
import { binaries } from "../testing/server";
import { startGateway } from "./gateway";

function doctor(flags: string[]) {
  const words = ["doctor", "--data-dir", join(import.meta.dirname, "no-data"), ...flags];
  const { stdout } = spawnSync(join(binaries, "madang"), words, { env: {}, encoding: "utf8" });
  return stdout.split("\n").find((line) => line.includes(" openvidu "));
}

test("doctor names a self-signed certificate as the cause", async () => {
  const [port, nothing] = await Promise.all([freePort(), freePort()]);
  const upstream = `http://127.0.0.1:${nothing}`;
  const gateway = await startGateway(`https://127.0.0.1:${port}`, upstream, upstream);
  onTestFinished(gateway.stop);

  const flags = ["--openvidu-url", gateway.url, "--openvidu-key", "k", "--openvidu-secret", "s"];

  expect(doctor(flags)).toMatch(/^FAIL .*certificate is not trusted.*self-signed/);
});

if (hasLiveKit)
  test("doctor tells a real server's failures apart", async () => {
    const [good, reviving] = await Promise.all([
      LiveKit.start(),
      LiveKit.start({ autoCreate: true }),
    ]);
    onTestFinished(async () => void (await Promise.all([good.stop(), reviving.stop()])));
    const wrongSecret = good.flags.map((it) => (it === good.secret ? "wrong" : it));

    expect(doctor(good.flags)).toMatch(/^ok /);
    expect(doctor(reviving.flags)).toMatch(/^FAIL .*auto_create/);
    expect(doctor(wrongSecret)).toMatch(/^FAIL .*credentials/);
    expect(doctor([...good.flags, "--openvidu-version", "2"])).toMatch(/^FAIL .*as OpenVidu 2/);
  });
