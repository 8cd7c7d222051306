// The client's own Fluent files: `locales/LANGUAGE/FEATURE.ftl`.

/** A language's files, by feature. */
export type Sources = Record<string, string>;

// A file that is left out here is imported by the screens that use it.
const englishFiles = import.meta.glob<string>(
  [
    "../../locales/en/*.ftl",
    "!../../locales/*/console.ftl",
    "!../../locales/en/mafia-editor.ftl",
    "!../../locales/en/mafia-explained.ftl",
    "!../../locales/en/mafia-notebook.ftl",
    "!../../locales/en/mafia-rules.ftl",
  ],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const otherFiles = import.meta.glob<string>(
  ["../../locales/*/*.ftl", "!../../locales/en/*", "!../../locales/*/console.ftl"],
  {
    query: "?raw",
    import: "default",
  },
);

function placeOf(path: string): { language: string; feature: string } {
  const [language = "", feature = ""] = path
    .replace(/\.ftl$/, "")
    .split("/")
    .slice(-2);
  return { language, feature };
}

/** Loaded whatever the language, since any text may fall back to it. */
export const english: Sources = Object.fromEntries(
  Object.entries(englishFiles).map(([path, source]) => [placeOf(path).feature, source]),
);

export const builtInLanguages = [
  "en",
  ...new Set(Object.keys(otherFiles).map((path) => placeOf(path).language)),
];

/** Adds a feature whose files the lists above leave out. `others` is by path, as a glob gives it. */
export function addFiles(feature: string, source: string, others: typeof otherFiles): void {
  english[feature] = source;
  Object.assign(otherFiles, others);
}

/** One request: the build puts a language's files together. */
export async function loadBuiltIn(language: string): Promise<Sources> {
  const files = Object.entries(otherFiles).filter(([path]) => placeOf(path).language === language);
  return Object.fromEntries(
    await Promise.all(files.map(async ([path, load]) => [placeOf(path).feature, await load()])),
  );
}
