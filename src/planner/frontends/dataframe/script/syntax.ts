import type { Span } from "../../../tree/node.ts";
import type { Value } from "./values.ts";

/** A name to bind, or a tuple of them to unpack. */
export type Pattern = string | readonly Pattern[];

export interface Argument {
  readonly value: Syntax;
  readonly name?: string | undefined;
  /** `*items`, `items: _*` or `**entries`. */
  readonly spread?: boolean | undefined;
}

export interface Parameter {
  readonly pattern: Pattern;
  readonly fallback?: Syntax | undefined;
  /** Takes the remaining arguments as a list. */
  readonly rest?: boolean | undefined;
  /** The declared type, as written. */
  readonly type?: string | undefined;
}

/** Each kind of syntax, with its parts. A statement is an expression whose value may go unused. */
interface Forms {
  constant: { value: Value };
  name: { name: string };
  /** The texts of its parts, joined. */
  template: { parts: readonly Syntax[] };
  list: { items: readonly Argument[]; tuple: boolean };
  member: { target: Syntax; name: string };
  call: { callee: Syntax; args: readonly Argument[] };
  /** Indexing is the operator `[]`, and slicing is `[:]`. */
  operation: { operator: string; operands: readonly Syntax[] };
  /** Python's `and` and `or`, which may not evaluate their right side. */
  shortCircuit: { operator: "and" | "or"; left: Syntax; right: Syntax };
  conditional: { test: Syntax; whenTrue: Syntax; whenFalse: Syntax | undefined };
  function: { name: string; parameters: readonly Parameter[]; body: Syntax; returns?: string | undefined };
  /** Its value is the list of what its body gave, where `guard` held. With `flatten`, those lists are joined. */
  loop: { pattern: Pattern; source: Syntax; body: Syntax; guard?: Syntax | undefined; flatten?: boolean };
  /** Its value is its last statement's. With `scoped`, the names that it declares end with it. */
  block: { statements: readonly Syntax[]; scoped: boolean };
  assign: { pattern: Pattern; value: Syntax; declares: boolean };
  import: { path: readonly string[] };
  jump: { to: "return" | "break" | "continue"; value?: Syntax | undefined };
  /** Valid code that is refused if it runs. The body of a UDF never does. */
  unsupported: { construct: string };
}

export type SyntaxOf<K extends keyof Forms> = Readonly<Forms[K]> & { readonly kind: K; readonly span: Span };

/** The tree that both the Python and the Scala reader produce. */
export type Syntax = { [K in keyof Forms]: SyntaxOf<K> }[keyof Forms];

export const constant = (value: Value, span: Span): Syntax => ({ kind: "constant", value, span });

export const operation = (operator: string, operands: readonly Syntax[], span: Span): Syntax => ({
  kind: "operation",
  operator,
  operands,
  span,
});

export const unsupported = (construct: string, span: Span): Syntax => ({ kind: "unsupported", construct, span });

export const callOf = (callee: Syntax, values: readonly Syntax[], span: Span): Syntax => ({
  kind: "call",
  callee,
  args: values.map((value) => ({ value })),
  span,
});

export const tupleOf = (values: readonly Syntax[], span: Span): Syntax => ({
  kind: "list",
  items: values.map((value) => ({ value })),
  tuple: true,
  span,
});

/** The pattern that an expression spells, if it is only names. */
export function patternOf(syntax: Syntax): Pattern | undefined {
  if (syntax.kind === "name") return syntax.name;
  if (syntax.kind !== "list") return undefined;
  const parts = syntax.items.map((item) => (item.spread ? undefined : patternOf(item.value)));
  return parts.every((part) => part !== undefined) ? parts : undefined;
}
