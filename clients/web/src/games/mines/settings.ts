import type { Schemas } from "@madang/sdk";
import type { Texts } from "../../i18n";

export type Settings = Schemas["MinesSettings"];

export interface Shape {
  width: number;
  height: number;
  mines: number;
}

export const SIDE = { min: 5, max: 100 };
export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} satisfies Record<string, Shape>;
export type Level = keyof typeof LEVELS;

const DENSITY_PERCENTS = { easy: 12, normal: 15, hard: 20 };

/** The board that the server will make of these settings. */
export function shapeOf({ layout, daily, preset, ...custom }: Settings): Shape {
  if (layout) {
    const mines = layout.join("").split("*").length - 1;
    return { width: layout[0]?.length ?? 0, height: layout.length, mines };
  }
  if (preset !== "custom") return LEVELS[preset ?? (daily ? "intermediate" : "beginner")];
  const [width, height] = [custom.width ?? SIDE.min, custom.height ?? SIDE.min];
  const percent = custom.density && DENSITY_PERCENTS[custom.density];
  const mines = percent ? Math.floor((width * height * percent) / 100) : (custom.mines ?? 0);
  return { width, height, mines };
}

/** The same way to play, without all that says which board. */
export function withoutBoard(settings: Settings): Settings {
  const { mode, lives, practice, first_click, no_guess, layout, daily } = settings;
  return { mode, lives, practice, ...(!layout && !daily && { first_click, no_guess }) };
}

/** A few words for a list: "Expert · No guessing". */
export function describe(settings: Settings, texts: Texts): string {
  const t = texts["mines-lobby"];
  if (settings.daily) return t.daily;
  const { mode, preset, layout, no_guess, practice } = settings;
  const isCustom = layout || preset === "custom";
  const words = [
    mode && mode !== "solo" && t.modes[mode],
    isCustom ? t.shape({ ...shapeOf(settings) }) : t.presets[preset ?? "beginner"],
    no_guess && mode !== "battle" && t.noGuess,
    practice && t.practice,
  ];
  return words.filter(Boolean).join(" · ");
}
