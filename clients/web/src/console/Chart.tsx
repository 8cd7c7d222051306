import { type ReactElement, useState } from "react";
import { useLanguage, useText } from "../i18n";
import { moment } from "../records/format";
import { useNumber } from "./words";

const DAY_MS = 86_400_000;

interface Props {
  title: string;
  /** A `peak` is drawn as a line and summed up by its highest value, a `count` as bars and by its total. */
  kind: "peak" | "count";
  /** Oldest first. A null value was not measured, which is not the same as 0. */
  points: { at: number; value: number | null }[];
  /** More of it is worse. */
  warns?: boolean;
}

/** The first even number of 2, 4, 6, 8, 10, 20, 40… that holds `value`, so that its half is whole. */
function ceiling(value: number): number {
  const unit = 2 * 10 ** Math.floor(Math.log10(Math.max(1, value - 1)));
  return Math.max(1, Math.ceil(value / unit)) * unit;
}

export function Chart({ title, kind, points, warns }: Props): ReactElement {
  const t = useText("console");
  const language = useLanguage();
  const number = useNumber();
  const [picked, setPicked] = useState<number | null>(null);
  const values = points.map((it) => it.value ?? 0);
  const top = ceiling(Math.max(...values));
  const last = points.length - 1;
  const y = (value: number) => 100 - (100 * value) / top;

  const summary =
    kind === "peak"
      ? t.highest({ value: number(Math.max(...values)) })
      : t.total({ value: number(values.reduce((sum, it) => sum + it, 0)) });
  const describe = (index: number) => {
    const { at = 0, value = null } = points[index] ?? {};
    return `${moment(at, language)}: ${value === null ? t.notMeasured : number(value)}`;
  };
  const isLong = (points[last]?.at ?? 0) - (points[0]?.at ?? 0) > DAY_MS;
  const format: Intl.DateTimeFormatOptions = isLong
    ? { month: "short", day: "numeric" }
    : { timeStyle: "short" };
  const ticks = [0, last >> 1, last].map((it) => new Date(points[it]?.at ?? 0));

  const gap = kind === "count" ? 0.12 : 0;
  const area = values.map((it, x) => `M${x + gap} 100V${y(it)}h${1 - 2 * gap}V100z`);
  const line = points.map(({ value }, x) => {
    if (value === null) return "";
    const isJoined = (points[x - 1]?.value ?? null) !== null;
    return `${isJoined ? "L" : "M"}${x} ${y(value)}h1`;
  });

  return (
    <figure className={`chart box ${kind}${warns ? " warns" : ""}`}>
      <figcaption>
        <h3>{title}</h3>
        <span className="soft">{picked === null ? summary : describe(picked)}</span>
      </figcaption>
      <div className="scale" aria-hidden>
        {[top, top / 2, 0].map((it) => (
          <span key={it}>{number(it)}</span>
        ))}
      </div>
      <div className="plot">
        <svg viewBox={`0 0 ${points.length} 100`} preserveAspectRatio="none" aria-hidden>
          <path className="grid" d={[0, 50, 100].map((it) => `M0 ${it}H${last + 1}`).join("")} />
          {picked !== null && <rect className="picked" x={picked} width="1" height="100" />}
          <path className="area" d={area.join("")} />
          {kind === "peak" && <path className="line" d={line.join("")} />}
        </svg>
        {/* Unseen, over the plot: with it a finger, the arrow keys and a screen reader read each step. */}
        <input
          type="range"
          aria-label={title}
          aria-valuetext={describe(picked ?? last)}
          max={last}
          value={picked ?? last}
          onChange={({ target }) => setPicked(target.valueAsNumber)}
          onPointerMove={({ currentTarget, clientX }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            setPicked(Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * last));
          }}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPicked(null)}
          onBlur={() => setPicked(null)}
        />
      </div>
      <div className="times" aria-hidden>
        {ticks.map((it, index) => (
          <span key={index}>{it.toLocaleString(language, format)}</span>
        ))}
      </div>
    </figure>
  );
}
