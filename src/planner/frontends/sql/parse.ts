import type { Expression } from "../../expressions/expression.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { DEFAULT_SETTINGS } from "../../settings/settings.ts";
import type { DataType, StructField } from "../../types/data-type.ts";
import { dataType, field } from "./data-types.ts";
import { createParser } from "./grammar.ts";
import type { Embedding, ParseContext, Parser } from "./parser.ts";
import { namedExpression } from "./queries/select.ts";

const DEFAULT_CONTEXT: ParseContext = { settings: DEFAULT_SETTINGS, nextSeed: () => 0n };

/** A function that reads a whole text by one rule of the grammar. */
const parserOf =
  <T>(rule: (parser: Parser) => T, what: string) =>
  (source: string, context: ParseContext = DEFAULT_CONTEXT, embedding: Embedding = {}): T => {
    const parser = createParser(source, () => context, embedding);
    const result = rule(parser);
    while (parser.accept(";"));
    if (!parser.done) throw parser.unexpected(`the end of the ${what}`);
    return result;
  };

export const parseQuery = parserOf<LogicalPlan>((parser) => parser.query(), "query");

/** An expression, which may have an alias. */
export const parseExpression = parserOf<Expression>(namedExpression, "expression");

/** `userId int, name string` */
export const parseColumns = parserOf<StructField[]>((parser) => parser.list(field), "columns");

export const parseDataType = parserOf<DataType>(dataType, "type");
