// A key's scopes and the staff's rights, which are the same words.
import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Checks } from "./actions";
import { type Scope, useStaff } from "./data";
import { wordFor } from "./words";

export function Scopes({ scopes }: { scopes: Scope[] | null }): ReactElement {
  const t = useText("console");
  return (
    <span className="row wrap">
      {scopes?.map((it) => (
        <span key={it} className="badge">
          {it}
        </span>
      )) ?? <span className="badge gold">{t.everything}</span>}
    </span>
  );
}

/** Offers one's own, since nobody can give more. */
export function ScopeChecks(props: {
  label: string;
  value: Scope[];
  onChange(value: Scope[]): void;
}): ReactElement {
  const t = useText("console");
  const options = useStaff().rights.map((value) => ({
    value,
    label: (
      <>
        <code>{value}</code> <small>{wordFor(t.scopeHints, value)}</small>
      </>
    ),
  }));
  return <Checks {...props} options={options} />;
}

/** All of one's own are asked for by naming none, so an administrator's include later versions'. */
export function asked(chosen: Scope[], own: Scope[]): Scope[] | undefined {
  return own.every((it) => chosen.includes(it)) ? undefined : chosen;
}
