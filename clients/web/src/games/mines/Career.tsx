import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useLanguage, useText } from "../../i18n";
import type { CareerProps } from "../../shell/game";
import { Choice, useLoad } from "../../ui";
import { efficiencyOf, paceOf } from "./figures";
import { type Level, LEVELS, type Settings } from "./settings";
import "./career.css";

interface Sample {
  at: number;
  value: number;
}

/** 3BV/s and efficiency over a player's latest solo wins. */
export default function Career({ playerId }: CareerProps): ReactElement | null {
  const t = { ...useText("mines-lobby"), ...useText("mines") };
  const madang = useMadang();
  const { data } = useLoad(
    useCallback(() => {
      const query = { game: "mines", won: true, limit: 100 };
      return madang.get("/players/{id}/matches", { path: { id: playerId }, query });
    }, [madang, playerId]),
  );
  const [chosen, choose] = useState<Level>();
  const clears = (data?.items ?? []).flatMap(({ ended_at, settings, result }) => {
    const { preset, practice } = settings as Settings;
    const solo = result as Schemas["MinesSoloResult"] | null;
    const counts = solo && "ranked" in solo && !practice && solo.unranked_reason !== "daily_retry";
    return counts && preset && preset !== "custom" ? { at: ended_at, preset, result: solo } : [];
  });
  const level = chosen ?? clears[0]?.preset;
  if (!level) return null;

  const levels = (Object.keys(LEVELS) as Level[]).filter((it) =>
    clears.some((a) => a.preset === it),
  );
  const samples = (measure: typeof paceOf) =>
    clears
      .flatMap(({ at, preset, result }) => {
        const value = measure(result);
        return preset === level && value !== undefined ? { at, value } : [];
      })
      .reverse();
  return (
    <>
      <Choice
        label={t.progressOverTime}
        value={level}
        options={levels.map((value) => ({ value, label: t.presets[value] }))}
        onChange={choose}
      />
      <Chart name={t.pace} samples={samples(paceOf)} format={(it) => it.toFixed(2)} />
      <Chart name={t.efficiency} samples={samples(efficiencyOf)} format={(it) => `${it}%`} />
    </>
  );
}

/** One point for each win, in order. */
function Chart(props: { name: string; samples: Sample[]; format(value: number): string }) {
  const { name, samples, format } = props;
  const t = useText("mines");
  const language = useLanguage();
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last) return null;
  const values = samples.map((it) => it.value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => {
    const x = samples.length > 1 ? (100 * index) / (samples.length - 1) : 50;
    return `${x} ${high > low ? (100 * (high - value)) / (high - low) : 50}`;
  });
  const day = (at: number) => new Date(at).toLocaleDateString(language, { dateStyle: "medium" });
  return (
    <figure className="chart">
      <figcaption className="row spread">
        <b>{name}</b> {t.latestAndBest({ latest: format(last.value), best: format(high) })}
      </figcaption>
      <p className="scale" aria-hidden>
        <span>{format(high)}</span> <span>{format(low)}</span>
      </p>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path d={`M${points.join("L")}`} />
        <path className="dots" d={points.map((it) => `M${it}h0`).join("")} />
      </svg>
      <p className="row spread dates">
        <span>{day(first.at)}</span> <span>{day(last.at)}</span>
      </p>
    </figure>
  );
}
