// esbuild, with the SDK's parts taken from this copy of it, and errors that name the author's lines.
import { SourceMap } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildFailure, type BuildOptions, type Plugin } from "esbuild";
import { Problem } from "./problem.js";

/** `dist`, or `src` in the SDK's own tests. */
export const SDK = join(dirname(fileURLToPath(import.meta.url)), "..");

const ASSETS = ["svg", "png", "jpg", "jpeg", "gif", "webp", "woff2", "mp3", "ogg", "wav"];

export interface Compiled {
  script: string;
  style: string;
  /** The author's own lines in a stack trace of the script, innermost first. */
  linesOf(stack: string): string[];
}

function imports(folder: string): Plugin {
  return {
    name: "madang",
    setup({ onResolve, resolve: find }) {
      onResolve({ filter: /^(@madang\/sdk\/(rules|screen)$|madang:)/ }, ({ path, kind }) => {
        const file = path.replace(/^@madang\/sdk\/(.*)/, "$1/index").replace("madang:", "");
        return find(`./${file}.js`, { kind, resolveDir: SDK });
      });
      // One React for the screen and the SDK: the game's, or else the one beside the SDK.
      onResolve({ filter: /^react(-dom)?(\/|$)/ }, async ({ path, kind, pluginData }) => {
        if (pluginData) return undefined;
        for (const resolveDir of [folder, SDK]) {
          const found = await find(path, { kind, resolveDir, pluginData: true });
          if (found.errors.length === 0) return { path: found.path };
        }
        return { errors: [{ text: "a screen needs React: run `npm install react react-dom`" }] };
      });
    },
  };
}

/** Rules may hold what players must not know, such as a quiz's answers. */
function withoutRules(folder: string): Plugin {
  return {
    name: "without-rules",
    setup({ onLoad }) {
      const text =
        "this would send the rules to players: use `import type`, or a file that both import";
      onLoad({ filter: /rules\.ts$/ }, ({ path }) =>
        path === join(folder, "rules.ts") ? { errors: [{ text }] } : undefined,
      );
    },
  };
}

function describeFailure({ errors }: BuildFailure, folder: string): string {
  const lines = errors.map(({ text, location: at }) => {
    if (!at) return text;
    const place = `${relative(".", resolve(folder, at.file))}:${at.line}:${at.column + 1}`;
    return `${place}: ${text}\n    ${at.lineText.trim()}`;
  });
  return lines.join("\n");
}

/** Bundles `entry`, which imports from `folder`, as one script. Stack traces call it `NAME.js`. */
export async function compile(
  folder: string,
  name: string,
  entry: string,
  options: BuildOptions = {},
): Promise<Compiled> {
  const { outputFiles = [] } = await build({
    stdin: { contents: entry, resolveDir: folder, sourcefile: "<entry>" },
    absWorkingDir: folder,
    outfile: `${name}.js`,
    write: false,
    bundle: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    jsx: "automatic",
    // An author's tsconfig.json is for their editor, and changes no bundle.
    tsconfigRaw: {},
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
    loader: Object.fromEntries(ASSETS.map((it) => [`.${it}`, "dataurl"])),
    plugins: name === "rules" ? [imports(folder)] : [imports(folder), withoutRules(folder)],
    ...options,
  }).catch((error: BuildFailure) => {
    throw error.errors ? new Problem(describeFailure(error, folder)) : error;
  });
  const output = (end: string) => outputFiles.find((it) => it.path.endsWith(end))?.text ?? "";

  function linesOf(stack: string): string[] {
    const map = new SourceMap(JSON.parse(output(".js.map")));
    const places = stack.matchAll(new RegExp(`\\b${name}\\.js:(\\d+):(\\d+)`, "g"));
    return [...places].flatMap(([, line, column]) => {
      const found = map.findEntry(Number(line) - 1, Number(column) - 1);
      if (!("originalSource" in found)) return [];
      const file = resolve(folder, found.originalSource);
      if (file.startsWith(SDK) || /node_modules|<entry>/.test(found.originalSource)) return [];
      return `${relative(".", file)}:${found.originalLine + 1}:${found.originalColumn + 1}`;
    });
  }
  return { script: output(".js"), style: output(".css"), linesOf };
}

/** An error's first line, and then where in the author's files it came from. */
export function describeStack(stack: string, { linesOf }: Compiled): string {
  return [stack.split("\n")[0], ...linesOf(stack).map((line) => `    at ${line}`)].join("\n");
}
