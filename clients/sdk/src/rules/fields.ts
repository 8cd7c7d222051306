// The fields of settings, commands and events. The server checks each, so the rules need not.
import type { Fields, FieldSchema, PlayerId, Text } from "./bundle.js";

declare const value: unique symbol;

/** A schema that remembers its value's type. */
export type Field<T> = FieldSchema & { readonly [value]?: T };
export type Values<F> = { [Name in keyof F]: F[Name] extends Field<infer T> ? T : never };

export interface FieldOptions<T> {
  /** A setting must have one. A command's field without one is required. */
  default?: T;
  /** What the room's form calls a setting. */
  label?: Text;
  /** A match is still rated if the host changes this setting. */
  neutral?: boolean;
}

export function integer(
  minimum: number,
  maximum: number,
  options?: FieldOptions<number>,
): Field<number> {
  return { type: "integer", minimum, maximum, ...options };
}

export function boolean(options?: FieldOptions<boolean>): Field<boolean> {
  return { type: "boolean", ...options };
}

/** One of the keys of `labels`. */
export function choice<Key extends string>(
  labels: Record<Key, Text>,
  options?: FieldOptions<NoInfer<Key>>,
): Field<Key> {
  return { type: "string", enum: Object.keys(labels), labels, ...options };
}

export function string(maxLength: number, options?: FieldOptions<string>): Field<string> {
  return { type: "string", maxLength, ...options };
}

/** What a player says to the others. Mutes and the site's word list apply, as they do to chat. */
export function speech(maxLength: number): Field<string> {
  return { type: "string", format: "chat", minLength: 1, maxLength };
}

/** A player of the match, who may have left. */
export function playerId(): Field<PlayerId> {
  return { type: "string", format: "player_id" };
}

export function array<T>(
  items: Field<T>,
  maxItems: number,
  options?: FieldOptions<NoInfer<T>[]>,
): Field<T[]> {
  return { type: "array", items, maxItems, ...options };
}

/** A setting for a host's own words, or null for none. The room's form has a box to paste them into. */
export function wordList(fewest: number, label: Text): Field<string[] | null> {
  const items = { type: "string", minLength: 1, maxLength: 60 } as const;
  return {
    type: "array",
    items,
    minItems: fewest,
    maxItems: 300,
    nullable: true,
    default: null,
    label,
  };
}

export function object<F extends Fields>(properties: F): Field<Values<F>> {
  return { type: "object", properties };
}

export function nullable<T>(field: Field<T>): Field<T | null> {
  return { ...field, nullable: true };
}
