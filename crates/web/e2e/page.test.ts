// The page itself: what it loads, how it takes a program, and the playground.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { DIST, WEB } from "../build/tools.ts";
import { read } from "./site.ts";
import { site, visit } from "./suite.ts";

const sizeOf = (name: string): number => statSync(join(DIST, name)).size;

test("the page is usable after under 1 MB, and no file passes 100 MB", async () => {
  const visitor = await visit();
  const asked: string[] = [];
  visitor.page.on("request", (request) => asked.push(request.url()));
  await visitor.page.goto(`${site.address}index.html`);
  await visitor.press("#example");
  assert.equal(await visitor.draft(), read("examples/wrong/mine.py"));
  assert.equal(asked.length, 3);
  assert.ok(asked.reduce((sum, address) => sum + sizeOf(basename(address)), 0) < 1e6);
  assert.ok(readdirSync(DIST).every((name) => sizeOf(name) < 100e6));
});

test("a build with no tools says what to install", () => {
  const words = ["--import=tsx", "build/main.ts"];
  const ran = spawnSync(process.execPath, words, { cwd: WEB, env: { PATH: "" }, encoding: "utf8" });
  assert.equal(ran.status, 1);
  assert.match(ran.stderr, /Install these first:\n {2}- Rust 1.95/);
});

test("every sentence that the page's code names is in the catalogue", () => {
  const catalogue = ["en", "browser.en"].map((name) => read(`crates/report/messages/${name}.ftl`));
  const files = readdirSync(join(WEB, "page"), { recursive: true, encoding: "utf8" });
  const code = files
    .filter((file) => /\.(ts|html)$/.test(file))
    .map((file) => read(`crates/web/page/${file}`));
  const named = [...code.join().matchAll(/(?:say\(|data-say=|data-label=)"([\w-]+)\.([\w-]+)"/g)];
  assert.ok(named.length > 50);
  for (const [id, name, attribute] of named) {
    assert.match(
      catalogue.join("\n"),
      new RegExp(`^${name} =\n( .*\n)* +\\.${attribute} =`, "m"),
      id,
    );
  }
});

test("the licences of the runtimes and of the libraries are shipped", () => {
  const licences = readFileSync(join(DIST, "licences.txt"), "utf8");
  for (const words of [
    "Mozilla Public License Version 2.0",
    "PYTHON SOFTWARE FOUNDATION LICENSE",
    "LLVM Exceptions",
    "Emscripten authors",
    "Marijn Haverbeke",
    "tree-sitter-cpp",
  ]) {
    assert.ok(licences.includes(words), words);
  }
});

test("a Korean browser gets Korean, and a link changes that", async () => {
  const visitor = await visit({ locale: "ko-KR" });
  assert.equal(await visitor.text("#judge"), "채점하기");
  await visitor.page.selectOption("#limit", "10");
  assert.match(await visitor.text("#statement"), /10번 이하로 이동/);
  await visitor.press("nav [data-tab=playground]");
  assert.equal(await visitor.text("#position .label"), "시작");
  await visitor.page.click("#translation");
  await visitor.page.waitForSelector("html[lang=en] #judge:text('Judge my program')");
});

/** What one tab stores reaches the others a little later. */
async function untilStored(tab: Page, value: string): Promise<void> {
  const isStored = (json: string): boolean => Object.values(localStorage).includes(json);
  await tab.waitForFunction(isStored, JSON.stringify(value), { polling: 20 });
}

test("the draft survives a reload, and another tab does not replace it", async () => {
  const visitor = await visit();
  await visitor.page.fill(".cm-content", "print('답')");
  await visitor.page.selectOption("#limit", "10");
  const other = await visitor.page.context().newPage();
  await other.goto(site.address);
  await untilStored(other, "print('답')");
  await other.reload();
  assert.equal(await other.innerText(".cm-content"), "print('답')");
  await other.fill(".cm-content", "print(2)");
  await untilStored(visitor.page, "print(2)");
  await visitor.page.reload();
  assert.equal(await visitor.text(".cm-content"), "print('답')");
  await visitor.press("#example");
  await visitor.press("#undo");
  assert.equal(await visitor.page.inputValue("#limit"), "10");

  await untilStored(other, "print('답')");
  await other.fill(".cm-content", "print(3)");
  await visitor.page.selectOption("#limit", "5");
  const third = await visitor.page.context().newPage();
  await third.goto(site.address);
  await untilStored(third, "print(3)");
  await untilStored(third, "5");
  await third.reload();
  assert.equal(await third.innerText(".cm-content"), "print(3)");
});

test("a replaced program can be had back, even after a second click, an edit and a reload", async () => {
  const visitor = await visit();
  await visitor.page.fill(".cm-content", "print(1)");
  await visitor.page.dblclick("#example");
  await visitor.page.fill(".cm-content", "print(2)");
  await visitor.page.reload();
  for (const text of ["print(1)", "print(2)"]) {
    await visitor.press("#undo");
    assert.equal(await visitor.draft(), text);
  }
});

test("a file is read as it was saved, whether it is opened or dropped, and that can be undone", async () => {
  const visitor = await visit();
  await visitor.open("풀이.py", Buffer.from("# \xb4\xe4\r\nprint(1)\r\n", "latin1"));
  assert.equal(await visitor.draft(), "# 답\nprint(1)\n");

  const dataTransfer = await visitor.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array([0x2f, 0x2f, 0xb4, 0xe4])], "a.CPP"));
    return transfer;
  });
  await visitor.page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await visitor.settle();
  assert.equal(await visitor.draft(), "//답");
  assert.equal(await visitor.page.inputValue("#language"), "cpp");

  await visitor.press("#undo");
  assert.equal(await visitor.draft(), "# 답\nprint(1)\n");
  assert.equal(await visitor.page.inputValue("#language"), "python");
});

