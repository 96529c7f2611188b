import type { Udf } from "../../../expressions/expression.ts";
import { type AtomicTypeName, arrayOf, type DataType } from "../../../types/data-type.ts";
import type { Call } from "../script/call.ts";
import type { Syntax } from "../script/syntax.ts";
import { byName, type Callable, kindOf, list, type Value } from "../script/values.ts";

const PRIMITIVES = byName<AtomicTypeName>({
  Boolean: "boolean",
  Short: "smallint",
  Int: "int",
  Long: "bigint",
  Float: "float",
  Double: "double",
});
const CLASSES = byName<AtomicTypeName>({
  String: "string",
  "Integer java.lang.Integer": "int",
  "java.lang.Long": "bigint",
  "java.lang.Double": "double",
  "Date java.sql.Date": "date",
  "Timestamp java.sql.Timestamp": "timestamp",
});

const CONSTANT_TYPES = byName({ boolean: "Boolean", string: "String", integer: "Int", long: "Long", float: "Double" });

/** The methods whose result has one type, whatever they are called on. */
const METHOD_TYPES = byName({
  "toUpperCase toLowerCase trim substring replace replaceAll capitalize toString mkString stripPrefix stripSuffix":
    "String",
  "length size toInt indexOf hashCode": "Int",
  "contains startsWith endsWith isEmpty nonEmpty matches equals equalsIgnoreCase": "Boolean",
  toLong: "Long",
  toDouble: "Double",
  split: "Array[String]",
});

/** Mixed operands give the type that comes last here. */
const WIDENING = ["Int", "Long", "Double", "String"];

type Types = (name: string) => string | undefined;

const constantType = (value: Value): string | undefined =>
  value === null ? "Null" : CONSTANT_TYPES.get(kindOf(value));

/** The Scala type of a simple body. It has to be sure, as a wrong type would change casts and sizes in the plan. */
function typeOf(node: Syntax | undefined, names: Types): string | undefined {
  switch (node?.kind) {
    case "constant":
      return constantType(node.value);
    case "template":
      return "String";
    case "name":
      return names(node.name);
    case "member":
      return METHOD_TYPES.get(node.name);
    case "call":
      return node.callee.kind === "member" ? typeOf(node.callee, names) : undefined;
    case "block": {
      const locals = new Map<string, string | undefined>();
      const inner: Types = (name) => (locals.has(name) ? locals.get(name) : names(name));
      for (const each of node.statements)
        if (each.kind === "assign") locals.set(String(each.pattern), typeOf(each.value, inner));
      return typeOf(node.statements.at(-1), inner);
    }
    case "conditional": {
      const types = new Set([typeOf(node.whenTrue, names), typeOf(node.whenFalse, names)]);
      if (types.has("String")) types.delete("Null");
      return types.size === 1 ? [...types][0] : undefined;
    }
    case "operation": {
      if (/^(?:[<>]=?|[=!]=|&&|\|\||!)$/.test(node.operator)) return "Boolean";
      const ranks = node.operands.map((operand) => WIDENING.indexOf(typeOf(operand, names) ?? ""));
      return "+-*/%".includes(node.operator) && !ranks.includes(-1) ? WIDENING[Math.max(...ranks)] : undefined;
    }
    default:
      return undefined;
  }
}

function sparkType(scalaType: string | undefined, call: Call): DataType {
  const [, container, element] = /^(Seq|Array|List|Option)\[(.*)\]$/.exec(scalaType ?? "") ?? [];
  if (element)
    return container === "Option"
      ? sparkType(element, call)
      : arrayOf(sparkType(element, call), !PRIMITIVES.has(element));
  const kind = PRIMITIVES.get(scalaType ?? "") ?? CLASSES.get(scalaType ?? "");
  if (kind) return { kind };
  throw call.refuse(
    scalaType ? `Scala UDFs over ${scalaType}` : "Scala UDFs whose types are not plain to see (declare them on a def)",
  );
}

/** What Spark learns of a Scala function from its types. */
export function scalaSignature(
  { definition, captured }: Callable,
  call: Call,
): Pick<Udf, "type" | "nullable" | "parameters"> {
  const declared = new Map(definition?.parameters.map(({ pattern, type }) => [String(pattern), type]));
  const names: Types = (name) => (declared.has(name) ? declared.get(name) : constantType(captured?.(name) ?? list([])));
  const result = definition?.returns ?? typeOf(definition?.body, names);
  return {
    type: sparkType(result, call),
    nullable: !PRIMITIVES.has(result ?? ""),
    parameters: [...declared.values()].map((type) => ({
      type: sparkType(type, call),
      primitive: PRIMITIVES.has(type ?? ""),
    })),
  };
}
