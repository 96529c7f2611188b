import { limitExceeded, notModelled, PlanError } from "../../../errors.ts";
import { nearMatches } from "../../../near-matches.ts";
import type { Span } from "../../../tree/node.ts";
import { MAX_CALL_DEPTH } from "../../limits.ts";
import { Call } from "./call.ts";
import { record } from "./collections.ts";
import { isTrue, operate } from "./operators.ts";
import type { Runtime } from "./runtime.ts";
import { Scope } from "./scope.ts";
import type { Argument, Syntax, SyntaxOf } from "./syntax.ts";
import { joinTexts } from "./text.ts";
import { type Callable, type DataFrame, is, list, type Value } from "./values.ts";

/** What a script can name without defining it. */
export interface Environment {
  lookup(name: string, call: Call): Value | undefined;
  import(path: readonly string[], call: Call): Value;
  /** To suggest for a misspelt name. */
  names(): Iterable<string>;
}

const TAKE_FUNCTIONS = new Set(["map", "flatMap", "foreach", "reduce"]);

/** Thrown to unwind to the enclosing loop or function. Anywhere else, it is a mistake in the script. */
class Jump extends PlanError {
  readonly to: SyntaxOf<"jump">["to"];
  readonly value: Value;

  constructor({ to, span }: SyntaxOf<"jump">, value: Value) {
    super("PARSE_SYNTAX_ERROR", `There is nothing here for ${to} to leave.`, span);
    this.to = to;
    this.value = value;
  }
}

/** Walks a script's syntax tree. No text of the script ever runs as JavaScript. */
export class Interpreter {
  readonly #runtime: Runtime;
  readonly #environment: Environment;
  #depth = 0;

  constructor(runtime: Runtime, environment: Environment) {
    this.#runtime = runtime;
    this.#environment = environment;
  }