test("what cannot be judged is refused, and the draft stays", async () => {
  const visitor = await visit();
  await visitor.press("#judge");
  assert.match((await visitor.result()).notice, /editor is empty/);
  await visitor.page.fill(".cm-content", "print(1)");
  for (const [name, content, words] of [
    ["a.py", "#".repeat(1e6 + 1), /limit of 1 MB/],
    ["a.py", "PK\x03\x04\0\0\0\x01\x02", /no source file/],
    ["Main.java", read("examples/right/Main.java"), /no source file/],
  ] as const) {
    await visitor.open(name, content);
    assert.match((await visitor.result()).notice, words);
    assert.equal(await visitor.draft(), "print(1)");
  }
  assert.match(await visitor.text("#program-status .install:visible"), /cargo install/);
});

test("a pasted program sets the language, and another language gets the command", async () => {
  const visitor = await visit();
  for (const [file, language] of [
    ["solution.cpp", "cpp"],
    ["solution.py", "python"],
    ["solution.go", "other"],
    ["solution.py", "python"],
    ["Main.java", "other"],
  ]) {
    await visitor.page.click(".cm-content");
    await visitor.page.keyboard.press("Control+a");
    await visitor.page.keyboard.insertText(read(`examples/right/${file}`));
    assert.equal(await visitor.page.inputValue("#language"), language, file);
  }
  assert.match(await visitor.text("#other-language:visible"), /cargo install/);
});

test("a download that fails, is damaged or is stopped can be tried again", async () => {
  const visitor = await visit();
  const { page } = visitor;
  const notice = (): Promise<string> => visitor.text("#playground-status .notice");
  const judge = /judge\.wasm/;
  await page.route(judge, (route) => route.abort(), { times: 1 });
  await visitor.press("nav [data-tab=playground]");
  assert.match(await notice(), /download of the judge failed/);
  await page.route(judge, (route) => route.fulfill({ body: "<html>Log in" }), { times: 1 });
  await visitor.press("#playground-pad .restart");
  assert.match(await notice(), /download of the judge failed/);

  await page.route(judge, () => {}, { times: 1 });
  await page.click("#playground-pad .restart");
  await page.waitForSelector("#playground-status :text('downloading the judge: 0.0 of')");
  await visitor.press("#playground-status .stop");
  assert.equal(await notice(), "Stopped.");
  await visitor.press("#playground-pad .restart");
  assert.equal(await visitor.text("#position .label"), "Start");
});

test("the compiler is not fetched before the user has seen its size and agreed", async () => {
  const visitor = await visit();
  const asked: string[] = [];
  visitor.page.on("request", (request) => asked.push(request.url()));
  await visitor.open("a.c", read("examples/right/solution.c"));
  await visitor.page.click("#judge");
  await visitor.page.waitForSelector("#program-status[data-state=asking]");
  const compiler = readdirSync(DIST).filter((name) => /^(llvm|wasm)/.test(name));
  const megabytes = compiler.reduce((sum, name) => sum + sizeOf(name) / 1e6, 0).toFixed(1);
  assert.ok((await visitor.text("#program-status .question")).includes(`${megabytes} MB`));
  await visitor.press("#program-status .decline");
  assert.ok(!asked.some((address) => /llvm|pyodide/.test(address)));
});

test("the playground moves by keys, beside the three variants, and finds the best sequence", async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press("nav [data-tab=playground]");
  await page.fill("#playground-board", "2\n2 3\n0 4");
  await visitor.settle();
  assert.match(await visitor.text("#playground-status .notice"), /3 is not a power of two/);

  await page.fill("#playground-board", "3\n2 2 2\n0 0 0\n0 0 4");
  await page.focus("#playground-pad [data-move=L]");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await visitor.settle();
  const figures = await page.locator(".variants figure").all();
  const shown = await Promise.all(
    figures.map((one) => one.locator("figcaption, span").allTextContents()),
  );
  const cells = ["", "", "", "", "", "", "", "2", "8"];
  assert.deepEqual(
    shown,
    ["cursor-merge", "visited-flag", "rotate-left"].map((name) => [name, ...cells]),
  );
  await visitor.press("#playground-pad .take-back");
  assert.equal(await visitor.text("#position .label"), "Move 1 of 1: right");

  await visitor.press("#solve");
  assert.equal(await visitor.text("#best h3"), "The way to 8 is left, up");
  await visitor.press("#random");
  assert.match(await page.inputValue("#playground-board"), /^4\n/);
});

test("it fits a phone, and follows dark mode", async () => {
  const viewport = { width: 320, height: 640 };
  const visitor = await visit({ viewport, isMobile: true, hasTouch: true, colorScheme: "dark" });
  const { page } = visitor;
  await visitor.press("#example");
  await visitor.press("#judge");
  assert.equal((await visitor.result()).verdict, "WA");
  for (const tab of ["judge", "board", "playground"]) {
    await visitor.press(`nav [data-tab=${tab}]`);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      viewport.width,
      tab,
    );
  }
  const colourOf = (part: Element): string => getComputedStyle(part).backgroundColor;
  assert.equal(await page.locator(".cm-editor").evaluate(colourOf), "rgb(34, 32, 29)");
});
