// Words the server's refusal of a pack: where it is, and what to do about it.
import { MadangError } from "@madang/sdk";
import type { ReactElement } from "react";
import { type Texts, useText, useTranslate, type ServerText } from "../../../i18n";
import { describeError, errorCode } from "../../../i18n/errors";
import { Failure } from "../../../ui";
import type { Pack } from "../packs";

type Kind = keyof Texts["mafia-editor"]["faults"];

/** The server has one `reason` for most mistakes, so its field tells which it is. */
const KINDS_BY_FIELD: [RegExp, Kind][] = [
  [/\.cards$/, "unfair"],
  [/abilities\[\d+\]\.name$/, "name"],
  [/\.mark$/, "mark"],
  [/\.(tag|tags\[\d+\])$/, "tag"],
  [/\.id$/, "id"],
  [/effects\[\d+\]\.(type|how|what)$/, "effect"],
  [/\.effects$/, "effects"],
  [/passives\[\d+\]\.role$/, "belief"],
  [/\.channel$/, "meeting"],
  [/\.win$/, "win"],
  [/^deals\[\d+\]\.to$/, "range"],
];

/** The path in the pack that an error is about, which is empty for the pack as a whole. */
export function faultPath(error: unknown): string | undefined {
  if (!(error instanceof MadangError)) return undefined;
  const { code, field = "" } = error;
  if (field.startsWith("settings.pack")) return field.replace(/^settings\.pack\.?/, "");
  return code === "invalid_pack" ? field : undefined;
}

/** Without `pack`, as for a file, a role goes by its number. */
export function Fault({ error, pack }: { error: unknown; pack?: Pack }): ReactElement {
  const t = useText("mafia-editor");
  const translate = useTranslate();
  const path = faultPath(error);
  if (errorCode(error) === "limit_reached") return <Failure error={t.full} />;
  if (path === undefined || !(error instanceof MadangError)) return <Failure error={error} />;

  const places = path.split(".").flatMap((step) => {
    const [, key = "", index] = /^(\w*)(?:\[(\d+)\])?/.exec(step) ?? [];
    if (index === undefined || !Object.hasOwn(t.parts, key)) {
      const isSize = path.startsWith("deals") && (key === "from" || key === "to");
      if (isSize) return key === "from" ? t.fewest : t.most;
      return Object.hasOwn(t.fields, key) ? t.fields[key as keyof typeof t.fields] : [];
    }
    const named = key === "roles" || key === "deals" ? pack?.[key]?.[Number(index)] : undefined;
    const name = translate(named?.name as ServerText | undefined)?.trim();
    return name || t.parts[key as keyof typeof t.parts]({ number: Number(index) + 1 });
  });
  const { reason = "", limit = 0 } = error;
  const isWorded = /^(empty|too_(long|small|large)|forbidden_character)$/.test(reason);
  const isOwnReason = Object.hasOwn(t.faults, reason) && (reason !== "too_large" || !path);
  const kind = isOwnReason ? (reason as Kind) : KINDS_BY_FIELD.find(([it]) => it.test(path))?.[1];
  const advice =
    isWorded && !isOwnReason ? describeError(error) : t.faults[kind ?? "other"]({ limit });
  return (
    <div className="fault">
      <Failure error={places.length > 0 ? `${places.join(" › ")}: ${advice}` : advice} />
      <details open={!pack}>
        <summary>{t.details}</summary>
        <code lang="en">{error.detail}</code>
      </details>
    </div>
  );
}
