import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useLanguage, useText } from "../../i18n";
import { Figures } from "../../records/Figures";
import { moment, seconds } from "../../records/format";
import { ShareButton } from "../../records/ShareButton";
import { Standings } from "../../records/Standings";
import { Choice, Failure, Loading, useLoad } from "../../ui";
import { figuresOf, paceOf } from "./figures";
import { PlayButton } from "./PlayButton";

/** Today's challenge, with the result of the player's ranked try. */
function useToday() {
  const madang = useMadang();
  const load = useCallback(async () => {
    const today = await madang.get("/daily/{game}", { path: { game: "mines" } });
    const id = today.match_id;
    const match = id ? await madang.get("/matches/{id}", { path: { id } }) : null;
    return { ...today, result: match?.result as Schemas["MinesSoloResult"] | undefined };
  }, [madang]);
  return useLoad(load);
}

export function Daily(): ReactElement {
  const t = { ...useText("records"), ...useText("mines-lobby"), ...useText("mines-pages") };
  const words = useText("mines");
  const language = useLanguage();
  const [period, setPeriod] = useState<"day" | "yesterday">("day");
  const { data, error, reload } = useToday();
  if (!data) return error ? <Failure error={error} retry={reload} /> : <Loading />;
  const { result, streak } = data;
  return (
    <>
      <h1>
        {t.daily} <small>{data.day}</small>
      </h1>
      <section className="card stack mines-result">
        {result ? (
          <>
            <h2>{result.won ? words.cleared : t.dailyLost}</h2>
            <Figures of={figuresOf(result, words)} />
          </>
        ) : (
          <p>{t.dailyRules}</p>
        )}
        <Figures
          of={[
            [t.daysInARow, streak.current],
            [t.bestRun, streak.best],
          ]}
        />
        <div className="row wrap center">
          <PlayButton tone={result ? "plain" : "primary"} settings={{ daily: true }}>
            {result ? words.tryUnranked : t.playDaily}
          </PlayButton>
          <Share today={data} />
        </div>
        <p className="soft">{t.nextDaily({ time: moment(data.ends_at, language) })}</p>
      </section>
      <section className="card stack">
        <Choice
          label={t.period}
          hideLabel
          value={period}
          options={(["day", "yesterday"] as const).map((value) => ({
            value,
            label: t.periods[value],
          }))}
          onChange={setPeriod}
        />
        <Standings board={data.board} kind="time" period={period} rows={10} />
      </section>
    </>
  );
}

export function DailyShare(): ReactElement | undefined {
  const { data } = useToday();
  return data && <Share today={data} />;
}

/** It tells how the ranked try went, and nothing of any cell. */
function Share({ today }: { today: NonNullable<ReturnType<typeof useToday>["data"]> }) {
  const t = useText("mines-pages");
  const { day, result, streak } = today;
  if (!result) return null;
  const [time, pace] = [seconds(result.time_ms), paceOf(result)?.toFixed(2) ?? ""];
  const lines = [
    t.shareTitle({ day }),
    result.won ? t.shareWon({ time, pace }) : t.shareLost({ time }),
    streak.current > 0 && t.shareStreak({ count: streak.current }),
  ];
  const text = lines.filter(Boolean).join("\n");
  return <ShareButton label={t.shareResult} text={text} path="#/game/mines/daily" />;
}
