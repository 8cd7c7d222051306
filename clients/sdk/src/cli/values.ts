// The values of fields: checked as a server checks them, or made up for `check`.
import type { Fields, FieldSchema, PlayerId } from "../rules/bundle.js";
import { ensure } from "./problem.js";
import { between, oneOf, type Random } from "./random.js";

export function readFields(
  fields: Fields,
  given: unknown,
  players: PlayerId[],
  path = "",
): Record<string, unknown> {
  ensure(typeof given === "object" && given, `\`${path.slice(0, -1)}\` must be an object`);
  const values = given as Record<string, unknown>;
  for (const name of Object.keys(values)) {
    ensure(Object.hasOwn(fields, name), `there is no field \`${path}${name}\``);
  }
  const read = Object.entries(fields).map(([name, field]) => {
    const value = values[name] === undefined ? field.default : values[name];
    ensure(value !== undefined, `\`${path}${name}\` is missing, and has no default`);
    return [name, readField(field, value, players, path + name)];
  });
  return Object.fromEntries(read);
}

function readField(field: FieldSchema, value: unknown, players: PlayerId[], path: string): unknown {
  const within = (size: number, unit: string, least = -Infinity, most = Infinity) => {
    ensure(size >= least, `\`${path}\` must be at least ${least}${unit}`);
    ensure(size <= most, `\`${path}\` must be at most ${most}${unit}`);
  };
  if (value === null && field.nullable) return null;
  switch (field.type) {
    case "boolean":
      ensure(typeof value === "boolean", `\`${path}\` must be true or false`);
      return value;
    case "integer":
    case "number":
      ensure(typeof value === "number", `\`${path}\` must be a number`);
      ensure(field.type === "number" || Number.isInteger(value), `\`${path}\` must be whole`);
      within(value, "", field.minimum, field.maximum);
      return value;
    case "string": {
      ensure(typeof value === "string", `\`${path}\` must be a string`);
      const text = value.trim().normalize("NFC");
      const allowed = field.format === "player_id" ? players : field.enum;
      within([...text].length, " characters", field.minLength, field.maxLength);
      if (!allowed) return text;
      const found = allowed.find((it) => it.toLowerCase() === text.toLowerCase());
      ensure(found !== undefined, `\`${path}\` must be one of ${allowed.join(", ")}`);
      return found;
    }
    case "array":
      ensure(Array.isArray(value), `\`${path}\` must be an array`);
      within(value.length, " items", field.minItems, field.maxItems);
      return value.map((item, at) => readField(field.items, item, players, `${path}[${at}]`));
    case "object":
      return readFields(field.properties, value, players, `${path}.`);
  }
}

export interface Material {
  random: Random;
  players: PlayerId[];
  /** Strings that the match holds, so that a made-up guess is sometimes right. */
  words: string[];
}

export function makeUpFields(fields: Fields, from: Material): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).map(([name, it]) => [name, makeUp(it, from)]));
}

function makeUp(field: FieldSchema, from: Material): unknown {
  const { random } = from;
  if (field.nullable && random() < 0.2) return null;
  switch (field.type) {
    case "boolean":
      return random() < 0.5;
    case "integer":
    case "number": {
      const least = field.minimum ?? Math.min(0, field.maximum ?? 0);
      return between(random, least, field.maximum ?? least + 100);
    }
    case "string": {
      if (field.format === "player_id") return oneOf(random, from.players);
      if (field.enum) return oneOf(random, field.enum);
      const word = oneOf(random, [...from.words, "plum", "자두"]).trim();
      return [...word.padEnd(field.minLength ?? 0, "x")].slice(0, field.maxLength).join("");
    }
    case "array": {
      const least = field.minItems ?? 0;
      const length = between(random, least, Math.min(field.maxItems ?? Infinity, least + 5));
      return Array.from({ length }, () => makeUp(field.items, from));
    }
    case "object":
      return makeUpFields(field.properties, from);
  }
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}
