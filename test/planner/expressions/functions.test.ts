import { describe, expect, it } from "vitest";
import { planQuery, planText } from "../../../src/planner/index.ts";
import { MODES, outcome, recorded, request, selectList, withoutAlias } from "./fixture.ts";

const functions = recorded("functions");
const operands = recorded("operands");

function observe(expression, table, mode, expected) {
  const select = (item, phase) => selectList(`SELECT ${item} FROM ${table}`, phase, mode);
  const seen: Record<string, unknown> = { analyzed: select(expression, "analyzed") };
  const optimized = withoutAlias(select(expression, "optimized"));
  if (!String(seen.analyzed).startsWith(`${optimized} AS `)) seen.optimized = optimized;
  if ("type" in expected) {
    const neverNull = select(`isnull(${expression}) AS x`, "optimized") === "false AS x";
    seen.type = withoutAlias(select(`typeof(${expression})`, "optimized")) + (neverNull ? " not null" : "");
  }
  if ("rejectsNulls" in expected) {
    const filtered = planQuery(request(`SELECT 1 FROM ${table} WHERE cast((${expression}) AS string) > 'm'`, mode));
    seen.rejectsNulls = /Filter \(+isnotnull\(\w+#\d+L?\) AND/.test(planText(filtered, "optimized"));
  }
  return seen;
}

describe.each(MODES)("in %s mode", (mode) => {
  describe.each(Object.keys(functions[mode]))("over %s", (table) => {
    it.each(Object.entries(functions[mode][table]))("%s plans as in Spark", (expression, expected) => {
      expect(outcome(() => observe(expression, table, mode, expected))).toEqual(expected);
    });
  });

  it.each(Object.entries(operands[mode]))("%s gets Spark's casts", (expression, expected) => {
    const analyzed = () => withoutAlias(selectList(`SELECT ${expression} FROM typed`, "analyzed", mode));
    expect(outcome(analyzed)).toEqual(expected);
  });
});
