// `npm run compare -- FILE...`: judges programs on the command line and in Chromium, in turns. It
// prints whether the reports agree, and how many times as long the browser took once it had loaded.

import { readFileSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { buildNative, findingOf, judgeNatively } from "./native.ts";
import { read, Site } from "./site.ts";

const paths = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
buildNative();
const site = await Site.open();
const visitor = await site.visit();
for (const ending of ["py", "cpp"]) {
  await visitor.judge(`a.${ending}`, read(`examples/right/solution.${ending}`));
}

const agreeing = { verdict: 0, evidence: 0, facts: 0 };
const ratios = new Map<string, number[]>();
for (const path of paths) {
  const content = readFileSync(path);
  const [html, nativeSeconds] = judgeNatively(path, content);
  await visitor.open(basename(path), content);
  const start = performance.now();
  await visitor.press("#judge");
  const seconds = (performance.now() - start) / 1000;
  const ratio = seconds / nativeSeconds;
  ratios.set(extname(path), [...(ratios.get(extname(path)) ?? []), ratio]);

  const native = await findingOf(visitor.page, html);
  const browser = await findingOf(visitor.page);
  const { notice } = await visitor.result();
  console.log(
    `${path}: ${native.verdict}, ${seconds.toFixed(1)} s, ${ratio.toFixed(1)}x ${notice}`,
  );
  for (const part of ["verdict", "evidence", "facts"] as const) {
    if (notice === "" && isDeepStrictEqual(native[part], browser[part])) agreeing[part]++;
    else
      console.log(`  ${part}: ${JSON.stringify({ native: native[part], browser: browser[part] })}`);
  }
}
await site.close();

console.log(`Of ${paths.length} programs, these agree: ${JSON.stringify(agreeing)}`);
for (const [ending, all] of ratios) {
  all.sort((one, other) => one - other);
  const [median, worst] = [all[all.length >> 1], all.at(-1)].map((ratio) => ratio?.toFixed(1));
  console.log(`${ending}: ${all.length} programs, median ${median}x, worst ${worst}x`);
}
