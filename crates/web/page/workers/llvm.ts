// Clang and the other tools of LLVM.

import type { Tree } from "@yowasp/clang";
import { type Done, type End, type Files, NO_OUTCOME, type Order } from "../protocol.ts";
import { Capture } from "./output.ts";
import { serve } from "./serve.ts";

/** A compiler's first error matters most. */
const LONGEST_MESSAGE = 16 << 10;

function treeOf(files: Record<string, string | Uint8Array>): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) ?? path] = content;
  }
  return root;
}

serve(async () => {
  // It takes the `fetch` that it finds as it loads.
  const { commands, Exit, runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress: () => {} });

  let held: Files = {};
  return async ({ task, given }: Order): Promise<Done> => {
    if (task.kind !== "llvm") throw new Error(`LLVM cannot ${task.kind}`);
    held = given ?? held;
    const stdout = new Capture();
    const stderr = new Capture();
    const options = {
      stdout: (bytes: Uint8Array | null) => bytes && stdout.push(bytes.slice()),
      stderr: (bytes: Uint8Array | null) => bytes && stderr.push(bytes.slice()),
      decodeASCII: false,
    };

    const [tool, ...words] = task.words;
    const written: Files = {};
    let end: End = { exit: 0 };
    try {
      const command = commands[tool as keyof typeof commands];
      const files = await command(words, treeOf({ ...held, ...task.files }), options);
      const output = files?.[task.output];
      // It may be a part of a larger buffer, all of which a message would carry.
      if (output instanceof Uint8Array) written[task.output] = output.slice();
    } catch (error) {
      // It has no fault of its own to report if it crashes.
      end = error instanceof Exit ? { exit: error.code } : { signal: 11 };
    }
    const texts = { stdout: stdout.text(), stderr: stderr.text().slice(0, LONGEST_MESSAGE) };
    return { outcome: { ...NO_OUTCOME, ...texts, end }, written };
  };
});
