// Keeps what a program writes, within the command line's limits.

import type { End } from "../protocol.ts";

const MOST_STDOUT = 4 << 20;
const MOST_STDERR = 16 << 10;
const MOST_IN_FILES = 64 << 20;

/** Thrown through a program, which cannot catch it. */
export class Ended {
  constructor(readonly end: End) {}
}

export class Capture {
  #pieces: Uint8Array[] = [];
  #bytes = 0;

  /** `bytes` must not change afterwards. Gives how many are kept in all. */
  push(bytes: Uint8Array): number {
    this.#pieces.push(bytes);
    this.#bytes += bytes.length;
    return this.#bytes;
  }

  keepLast(count: number): void {
    this.push(this.#take().slice(-count));
  }

  /** This leaves it empty. */
  text(): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.#take());
  }

  #take(): Uint8Array {
    const all = new Uint8Array(this.#bytes);
    let offset = 0;
    for (const piece of this.#pieces) {
      all.set(piece, offset);
      offset += piece.length;
    }
    this.#pieces = [];
    this.#bytes = 0;
    return all;
  }
}

export class Output {
  readonly #stdout = new Capture();
  readonly #stderr = new Capture();
  #inFiles = 0;

  toStdout(bytes: Uint8Array): void {
    if (this.#stdout.push(bytes) > MOST_STDOUT) throw new Ended("flood");
  }

  toStderr(bytes: Uint8Array): void {
    if (this.#stderr.push(bytes) > 8 * MOST_STDERR) this.#stderr.keepLast(MOST_STDERR);
  }

  /** Call it before a file grows by this many bytes. */
  countInFiles(bytes: number): void {
    this.#inFiles += Math.max(0, bytes);
    if (this.#inFiles > MOST_IN_FILES) throw new Ended("full-folder");
  }

  texts(): { stdout: string; stderr: string } {
    this.#stderr.keepLast(MOST_STDERR);
    return { stdout: this.#stdout.text(), stderr: this.#stderr.text() };
  }
}

/** How a program ended that threw this. The signals are those that Linux sends for the same fault. */
export function endOf(thrown: unknown): End {
  if (thrown instanceof Ended) return thrown.end;
  const message = String(thrown);
  if (/call stack|too much recursion/i.test(message)) return "stack-overflow";
  if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
  if (/by zero|integer overflow|unrepresentable/i.test(message)) return { signal: 8 };
  return { signal: /unreachable/i.test(message) ? 4 : 11 };
}
