// The command line's report on a program, to hold the browser's against.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import type { Page } from "playwright-core";
import { CHECKOUT, run } from "../build/tools.ts";

export interface Finding {
  verdict: string;
  /** The headlines, the boards and the marked lines. */
  evidence: string[];
  /** The smallest failing board, with the expected and the actual output. */
  facts: string[];
}

/** As `cargo xtask` does. */
export function buildNative(): void {
  const words = "build --quiet --locked --profile=xtask --package=judge2048 --no-default-features";
  run("cargo", [...words.split(" "), `--target-dir=${join(CHECKOUT, "target")}`]);
}

/** Gives the page that `--html` writes, and how long that took with nothing in the cache. */
export function judgeNatively(name: string, content: string | Buffer): [string, seconds: number] {
  const folder = mkdtempSync(join(tmpdir(), "judge2048-"));
  try {
    // That is what the page calls every program.
    const file = `main${extname(name)}`;
    writeFileSync(join(folder, file), content);
    const env = {
      ...process.env,
      JUDGE2048_CACHE: join(folder, "cache"),
      JUDGE2048_CHECKOUT_CASES: join(CHECKOUT, "cases"),
    };
    const words = ["judge", file, "--html=report.html", "--lang=en"];
    const start = performance.now();
    spawnSync(join(CHECKOUT, "target/xtask/judge2048"), words, { cwd: folder, env });
    const seconds = (performance.now() - start) / 1000;
    return [readFileSync(join(folder, "report.html"), "utf8"), seconds];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Of the report that the page shows, or else of the report in `html`. */
export function findingOf(page: Page, html?: string): Promise<Finding> {
  return page.evaluate((html) => {
    const root = html ? new DOMParser().parseFromString(html, "text/html") : document;
    const [verdicts = [], evidence = [], facts = []] = [
      ".badge",
      ".exhibits :is(h3, .board span, li)",
      ".facts pre",
    ].map((selector) => [...root.querySelectorAll(selector)].map((part) => `${part.textContent}`));
    return { verdict: verdicts.join(), evidence, facts };
  }, html);
}