  evaluate(node: Syntax, scope: Scope): Value {
    switch (node.kind) {
      case "constant":
        return node.value;
      case "name":
        return this.#lookup(node, scope);
      case "template":
        return joinTexts(this.#each(node.parts, scope), "", this.#at(node));
      case "list": {
        const call = this.#call("A list", node.span, node.items, scope);
        return node.tuple ? record(call) : list([...call.args]);
      }
      case "member":
        return this.#member(node, scope, false);
      case "call": {
        const callee =
          node.callee.kind === "member" ? this.#member(node.callee, scope, true) : this.evaluate(node.callee, scope);
        const name = is("function", callee) ? callee.name : "name" in node.callee ? node.callee.name : "This";
        return this.#runtime.invoke(callee, this.#call(name, node.span, node.args, scope));
      }
      case "operation":
        return operate(new Call(this.#runtime, node.operator, node.span, this.#each(node.operands, scope)));
      case "shortCircuit": {
        const left = this.evaluate(node.left, scope);
        return isTrue(left, this.#at(node)) === (node.operator === "and") ? this.evaluate(node.right, scope) : left;
      }
      case "conditional": {
        const branch = this.#holds(node.test, scope) ? node.whenTrue : node.whenFalse;
        return branch ? this.evaluate(branch, scope) : null;
      }
      case "function":
        return this.#function(node, scope);
      case "loop":
        return this.#loop(node, scope);
      case "block":
        return this.#block(node.statements, node.scoped ? new Scope(scope) : scope);
      case "assign": {
        const value = this.evaluate(node.value, scope);
        scope.bind(node.pattern, value, this.#at(node), node.declares);
        return value;
      }
      case "import":
        return this.#environment.import(node.path, this.#at(node));
      case "jump":
        throw new Jump(node, node.value ? this.evaluate(node.value, scope) : null);
      case "unsupported":
        throw notModelled(node.construct, node.span);
    }
  }

  #at({ span }: Syntax, name = "This"): Call {
    return new Call(this.#runtime, name, span);
  }

  #each(nodes: readonly Syntax[], scope: Scope): Value[] {
    return nodes.map((node) => this.evaluate(node, scope));
  }

  #holds(test: Syntax, scope: Scope): boolean {
    return isTrue(this.evaluate(test, scope), this.#at(test));
  }

  #lookup(node: SyntaxOf<"name">, scope: Scope): Value {
    const defined = scope.get(node.name);
    const value = defined === undefined ? this.#environment.lookup(node.name, this.#at(node, node.name)) : defined;
    if (value !== undefined) return value;
    const suggestions = nearMatches(node.name, [...scope.names(), ...this.#environment.names()]);
    throw new PlanError("UNDEFINED_NAME", `Nothing called ${node.name} is defined.`, node.span, suggestions);
  }

  #member(node: SyntaxOf<"member">, scope: Scope, wantsFunction: boolean): Value {
    const call = this.#at(node, node.name);
    const target = this.evaluate(node.target, scope);
    const found = this.#runtime.member(target, node.name, call);
    // Scala calls a method without parentheses, unless a function is wanted.
    return !call.isPython && !wantsFunction && is("function", found) ? found.invoke(call) : found;
  }

  #call(name: string, span: Span, args: readonly Argument[], scope: Scope): Call {
    const positional: Value[][] = [];
    const named = new Map<string, Value>();
    for (const argument of args) {
      const { value: given } = argument;
      const value =
        given.kind === "member" ? this.#member(given, scope, TAKE_FUNCTIONS.has(name)) : this.evaluate(given, scope);
      if (argument.name !== undefined) named.set(argument.name, value);
      else if (argument.spread && is("dict", value))
        for (const [key, entry] of value.entries) named.set(String(key), entry);
      else positional.push(argument.spread ? this.#at(argument.value).items(value) : [value]);
    }
    return new Call(this.#runtime, name, span, positional.flat(), named);
  }

  #block(statements: readonly Syntax[], scope: Scope): Value {
    let result: Value = null;
    for (const statement of statements) {
      result = this.evaluate(statement, scope);
      // An enclosing statement only repeats what its inner statements have already noted.
      const isFresh = statement.kind !== "conditional" && statement.kind !== "block";
      if (is("DataFrame", result) && (isFresh || !this.#at(statement).isPython)) this.#note(result);
    }
    return result;
  }

  #note(frame: DataFrame): void {
    if (this.#depth) this.#runtime.fallback = frame;
    else Object.assign(this.#runtime, { query: frame, explained: undefined });
  }

  #loop(node: SyntaxOf<"loop">, scope: Scope): Value {
    const call = this.#at(node.source, "A loop");
    const results: Value[][] = [];
    for (const item of call.items(this.evaluate(node.source, scope))) {
      call.spend(1);
      scope.bind(node.pattern, item, call);
      if (node.guard && !this.#holds(node.guard, scope)) continue;
      try {
        const result = this.evaluate(node.body, scope);
        results.push(node.flatten ? call.items(result) : [result]);
      } catch (error) {
        if (!(error instanceof Jump) || error.to === "return") throw error;
        if (error.to === "break") break;
      }
    }
    return list(results.flat());
  }

  #function(definition: SyntaxOf<"function">, outer: Scope): Callable {
    const { name, parameters, body } = definition;
    const invoke = (call: Call): Value => {
      if (this.#depth >= MAX_CALL_DEPTH) throw limitExceeded(MAX_CALL_DEPTH, "calls inside one another", call.span);
      if (call.args.length > parameters.length && !parameters.some(({ rest }) => rest))
        throw call.mistake(`${name} was given too many arguments.`);
      const scope = new Scope(outer);
      for (const [index, { pattern, fallback, rest }] of parameters.entries()) {
        const usesFallback = fallback && call.given(index, String(pattern)) === undefined;
        // A Scala `case (a, b)` takes two arguments or one pair alike.
        const takesAll = rest && (typeof pattern === "string" || call.args.length > 1);
        const value = takesAll
          ? list(call.args.slice(index))
          : usesFallback
            ? this.evaluate(fallback, scope)
            : call.value(index, String(pattern));
        scope.bind(pattern, value, call);
      }
      this.#depth++;
      try {
        return this.evaluate(body, scope);
      } catch (error) {
        if (error instanceof Jump && error.to === "return") return error.value;
        throw error;
      } finally {
        this.#depth--;
      }
    };
    return { kind: "function", name, invoke, definition, captured: (free) => outer.get(free) };
  }
}
