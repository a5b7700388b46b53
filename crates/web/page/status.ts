// A bar that shows one piece of work at a time, with its progress and a button to stop it.

import { fill, find } from "./dom.ts";
import { say } from "./words.ts";

/** An error whose message is for the user as it is. */
export class Notice extends Error {
  constructor(
    message: string,
    /** Only the command can judge the program. */
    readonly needsCommand = false,
  ) {
    super(message);
  }
}

export interface Activity {
  /** It is aborted when the user stops the work, or starts another. */
  signal: AbortSignal;
  /** `total` is 0 if the end is not known. */
  show(label: string, total: number, done: number): void;
  step(): void;
  /** Returns once the user agrees. To decline is to stop. */
  confirm(question: string): Promise<void>;
}

/** A message of several lines points into a board, so its columns matter. */
function showNotice(place: HTMLElement, message: string): void {
  const pieces = message.split("`").map((text, index) => {
    return index % 2 === 0
      ? text
      : Object.assign(document.createElement("code"), { textContent: text });
  });
  const hasColumns = message.includes("\n");
  place.replaceChildren(...(hasColumns ? [message] : pieces.filter((piece) => piece !== "")));
  place.classList.toggle("columns-matter", hasColumns);
}

export class Status {
  #current?: AbortController;

  constructor(private readonly root: HTMLElement) {
    fill(root, "#status");
    for (const button of root.querySelectorAll(".stop, .decline")) {
      button.addEventListener("click", () => this.#current?.abort());
    }
  }

  /** Does `work` in place of any other, and shows what goes wrong. */
  async start(work: (activity: Activity) => Promise<void>): Promise<void> {
    this.#current?.abort();
    const controller = new AbortController();
    const opener = document.activeElement;
    this.#current = controller;
    this.#enter("working");
    this.#show("", 0, 0);
    let notice = new Notice("");
    try {
      await work(this.#activity(controller.signal));
    } catch (error) {
      const wasDeclined = this.root.dataset.state === "asking";
      if (controller.signal.aborted)
        notice = new Notice(wasDeclined ? "" : say("web-work.stopped"));
      else if (error instanceof Notice) notice = error;
      else notice = new Notice(say("web-work.failed", { cause: String(error) }));
    }
    if (this.#current !== controller) return;
    // The focused button is about to be hidden.
    if (this.root.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
    this.#enter("idle", notice);
  }

  /** Takes away what the last work has left. */
  dismiss(): void {
    if (this.root.dataset.state === "idle") this.#enter("idle");
  }

  #activity(signal: AbortSignal): Activity {
    const bar = find<HTMLProgressElement>("progress", this.root);
    return {
      signal,
      show: (label, total, done) => signal.aborted || this.#show(label, total, done),
      step(): void {
        if (bar.hasAttribute("value")) bar.value += 1;
      },
      confirm: (question) => this.#confirm(question, signal),
    };
  }

  async #confirm(question: string, signal: AbortSignal): Promise<void> {
    const agree = find<HTMLButtonElement>(".agree", this.root);
    find(".question", this.root).textContent = question;
    agree.title = question;
    this.#enter("asking");
    agree.focus();
    await new Promise((resolve, reject) => {
      agree.onclick = resolve;
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    this.#enter("working");
    find(".stop", this.root).focus();
  }

  #show(label: string, total: number, done: number): void {
    const bar = find<HTMLProgressElement>("progress", this.root);
    find(".doing", this.root).textContent = label;
    if (total === 0) bar.removeAttribute("value");
    else Object.assign(bar, { max: total, value: done });
  }

  #enter(state: "idle" | "working" | "asking", notice = new Notice("")): void {
    this.root.dataset.state = state;
    find(".working", this.root).hidden = state !== "working";
    find(".asking", this.root).hidden = state !== "asking";
    showNotice(find(".notice", this.root), notice.message);
    find(".install", this.root).hidden = !notice.needsCommand;
  }
}
