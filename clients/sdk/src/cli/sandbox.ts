// Runs a bundle's rules as a server does: JSON in and out, seeded chance, and no clock.
// It keeps an author from mistakes, and is no defence against a hostile game.
import { createContext, Script } from "node:vm";
import type { Rules } from "../rules/adapter.js";
import { type Compiled, describeStack } from "./compile.js";
import { Problem } from "./problem.js";
import { type Random, seeded } from "./random.js";

/** Far above a server's bound, so that only a loop without end meets it on a busy machine. */
const CALL_SECONDS = 5;

/** Sets a context up, and gives its way in. A context's globals are slow to read, so it keeps them. */
const PRELUDE = new Script(`(({ JSON, Object, Array, Number, Math }) => {
  delete globalThis.Date;
  delete globalThis.Intl;
  delete globalThis.console;
  let random;
  Math.random = () => {
    if (!random) throw new Error("there is no chance outside the rules' functions");
    return random();
  };
  function onlyJson(key, value) {
    const isPlain = typeof value !== "object" || !value || Array.isArray(value) ||
      [null, Object.prototype].includes(Object.getPrototypeOf(value));
    const isInfinite = typeof value === "number" && !Number.isFinite(value);
    if (isPlain && !isInfinite && typeof value !== "function") return value;
    const what = isInfinite ? value : "a " + value.constructor.name;
    throw new Error("\`" + key + "\` is " + what + ", which JSON can't hold");
  }
  return (name, json, chance, callback) => {
    random = chance;
    return JSON.stringify(rules[name](...JSON.parse(json), callback) ?? null, onlyJson);
  };
})(globalThis)`);

/** Node can stop only a script, and starts a thread each time to do so. */
const TIMER = { script: new Script("work()"), context: createContext({}) };

export class Sandbox {
  readonly #script: Script;
  #enter!: (name: string, json: string, chance: Random, callback: unknown) => string;
  #isTimed = false;

  constructor(private readonly compiled: Compiled) {
    this.#script = new Script(compiled.script, { filename: "rules.js" });
    this.reload();
  }

  /** Loses the script's variables, as a server may at any time. */
  reload(): void {
    const context = createContext({});
    this.#enter = PRELUDE.runInContext(context);
    this.#run(() => this.#script.runInContext(context, { displayErrors: false }));
  }

  call<Name extends keyof Rules>(
    name: Name,
    values: unknown[] = [],
    seed = 0,
    callback?: Parameters<Rules["step"]>[1],
  ): ReturnType<Rules[Name]> {
    const json = JSON.stringify(values);
    return JSON.parse(this.#run(() => this.#enter(name, json, seeded(seed), callback)));
  }

  /** Does `work` under one time limit for all of its calls, which is several times faster. */
  batch<T>(work: () => T, seconds: number): T {
    if (this.#isTimed) return work();
    this.#isTimed = true;
    try {
      TIMER.context.work = work;
      const options = { timeout: seconds * 1000, displayErrors: false };
      return TIMER.script.runInContext(TIMER.context, options);
    } catch (thrown) {
      if ((thrown as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw thrown;
      throw new Problem(`the rules ran for ${seconds} s. Is there a loop without end?`);
    } finally {
      this.#isTimed = false;
    }
  }

  #run<T>(script: () => T): T {
    return this.batch(() => {
      try {
        return script();
      } catch (thrown) {
        const { stack } = Object(thrown) as { stack?: string };
        throw new Problem(describeStack(stack ?? String(thrown), this.compiled));
      }
    }, CALL_SECONDS);
  }
}
