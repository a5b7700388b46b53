// The built site in a real browser, used as a person would use it.

import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { serve } from "../build/server.ts";
import { CHECKOUT, outputOf } from "../build/tools.ts";

/** Only a backstop. No test depends on how fast the machine is. */
const PATIENCE = 900_000;

export function read(path: string): string {
  return readFileSync(join(CHECKOUT, path), "utf8");
}

/** The file, with one piece of it replaced. */
export function changed(path: string, from: string, to: string): string {
  const text = read(path);
  if (!text.includes(from)) throw new Error(`${path} lacks ${from}`);
  return text.replace(from, to);
}

export class Site {
  private constructor(
    readonly server: Server,
    readonly address: string,
    private readonly browser: Browser,
  ) {}

  /** Below a sub-path, as on GitHub Pages. */
  static async open(): Promise<Site> {
    const executablePath = process.env.CHROMIUM ?? outputOf("which", "chromium");
    if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to a browser's path.");
    const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
    return new Site(...(await serve(0, "/some/folder/")), browser);
  }

  /** As a new user, whose browser has stored nothing. */
  async visit(options: BrowserContextOptions = {}): Promise<Visitor> {
    const context = await this.browser.newContext({ locale: "en-US", ...options });
    context.setDefaultTimeout(PATIENCE);
    const visitor = new Visitor(await context.newPage());
    await visitor.page.goto(this.address);
    return visitor;
  }

  async close(): Promise<void> {
    await this.browser.close();
    this.server.close();
  }
}

export interface Result {
  /** Such as `AC`. Empty if there is none. */
  verdict: string;
  report: string;
  notice: string;
}

export class Visitor {
  /** What the page's own scripts have thrown. */
  readonly errors: Error[] = [];

  constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(error));
  }

  async open(name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.setInputFiles("#file", file);
    await this.settle();
  }

  async judge(name: string, content: string | Buffer): Promise<Result> {
    await this.open(name, content);
    await this.press("#judge");
    return this.result();
  }

  /** Gives the verdict as soon as it shows, and stops the explanation. */
  async firstVerdict(name: string, content: string): Promise<string> {
    await this.open(name, content);
    await this.page.click("#judge");
    const awaited = "#news:visible, #program-status:not([data-state=working])";
    await this.page.waitForSelector(awaited, { state: "attached" });
    if (await this.page.isVisible("#program-status .agree")) {
      await this.page.click("#program-status .agree");
      await this.page.waitForSelector(awaited, { state: "attached" });
    }
    const news = await this.text("#news:visible h2, #report .badge");
    await this.page.locator("#program-status .stop").dispatchEvent("click");
    await this.settle();
    return news.split(" ")[0] ?? "";
  }

  /** Runs a program on the user's own board, and gives what the page then says. */
  async run(name: string, content: string): Promise<string> {
    await this.open(name, content);
    await this.page.click("nav [data-tab=board]");
    await this.press("#run");
    return this.text("#program-status .notice, #board-result");
  }

  /** Clicks, and waits for the work that follows. */
  async press(selector: string): Promise<void> {
    await this.page.click(selector);
    await this.settle();
  }

  /** Waits until nothing is going on, and agrees to a download on the way. */
  async settle(): Promise<void> {
    await this.page.waitForSelector("[data-state=working]", { state: "detached" });
    if (await this.page.isVisible("#program-status .agree"))
      await this.press("#program-status .agree");
  }

  async result(): Promise<Result> {
    return {
      verdict: await this.text("#report .badge"),
      report: await this.text("#report"),
      notice: await this.text("#program-status .notice"),
    };
  }

  /** Of all that match. */
  async text(selector: string): Promise<string> {
    return (await this.page.locator(selector).allInnerTexts()).join("\n");
  }

  /** The editor draws only the lines in view, so this is read from the saved draft. */
  draft(): Promise<string> {
    return this.page.evaluate(() => JSON.parse(Object.values(sessionStorage)[0]).text);
  }
}
