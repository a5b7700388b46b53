// Writes the page, and the files that it downloads when it needs them.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import type { Manifest } from "../page/protocol.ts";
import { DIST, MODULES, WEB } from "./tools.ts";

const PYTHON = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => `pyodide/${name}`);
const CLANG = [".core.wasm", ".core2.wasm", ".core3.wasm", ".core4.wasm", "-resources.tar"].map(
  (ending) => `@yowasp/clang/gen/llvm${ending}`,
);

/** Gives the npm packages that went into it. */
export function buildPage(judge: Buffer): Set<string> {
  const packages = new Set<string>();
  const bundle = (entry: string, define: BuildOptions["define"] = {}): Buffer => {
    const { outputFiles, metafile } = buildSync({
      absWorkingDir: WEB,
      entryPoints: [`page/${entry}`],
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2023",
      charset: "utf8",
      loader: { ".ftl": "text", ".html": "text", ".py": "text" },
      // The runtimes import these only under Node.js.
      external: ["node:*", "ws"],
      define,
      metafile: true,
      write: false,
    });
    for (const path of Object.keys(metafile.inputs)) {
      const name = path.match(/^node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
      if (name) packages.add(name);
    }
    return Buffer.from(outputFiles[0]?.contents ?? []);
  };
  // A runtime finds its files beside its own address, and that of a sandboxed worker has no folder.
  const worker = (name: string): [string, Buffer] => [
    `${name}.js`,
    bundle(`workers/${name}.ts`, { "import.meta.url": '"https://runtime.invalid/"' }),
  ];

  const downloads: Manifest = {
    judge: packed([worker("judge"), ["judge.wasm", judge]]),
    python: packed([worker("python"), ...PYTHON.map(fromPackage)]),
    clang: packed([worker("llvm"), worker("wasm"), ...CLANG.map(fromPackage)]),
  };
  const frame = bundle("machine/frame.ts").toString();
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
    .replace("@STYLE@", written("style", "css", bundle("style.css")))
    .replace("@SCRIPT@", written("main", "js", bundle("main.ts", define)));
  writeFileSync(join(DIST, "index.html"), html);
  return packages;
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
