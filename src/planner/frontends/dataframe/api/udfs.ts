import type { Udf } from "../../../expressions/expression.ts";
import { STRING } from "../../../types/data-type.ts";
import type { Call } from "../script/call.ts";
import { builtin, type Callable, is, type Value } from "../script/values.ts";
import { column, toColumns } from "./columns.ts";
import { scalaSignature } from "./scala-udfs.ts";
import { toDataType } from "./types.ts";

type Declaration = Omit<Udf, "kind" | "args" | "resultId">;

const declarations = new WeakMap<Callable, Declaration>();

/** Spark never looks inside a UDF, so its declaration is all that a plan needs. */
function callable(declaration: Declaration): Callable {
  const result: Callable = {
    ...builtin(declaration.name, (call) => {
      const resultId = call.runtime.session.context.nextId();
      return column({
        kind: "Udf",
        ...declaration,
        args: toColumns(call.args, call),
        resultId,
        span: call.span,
      });
    }),
    members: (name) =>
      name === "asNondeterministic"
        ? builtin(name, () => callable({ ...declaration, deterministic: false }))
        : undefined,
  };
  declarations.set(result, declaration);
  return result;
}

function declare(body: Value, type: Value | undefined, runtime: Udf["runtime"], call: Call): Declaration {
  const identity = { definitionId: call.runtime.session.context.nextId(), deterministic: true };
  if (!call.isPython)
    return {
      ...identity,
      runtime: "scala",
      name: "UDF",
      ...scalaSignature(call.as("function", body), call),
    };
  const { name, definition } = is("unknown", body)
    ? { name: body.construct.split(".").at(-1) ?? "", definition: undefined }
    : call.as("function", body);
  if (runtime === "pandas" && !/^(\w+\.)?Series$/.test(definition?.returns ?? "Series")) {
    throw call.refuse("pandas UDFs other than from Series to Series");
  }
  return { ...identity, runtime, name, type: type === undefined ? STRING : toDataType(type, call), nullable: true };
}

/** `udf(f, type)`, or as a decorator `@udf` and `@udf(type)`. */
export function udf(call: Call): Value {
  if (call.name === "pandas_udf" && (call.args.length > 2 || call.given(-1, "functionType")))
    throw call.refuse("pandas UDFs with a function type");
  const runtime = call.name === "pandas_udf" ? "pandas" : call.given(-1, "useArrow") ? "arrow" : "python";
  const first = call.given(0, "f");
  const type = call.given(1, "returnType");
  if (is("function", first) || is("unknown", first)) return callable(declare(first, type, runtime, call));
  if (first !== undefined && type !== undefined) throw call.refuse("pandas UDFs with a function type");
  return builtin(call.name, (decorated) => callable(declare(decorated.value(0), first ?? type, runtime, decorated)));
}

/** `spark.udf.register(name, f, type)`, which lets SQL call the function. */
export function registerUdf(call: Call): Value {
  const name = call.get("string", 0, "name");
  const body = call.value(1, "f");
  const known = is("function", body) ? declarations.get(body) : undefined;
  const declaration = { ...(known ?? declare(body, call.given(2, "returnType"), "python", call)), name };
  call.runtime.udfs.set(name.toLowerCase(), (args, span) => {
    return { kind: "Udf", ...declaration, args, resultId: call.runtime.session.context.nextId(), span };
  });
  return callable(declaration);
}
