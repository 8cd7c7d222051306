// Reads the Fluent files in `locales`, for the types of the texts and for their test.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";

export const LOCALES = join(import.meta.dirname, "../locales");

class Variables extends Visitor {
  names = new Set();
  visitVariableReference(node) {
    this.names.add(node.id.name);
  }
}

/** The names of the variables in a message or a pattern. */
export function variablesOf(node) {
  const variables = new Variables();
  variables.visit(node);
  return [...variables.names];
}

/** A file's messages. It throws on a line that is not Fluent, and on an id that is there twice. */
function readMessages(path) {
  const source = readFileSync(path, "utf8");
  const { body } = parse(source, {});
  const seen = new Set();
  for (const entry of body) {
    const fail = (why) => {
      throw new Error(`${path}:${source.slice(0, entry.span.start).split("\n").length}: ${why}`);
    };
    if (entry.type === "Junk") fail(entry.annotations[0].message);
    if (entry.type !== "Message") continue;
    if (seen.has(entry.id.name)) fail(`${entry.id.name} is there twice`);
    if (entry.value && entry.attributes.length) fail("a message is a text or a group, not both");
    seen.add(entry.id.name);
  }
  return body.filter((entry) => entry.type === "Message");
}

/** Each feature of a language, with its messages. */
export function readLanguage(tag) {
  const files = readdirSync(join(LOCALES, tag)).filter((name) => name.endsWith(".ftl"));
  return files.map((name) => [basename(name, ".ftl"), readMessages(join(LOCALES, tag, name))]);
}
