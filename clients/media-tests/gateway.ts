// A real nginx on the shipped configuration with HTTPS turned on, and a self-signed certificate.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "../testing/browser";
import { freePort } from "../testing/livekit";

const nginx = onPath("nginx") ?? ["/usr/sbin/nginx"].find(existsSync);
export const hasNginx = nginx !== undefined && onPath("openssl") !== undefined;

const CERTIFICATE = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
  -subj /CN=madang -addext subjectAltName=IP:127.0.0.1 -keyout tls/privkey.pem -out tls/fullchain.pem`;

/** Every Madang service is at `madang`. Both addresses are as `127.0.0.1:PORT`. */
export async function startGateway(tlsPort: number, madang: string, media: string) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "madang-nginx-"));
  for (const name of ["nginx.conf", "problems.conf", "optional/https.conf"]) {
    const conf = readFileSync(new URL(`../../nginx/${name}`, import.meta.url), "utf8")
      .replace("listen 8080", `listen 127.0.0.1:${port}`)
      .replace("listen 8443", `listen 127.0.0.1:${tlsPort}`)
      .replace(/\w+-svc:8080 resolve/g, madang)
      .replace("openvidu:7880 resolve", media)
      // A socket, which is what Node gives a child for its output, cannot be opened by name.
      .replace("/dev/stdout", "access.log");
    writeFileSync(join(folder, name.replace("optional/", "")), conf);
  }
  mkdirSync(join(folder, "tls"));
  execFileSync("openssl", CERTIFICATE.split(/\s+/), { cwd: folder, stdio: "pipe" });

  // `user` matters only to root, for whom nginx would look up an account that may not exist.
  const globals = "daemon off; master_process off; user root;";
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr", "-g", globals];
  const child = spawn(nginx ?? "nginx", flags, { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`nginx did not start: ${log}`);
    await sleep(50);
  }
  return {
    folder,
    plainUrl: `http://127.0.0.1:${port}`,
    url: `https://127.0.0.1:${tlsPort}`,
    certificate: readFileSync(join(folder, "tls/fullchain.pem")),
    log: () => log + readFileSync(join(folder, "access.log"), "utf8"),
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
