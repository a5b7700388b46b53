// Python programs, from the editor to the fix.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildNative } from "./native.ts";
import { changed, read } from "./site.ts";
import { assertAsNative, assertNotJudged, site, visit } from "./suite.ts";

const RIGHT = read("examples/right/solution.py");
const WRONG = read("examples/wrong/mine.py");
const visitor = await visit();
const { page } = visitor;

test("the examples get the command line's verdict and evidence", async () => {
  buildNative();
  await assertAsNative(visitor, "a.py", RIGHT, "AC");
  assert.match((await visitor.result()).report, /Times are approximate/);
  const evidence = await assertAsNative(visitor, "a.py", WRONG, "WA");
  assert.equal(evidence[0], "Your move right is wrong.");
  assert.doesNotMatch((await visitor.result()).report, / --\w|Run it again/);
});

test("by keyboard alone, the example is judged and mended, and that is undone", async () => {
  const reach = async (selector: string): Promise<void> => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      assert.ok(presses < 60, `Tab does not reach ${selector}`);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await visitor.settle();
  };
  await reach("#example");
  await reach("#judge");
  assert.match(await visitor.text(".cm-line.marked"), /\+ merged\(row\) for row in board/);
  assert.equal(await visitor.text(".mark-label"), "↑ the wrong move runs through here");
  assert.equal(await visitor.text("#fix"), "");

  await reach("#show-fix");
  assert.match(await visitor.text("#fix"), /all 240 cases and 200 new boards pass/);
  assert.equal(await visitor.draft(), WRONG);
  await reach("#apply");
  const mended = changed(
    "examples/wrong/mine.py",
    "+ merged(row) for",
    "+ merged(row[::-1])[::-1] for",
  );
  assert.equal(await visitor.draft(), mended);
  await reach("#undo");
  assert.equal(await visitor.draft(), WRONG);

  // The fix would take this edit back.
  await page.click(".marks a");
  await page.keyboard.type("#");
  assert.match(await visitor.draft(), /\n# {4}return \[\[0\]/);
  assert.ok(await page.isDisabled("#apply"));
});

test("a crash and a syntax error are marked on their lines", async () => {
  assert.equal((await visitor.judge("a.py", "n = 1\nprint(n // 0)\n")).verdict, "RE");
  assert.equal(await visitor.text(".cm-line.marked"), "print(n // 0)");
  assert.equal((await visitor.judge("a.py", "n = 1\nif n\n")).verdict, "CE");
  assert.equal(await visitor.text(".cm-line.marked"), "if n");
});

test("an endless loop or recursion, a flood and runaway memory get their verdicts", async () => {
  for (const [verdict, text] of [
    ["TLE", "while True:\n try:\n  while True: pass\n except BaseException: pass"],
    ["RE", "import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()\nf()"],
    ["OLE", "while True: print('x' * 9999)"],
    ["OLE", "with open('log', 'w') as log:\n while True: log.write('x' * 999999)"],
    ["MLE", "kept = []\nwhile True: kept.append(bytearray(99999999))"],
  ] as const) {
    assert.equal(await visitor.firstVerdict("a.py", text), verdict, text);
  }
});

test("work can be stopped, even inside one call of C, and the judge goes on afterwards", async () => {
  await visitor.open("a.py", "import itertools\nsum(itertools.repeat(0))");
  await page.click("#judge");
  await page.waitForSelector(".doing:text('judging main.py')");
  await visitor.press("#program-status .stop");
  assert.deepEqual(await visitor.result(), { verdict: "", report: "", notice: "Stopped." });
  assert.match(await visitor.run("a.py", RIGHT), /AC The answer is 32, and yours is 32/);
});

test("nothing passes from one board to the next", async () => {
  const snoop = `
import builtins, os, sys
assert not hasattr(builtins, "seen") and "SEEN" not in os.environ
builtins.seen = os.environ["SEEN"] = "yes"
for folder in [".", "/", "/tmp", "/home", "/lib", "/dev", "/dev/shm", sys.path[0]]:
    assert not os.path.exists(folder + "/seen"), folder
    try:
        os.chmod(folder, 0o777)
        open(folder + "/seen", "w").close()
    except OSError:
        assert folder != "."
for name in ["js", "pyodide", "pyodide_js", "_pyodide_core"]:
    try:
        __import__(name)
        sys.exit(name)
    except ImportError:
        pass
input = iter(open(0).read().splitlines()).__next__
`;
  assert.equal((await visitor.judge("a.py", snoop + RIGHT)).verdict, "AC");
});

