// The site's own logins. Madang never sees a password.
import { randomUUID, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { save, store } from "./store.js";

const NAME_CHARS = 32;
const LEAST_PASSWORD_CHARS = 8;
const sessions = new Map();

/** A refusal that is shown to the visitor. */
export class Refusal extends Error {}

const hash = (password, salt) => promisify(scrypt)(password.normalize(), salt, 32);
const named = (name) => store.members.find((it) => it.name.toLowerCase() === name.toLowerCase());

/** The first to join is the organiser. `check` may refuse the new member. */
export async function signUp(name, password, check) {
  if (!name || [...name].length > NAME_CHARS || password.length < LEAST_PASSWORD_CHARS) {
    throw new Refusal(
      `A name has 1 to ${NAME_CHARS} characters, and a password at least ${LEAST_PASSWORD_CHARS}.`,
    );
  }
  const id = randomUUID();
  const member = { id, name, hash: (await hash(password, id)).toString("hex") };
  if (!named(name)) await check(member);
  // Asked again, since another may have joined meanwhile.
  if (named(name)) throw new Refusal("That name is taken.");
  store.members.push({ ...member, isOrganiser: store.members.length === 0 });
  save();
  return openSession(id);
}

export async function signIn(name, password) {
  const member = named(name);
  const typed = await hash(password, member?.id ?? "");
  if (!member || !timingSafeEqual(typed, Buffer.from(member.hash, "hex"))) {
    throw new Refusal("That is not a member's name and password.");
  }
  return openSession(member.id);
}

/** Gives the cookie. `SameSite` keeps other sites' forms from acting as the member. */
function openSession(id) {
  const token = randomUUID();
  sessions.set(token, id);
  return `league=${token}; Path=/; HttpOnly; SameSite=Lax`;
}

export function memberOf(request) {
  const id = sessions.get(/\bleague=([\w-]+)/.exec(request.headers.cookie ?? "")?.[1]);
  return store.members.find((member) => member.id === id);
}
