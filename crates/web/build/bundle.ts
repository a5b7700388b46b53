// Joins a script or a style sheet with all that it imports.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { BuildError, WEB } from "./tools.ts";

/** The npm packages that have gone into a bundle so far. */
export const packages = new Set<string>();

const COPYING =
  /new Uint8Array\((Math\.max\(this\.file\.data\.length, .*\))\);\s*newData\.set\(this\.file\.data\);/;

/** `page/workers/growth.ts` says why. */
const growingFiles: Plugin = {
  name: "growing-files",
  setup({ onLoad }): void {
    onLoad({ filter: /yowasp.clang.gen.bundle\.js$/ }, ({ path }) => {
      const script = readFileSync(path, "utf8");
      if (!COPYING.test(script))
        throw new BuildError("@yowasp/clang has changed; see build/bundle.ts.");
      const start = `import { grown } from ${JSON.stringify(join(WEB, "page/workers/growth.ts"))};`;
      return { contents: start + script.replace(COPYING, "grown(this.file.data, $1);") };
    });
  },
};

/** `entry` is a path below page/. Each name in `define` is replaced by its code. */
export async function bundle(entry: string, define: Record<string, string> = {}): Promise<Buffer> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [`page/${entry}`],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    charset: "utf8",
    loader: { ".c": "text", ".cpp": "text", ".ftl": "text", ".html": "text", ".py": "text" },
    // The runtimes import these only under Node.js.
    external: ["node:*", "ws"],
    plugins: [growingFiles],
    define,
    metafile: true,
    write: false,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const name = path.match(/^node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
    if (name) packages.add(name);
  }
  return Buffer.from(outputFiles[0]?.contents ?? []);
}
