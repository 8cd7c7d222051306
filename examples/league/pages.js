// The site's one page.
import { store } from "./store.js";

const escape = (text) => String(text).replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);
const action = (path, label) =>
  `<form method="post" action="${path}"><button>${label}</button></form>`;
const list = (title, items) =>
  `<h2>${title}</h2>${items.length ? `<ul aria-label="${title}">${items.map((it) => `<li>${it}</li>`).join("")}</ul>` : "<p>None yet.</p>"}`;

const SIGN_IN = `<form method="post" action="/sign-in">
  <p><label>Name <input name="name" required autocomplete="username"></label></p>
  <p><label>Password <input name="password" type="password" required></label></p>
  <button>Sign in</button> <button formaction="/sign-up">Join the league</button>
</form>`;

function tableLine({ name, memberIds }) {
  const names = store.members.filter((it) => memberIds.includes(it.id)).map((it) => it.name);
  return escape(`${name}: ${names.join(", ")}`);
}

function resultLine({ round, table, abandoned, winners }) {
  const outcome = abandoned ? "abandoned" : `won by ${winners.join(", ") || "nobody"}`;
  return escape(`Round ${round}, table ${table}: ${outcome}`);
}

function standings(results) {
  const winsOf = ({ id }) => results.filter((result) => result.scorers.includes(id)).length;
  const ranked = store.members.toSorted((a, b) => winsOf(b) - winsOf(a));
  return ranked.map((member) => escape(`${member.name}: ${winsOf(member)}`));
}

function forMember(member) {
  const results = Object.values(store.results);
  const hasTable = store.tables.some((table) => table.memberIds.includes(member.id));
  return [
    `<p>Signed in as ${escape(member.name)}.</p>`,
    hasTable ? action("/play", "Go to your table") : "<p>You have no table yet.</p>",
    member.isOrganiser ? action("/seat", "Seat a new round") : "",
    member.isOrganiser && store.tables.length ? action("/start", "Start the tables") : "",
    list("Tables", store.tables.map(tableLine)),
    list("Results", results.map(resultLine)),
    list("Wins", standings(results)),
  ].join("\n");
}

export function page(member, notice) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Mafia league</title>
<style>
  body { max-width: 36rem; margin: auto; padding: 1rem; font: 1rem/1.5 system-ui; overflow-wrap: anywhere }
  form { margin-block: 0.5rem }
  button, input { padding: 0.5rem; font: inherit }
  [role="alert"] { color: #a11 }
</style>
<main>
<h1>Mafia league</h1>
${notice ? `<p role="alert">${escape(notice)}</p>` : ""}
${member ? forMember(member) : SIGN_IN}
</main>`;
}
