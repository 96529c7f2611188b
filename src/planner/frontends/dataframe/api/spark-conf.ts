import { PlanError } from "../../../errors.ts";
import type { Call } from "../script/call.ts";
import { joinTexts } from "../script/text.ts";
import { namespace, unknown, type Value } from "../script/values.ts";

export function setConf(key: string, value: Value, call: Call): null {
  const text = typeof value === "boolean" ? String(value) : call.as("string", joinTexts([value], "", call));
  call.runtime.session.set(key, text, call.span);
  return null;
}

export const CONF = namespace("spark.conf", {
  set: (call) => setConf(call.get("string", 0, "key"), call.value(1, "value"), call),
  unset(call) {
    call.runtime.session.set(call.get("string", 0, "key"), undefined, call.span);
    return null;
  },
  get(call) {
    const key = call.get("string", 0, "key");
    try {
      return call.runtime.session.get(key);
    } catch (error) {
      // Scripts mostly print a setting, which must not cost them their plan.
      if (error instanceof PlanError) return unknown(`the default of ${key}`);
      throw error;
    }
  },
});
