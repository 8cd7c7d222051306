// The client's own Fluent files: `locales/LANGUAGE/FEATURE.ftl`.
import { type Part, partOf } from "./parts";

/** A language's files, by feature. */
export type Sources = Record<string, string>;

// English's first part is in the page's own script. A glob can't call `partOf`, so it is spelled out.
const firstEnglish = {
  ...import.meta.glob<string>(
    ["../../locales/en/*.ftl", "!../../locales/en/{console,mafia,mines}*.ftl"],
    { query: "?raw", import: "default", eager: true },
  ),
  ...import.meta.glob<string>("../../locales/en/*-lobby.ftl", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
};
const otherFiles = Object.entries({
  ...import.meta.glob<string>(
    ["../../locales/en/{console,mafia,mines}*.ftl", "!../../locales/en/*-lobby.ftl"],
    { query: "?raw", import: "default" },
  ),
  ...import.meta.glob<string>(["../../locales/*/*.ftl", "!../../locales/en/*"], {
    query: "?raw",
    import: "default",
  }),
}).map(([path, load]) => ({ ...placeOf(path), load }));

function placeOf(path: string): { language: string; feature: string } {
  const [language = "", feature = ""] = path
    .replace(/\.ftl$/, "")
    .split("/")
    .slice(-2);
  return { language, feature };
}

/** Loaded whatever the language, since any text may fall back to it. */
export const english: Sources = Object.fromEntries(
  Object.entries(firstEnglish).map(([path, source]) => [placeOf(path).feature, source]),
);

export const builtInLanguages = [...new Set(["en", ...otherFiles.map((it) => it.language)])];

const loaded = new Map([["en", english]]);

/** One request for each part. A language always gives the same object, which gains the new files. */
export async function loadBuiltIn(language: string, parts: readonly Part[]): Promise<Sources> {
  const sources = loaded.get(language) ?? {};
  loaded.set(language, sources);
  await Promise.all(
    otherFiles
      .filter((it) => it.language === language && parts.includes(partOf(it.feature)))
      .map(async ({ feature, load }) => (sources[feature] = await load())),
  );
  return sources;
}
