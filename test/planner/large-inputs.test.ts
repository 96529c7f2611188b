import { expect, it } from "vitest";
import { PLAN_TEXTS, planQuery, planText } from "../../src/planner/index.ts";
import { EXCESSIVE_INPUTS, LARGE_INPUTS } from "./large-inputs.ts";

it.each(LARGE_INPUTS)("prints every text for $size $name", { timeout: 60_000 }, ({ size, request, lastPart }) => {
  const execution = planQuery(request(size));
  for (const name of PLAN_TEXTS) expect(planText(execution, name)).toMatch(/^\S/);
  expect(planText(execution, "formatted")).toContain(lastPart(size));
});

it.each(EXCESSIVE_INPUTS)("refuses $name", ({ request, limit }) => {
  expect(() => planQuery(request)).toThrow(
    expect.objectContaining({ condition: "LIMIT_EXCEEDED", message: expect.stringContaining(limit) }),
  );
});
