// What each file of tests begins with.

import assert from "node:assert/strict";
import { after } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { findingOf, judgeNatively } from "./native.ts";
import { Site, type Visitor } from "./site.ts";

export const site = await Site.open();
const visitors: Visitor[] = [];

after(async () => {
  await site.close();
  assert.deepEqual(
    visitors.flatMap((visitor) => visitor.errors),
    [],
  );
});

/** The tests fail if a script of this visitor's page throws. */
export async function visit(options?: BrowserContextOptions): Promise<Visitor> {
  const visitor = await site.visit(options);
  visitors.push(visitor);
  return visitor;
}

export async function assertAsNative(
  visitor: Visitor,
  name: string,
  text: string,
  verdict: string,
): Promise<string[]> {
  const [html] = judgeNatively(name, text);
  assert.equal((await visitor.judge(name, text)).verdict, verdict);
  const finding = await findingOf(visitor.page);
  assert.deepEqual(finding, await findingOf(visitor.page, html));
  return finding.evidence;
}

export async function assertNotJudged(
  visitor: Visitor,
  name: string,
  text: string,
  reason: RegExp,
): Promise<void> {
  const { verdict, notice } = await visitor.judge(name, text);
  assert.equal(verdict, "");
  assert.match(notice, /cannot judge this here/);
  assert.match(notice, reason);
  assert.match(await visitor.text("#program-status .install:visible"), /cargo install/);
}
