// Writes the page, and the files that it downloads when it needs them.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Manifest } from "../page/protocol.ts";
import { bundle } from "./bundle.ts";
import { DIST, MODULES, WEB } from "./tools.ts";

const PYTHON = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => `pyodide/${name}`);
const CLANG = [".core.wasm", ".core2.wasm", ".core3.wasm", ".core4.wasm", "-resources.tar"].map(
  (ending) => `@yowasp/clang/gen/llvm${ending}`,
);

export async function buildPage(judge: Buffer): Promise<void> {
  const downloads: Manifest = {
    judge: packed([await worker("judge"), ["judge.wasm", judge]]),
    python: packed([await worker("python"), ...PYTHON.map(fromPackage)]),
    clang: packed([await worker("llvm"), await worker("wasm"), ...CLANG.map(fromPackage)]),
  };
  const frame = (await bundle("machine/frame.ts")).toString();
  const scripts = `'sha256-${createHash("sha256").update(frame).digest("base64")}' 'wasm-unsafe-eval'`;
  const sandboxPolicy = `default-src 'none'; script-src ${scripts}; worker-src data:`;
  const sandbox = `<meta http-equiv="Content-Security-Policy" content="${sandboxPolicy}"><script>${frame}</script>`;
  const define = { DOWNLOADS: JSON.stringify(downloads), SANDBOX: JSON.stringify(sandbox) };

  // A sandbox must keep to the page's policy too, so that allows its script and its workers.
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${scripts}`,
    "worker-src blob: data:",
    "connect-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src data:",
  ];
  const html = readFileSync(join(WEB, "page/index.html"), "utf8")
    .replace("@POLICY@", policy.join("; "))
    .replace("@CLONE@", cloning())
    .replace("@STYLE@", written("style", "css", await bundle("style.css")))
    .replace("@SCRIPT@", written("main", "js", await bundle("main.ts", define)));
  writeFileSync(join(DIST, "index.html"), html);
}

/** A runtime finds its files beside its own address, and that of a sandboxed worker has no folder. */
async function worker(name: string): Promise<[string, Buffer]> {
  const define = { "import.meta.url": '"https://runtime.invalid/"' };
  return [`${name}.js`, await bundle(`workers/${name}.ts`, define)];
}

/** Only whoever publishes the site knows where its source is. */
function cloning(): string {
  const address = process.env.JUDGE2048_REPOSITORY;
  return address ? `git clone ${encodeURI(address)} judge2048\ncd judge2048\n` : "";
}

function fromPackage(path: string): [string, Buffer] {
  return [basename(path), readFileSync(join(MODULES, path))];
}

/** A host would take `.gz` for a header to send, and the browser would then unpack it too early. */
function packed(files: [string, Buffer][]): Manifest["judge"] {
  const entries = files.map(([name, content]) => {
    const compressed = gzipSync(content);
    return [name, { path: written(name, "bin", compressed), bytes: compressed.length }];
  });
  return Object.fromEntries(entries);
}

/** Its name changes with its content, so that no cache mixes two versions. */
function written(stem: string, ending: string, content: Buffer): string {
  const name = `${stem}-${createHash("sha256").update(content).digest("hex").slice(0, 10)}.${ending}`;
  writeFileSync(join(DIST, name), content);
  return name;
}
