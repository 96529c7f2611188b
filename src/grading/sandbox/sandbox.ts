import releaseBuild from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { linkModules } from "./modules.ts";

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

export type Failure =
  { readonly cause: "time" | "memory" | "stack" | "output" } | { readonly cause: "thrown"; readonly message: string };

export type Outcome = ({ readonly value: Json | undefined } | { readonly failure: Failure }) & { readonly log: string };

/** A program in an interpreter of its own, which is given no way out: text goes in and text comes back. */
export interface Sandbox {
  /** Runs the entry module, and gives the names of the functions that it exports. */
  load(): Outcome;
  /** `seed` fixes `Math.random` for this call. */
  call(name: string, args: readonly Json[], seed?: number): Outcome;
}

/** QuickJS asks whether to go on after every 10,000 jumps and calls. Counting those, a slow machine grades alike. */
const MAX_TICKS_PER_CALL = 200;
const MAX_MEMORY_MIB = 64;
/** More than this overflows the stack of a Chromium worker before QuickJS notices. */
const MAX_STACK_BYTES = 128 * 1024;
const MAX_OUTPUT_CHARACTERS = 2_000_000;
const PAGES_PER_MIB = 16;

/** Its memory is the limit, and all that it holds is freed with it by the garbage collector. */
async function newContext(): Promise<QuickJSContext> {
  const wasmMemory = new WebAssembly.Memory({ initial: 16 * PAGES_PER_MIB, maximum: MAX_MEMORY_MIB * PAGES_PER_MIB });
  const build = releaseBuild as unknown as QuickJSSyncVariant;
  const context = (await newQuickJSWASMModuleFromVariant(newVariant(build, { wasmMemory }))).newContext();
  context.runtime.setMaxStackSize(MAX_STACK_BYTES);
  return context;
}

function thrown(message: string): Failure {
  if (/^InternalError: stack overflow/.test(message)) return { cause: "stack" };
  // With no memory left for an error object, QuickJS throws null.
  if (/^InternalError: (out of memory|string too long)|^null$/.test(message)) return { cause: "memory" };
  return { cause: "thrown", message: message.slice(0, 500) };
}

/** `modules` maps names such as "api" to TypeScript. Throws a SyntaxError when one does not compile. */
export async function openSandbox(modules: ReadonlyMap<string, string>, entry: string): Promise<Sandbox> {
  const program = linkModules(modules, entry);
  const context = await newContext();
  const dispatch: QuickJSHandle = context.unwrapResult(context.evalCode(program));
  let ticks = 0;
  context.runtime.setInterruptHandler(() => ++ticks > MAX_TICKS_PER_CALL);

  function exchange(request: Json): Outcome {
    const result = context
      .newString(JSON.stringify(request))
      .consume((text) => context.callFunction(dispatch, context.undefined, text));
    if (result.error) return { failure: { cause: ticks > MAX_TICKS_PER_CALL ? "time" : "memory" }, log: "" };
    const reply = result.value.consume((text) => context.getString(text));
    if (reply.length > MAX_OUTPUT_CHARACTERS) return { failure: { cause: "output" }, log: "" };
    const { value, error, log } = JSON.parse(reply);
    return error === undefined ? { value, log: String(log) } : { failure: thrown(String(error)), log: String(log) };
  }

  function send(request: Json): Outcome {
    ticks = 0;
    try {
      return exchange(request);
    } catch (error) {
      // The host's own stack or the interpreter's memory gave out, or the program garbled its reply.
      return { failure: error instanceof RangeError ? { cause: "stack" } : { cause: "memory" }, log: "" };
    }
  }

  return { load: () => send({ seed: 1 }), call: (name, args, seed = 1) => send({ name, args, seed }) };
}
