import { attribute } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import type { Attribute, Expression } from "../../expressions/expression.ts";
import { sqlText } from "../../expressions/sql-name.ts";
import { expressions } from "../../expressions/tree.ts";
import type { DataType } from "../../types/data-type.ts";
import { quoteIfNeeded, sqlTypeName } from "../../types/type-names.ts";

const LITERAL_SUFFIXES: Partial<Record<DataType["kind"], string>> = {
  tinyint: "Y",
  smallint: "S",
  bigint: "L",
  double: "D",
  decimal: "BD",
};

const verbatim = (text: string, node: Expression): Attribute => attribute(text, -1, dataType(node));

/** An expression as SQL that could be parsed again: unlike a generated name, with qualifiers, quotes and all casts. */
export const fullSqlText = (expression: Expression): string =>
  sqlText(
    expressions.transformUp(expression, {
      Attribute: (column) => verbatim([...column.qualifier, column.name].map(quoteIfNeeded).join("."), column),
      Cast: (node) => ({ ...node, explicit: true }),
      Literal(node) {
        if (typeof node.value === "string") return verbatim(`'${node.value.replace(/['\\]/g, "\\$&")}'`, node);
        if (node.value === null)
          return node.type.kind === "void" ? undefined : verbatim(`CAST(NULL AS ${sqlTypeName(node.type)})`, node);
        const suffix = LITERAL_SUFFIXES[node.type.kind];
        return suffix ? verbatim(sqlText(node) + suffix, node) : undefined;
      },
    }),
  );
