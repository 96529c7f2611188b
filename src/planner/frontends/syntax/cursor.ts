import { limitExceeded, type PlanError } from "../../errors.ts";
import type { Span } from "../../tree/node.ts";
import { MAX_CHAIN, MAX_NESTING } from "../limits.ts";
import { type Lexicon, type Placement, scan, type Token, tooDeep } from "./scanner.ts";
import { strayCharacter, syntaxError } from "./syntax-error.ts";

const LONGEST_QUOTATION = 40;

/** A place in a list of tokens, for recursive descent. */
export class Cursor {
  readonly source: string;
  readonly place: Placement;
  readonly #tokens: readonly Token[];
  readonly #end: Token;
  #index = 0;
  #depth = 0;

  constructor(source: string, lexicon: Lexicon, place: Placement = (span) => span) {
    this.source = source;
    this.place = place;
    this.#tokens = scan(source, lexicon, place);
    const end = this.#tokens.at(-1)?.end ?? 0;
    this.#end = { type: "end", text: "", key: "", start: end, end, closesAfter: 0, startsLine: true };
  }

  get done(): boolean {
    return this.#index >= this.#tokens.length;
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.#index + ahead] ?? this.#end;
  }

  next(): Token {
    return this.#tokens[this.#index++] ?? this.#end;
  }

  /** Whether these words or symbols come next, in this order. */
  at(...keys: string[]): boolean {
    for (let ahead = 0; ahead < keys.length; ahead++) if (this.peek(ahead).key !== keys[ahead]) return false;
    return true;
  }

  accept(...keys: string[]): boolean {
    const found = this.at(...keys);
    if (found) this.#index += keys.length;
    return found;
  }

  /** Takes the next token if it is one of these. */
  acceptAny<Key extends string>(...keys: Key[]): Key | undefined {
    const key = this.peek().key as Key;
    if (!keys.includes(key)) return undefined;
    this.#index++;
    return key;
  }

  expect(...keys: string[]): void {
    for (const key of keys) if (!this.accept(key)) throw this.unexpected(/\w/.test(key) ? key : `"${key}"`);
  }

  expectAny<Key extends string>(...keys: Key[]): Key {
    const key = this.acceptAny(...keys);
    if (!key) throw this.unexpected(keys.join(" or "));
    return key;
  }

  /** One item or more, with commas between them. */
  list<T>(item: (cursor: this) => T): T[] {
    const items = [item(this)];
    while (this.accept(",")) items.push(item(this));
    return items;
  }

  /** Items up to a closing bracket, which it takes too. There may be none, and a comma may follow the last. */
  listUntil<T>(closing: string, item: (cursor: this) => T): T[] {
    const items: T[] = [];
    while (!this.accept(closing)) {
      items.push(item(this));
      if (!this.accept(",") && !this.at(closing)) throw this.unexpected(`"," or "${closing}"`);
    }
    return items;
  }

  /** Passes over one token or, at an opening bracket, everything up to its closing one. */
  skip(): void {
    this.#index += this.peek().closesAfter + 1;
  }

  word(expected = "a name"): string {
    if (this.peek().type !== "word") throw this.unexpected(expected);
    return this.next().text;
  }

  inParentheses<T>(content: (cursor: this) => T): T {
    this.expect("(");
    const result = content(this);
    this.expect(")");
    return result;
  }

  listInParentheses<T>(item: (cursor: this) => T): T[] {
    return this.inParentheses(() => this.list(item));
  }

  /** Guards a recursion that needs no brackets, which the scanner has already counted. */
  nested<T>(content: (cursor: this) => T): T {
    if (++this.#depth > 2 * MAX_NESTING) throw tooDeep(this.spanOf(this.peek()));
    const result = content(this);
    this.#depth--;
    return result;
  }

  /** Extends `first` for as long as `extend` finds more: `a + b + c`. */
  chain<T>(first: T, extend: (left: T) => T | undefined): T {
    let result = first;
    for (let length = 0; length <= MAX_CHAIN; length++) {
      const longer = extend(result);
      if (longer === undefined) return result;
      result = longer;
    }
    throw limitExceeded(MAX_CHAIN, "operations in a row", this.spanOf(this.peek(-1)));
  }

  spanOf({ start, end }: Token): Span {
    return this.place({ start, end });
  }

  /** From this token to the last one taken. */
  spanFrom({ start }: Token): Span {
    return this.place({ start, end: Math.max(start, this.peek(-1).end) });
  }

  unexpected(expected: string, advice = ""): PlanError {
    const token = this.peek();
    if (token.type === "stray") return strayCharacter(token.text.codePointAt(0) ?? 0, this.spanOf(token));
    const found = this.done ? "the text ends" : `found "${token.text.slice(0, LONGEST_QUOTATION)}"`;
    const span = this.spanOf(this.done ? this.peek(-1) : token);
    return syntaxError(`Expected ${expected}, but ${found}. ${advice}`.trim(), span);
  }
}
