import type { Call } from "./call.ts";
import type { Pattern } from "./syntax.ts";
import type { Value } from "./values.ts";

export class Scope {
  readonly #values = new Map<string, Value>();
  readonly #outer: Scope | undefined;

  constructor(outer?: Scope) {
    this.#outer = outer;
  }

  get(name: string): Value | undefined {
    return this.#values.has(name) ? this.#values.get(name) : this.#outer?.get(name);
  }

  names(): string[] {
    return [...this.#values.keys(), ...(this.#outer?.names() ?? [])];
  }

  /** Unless it `declares` them, binds the names in the scopes that did. */
  bind(pattern: Pattern, value: Value, call: Call, declares = true): void {
    if (typeof pattern === "string") {
      if (declares || this.#values.has(pattern) || !this.#outer) this.#values.set(pattern, value);
      else this.#outer.bind(pattern, value, call, false);
      return;
    }
    const items = call.items(value);
    if (items.length !== pattern.length)
      throw call.mistake(`${items.length} values cannot be unpacked into ${pattern.length} names.`);
    for (const [index, part] of pattern.entries()) this.bind(part, items[index] ?? null, call, declares);
  }
}
