import { Cursor } from "../syntax/cursor.ts";
import { expression } from "./expressions/predicates.ts";
import { value } from "./expressions/values.ts";
import { SQL_LEXICON } from "./lexicon.ts";
import type { Embedding, ParseContext, Parser } from "./parser.ts";
import { query } from "./queries/query.ts";

/** Ties the parts of the grammar together over one text. */
export function createParser(source: string, context: () => ParseContext, embedding: Embedding = {}): Parser {
  const parser: Parser = Object.assign(new Cursor(source, SQL_LEXICON, embedding.place), {
    embedding,
    context,
    query: () => parser.nested(query),
    expression: () => parser.nested(expression),
    value: () => value(parser),
  });
  return parser;
}
