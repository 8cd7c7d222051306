import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { useRemembered } from "../lib/history";
import { Choice, Failure } from "../ui";
import { Chart } from "./Chart";
import { type Scope, useFresh, useStaff } from "./data";
import { Await, Page, Section } from "./parts";
import { useDuration, useNumber } from "./words";

type Stats = Schemas["ServerStats"];

const SPANS = ["hour", "day", "week", "month"] as const;
const REFRESH_MS = 15_000;

export function Overview(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const [span, setSpan] = useRemembered<(typeof SPANS)[number]>("span", "day");
  const load = useCallback(() => madang.get("/server/stats", { query: { span } }), [madang, span]);
  const options = SPANS.map((value) => ({ value, label: t.spans[value] }));
  const duration = useDuration();
  return (
    <Page title={t.sections.stats}>
      <Await of={useFresh(load, REFRESH_MS)}>
        {(stats) => (
          <>
            <Failure error={!stats.playable && t.notPlayable} />
            <Now stats={stats} />
            <Choice label={t.span} hideLabel value={span} onChange={setSpan} options={options} />
            <Charts stats={stats} />
            <small>
              {t.chartsNote({ step: duration(stats.step_ms / 1000), version: stats.version })}
            </small>
          </>
        )}
      </Await>
    </Page>
  );
}

function Now({ stats }: { stats: Stats }): ReactElement {
  const t = useText("console").figures;
  const number = useNumber();
  const { may } = useStaff();
  const figures: [string, number, Scope][] = [
    [t.open_reports, stats.open_reports, "reports"],
    [t.players, stats.now.players, "rooms"],
    [t.running_matches, stats.now.running_matches, "rooms"],
    [t.accounts, stats.accounts, "players"],
  ];
  return (
    <div className="now">
      {figures.map(([name, value, section]) => (
        <a key={name} className="box" href={may(section) ? `#/${section}` : undefined}>
          <b>{number(value)}</b> {name}
        </a>
      ))}
    </div>
  );
}

function Charts({ stats: { steps } }: { stats: Stats }): ReactElement {
  const t = useText("console");
  const peak = (name: keyof Stats["now"], warns = false) => {
    const points = steps.map(({ at, peak }) => ({ at, value: peak?.[name] ?? null }));
    return <Chart kind="peak" title={t.figures[name]} points={points} warns={warns} />;
  };
  const count = (name: Exclude<keyof Schemas["StatsStep"], "at" | "peak">, warns = false) => {
    const points = steps.map((step) => ({ at: step.at, value: step[name] }));
    return <Chart kind="count" title={t.figures[name]} points={points} warns={warns} />;
  };
  return (
    <>
      <Section title={t.sections.players}>
        <div className="charts">
          {peak("players")}
          {count("new_players")}
          {count("reports", true)}
        </div>
      </Section>
      <Section title={t.sections.matches}>
        <div className="charts">
          {peak("rooms")}
          {peak("running_matches")}
          {count("finished_matches")}
        </div>
      </Section>
      <Section title={t.health}>
        <div className="charts pairs">
          {count("down_minutes", true)}
          {peak("database_ms", true)}
          {peak("waiting_results", true)}
          {peak("waiting_deliveries", true)}
        </div>
      </Section>
    </>
  );
}
