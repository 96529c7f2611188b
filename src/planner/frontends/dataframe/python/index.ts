import type { Reader } from "../../../session/session.ts";
import { Cursor } from "../../syntax/cursor.ts";
import type { Placement } from "../../syntax/scanner.ts";
import { embeddedExpression } from "../script/parser.ts";
import { runDataFrameScript } from "../script/run.ts";
import type { Syntax } from "../script/syntax.ts";
import { PYTHON_GLOBALS } from "./builtins.ts";
import { disjunction, expression } from "./expressions.ts";
import { PYTHON_LEXICON } from "./lexicon.ts";
import type { PythonParser } from "./primaries.ts";
import { block } from "./statements.ts";

function createParser(source: string, place?: Placement): PythonParser {
  const parser: PythonParser = Object.assign(new Cursor(source, PYTHON_LEXICON, place), {
    expression: () => parser.nested(expression),
    disjunction: () => disjunction(parser),
    embedded: (text: string, offset: number) =>
      embeddedExpression(parser, offset, (inner) => createParser(text, inner)),
  });
  return parser;
}

function parse(source: string): Syntax {
  const parser = createParser(source);
  const script = block(parser);
  if (!parser.done) throw parser.unexpected("a line that is indented like the first");
  return script;
}

export const readPython: Reader = (source, session) =>
  runDataFrameScript(source, session, { language: "python", parse, globals: PYTHON_GLOBALS });
