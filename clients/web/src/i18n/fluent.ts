// Turns one feature's Fluent files into an object of texts.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { createElement, Fragment, type ReactNode } from "react";

/** A text with variables. Given an element for one, such as a name in bold, it is an element too. */
export interface Message<Variable extends string> {
  (values: Record<Variable, string | number>): string;
  (values: Record<Variable, ReactNode>): ReactNode;
}

/** Stands on both sides of an element's name while its text is formatted. No player can type it. */
const MARK = `\0${Math.random()}\0`;

export function bundleOf(language: string, source: string): FluentBundle {
  // Isolation marks would stand between a name and the Korean particle after it.
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

/** From the first bundle that has the text, and can fill it in with these values. */
function format(
  bundles: FluentBundle[],
  [id, attribute]: [string, string?],
  values?: Record<string, FluentVariable>,
): string | undefined {
  for (const bundle of bundles) {
    const message = bundle.getMessage(id);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    const errors: Error[] = [];
    const text = pattern ? bundle.formatPattern(pattern, values, errors) : undefined;
    if (text !== undefined && errors.length === 0) return text;
  }
  return undefined;
}

function fill(bundles: FluentBundle[], path: [string, string?], values: Record<string, ReactNode>) {
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" || typeof value === "number" ? value : MARK + name + MARK,
  ]);
  const parts = (format(bundles, path, Object.fromEntries(plain)) ?? "").split(MARK);
  if (parts.length === 1) return parts[0];
  return createElement(Fragment, null, ...parts.map((it, index) => (index % 2 ? values[it] : it)));
}

/**
 * The client's own English gives the shape: a message is a string, or a function if it has
 * variables, and a message's attributes are a group. The words come from `bundles`, best first.
 */
export function textsOf(english: string, bundles: FluentBundle[]): Record<string, unknown> {
  const own = bundleOf("en", english);
  const all = [...bundles, own];
  const entries = new FluentResource(english).body.map(({ id, attributes }) => {
    const names = Object.keys(attributes);
    const paths: [string, string?][] = names.length ? names.map((name) => [id, name]) : [[id]];
    const hasVariables = paths.some((path) => format([own], path) === undefined);
    const texts = paths.map((path) =>
      hasVariables
        ? (values: Record<string, ReactNode>) => fill(all, path, values)
        : format(all, path),
    );
    return [id, names.length ? Object.fromEntries(names.map((it, i) => [it, texts[i]])) : texts[0]];
  });
  return Object.fromEntries(entries);
}
