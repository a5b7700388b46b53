// The builds and runs that the judge has started.

import type { Done, Download, DownloadName, Files, Outcome, Task } from "../protocol.ts";
import { Pool } from "./pool.ts";

const CORES = navigator.hardwareConcurrency;
/** Half of a large number, since two threads often share a core. */
const RUNNERS = Math.min(CORES, 4, Math.max(2, Math.floor(CORES / 2)));
/** A compiler needs several hundred MB, which a phone may not have twice. */
const COMPILERS = matchMedia("(pointer: coarse)").matches ? 1 : Math.min(CORES, 2);
/** The judge wants to look at its deadlines this often. */
const LONGEST_WAIT = 500;

interface Job {
  done: Promise<Done>;
  cancel: AbortController;
}

export class Jobs {
  readonly #pools: Partial<Record<Task["kind"], Pool>> = {};
  readonly #jobs = new Map<number, Job>();

  /** Makes the tasks possible that this download is for. */
  provide(name: DownloadName, download: Download): void {
    if (name === "python") {
      this.#pools["run-python"] ??= new Pool("python.js", download, RUNNERS);
      this.#pools["compile-python"] = this.#pools["run-python"];
    } else if (name === "clang") {
      this.#pools.llvm ??= new Pool("llvm.js", download, COMPILERS);
      this.#pools["run-wasm"] ??= new Pool("wasm.js", download, RUNNERS);
    }
  }

  start(id: number, task: Task): void {
    const cancel = new AbortController();
    const done = this.#carryOut(task, cancel.signal);
    // A failure is reported where the job is waited for.
    done.catch(() => {});
    this.#jobs.set(id, { done, cancel });
  }

  /** `null` if it is not over yet. */
  async wait(id: number): Promise<Outcome | null> {
    const pause = new Promise<null>((resolve) => setTimeout(resolve, LONGEST_WAIT, null));
    return (await Promise.race([this.#done(id), pause]))?.outcome ?? null;
  }

  forget(id: number): void {
    this.#jobs.get(id)?.cancel.abort();
    this.#jobs.delete(id);
  }

  forgetAll(): void {
    for (const id of this.#jobs.keys()) this.forget(id);
  }

  async #carryOut(task: Task, signal: AbortSignal): Promise<Done> {
    const earlier = await Promise.all(task.after.map((id) => this.#done(id)));
    for (const { end, stderr } of earlier.map((done) => done.outcome)) {
      const isBuilt = typeof end === "object" && "exit" in end && end.exit === 0;
      if (!isBuilt)
        throw new Error(`a file of the judge did not build: ${stderr || JSON.stringify(end)}`);
    }
    const written = earlier.map((done) => done.written ?? {});
    // The very same object tells a sandbox that its worker has these files already.
    const given: Files = written.length === 1 ? written[0] : Object.assign({}, ...written);
    const pool = this.#pools[task.kind];
    if (!pool) throw new Error(`nothing can ${task.kind}`);
    return pool.carryOut(task, given, signal);
  }

  #done(id: number): Promise<Done> {
    return this.#jobs.get(id)?.done ?? Promise.reject(new Error(`there is no job ${id}`));
  }
}
