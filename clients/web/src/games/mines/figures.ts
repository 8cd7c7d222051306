import type { Texts } from "../../i18n";
import type { Figure } from "../../records/Figures";
import { seconds } from "../../records/format";

export interface Clear {
  won: boolean;
  time_ms: number;
  bbbv: number;
  clicks?: number | null;
}

/** 3BV a second. A board that the first click clears has none. */
export function paceOf({ bbbv, time_ms }: Clear): number | undefined {
  return time_ms > 0 ? (bbbv * 1000) / time_ms : undefined;
}

/** 3BV for each click, in percent. Chords can take it over 100. */
export function efficiencyOf({ bbbv, clicks }: Clear): number | undefined {
  return clicks ? Math.round((bbbv * 100) / clicks) : undefined;
}

/** Only a clear has a pace and an efficiency, since a loss did not do all of the 3BV. */
export function figuresOf(clear: Clear, t: Texts["mines"]): Figure[] {
  const [pace, efficiency] = clear.won ? [paceOf(clear), efficiencyOf(clear)] : [];
  const all: [string, string | number | null | undefined][] = [
    [t.time, seconds(clear.time_ms)],
    [t.bbbv, clear.bbbv],
    [t.pace, pace?.toFixed(2)],
    [t.clicks, clear.clicks],
    [t.efficiency, efficiency && `${efficiency}%`],
  ];
  return all.flatMap(([name, value]) => (value ? [[name, value]] : []));
}
