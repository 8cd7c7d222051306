// A real nginx on the shipped configuration. With HTTPS on, its certificate is self-signed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "../testing/browser";
import { freePort } from "../testing/livekit";

const nginx = onPath("nginx") ?? ["/usr/sbin/nginx"].find(existsSync) ?? "nginx";

const CERTIFICATE = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
  -subj /CN=madang -addext subjectAltName=IP:127.0.0.1 -keyout tls/privkey.pem -out tls/fullchain.pem`;

/** Serves at `url`, by HTTP or HTTPS. Every Madang service is at `madang`, and OpenVidu at `media`. */
export async function startGateway(url: string, madang: string, media: string) {
  const host = (address: string) => new URL(address).host;
  const isSecure = url.startsWith("https:");
  const plainUrl = isSecure ? `http://127.0.0.1:${await freePort()}` : url;
  const folder = mkdtempSync(join(tmpdir(), "madang-nginx-"));
  for (const name of [
    "nginx.conf",
    "problems.conf",
    ...(isSecure ? ["optional/https.conf"] : []),
  ]) {
    const conf = readFileSync(new URL(`../../nginx/${name}`, import.meta.url), "utf8")
      .replace("listen 8080", `listen ${host(plainUrl)}`)
      .replace("listen 8443", `listen ${host(url)}`)
      .replace(/\w+-svc:8080 resolve/g, host(madang))
      .replace("openvidu:7880 resolve", host(media))
      // A socket, which is what Node gives a child for its output, cannot be opened by name.
      .replace("/dev/stdout", "access.log");
    writeFileSync(join(folder, name.replace("optional/", "")), conf);
  }
  mkdirSync(join(folder, "tls"));
  execFileSync("openssl", CERTIFICATE.split(/\s+/), { cwd: folder, stdio: "pipe" });

  // `user` matters only to root, for whom nginx would look up an account that may not exist.
  const globals = "daemon off; master_process off; user root;";
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", globals];
  const child = spawn(nginx, flags, { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  await once(child, "spawn");
  child.stderr.on("data", (text) => (log += text));
  while (!(await fetch(`${plainUrl}/healthz`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`nginx did not start: ${log}`);
    await sleep(50);
  }
  return {
    folder,
    plainUrl,
    url,
    certificate: readFileSync(join(folder, "tls/fullchain.pem")),
    log: () => log + readFileSync(join(folder, "access.log"), "utf8"),
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
