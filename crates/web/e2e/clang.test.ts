// C and C++ programs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildNative } from "./native.ts";
import { changed, read } from "./site.ts";
import { assertAsNative, assertNotJudged, visit } from "./suite.ts";

const C = "examples/right/solution.c";
const CPP = "examples/right/solution.cpp";
const HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n";
const EMPTY = "#include <vector>\nstd::vector<int> none;";
const visitor = await visit();

test("the examples get the command line's verdict and evidence", async () => {
  buildNative();
  await assertAsNative(visitor, "a.c", read(C), "AC");
  await assertAsNative(visitor, "a.cpp", read(CPP), "AC");
  const staleFlags = changed(CPP, " && !merged[next_row][next_column]", "");
  assert.match(
    `${await assertAsNative(visitor, "a.cpp", staleFlags, "WA")}`,
    /Your move left is wrong/,
  );
  const mergesTwice = changed(C, "tile * 2;\n                cursor++;", "tile * 2;");
  assert.match(
    `${await assertAsNative(visitor, "a.c", mergesTwice, "WA")}`,
    /Your move left is wrong/,
  );
});

test("a fix is found, and is accepted", async () => {
  await visitor.judge("a.c", changed(C, "MOVES 5", "MOVES 4"));
  await visitor.press("#show-fix");
  await visitor.press("#apply");
  assert.equal(await visitor.draft(), read(C));
});

test("a bad access is found on its line, as on the command line", async () => {
  const inMain = (code: string): string => changed(C, "    printf(", `    ${code}\n    printf(`);
  for (const [text, headline] of [
    [inMain("volatile int row[4]; row[n % 2 + 3];"), /index 4 of an array whose size is 4/],
    [inMain("volatile int *row = __builtin_malloc(4 * n); row[n];"), /outside an array/],
    [inMain("static int row[4]; volatile int *at = row; at[4];"), /outside an array/],
    [inMain("int row[n]; volatile int *at = row; at[n];"), /outside an array/],
    [
      inMain("volatile int *at = __builtin_malloc(4); __builtin_free((int *)at); *at;"),
      /was freed/,
    ],
  ] as const) {
    assert.match(`${await assertAsNative(visitor, "a.c", text, "AC")}`, headline);
  }
});

test("GCC's header works, and a container is checked", async () => {
  const text = changed(
    CPP,
    "    search(5);",
    "    std::queue<int> none;\n    none.front();\n    search(5);",
  );
  const { verdict, report } = await visitor.judge(
    "a.cpp",
    text.replace("<cstdio>", "<bits/stdc++.h>"),
  );
  assert.equal(verdict, "AC");
  assert.match(report, /The queue is empty/);
  assert.equal(await visitor.text(".cm-line.marked.first"), "    none.front();");
});

test("a large global array builds", async () => {
  const text = changed(C, "int n;", "int n, spare[10000000];").replace(
    "search(board, 0)",
    "search(board, spare[n])",
  );
  assert.match(await visitor.run("a.c", text), /AC The answer is 32/);
});

test("each way to fail gets its verdict", async () => {
  for (const [verdict, body] of [
    ["CE", "return missing;"],
    ["RE", "volatile int zero = 0; return 8 / zero;"],
    ["RE", "abort();"],
    ["TLE", "for (volatile int on = 1; on;) {}"],
    ["OLE", 'for (;;) printf("%9999d", 1);'],
    ["MLE", "for (;;) { char *volatile kept = malloc(1 << 24); *kept = 1; }"],
  ]) {
    assert.equal(
      await visitor.firstVerdict("a.c", `${HEADERS}int main(void) { ${body} }`),
      verdict,
      body,
    );
  }
  assert.equal(await visitor.firstVerdict("a.cpp", "int main() { throw 1; }"), "RE");
  const { report } = await visitor.judge("a.cpp", `${EMPTY} int main() { return none.at(0); }`);
  assert.match(report, /instance of 'std::out_of_range'\s+what\(\): {2}vector/);
});

test("a program is not blamed for what the browser lacks", async () => {
  const deep = "int down(int n) { volatile int here = n; return n ? down(n - 1) + here : 0; }";
  for (const [name, text, reason] of [
    ["a.c", `${HEADERS}void main() { exit(0); }`, /no int main\(\)/],
    [
      "a.cpp",
      `${EMPTY} int main() { long long last = none.size() - 1; return last > 0; }`,
      /size_t/,
    ],
    ["a.cpp", "int main() { try { throw 1; } catch (int) {} }", /exception/],
    ["a.c", `${deep} int main(void) { return down(999999) * 0; }`, /more stack/],
    [
      "a.c",
      `${HEADERS}int main(void) { char huge[1 << 26]; return !fgets(huge, 9, stdin); }`,
      /more stack/,
    ],
    ["a.c", `${HEADERS}int main(void) { printf("%d", (int)sizeof(long)); }`, /size of long/],
    ["a.cpp", "int main(int n, char **) { int row[n] = {0}; }", /may work with GCC/],
    ["a.c", `${HEADERS}int main(void) { printf("%lld", 2); }`, /may work with GCC/],
    ["a.c", `${HEADERS}int main(void) { printf("%d%c", 2LL, 10); }`, /may work with GCC/],
    [
      "a.cpp",
      "#include <algorithm>\n#include <cstdint>\nint main() { std::max(int64_t(), 0L); }",
      /may work with GCC/,
    ],
    ["a.c", `${HEADERS}int main(void) { int **rows = malloc(sizeof(int)); }`, /Line 3 .* pointers/],
    ["a.c", `${HEADERS}int main(void) { char *volatile all = malloc(1 << 30); }`, /more memory/],
  ] as const) {
    await assertNotJudged(visitor, name, text, reason);
  }
});

test("a run just past the limit gives no verdict, unless a later one fails clearly", async () => {
  const { report } = await visitor.judge("a.c", read(C));
  const limit = Number(report.match(/limit here is ([\d.]+) s/)?.[1]);
  // It waits by the clock, so the machine's speed does not matter.
  const wait = `for (clock_t start = clock(); clock() - start < ${1.1 * limit} * CLOCKS_PER_SEC;) {}`;
  const slow = (rest: string): string =>
    `#include <time.h>\n${changed(C, "    printf(", `if (n == 1 && board.cell[0][0] == 2) ${wait} ${rest} printf(`)}`;
  await assertNotJudged(visitor, "a.c", slow(""), /only just too slow/);
  assert.equal(await visitor.firstVerdict("a.c", slow("while (n == 3) clock();")), "TLE");
});

test("a `long`, a `try` and a pause that change nothing are judged as usual", async () => {
  const text = changed(
    CPP,
    "search(5);",
    'long moves = 5; try { search(moves); } catch (...) {} system("pause");',
  );
  assert.equal((await visitor.judge("a.cpp", HEADERS + text)).verdict, "AC");
});
