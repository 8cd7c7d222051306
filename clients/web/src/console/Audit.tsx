import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, type ReactNode, useCallback } from "react";
import { useText } from "../i18n";
import type { Scope } from "./data";
import { List } from "./List";
import { Actor, Link, Name, Page, Time } from "./parts";
import { wordFor } from "./words";

type Entry = Schemas["AuditEntry"];

/** Where a target has its page, by the first word of the action. */
const SECTIONS: Partial<Record<string, Scope>> = {
  player: "players",
  staff: "players",
  report: "reports",
  room: "rooms",
  match: "matches",
  season: "seasons",
  webhook: "webhooks",
};

function target({ action, target, target_name }: Entry): ReactElement {
  if (target_name) return <Name id={target} name={target_name} />;
  const section = SECTIONS[action.split(".")[0] ?? ""];
  return section ? <Link to={section} id={target} /> : <code>{target}</code>;
}

function detail(name: string, value: unknown): ReactNode {
  if (typeof value === "number" && name.endsWith("_at")) return <Time at={value} />;
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "string" ? value : JSON.stringify(value);
}

function details(entry: Entry): ReactElement[] {
  return Object.entries(entry.details)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => (
      <p key={name}>
        <small>{name}</small> {detail(name, value)}
      </p>
    ));
}

export function Audit(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const load = useCallback(
    (cursor?: string) => madang.get("/server/audit", { query: { cursor, limit: 50 } }),
    [madang],
  );
  return (
    <Page title={t.sections.audit}>
      <List
        name="audit"
        load={load}
        empty={t.noEntries}
        idOf={(it) => it.id}
        columns={[
          [t.act, (it) => wordFor(t.acts, it.action)],
          [t.by, (it) => <Actor actor={it.actor} />],
          [t.target, target],
          [t.details, details],
          [t.when, (it) => <Time at={it.created_at} />],
        ]}
      />
    </Page>
  );
}
