// A real `madang serve`, on a free loopback port and an empty data folder.
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import "./fetch";

export const binaries =
  process.env.MADANG_TEST_BIN_DIR ?? fileURLToPath(new URL("../../target/debug", import.meta.url));

/** Turns the built-in relay on: `Server.start(...RELAY)`. Without it or an OpenVidu, video is off. */
export const RELAY = ["--media-ip", "127.0.0.1", "--media-port", "0"];

// A developer's own settings must not point a test at their real database.
const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("MADANG_"));
const env = {
  ...Object.fromEntries(inherited),
  MADANG_RATE_LIMIT_SCALE: "1000",
  // Players whom a test drives through the API have no socket, and must not be gone in a slow run.
  MADANG_GONE_SECONDS: "600",
  MADANG_IDLE_SECONDS: "600",
};

export class Server {
  url = "";
  log = "";
  private child?: ChildProcess;

  private constructor(
    readonly dataDir: string,
    private flags: string[],
    private hasDefaultVideo = false,
  ) {}

  /** Its relay listens on every address, so this is only for a network of the tests' own. */
  static async startWithDefaultVideo(...flags: string[]) {
    const server = new Server(await mkdtemp(join(tmpdir(), "madang-")), flags, true);
    await server.revive();
    return server;
  }

  static async start(...flags: string[]) {
    const server = new Server(await mkdtemp(join(tmpdir(), "madang-")), flags);
    await server.revive();
    return server;
  }

  /** Starts the process, at the address that it had before. */
  async revive(extraFlags = this.flags) {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["serve", "--data-dir", this.dataDir, ...extraFlags];
    if (!(this.hasDefaultVideo && flags.includes("--lan"))) flags.push("--listen", listen);
    const namesVideo = flags.includes("--media-ip") || flags.includes("--openvidu-url");
    if (!namesVideo && !this.hasDefaultVideo) flags.push("--no-video");
    const child = (this.child = spawn(join(binaries, "madang"), flags, { env }));
    child.stderr.on("data", (text) => (this.log += text));
    this.url = await new Promise((resolve, reject) => {
      createInterface(child.stdout).once("line", (line) => resolve(line.split(" ").at(-1) ?? ""));
      child.once("error", (error) => reject(new Error(`run \`cargo build\` first: ${error}`)));
      child.once("close", () => reject(new Error(`madang did not start: ${this.log}`)));
    });
  }

  /** Runs `madang admin` on this server's data, and gives what it printed. */
  async admin(...words: string[]) {
    const flags = ["admin", "--data-dir", this.dataDir, ...words];
    return (await promisify(execFile)(join(binaries, "madang"), flags, { env })).stdout.trim();
  }

  async kill(signal: NodeJS.Signals = "SIGKILL") {
    const child = this.child;
    this.child = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  async restart() {
    await this.kill();
    await this.revive();
  }

  async stop() {
    await this.kill();
    await rm(this.dataDir, { recursive: true, force: true });
  }
}
