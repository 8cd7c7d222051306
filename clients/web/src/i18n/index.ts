import { type FunctionComponent, lazy } from "react";
import { fetchSiteFile, site } from "../lib/site";
import { createStore, useStore } from "../lib/store";
import { bundleOf, textsOf } from "./fluent";
import { builtInLanguages, english, loadBuiltIn, type Sources } from "./locales";
import type { Part } from "./parts";
import type { Texts } from "./texts.generated";

export type { Texts };

/** A text that is named outside a component: `(texts) => texts.mafia.name`. */
export type Phrase = (texts: Texts) => string;

/** A text of the server, such as a role's name: its words in each language. */
export type ServerText = { en: string } & Partial<Record<string, string>>;

/** No native speaker has checked these of the client's own. */
const MODEL_TRANSLATED = ["es"];

export function languages(): string[] {
  return [...new Set([...builtInLanguages, ...(site.get().languages ?? [])])];
}

export function isModelTranslated(language: string): boolean {
  return [...MODEL_TRANSLATED, ...(site.get().model_translated ?? [])].includes(language);
}

/** `pt-BR` and then `pt`. */
function withParents(tag: string): string[] {
  return tag.split("-").map((_, index, parts) => parts.slice(0, parts.length - index).join("-"));
}

/** Where a language's texts are looked for, best first. */
function fallbacksOf(language: string): string[] {
  return [...new Set([...withParents(language), "en"])];
}

/** Those that the page has asked for so far. */
const parts = new Set<Part>(["first"]);

/** A language's files: the site's own, and then the client's. */
async function loadSources(language: string): Promise<[string, Sources[]]> {
  const isSites = site.get().languages?.includes(language);
  const own = isSites ? fetchSiteFile<Sources>(`locales/${language}.json`) : {};
  const builtIn = language === "en" ? {} : loadBuiltIn(language, [...parts]);
  return [language, await Promise.all([own, builtIn])];
}

function translation(language: string, loaded: [string, Sources[]][]) {
  const features = Object.entries(english).map(([feature, source]) => {
    // A bundle for each file, so that a site can change one text of a group and keep the rest.
    const bundles = loaded.flatMap(([tag, all]) =>
      all.flatMap((files) => (files[feature] ? bundleOf(tag, files[feature]) : [])),
    );
    return [feature, textsOf(source, bundles)];
  });
  return { language, loaded, texts: Object.fromEntries(features) as Texts };
}

const current = createStore(translation("en", []));
const chosen = createStore<string | null>(null, {
  key: "madang.language",
  accepts: (value) => typeof value === "string",
});

/** Fetches texts that the first load leaves out. A translation that can't be had leaves English. */
export async function loadTexts(...wanted: Part[]): Promise<void> {
  for (const part of wanted) parts.add(part);
  // The two differ while another language is on its way.
  const tags = [current.get().language, preferredLanguage()].flatMap(withParents);
  await Promise.all([
    loadBuiltIn("en", wanted),
    Promise.allSettled(tags.map((tag) => loadBuiltIn(tag, wanted))),
  ]);
  current.set(translation(current.get().language, current.get().loaded));
}

/** As React's `lazy`, for a screen whose texts are fetched with it. */
export function lazyWithTexts<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
  ...wanted: Part[]
): FunctionComponent<Props> {
  return lazy(async () => (await Promise.all([load(), loadTexts(...wanted)]))[0]);
}

function preferredLanguage(): string {
  const known = languages();
  const wishes = [chosen.get() ?? [], navigator.languages, site.get().language ?? []].flat();
  const matches = wishes.flatMap(withParents).map((wish) => {
    // A browser that asks for `pt` is better served by `pt-BR` than by English.
    return known.includes(wish) ? wish : known.find((tag) => tag.startsWith(`${wish}-`));
  });
  return matches.find(Boolean) ?? "en";
}

/** Shows the language that the player chose, or else the browser's. */
export async function loadLanguage(): Promise<void> {
  const language = preferredLanguage();
  const sources = await Promise.all(fallbacksOf(language).map(loadSources));
  if (language === preferredLanguage()) current.set(translation(language, sources));
}

export function chooseLanguage(language: string): Promise<void> {
  chosen.set(language);
  return loadLanguage();
}

export function useLanguage(): string {
  return useStore(current).language;
}

/** The texts of `locales/en/FEATURE.ftl`, in the player's language. */
export function useText<Feature extends keyof Texts>(feature: Feature): Texts[Feature] {
  return useStore(current).texts[feature];
}

/** For code that runs outside a component. */
export function currentTexts(): Texts {
  return current.get().texts;
}

export function currentLanguage(): string {
  return current.get().language;
}

function textIn(language: string, text?: ServerText | null): string | undefined {
  return fallbacksOf(language)
    .map((tag) => text?.[tag])
    .find((it) => it !== undefined);
}

/** For a `Phrase` whose words come from the server. */
export function currentText(text: ServerText): string {
  return textIn(currentLanguage(), text) ?? text.en;
}

interface Translate {
  (text: Phrase | ServerText): string;
  (text: Phrase | ServerText | null | undefined): string | undefined;
}

export function useTranslate(): Translate {
  const { language, texts } = useStore(current);
  return ((text?: Phrase | ServerText | null) =>
    typeof text === "function" ? text(texts) : textIn(language, text)) as Translate;
}
