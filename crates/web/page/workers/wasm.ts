// Runs a C or C++ program. Each run is a new instance, with a memory of its own.

import { WASI } from "@bjorn3/browser_wasi_shim";
import { type End, type Feed, NO_OUTCOME, type Outcome } from "../protocol.ts";
import { Capture, Ended, endOf, Output } from "./output.ts";
import { serve } from "./serve.ts";
import { descriptors, TRACE_FILE } from "./wasi-files.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  __stack_pointer: WebAssembly.Global;
  __indirect_function_table: WebAssembly.Table;
}

interface Program {
  module: WebAssembly.Module;
  /** Debugging information counts its addresses from here. */
  codeStart: number;
}

const PAGE_BYTES = 1 << 16;
const CODE_SECTION = 10;

function codeStartOf(bytes: Uint8Array): number {
  let offset = 8;
  for (;;) {
    const section = bytes[offset++] ?? CODE_SECTION;
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = bytes[offset++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return offset;
    offset += size;
  }
}

/** What `runtime/support.c` imports. */
function support(exports: () => Exports, megabytes: number): WebAssembly.ModuleImports {
  const limit = megabytes * 2 ** 20;
  let heap = 0;
  return {
    raise(signal: number): never {
      throw Object.assign(new Ended({ signal }), { stack: new Error().stack });
    },
    grow(pages: number): number {
      const held = heap;
      heap += pages * PAGE_BYTES;
      // One huge block may never be used, and then a judge does not count it.
      if (heap > limit) throw new Ended(held > limit / 4 ? "out-of-memory" : "memory-refused");
      try {
        return exports().memory.grow(pages);
      } catch {
        throw new Ended("memory-refused");
      }
    },
    try(work: number, argument: number): number {
      const { __stack_pointer: pointer, __indirect_function_table: functions } = exports();
      const before: number = pointer.value;
      try {
        return functions.get(work)(argument);
      } catch (error) {
        if (!(error instanceof WebAssembly.RuntimeError)) throw error;
        pointer.value = before;
        return 0;
      }
    },
  };
}

function run({ module, codeStart }: Program, { input, probe, megabytes }: Feed): Outcome {
  const output = new Output();
  const trace = new Capture();
  const variables = probe === null ? [] : [`JUDGE2048_PROBE=${probe} ${TRACE_FILE}`];
  const wasi = new WASI(["program"], variables, descriptors(input, output, trace), {
    debug: false,
  });
  const imports = {
    wasi_snapshot_preview1: wasi.wasiImport,
    judge: support(() => exports, megabytes),
  };
  let exports: Exports;
  try {
    exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  } catch (error) {
    if (error instanceof RangeError) return { ...NO_OUTCOME, end: "memory-refused" };
    throw error;
  }

  const start = performance.now();
  let end: End;
  let stack = "";
  try {
    end = { exit: wasi.start({ exports }) & 0xff };
  } catch (thrown) {
    // The stack ends at address 0.
    end = exports.__stack_pointer.value < 0 ? "stack-overflow" : endOf(thrown);
    stack = (thrown as Error).stack ?? "";
  }
  const seconds = (performance.now() - start) / 1000;
  const frames = [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)];
  const calls = frames.map(([, address]) => Number(address) - codeStart);
  return { end, ...output.texts(), trace: trace.text(), seconds, calls };
}

serve(async () => {
  // The user's own call may lie below many of a container's.
  Error.stackTraceLimit = 40;
  let program: Program | undefined;
  return async ({ task, given }) => {
    const bytes = given?.program;
    if (bytes)
      program = { module: await WebAssembly.compile(bytes), codeStart: codeStartOf(bytes) };
    if (task.kind !== "run-wasm" || !program) throw new Error("there is no program to run");
    return { outcome: run(program, task) };
  };
});
