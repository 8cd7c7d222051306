// The site's routes. Start it with MADANG_KEY set, and MADANG_URL and PORT if the defaults won't do.
import { once } from "node:events";
import { createServer } from "node:http";
import { MadangError } from "@madang/sdk";
import * as league from "./league.js";
import { memberOf, Refusal, signIn, signUp } from "./members.js";
import { page } from "./pages.js";
import { store } from "./store.js";

const BODY_BYTES = 1024 * 1024;

async function read(request) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request) {
    if ((bytes += chunk.length) > BODY_BYTES) throw new Refusal("That is too much to read.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Does what a form asks, and gives the headers of the redirect that follows. */
async function act(path, form, member) {
  const [name, password] = ["name", "password"].map((it) =>
    (form.get(it) ?? "").normalize().trim(),
  );
  // Madang is asked at once, so that a name that it would refuse is refused here.
  if (path === "/sign-up") return { "set-cookie": await signUp(name, password, league.playerOf) };
  if (path === "/sign-in") return { "set-cookie": await signIn(name, password) };
  if (!member) throw new Refusal("Sign in first.");
  if (path === "/play") {
    const table = store.tables.find((it) => it.memberIds.includes(member.id));
    if (!table) throw new Refusal("You have no table.");
    return { location: await league.linkTo(table.roomId, member) };
  }
  if (!member.isOrganiser) throw new Refusal("Only the organiser may do that.");
  if (path === "/seat") await league.seatTables();
  const problems = path === "/start" ? await league.startTables() : [];
  if (problems.length) throw new Refusal(problems.join(" "));
  return {};
}

const server = createServer(async (request, response) => {
  const member = memberOf(request);
  const show = (status, notice) =>
    response.writeHead(status, { "content-type": "text/html" }).end(page(member, notice));
  try {
    if (request.method !== "POST") return show(200);
    const body = await read(request);
    if (request.url === "/madang") {
      return response.writeHead(league.receive(body, request.headers) ? 204 : 400).end();
    }
    const headers = await act(request.url, new URLSearchParams(body), member);
    response.writeHead(303, { location: "/", ...headers }).end();
  } catch (error) {
    if (error instanceof Refusal || error instanceof MadangError) return show(400, error.message);
    console.error(error);
    show(500, "Something went wrong.");
  }
});

await once(server.listen(process.env.PORT ?? 3000, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${server.address().port}`;
await league.subscribe(`${url}/madang`);
await league.catchUp();
console.log(`the league is at ${url}`);
