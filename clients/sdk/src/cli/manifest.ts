// What a server would refuse a bundle for, said while its author is still there.
import type { Manifest, Text } from "../rules/bundle.js";
import { NOT_COMMANDS } from "../screen/messages.js";
import { ensure, ensureSize } from "./problem.js";
import { readFields } from "./values.js";

const MAX_PLAYERS = 24;

export function ensureName(what: string, name: unknown, most = 32): void {
  ensure(
    typeof name === "string" && /^[a-z0-9_]+$/.test(name) && name.length <= most,
    `${what} \`${name}\` must be 1 to ${most} of a-z, 0-9 and _`,
  );
}

function ensureText(what: string, text: Text | undefined) {
  ensure(text?.en, `\`${what}\` must be a text with English in it: { en: "…" }`);
}

export function checkManifest(manifest: Manifest): void {
  ensureName("the id", manifest.id);
  ensureText("name", manifest.name);
  ensureText("description", manifest.description);
  const [fewest = 0, most = 0] = Array.isArray(manifest.players) ? manifest.players : [];
  ensure(
    [fewest, most].every(Number.isInteger) && fewest >= 1 && fewest <= most && most <= MAX_PLAYERS,
    `\`players\` must be [fewest, most], within 1 to ${MAX_PLAYERS}`,
  );
  ensure(!("preset" in manifest.settings), "no setting may be called `preset`");
  for (const preset of [{ settings: {} }, ...(manifest.presets ?? [])]) {
    readFields(manifest.settings, preset.settings, [], "settings.");
  }
  ensure(Object.keys(manifest.commands ?? {}).length > 0, "`commands` needs one at least");
  for (const [type, fields] of Object.entries(manifest.commands)) {
    ensureName("the command", type);
    ensure(!NOT_COMMANDS.includes(type), `no command may be called \`${type}\``);
    for (const name of ["id", "type", "phase"]) {
      ensure(!(name in fields), `the command \`${type}\` may have no field called \`${name}\``);
    }
  }
  for (const type of Object.keys(manifest.events)) ensureName("the event", type);
  for (const { id } of manifest.presets ?? []) ensureName("the preset", id);
  ensure(!("chat" in manifest.events), "no event may be called `chat`");
  for (const code of manifest.refusals) ensureName("the refusal", code);
  for (const { id } of manifest.channels ?? []) ensureName("the channel", id, 24);
  ensureSize("the manifest", JSON.stringify(manifest), 64);
}
