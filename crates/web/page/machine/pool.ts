// Some sandboxes of one kind, which take tasks in their order.

import type { Done, Download, Files, Task } from "../protocol.ts";
import { Sandbox } from "./sandbox.ts";

/** A task that is no longer wanted may end by itself for this long, as a new worker costs more. */
const SECONDS_TO_WIND_DOWN = 1;

interface Waiter {
  resolve(sandbox: Sandbox): void;
  reject(reason: unknown): void;
  signal: AbortSignal;
}

export class Pool {
  #all: Sandbox[] = [];
  #idle: Sandbox[] = [];
  #waiting: Waiter[] = [];

  constructor(
    private readonly script: string,
    private readonly download: Download,
    private readonly size: number,
  ) {}

  async carryOut(task: Task, given: Files, signal: AbortSignal): Promise<Done> {
    const sandbox = await new Promise<Sandbox>((resolve, reject) => {
      this.#waiting.push({ resolve, reject, signal });
      this.#dispatch();
    });
    const hurry = (): void => sandbox.hurry(SECONDS_TO_WIND_DOWN);
    signal.addEventListener("abort", hurry);
    try {
      return await sandbox.carryOut(task, given);
    } finally {
      signal.removeEventListener("abort", hurry);
      this.#release(sandbox);
    }
  }

  #release(sandbox: Sandbox): void {
    this.#idle.push(sandbox);
    this.#dispatch();
  }

  #dispatch(): void {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal.aborted);
    this.#all = this.#all.filter((sandbox) => !sandbox.isClosed);
    this.#idle = this.#idle.filter((sandbox) => !sandbox.isClosed);
    while (this.#waiting.length > 0) {
      const sandbox = this.#idle.shift();
      if (!sandbox) break;
      this.#waiting.shift()?.resolve(sandbox);
    }
    while (this.#waiting.length > 0 && this.#all.length < this.size) this.#add();
  }

  #add(): void {
    const sandbox = new Sandbox(this.script, this.download);
    this.#all.push(sandbox);
    sandbox.ready.then(
      () => this.#release(sandbox),
      (error: unknown) => {
        for (const waiter of this.#waiting.splice(0)) waiter.reject(error);
      },
    );
  }
}
