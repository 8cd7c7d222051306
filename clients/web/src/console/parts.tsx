// The small pieces that every page is made of.
import type { Schemas } from "@madang/sdk";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { useLanguage, useText } from "../i18n";
import { site } from "../lib/site";
import { moment } from "../records/format";
import { Failure, Loading, useStore } from "../ui";
import type { Loaded } from "../ui/async";
import { type Scope, useStaff } from "./data";

interface Titled {
  title: string;
  /** Buttons, beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, actions, children }: Titled): ReactElement {
  const t = useText("console");
  const { name } = useStore(site);
  useEffect(() => {
    document.title = `${title} · ${name ?? "Madang"} ${t.console}`;
  }, [title, name, t]);
  return (
    <div className="stack">
      <header className="row wrap spread">
        <h1>{title}</h1>
        <div className="row wrap">{actions}</div>
      </header>
      {children}
    </div>
  );
}

export function Section({ title, actions, children }: Titled): ReactElement {
  return (
    <section className="stack section" aria-label={title}>
      <header className="row wrap spread">
        <h2>{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** What has loaded stays on show under an error, which says that it is no longer fresh. */
export function Await<T>(props: { of: Loaded<T>; children(data: T): ReactNode }): ReactElement {
  const { data, error, reload } = props.of;
  return (
    <>
      <Failure error={error} retry={reload} />
      {data === undefined ? !error && <Loading /> : props.children(data)}
    </>
  );
}

/** Those without a value are left out. */
export function Facts({ of }: { of: [name: string, value: ReactNode][] }): ReactElement {
  return (
    <dl className="facts box">
      {of.map(
        ([name, value]) =>
          (value || value === 0) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Time({ at }: { at: number }): ReactElement {
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} title={date.toString()}>
      {moment(at, useLanguage())}
    </time>
  );
}

/** A link to one thing's page, or plain text for staff who lack the right to it. */
export function Link(props: { to: Scope; id: string; children?: ReactNode }): ReactElement {
  const { to, id, children = <code>{id}</code> } = props;
  return useStaff().may(to) ? <a href={`#/${to}/${id}`}>{children}</a> : <span>{children}</span>;
}

export function Name(props: { id: string; name?: string | null; bot?: boolean }): ReactElement {
  const { id, name, bot } = props;
  const [t, common] = [useText("console"), useText("common")];
  const shown = <bdi>{name ?? t.deletedPlayer}</bdi>;
  return bot ? (
    <span>
      {shown} <span className="badge">{common.bot}</span>
    </span>
  ) : (
    <Link to="players" id={id}>
      {shown}
    </Link>
  );
}

export function Actor({ actor }: { actor: Schemas["Actor"] }): ReactElement {
  const t = useText("console");
  if (actor.kind === "staff" && actor.id) return <Name id={actor.id} name={actor.name} />;
  return <span>{actor.kind === "key" ? t.byKey({ name: actor.name ?? "" }) : t.commandLine}</span>;
}

export function Json({ label, value }: { label: string; value: unknown }): ReactElement {
  return (
    <details>
      <summary>{label}</summary>
      <pre>{JSON.stringify(value, null, 2)}</pre>
    </details>
  );
}
