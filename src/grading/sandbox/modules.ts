import { transform } from "sucrase";

/**
 * Runs inside the sandbox. It answers a request with JSON: without a `name` it loads the entry module, and with one it
 * calls that export. The program can tamper with all of it and gain nothing, as the verdict is reached outside.
 */
const DISPATCHER = `(sources, entry) => {
  const { parse, stringify } = JSON;
  const loaded = new Map();
  let log = "";
  let state = 1;
  const show = (value) => (typeof value === "string" ? value : stringify(value));
  const print = (...values) => {
    if (log.length < 2000) log += values.map(show).join(" ").slice(0, 500) + "\\n";
  };
  globalThis.console = { log: print, info: print, warn: print, error: print, debug: print };
  globalThis.structuredClone = (value) => parse(stringify(value));
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const require = (path) => {
    const name = path.replace(/^\\.\\/|\\.[jt]s$/g, "");
    if (!sources.has(name)) throw new Error("There is no module " + stringify(path) + " to import");
    if (!loaded.has(name)) {
      loaded.set(name, {});
      new Function("exports", "require", sources.get(name))(loaded.get(name), require);
    }
    return loaded.get(name);
  };
  return (request) => {
    const { name, args, seed } = parse(request);
    log = "";
    state = (seed % 2147483646) + 1;
    try {
      const exported = require(entry);
      const functions = () => Object.keys(exported).filter((key) => typeof exported[key] === "function");
      return stringify({ value: name ? exported[name](...args) : functions(), log });
    } catch (error) {
      return stringify({ error: String(error), log });
    }
  };
}`;

const compile = (source: string): string => transform(source, { transforms: ["typescript", "imports"] }).code;

/** A script whose value is the dispatcher. The modules travel as strings, so none of their code runs until asked. */
export function linkModules(modules: ReadonlyMap<string, string>, entry: string): string {
  const sources = [...modules].map(([name, source]) => [name, compile(source)]);
  return `(${DISPATCHER})(new Map(${JSON.stringify(sources)}), ${JSON.stringify(entry)})`;
}
