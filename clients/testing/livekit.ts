// A real LiveKit server, which is OpenVidu 3's media server, on one address of the tests' own.
import { spawn, type ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { RoomServiceClient } from "livekit-server-sdk";
import { onPath } from "./browser";

const program = process.env.MADANG_TEST_LIVEKIT || onPath("livekit-server");

/** Whether the tests of real media run against it too. */
export const hasLiveKit = program !== undefined;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function udpSocket() {
  const socket = createSocket("udp4").bind(0, "127.0.0.1").unref();
  await once(socket, "listening");
  return socket;
}

async function freeUdpPort() {
  const probe = await udpSocket();
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export class LiveKit {
  readonly key = "madang";
  readonly secret = randomBytes(32).toString("hex");
  log = "";
  private child?: ChildProcess;

  private constructor(
    readonly port: number,
    private udpPort: number,
    private tcpPort: number,
    private stunPort: number,
    private ip: string,
    private autoCreate: boolean,
  ) {}

  static async start({ autoCreate = false, ip = "127.0.0.1" } = {}) {
    const stunPort = (await udpSocket()).address().port;
    const [port, udpPort, tcpPort] = await Promise.all([freePort(), freeUdpPort(), freePort()]);
    const server = new LiveKit(port, udpPort, tcpPort, stunPort, ip, autoCreate);
    await server.revive();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** What points Madang at it: `Server.start(...livekit.flags)`. */
  get flags() {
    return [
      "--openvidu-url",
      this.url,
      "--openvidu-key",
      this.key,
      "--openvidu-secret",
      this.secret,
    ];
  }

  /** Starts the process, at the address that it had before. */
  async revive() {
    if (!program) throw new Error("install livekit-server, or set MADANG_TEST_LIVEKIT to its path");
    // JSON is YAML. The environment is otherwise empty, since the server reads settings from it.
    const env = { LIVEKIT_CONFIG: JSON.stringify(this.config()) };
    const child = (this.child = spawn(program, [], { env }));
    let hasEnded = false;
    child.once("error", (error) => (this.log += error)).once("close", () => (hasEnded = true));
    for (const output of [child.stdout, child.stderr]) output.on("data", (it) => (this.log += it));
    while (!(await fetch(this.url).catch(() => undefined))?.ok) {
      if (hasEnded) throw new Error(`livekit-server did not start: ${this.log}`);
      await sleep(50);
    }
  }

  /** The names of its rooms. */
  async rooms() {
    const api = new RoomServiceClient(this.url, this.key, this.secret);
    return (await api.listRooms()).map((it) => it.name);
  }

  async stop() {
    const child = this.child;
    this.child = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  private config() {
    return {
      port: this.port,
      bind_addresses: ["127.0.0.1"],
      keys: { [this.key]: this.secret },
      room: { auto_create: this.autoCreate },
      logging: { level: "warn" },
      rtc: {
        node_ip: this.ip,
        use_external_ip: false,
        enable_loopback_candidate: true,
        ips: { includes: [`${this.ip}/32`] },
        udp_port: this.udpPort,
        // It would listen for TCP on every address, so that is for a network of the tests' own.
        tcp_port: this.ip === "127.0.0.1" ? 0 : this.tcpPort,
        // With none, it would send browsers to public STUN servers. This one never answers. It
        // can't be `udp_port`, since Chromium takes no media from a STUN server's address.
        stun_servers: [`127.0.0.1:${this.stunPort}`],
      },
    };
  }
}
