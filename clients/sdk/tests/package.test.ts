// The SDK, installed from a git URL in a fresh Vite app that runs the README's client on its own origin.
import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../testing/browser";
import { Server } from "../../testing/server";

const SDK = fileURLToPath(new URL("..", import.meta.url));
const TOP = join(SDK, "../..");
const MAIN = `import ReactDOM from "react-dom";
import App from "./App.tsx";
ReactDOM.render(<App />, document.getElementById("root"));`;

let root: string;
const write = (name: string, text: string) => writeFile(join(root, name), text);

function npm(cwd: string, ...words: string[]) {
  // `npm test` tells its scripts which project they are in.
  const own = /^npm_(config_(local_prefix|workspaces?)|package_.*)$/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  return promisify(execFile)("npm", words, { cwd, env });
}

/** A repository with what npm needs of this one, committed or not. */
async function commitSdk(folder: string) {
  const needed = ["package.json", ".gitignore", "clients/tsconfig.base.json"];
  const own = ["package.json", "tsconfig.json", "src", "bin"].map((name) => `clients/sdk/${name}`);
  for (const name of [...needed, ...own]) {
    await cp(join(TOP, name), join(folder, name), { recursive: true });
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const words of [["init"], ["add", "."], [...author, "commit", "-m", "sdk"]]) {
    await promisify(execFile)("git", words, { cwd: folder });
  }
}

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), "madang-app-"));
  await commitSdk(join(root, "repository"));
  await write("package.json", '{"type": "module"}');
  const packages = [`git+file://${root}/repository`, "react@17", "react-dom@17", "@types/react@17"];
  await npm(root, "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
});
afterAll(() => rm(root, { recursive: true, force: true }));

test("the README's client plays, on React 17 and another origin", async () => {
  const example = /```tsx\n(.*?)```/s.exec(await readFile(join(SDK, "README.md"), "utf8"))?.[1];
  expect(example?.split("\n").length).toBeLessThan(50);
  const options = { root, configFile: false, logLevel: "error" } as const;
  await write("index.html", '<div id="root"></div><script type="module" src="/main.jsx"></script>');
  await write("main.jsx", MAIN);
  const app = await preview({ ...options, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => app.close());
  const { origin } = new URL(`${app.resolvedUrls?.local[0]}`);
  const server = await Server.start("--cors-origins", origin);
  onTestFinished(() => server.stop());
  await write("App.tsx", `${example}`.replace("http://127.0.0.1:8080", server.url));
  const strict =
    "--strict --noEmit --skipLibCheck --jsx react-jsx --module preserve --target es2022";
  const tsc = join(TOP, "clients/node_modules/.bin/tsc");
  await promisify(execFile)(tsc, [...strict.split(" "), "App.tsx"], { cwd: root }).catch((error) =>
    expect.fail(error.stdout),
  );
  await build(options);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const scripts: string[] = [];
  page.on("request", (it) => it.resourceType() === "script" && scripts.push(it.url()));
  await page.goto(origin);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("heading", { name: "Mine: ready" }).waitFor();
  await page.getByRole("button", { name: "." }).first().click();
  await page.getByRole("heading", { name: /Mine: (playing|won)/ }).waitFor();
  await page.getByRole("button", { name: "Again" }).click();
  await page.getByRole("heading", { name: "Mine: ready" }).waitFor();

  expect(scripts.filter((url) => url.includes("openvidu"))).toEqual([]);
});

test("the repository's top folder offers the same package as the SDK's own", async () => {
  const read = async (at: string) => JSON.parse(await readFile(join(at, "package.json"), "utf8"));
  const [top, own] = [await read(TOP), await read(SDK)];
  for (const field of [
    "name",
    "version",
    "dependencies",
    "peerDependencies",
    "peerDependenciesMeta",
  ]) {
    expect(top[field], field).toEqual(own[field]);
  }
  const built = Object.keys(own.exports).map((it) => [
    it,
    own.exports[it].default.replace("./", "./clients/sdk/"),
  ]);
  expect(top.exports).toEqual(Object.fromEntries(built));
});

test("the installed command makes a game, checks it and builds it", async () => {
  const run = (...words: string[]) =>
    promisify(execFile)(join(root, "node_modules/.bin/madang-game"), words, { cwd: root });
  await run("new", "coin", "--no-install");
  const made = JSON.parse(await readFile(join(root, "coin/package.json"), "utf8"));
  expect(made.dependencies["@madang/sdk"]).toContain(`${root}/repository`);
  // It finds the SDK above it, which saves building that twice.
  delete made.dependencies["@madang/sdk"];
  await write("coin/package.json", JSON.stringify(made));
  await npm(join(root, "coin"), "install", "--prefer-offline", "--no-audit", "--no-fund");
  await npm(join(root, "coin"), "exec", "tsc").catch((error) => expect.fail(error.stdout));
  expect((await run("check", "coin")).stdout).toContain("`coin` stayed secret");
  expect((await run("build", "coin")).stdout.trim()).toBe("coin/dist/coin.game.json");
});

test("the core is under 10 kB, minified and gzipped", async () => {
  await write("core.js", 'import * as sdk from "@madang/sdk"; globalThis.sdk = sdk;');
  const built = await build({
    root,
    configFile: false,
    logLevel: "error",
    build: { write: false, rollupOptions: { input: join(root, "core.js") } },
  });
  const code = "output" in built ? built.output[0].code : "";
  expect(code).toContain("/auth/refresh");
  expect(gzipSync(code).length).toBeLessThan(10_000);
});

test("the SDK uses the `openvidu-browser` that the app installs", async () => {
  await npm(root, "install", "--prefer-offline", "--no-audit", "openvidu-browser@2.22.0");
  const { stdout } = await npm(root, "query", "#openvidu-browser");
  expect(JSON.parse(stdout)).toMatchObject([{ version: "2.22.0" }]);
});
