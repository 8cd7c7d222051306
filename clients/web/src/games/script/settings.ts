import type { FieldSchema } from "@madang/sdk/rules";
import type { GameCard, Settings } from "../../shell/game";

export type Values = Record<string, unknown>;

export function fieldsOf(card: GameCard): [string, FieldSchema][] {
  return Object.entries((card.script?.settings ?? {}) as Record<string, FieldSchema>);
}

type FieldOf<Type> = Extract<FieldSchema, { type: Type }>;
export type WordList = FieldOf<"array"> & { items: FieldOf<"string"> };

export function isWordList(field: FieldSchema): field is WordList {
  return field.type === "array" && field.items.type === "string" && !field.items.enum;
}

/** A room's settings, with its preset's where it has none of its own. */
export function valuesOf({ presets }: GameCard, settings: Settings): Values {
  const preset = presets.find((it) => it.id === (settings as Values).preset) ?? presets[0];
  return { ...preset?.settings, ...settings };
}
