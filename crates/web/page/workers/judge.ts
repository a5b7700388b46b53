// Runs the Rust judge. Each line that it prints is a message, and each message to it a line of input.
//
// A worker cannot block, so a read with no input unwinds the judge's stack into its memory, and the
// next message winds it up again. That is Binaryen's Asyncify.

import { ConsoleStdout, Fd, WASI } from "@bjorn3/browser_wasi_shim";
import type { Message } from "../protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  serve_page(): void;
  asyncify_start_unwind(place: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(place: number): void;
  asyncify_stop_rewind(): void;
}

const PAGE_BYTES = 1 << 16;
const PAGES_FOR_THE_STACK = 16;

class Input extends Fd {
  unread = new Uint8Array();

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    const data = this.unread.subarray(0, size);
    this.unread = this.unread.subarray(size);
    return { ret: 0, data };
  }
}

function nextMessage<T>(): Promise<T> {
  return new Promise((resolve) => {
    self.onmessage = (event: MessageEvent<T>): void => resolve(event.data);
  });
}

async function run(errors: string[]): Promise<never> {
  const { wasm, language } = await nextMessage<{ wasm: Blob; language: string }>();
  const input = new Input();
  const output = ConsoleStdout.lineBuffered((line) => postMessage(JSON.parse(line)));
  const lastWords = ConsoleStdout.lineBuffered((line) => errors.push(line));
  const wasi = new WASI(["judge", language], [], [input, output, lastWords], { debug: false });

  let isPaused = false;
  const fd_read = (...numbers: number[]): unknown => {
    if (isPaused) {
      judge.asyncify_stop_rewind();
      isPaused = false;
    } else if (input.unread.length === 0) {
      const bounds = [stack + 8, stack + PAGES_FOR_THE_STACK * PAGE_BYTES];
      new Uint32Array(judge.memory.buffer, stack).set(bounds);
      judge.asyncify_start_unwind(stack);
      isPaused = true;
      return 0;
    }
    return wasi.wasiImport.fd_read?.(...numbers);
  };
  const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, fd_read } };
  const { instance } = await WebAssembly.instantiate(await wasm.arrayBuffer(), imports);
  const judge = instance.exports as unknown as Exports;
  const stack = judge.memory.grow(PAGES_FOR_THE_STACK) * PAGE_BYTES;

  wasi.initialize({ exports: judge });
  for (;;) {
    judge.serve_page();
    judge.asyncify_stop_unwind();
    input.unread = new TextEncoder().encode(`${await nextMessage<string>()}\n`);
    judge.asyncify_start_rewind(stack);
  }
}

const errors: string[] = [];
run(errors).catch((error: unknown) => {
  postMessage({ kind: "broken", cause: [...errors, error].join(" ") } satisfies Message);
});