test("a program's worker reaches neither the network nor the storage", async () => {
  await visitor.run("a.py", RIGHT);
  let requests = 0;
  site.server.on("connection", () => requests++).on("request", () => requests++);
  const worker = page.workers().find((each) => each.url().startsWith("data:"));
  assert.ok(worker);
  const tries = [
    `new Promise((done, fail) => { const x = new XMLHttpRequest(); x.onload = done; x.onerror = fail; x.open("GET", "${site.address}"); x.send(); })`,
    `WorkerGlobalScope.prototype.fetch.call(self, "${site.address}", { mode: "no-cors" })`,
    `new Promise((done, fail) => Object.assign(new WebSocket("ws${site.address.slice(4)}"), { onopen: done, onerror: fail }))`,
    `import("${site.address}main.js")`,
    `indexedDB.open("any")`,
    `caches.keys()`,
  ];
  for (const code of tries) await assert.rejects(worker.evaluate(code), Error, code);
  assert.equal(await worker.evaluate("origin"), "null");
  assert.equal(requests, 0);
});

test("what a program prints stays text", async () => {
  const markup = "<img src=x onerror=alert(1)><b id=bold>";
  const { report } = await visitor.judge("a.py", `print("${markup}")`);
  assert.ok(report.includes(markup));
  assert.equal(await page.locator("img[src=x], #bold").count(), 0);
});

test("a program is not blamed for what the browser lacks", async () => {
  const deep =
    "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and max(map(f, [n - 1]))\nf(9999)\n";
  for (const [start, reason] of [
    ["import threading\nthreading.Thread(target=int).start()\n", /starts a thread/],
    ["import os\nos.fork()\n", /starts a process/],
    ["import resource\n", /uses resource/],
    ["from signal import alarm\nalarm(5)\n", /uses signal.alarm/],
    [deep, /more stack/],
  ] as const) {
    await assertNotJudged(visitor, "a.py", start + RIGHT, reason);
  }
});

test("a verdict stands if only its explanation meets a limit of the browser", async () => {
  const { verdict, report } = await visitor.judge(
    "a.py",
    "if input() != '1': import resource\nprint(0)",
  );
  assert.equal(verdict, "WA");
  assert.match(report, /needs what a browser lacks. Not finished/);
});

test("a worker that the browser ends is no timeout", async () => {
  await visitor.open("a.py", "import itertools\nsum(itertools.repeat(0))");
  await page.click("#judge");
  await page.waitForSelector(".doing:text('judging main.py')");
  await page.locator("iframe").evaluateAll((frames: HTMLIFrameElement[]) => {
    for (const frame of frames) Object.assign(frame, { onload: null, srcdoc: "" });
  });
  await visitor.settle();
  const { verdict, notice } = await visitor.result();
  assert.equal(verdict + (await visitor.text("#news:visible")), "");
  assert.match(notice, /could not finish, which is no verdict/);
});

test("ten moves are judged as ten", async () => {
  await page.selectOption("#limit", "10");
  assert.equal(await visitor.firstVerdict("a.py", RIGHT), "WA");
  await page.selectOption("#limit", "5");
});

test("a program is run and stepped through on the user's own board", async () => {
  await page.click("nav [data-tab=board]");
  await page.fill("#board", "3\n2 2 2\n0 0 0\n0 0 0");
  assert.match(await visitor.run("a.py", WRONG), /yours is 4[\s\S]*a wrong move hides/);
  const remark = (): Promise<string> => visitor.text("#board-result .frame:visible .remark");
  await visitor.press("#board-pad [data-move=R]");
  assert.match(await remark(), /your move is wrong/);
  await visitor.press("#board-pad .take-back");
  await visitor.press("#board-pad [data-move=L]");
  assert.match(await remark(), /follows the rules/);
  assert.match(await visitor.text("#board-result .frame:visible"), /Move 1 of 1: left/);
});
