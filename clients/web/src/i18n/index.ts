import { createStore, useStore } from "../lib/store";

export type Language = "en" | "ko";

/** One thing in each language. The server's cards have this shape too. */
export type Dictionary<T> = Record<Language, T>;

/** Pairs a feature's texts. The compiler refuses Korean that lacks, adds or reshapes an entry. */
export function dictionary<T>(en: T, ko: NoInfer<T>): Dictionary<T> {
  return { en, ko };
}

export const language = createStore<Language>(
  navigator.language.toLowerCase().startsWith("ko") ? "ko" : "en",
  { key: "madang.language", accepts: (value) => value === "en" || value === "ko" },
);

export function useLanguage(): Language {
  return useStore(language);
}

export function useText<T>(texts: Dictionary<T>): T {
  return texts[useLanguage()];
}
