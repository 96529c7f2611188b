import type { PlanContext } from "../../context.ts";
import type { AggregateCall, Call, Expression } from "../expression.ts";
import type { AggregateFunction, ScalarFunction, Shorthand, Signature } from "../function-definition.ts";
import { invoke } from "./define.ts";
import { AGGREGATES, SCALARS, SHORTHANDS } from "./families.ts";

export type Entry =
  | { readonly kind: "scalar"; readonly fn: ScalarFunction }
  | { readonly kind: "aggregate"; readonly fn: AggregateFunction }
  | { readonly kind: "shorthand"; readonly fn: Shorthand };

function byName<F extends Signature>(definitions: readonly F[], entry: (fn: F) => Entry): [string, Entry][] {
  return definitions.flatMap((fn) => [
    ...[fn.name, ...(fn.aliases ?? [])].map((name): [string, Entry] => [name, entry(fn)]),
    ...(fn.spellings ?? []).map((label): [string, Entry] => [label, entry({ ...fn, label })]),
  ]);
}

const COMPUTED = new Map([
  ...byName(SCALARS, (fn) => ({ kind: "scalar", fn })),
  ...byName(AGGREGATES, (fn) => ({ kind: "aggregate", fn })),
]);

/** A shorthand may take a function's name, to choose between it and others. */
const TABLE = new Map([...COMPUTED, ...byName(SHORTHANDS, (fn) => ({ kind: "shorthand", fn }))]);

/** The functions that a query can call by name. */
export const functionNames: readonly string[] = [...TABLE]
  .flatMap(([name, { fn }]) => (fn.internal || !/^[a-z]/.test(name) ? [] : [name]))
  .sort();

export const lookUp = (name: string): Entry | undefined => TABLE.get(name.toLowerCase());

export function isGeneratorName(name: string): boolean {
  const entry = lookUp(name);
  return entry?.kind === "scalar" && entry.fn.generator !== undefined;
}

export function withDefaults({ takes, defaults }: Signature, args: readonly Expression[]): readonly Expression[] {
  return defaults && args.length < takes.length ? [...args, ...defaults.slice(args.length - takes.length)] : args;
}

/** A call of a scalar function whose arguments have the right types already. */
export function call(name: string, ...args: Expression[]): Call {
  const entry = COMPUTED.get(name);
  if (entry?.kind !== "scalar" || entry.fn.meaning) throw new Error(`${name} cannot be called without analysis.`);
  return invoke(entry.fn, withDefaults(entry.fn, args));
}

export function aggregateCall(
  name: string,
  args: readonly Expression[],
  context: Pick<PlanContext, "settings" | "nextId">,
): AggregateCall {
  const entry = COMPUTED.get(name);
  if (entry?.kind !== "aggregate") throw new Error(`${name} is not an aggregate function.`);
  const { fn } = entry;
  const mode = fn.mode ?? (context.settings.ansi ? "ansi" : "legacy");
  return {
    kind: "AggregateCall",
    fn,
    args: withDefaults(fn, args),
    mode,
    phase: "complete",
    distinct: false,
    resultId: context.nextId(),
  };
}
