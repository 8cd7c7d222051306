import { createStore, useStore } from "../lib/store";
import { bundleOf, textsOf } from "./fluent";
import { builtInLanguages, english, loadBuiltIn, type Sources } from "./locales";
import type { Texts } from "./texts.generated";

export type { Texts };

/** A text that is named outside a component: `(texts) => texts.mafia.name`. */
export type Phrase = (texts: Texts) => string;

/** A text of the server, such as a role's name: its words in each language. */
export type ServerText = { en: string } & Partial<Record<string, string>>;

export const languages = builtInLanguages;

function translation(language: string, sources: Sources) {
  const features = Object.entries(english).map(([feature, source]) => [
    feature,
    textsOf(source, [bundleOf(language, [sources[feature] ?? ""])]),
  ]);
  return { language, texts: Object.fromEntries(features) as Texts };
}

const current = createStore(translation("en", {}));
const chosen = createStore<string | null>(null, {
  key: "madang.language",
  accepts: (value) => typeof value === "string",
});

function preferredLanguage(): string {
  const wishes = [chosen.get() ?? [], navigator.languages].flat();
  const tags = wishes.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return tags.find((tag) => languages.includes(tag)) ?? "en";
}

/** Shows the language that the player chose, or else the browser's. */
export async function loadLanguage(): Promise<void> {
  const language = preferredLanguage();
  const sources = await loadBuiltIn(language);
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

interface Translate {
  (text: Phrase | ServerText): string;
  (text: Phrase | ServerText | null | undefined): string | undefined;
}

export function useTranslate(): Translate {
  const { language, texts } = useStore(current);
  return ((text?: Phrase | ServerText | null) =>
    typeof text === "function" ? text(texts) : (text?.[language] ?? text?.en)) as Translate;
}
