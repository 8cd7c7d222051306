import type { ReactElement } from "react";
import { useText, useTranslate } from "../i18n";
import { useRemembered } from "../lib/history";
import { navigate } from "../lib/router";
import { MessagePage } from "../shell/MessagePage";
import { Choice, Failure, Loading } from "../ui";
import { useAroundMe } from "./aroundMe";
import { useCatalogue } from "./catalogue";
import { LatestSeasons } from "./Seasons";
import { type Period, Standings } from "./Standings";
import "./records.css";

export default function Leaderboards({ id }: { id: string }): ReactElement {
  const t = useText("records");
  const translate = useTranslate();
  const { data, error, reload } = useCatalogue();
  const [wanted, setPeriod] = useRemembered<Period>("period", "all");
  const { around, toggle } = useAroundMe();
  const board = data?.boards.find((it) => it.id === id) ?? data?.boards[0];
  if (!data) return error ? <Failure error={error} retry={reload} /> : <Loading />;
  if (!board) {
    return (
      <>
        <MessagePage title={t.noBoards} />
        <div className="page leaderboards">
          <LatestSeasons />
        </div>
      </>
    );
  }

  const period = board.periods.includes(wanted) ? wanted : (board.periods[0] ?? "all");
  return (
    <div className="page stack leaderboards">
      <h1>{t.leaderboards}</h1>
      <LatestSeasons />
      <section className="card stack">
        <select
          className="input"
          aria-label={t.leaderboard}
          value={board.id}
          onChange={(event) => navigate(`/ranks/${event.target.value}`, { replace: true })}
        >
          {data.boards.map((it) => (
            <option key={it.id} value={it.id}>
              {translate(it.name)}
            </option>
          ))}
        </select>
        <div className="row wrap spread">
          <Choice
            label={t.period}
            hideLabel
            value={period}
            options={board.periods.map((value) => ({ value, label: t.periods[value] }))}
            onChange={setPeriod}
          />
          {toggle}
        </div>
        <Standings board={board.id} kind={board.kind} period={period} around={around} rows={21} />
      </section>
    </div>
  );
}
