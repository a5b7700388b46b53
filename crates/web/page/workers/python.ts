// Runs Python programs on Pyodide.
//
// A start takes seconds, so the memory of the started runtime is kept, and copied back before each
// run. A run can therefore be ended anywhere, by an exception that is thrown through Python.

import { loadPyodide, type PyodideConfig } from "pyodide";
// @ts-expect-error It has no types.
import createModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import COMPILE from "../../runtime/compile.py";
import START from "../../runtime/start.py";
import { type Done, type End, type Feed, type Files, NO_OUTCOME, type Order } from "../protocol.ts";
import { Stopwatch } from "../stopwatch.ts";
import type { Emscripten, Imports, Settings } from "./emscripten.ts";
import { Ended, endOf, Output } from "./output.ts";
import { PROGRAM, PythonFiles, WORK } from "./python-files.ts";
import { serve } from "./serve.ts";

const TRACE_FILE = ".judge2048-trace";
/** Memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_KEPT_BYTES = 200 << 20;
const TO_COMPILE: Feed = { input: "", probe: null, megabytes: 1024 };
/** Reading the clock costs more than a step of Python. */
const POLLS_FOR_A_READING = 64;

interface Run {
  seconds: number;
  megabytes: number;
  output: Output;
  stopwatch: Stopwatch;
  polls: number;
}

function newRun(seconds: number, megabytes: number): Run {
  return { seconds, megabytes, output: new Output(), stopwatch: new Stopwatch(), polls: 0 };
}

let current = newRun(Number.POSITIVE_INFINITY, TO_COMPILE.megabytes);

function enforceLimits({ env, wasi_snapshot_preview1: wasi }: Imports): void {
  env.exit = wasi.proc_exit = (code: number): never => {
    throw new Ended({ exit: code & 0xff });
  };
  env._Py_CheckEmscriptenSignals_Helper = (): number => {
    const isDue = ++current.polls % POLLS_FOR_A_READING === 0;
    if (isDue && current.stopwatch.seconds() > current.seconds) throw new Ended("timeout");
    return 0;
  };
  const resize = env.emscripten_resize_heap;
  env.emscripten_resize_heap = (bytes: number): boolean => {
    if (bytes >>> 0 > current.megabytes * 2 ** 20) throw new Ended("out-of-memory");
    if (!resize(bytes)) throw new Ended("memory-refused");
    return true;
  };
}

async function startPyodide(): Promise<Emscripten> {
  const withLimits = (settings: Settings): Settings => ({
    ...settings,
    instantiateWasm(imports, done): unknown {
      enforceLimits(imports);
      return settings.instantiateWasm(imports, done);
    },
  });
  const pyodide = await loadPyodide({
    indexURL: import.meta.url,
    lockFileContents: { info, packages: {} } as PyodideConfig["lockFileContents"],
    createPyodideModule: (settings) => createModule(withLimits(settings as unknown as Settings)),
    jsglobals: {},
    env: { HOME: WORK, TMPDIR: WORK, PYTHONINSPECT: "" },
  });
  return (pyodide as unknown as { _module: Emscripten })._module;
}

class Python {
  readonly #files: PythonFiles;
  readonly #memory: Uint8Array;
  readonly #stack: number;

  constructor(private readonly module: Emscripten) {
    this.#files = new PythonFiles(module.FS, () => current.output);
    if (this.#files.asProcess("", () => this.#execute(START)) !== 0) {
      throw new Error(current.output.texts().stderr);
    }
    module.HEAPU8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    this.#memory = module.HEAPU8.slice();
    this.#stack = module.stackSave();
  }

  carryOut({ task, given }: Order): Done {
    if (task.kind === "compile-python") return this.#compile(task.files, task.seconds);
    if (task.kind !== "run-python") throw new Error(`Python cannot ${task.kind}`);
    if (given) this.#files.load(given);
    const done = this.#run(task, task.seconds, () => {
      // Each new process has other random numbers.
      this.#execute('__import__("random").seed()');
      if (task.probe !== null) {
        const settings = JSON.stringify(`${task.probe} ${WORK}/${TRACE_FILE}`);
        this.#execute(`__import__("os").environ["JUDGE2048_PROBE"] = ${settings}`);
      }
      const [path = 0, mode = 0] = [`${PROGRAM}/main.pyc`, "rb"].map(this.module.stringToNewUTF8);
      return this.module._PyRun_SimpleFile(this.module._fopen(path, mode), path);
    });
    const trace = this.#files.written((name) => name === TRACE_FILE)[TRACE_FILE];
    done.outcome.trace = new TextDecoder().decode(trace);
    return done;
  }

  #compile(texts: Record<string, string>, seconds: number): Done {
    const sources: Files = {};
    for (const [name, text] of Object.entries(texts))
      sources[name] = new TextEncoder().encode(text);
    this.#files.load(sources);
    const done = this.#run(TO_COMPILE, seconds, () => this.#execute(COMPILE));
    const written = this.#files.written((name) => name.endsWith(".pyc"));
    // A traceback quotes the program's source. A module's would be compiled again by each run.
    const source = sources["main.py"];
    return { ...done, written: { ...written, ...(source && { "main.py": source }) } };
  }

  /** `main` gives 0 unless it ends with an exception. */
  #run({ input, megabytes }: Feed, seconds: number, main: () => number): Done {
    const { module } = this;
    module.HEAPU8.set(this.#memory);
    module.stackRestore(this.#stack);
    current = newRun(seconds, megabytes);
    const end = this.#files.asProcess(input, (): End => {
      let hasFailed = false;
      try {
        hasFailed = main() !== 0;
        const isFlushed = module._Py_FinalizeEx() === 0;
        return { exit: isFlushed ? Number(hasFailed) : 120 };
      } catch (thrown) {
        // Freeing the traceback of a deep recursion overflows the stack, but that changes nothing.
        return hasFailed ? { exit: 1 } : endOf(thrown);
      }
    });
    const { stdout, stderr } = current.output.texts();
    const outcome = { ...NO_OUTCOME, end, stdout, seconds: current.stopwatch.seconds() };
    outcome.stderr = stderr.replaceAll(`${PROGRAM}/`, "");
    return { outcome, isSpent: module.HEAPU8.length > MOST_KEPT_BYTES };
  }

  #execute(code: string): number {
    return this.module._PyRun_SimpleString(this.module.stringToNewUTF8(code));
  }
}

serve(async () => {
  const python = new Python(await startPyodide());
  return (order) => python.carryOut(order);
});
