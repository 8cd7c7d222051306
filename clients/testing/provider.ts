// A real OpenID Connect provider, npm's `oidc-provider`, on a free loopback port.
import { generateKeyPairSync, type KeyObject, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Oidc from "oidc-provider";

const SECRET = "a secret + with / signs";
const LOGIN_PAGE = `<!doctype html><title>Club</title>
  <form><label>Member <input name="member"></label><button>Let me in</button></form>`;

export const newKey = () => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;

/** An ID token with some of its claims changed, signed anew. Without a key, it is not signed. */
export function forge(token: string, claims: object, key: KeyObject | null): string {
  const [header, body] = token.split(".", 2).map((it) => Buffer.from(it, "base64url").toString());
  const text = [key ? JSON.parse(header) : { alg: "none" }, { ...JSON.parse(body), ...claims }]
    .map((it) => Buffer.from(JSON.stringify(it)).toString("base64url"))
    .join(".");
  return `${text}.${key ? sign("sha256", Buffer.from(text), key).toString("base64url") : ""}`;
}

export class Provider {
  url = "";
  key = newKey();
  /** Changes each ID token on its way out. */
  tamper?: (token: string) => string;
  isDown = false;
  #redirectUri = "";
  #answer?: (request: IncomingMessage, response: ServerResponse) => unknown;
  // It closes no idle connection, since Madang might be writing to it just then.
  #server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    this.isDown ? response.writeHead(502).end() : this.#answer?.(request, response),
  );

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** For `madang serve`. */
  flags() {
    const client = ["--oidc-client-id", "madang", "--oidc-client-secret", SECRET];
    return ["--oidc-issuer", this.url, "--oidc-name", "Club", ...client];
  }

  rotateKey() {
    this.key = newKey();
    this.serve(this.#redirectUri);
  }

  /** Anyone is a member, by any name, and all have one e-mail address. */
  serve(redirectUri: string) {
    this.#redirectUri = redirectUri;
    const oidc = new Oidc(this.url, {
      clients: [{ client_id: "madang", client_secret: SECRET, redirect_uris: [redirectUri] }],
      jwks: { keys: [{ ...this.key.export({ format: "jwk" }), kid: randomUUID() }] },
      cookies: { keys: [SECRET] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      claims: { openid: ["sub", "email", "email_verified"], profile: ["preferred_username"] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ sub, preferred_username: sub, email: "a@b.test", email_verified: true }),
      }),
    });
    oidc.use(async (context, next) => {
      await next();
      const token = context.body?.id_token;
      if (token && this.tamper) context.body.id_token = this.tamper(token);
    });
    const protocol = oidc.callback();
    this.#answer = async (request, response) => {
      const { pathname, searchParams } = new URL(request.url ?? "", this.url);
      if (!pathname.startsWith("/interaction/")) return protocol(request, response);
      const accountId = searchParams.get("member");
      if (accountId === null) {
        return response.writeHead(200, { "content-type": "text/html" }).end(LOGIN_PAGE);
      }
      if (!accountId)
        return oidc.interactionFinished(request, response, { error: "access_denied" });
      const grant = new oidc.Grant({ accountId, clientId: "madang" });
      grant.addOIDCScope("openid profile");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return oidc.interactionFinished(request, response, result);
    };
  }

  /** Signs in as a browser would, and gives what it would bring back. */
  async visit(start: string | URL, member: string) {
    const cookies = new Map<string, string>();
    let url = new URL(start);
    while (url.origin === this.url) {
      if (url.pathname.startsWith("/interaction/")) url.searchParams.set("member", member);
      const headers = { cookie: [...cookies.values()].join("; ") };
      const response = await fetch(url, { headers, redirect: "manual" });
      for (const it of response.headers.getSetCookie()) {
        cookies.set(it.split("=")[0], it.split(";")[0]);
      }
      const next = response.headers.get("location");
      if (!next) throw new Error(await response.text());
      url = new URL(next, url);
    }
    return { code: url.searchParams.get("code") ?? "", state: url.searchParams.get("state") ?? "" };
  }

  close() {
    this.#server.close().closeAllConnections();
  }
}
