// The network namespace that in-own-network.sh makes, and a second machine beside it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { chromiumPath, launchChromiumAt } from "../testing/browser";

/** The tests' address on their own LAN. It is unset where they share the machine's network. */
export const LAN_IP = process.env.MADANG_TEST_LAN_IP;

const ROUTER = "10.78.0.1";
let machines = 0;

/** A Chromium in a namespace of its own, at 10.78.0.2. */
export async function launchOnOtherMachine() {
  // It lives until its input is closed, so it can't outlast the tests.
  const holder = spawn("unshare", ["--net", "sh", "-c", "echo; exec cat"]);
  await once(holder.stdout, "data");
  const enter = ["--target", `${holder.pid}`, "--net"];
  const ipHere = (words: string) => execFileSync("ip", words.split(" "));
  const ip = (words: string) => execFileSync("nsenter", [...enter, "ip", ...words.split(" ")]);
  const link = `link${++machines}`;
  ipHere(`link add ${link} type veth peer name wifi netns ${holder.pid}`);
  ipHere(`address add ${ROUTER}/24 dev ${link}`);
  ipHere(`link set ${link} up`);
  ip("link set lo up");
  ip("link set wifi up");
  const moveTo = (address: string) => {
    ip("address flush dev wifi");
    ip(`address add ${address}/24 dev wifi`);
    ip(`route replace default via ${ROUTER}`);
  };
  moveTo("10.78.0.2");

  const folder = mkdtempSync(join(tmpdir(), "madang-machine-"));
  const script = `#!/bin/sh\nexec nsenter ${enter.join(" ")} '${chromiumPath()}' "$@"\n`;
  writeFileSync(join(folder, "chromium"), script, { mode: 0o700 });
  const browser = await launchChromiumAt(join(folder, "chromium"), []);
  onTestFinished(async () => {
    await browser.close();
    ipHere(`link delete ${link}`);
    holder.stdin.end();
    rmSync(folder, { recursive: true });
  });
  // By port, since the browser finds its own address by routing UDP to port 53.
  const blockUdp = () => ip("rule add ipproto udp dport 1024-65534 blackhole");
  return { browser, moveTo, blockUdp };
}
