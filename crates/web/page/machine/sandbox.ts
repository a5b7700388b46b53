// A worker inside a frame that has no origin and no network, so that a program reaches neither the
// page's storage nor any server.

import {
  type Done,
  type Download,
  type Files,
  fileOf,
  NO_OUTCOME,
  type Task,
} from "../protocol.ts";
import { Stopwatch } from "../stopwatch.ts";
import type { Answer } from "../workers/serve.ts";
import type { Launch } from "./frame.ts";

const SECONDS_TO_START = 180;
/** Past a task's own time, so that a worker that keeps to it is not ended. */
const SECONDS_TO_ANSWER = 0.2;
/** A browser that is short of memory ends a frame without a word. That is no timeout of the program. */
const SECONDS_OF_SILENCE = 20;
const TICK = 50;

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();
  readonly #lifetime = new AbortController();
  readonly ready: Promise<void>;
  /** What the worker holds of earlier jobs. */
  #given?: Files;
  #stopwatch = new Stopwatch();
  #deadline = 0;
  #lastHeard = 0;
  #hear: (answer: Answer | "late") => void = () => {};

  constructor(script: string, download: Download) {
    this.#channel.port1.onmessage = ({ data }: MessageEvent<Answer>): void => this.#hear(data);
    const onMessage = ({ source, data }: MessageEvent): void => {
      if (source !== this.#frame.contentWindow) return;
      if (data !== "pong") this.#fail(String(data));
      this.#lastHeard = this.#stopwatch.seconds();
      if (this.#lastHeard > this.#deadline) this.close();
    };
    addEventListener("message", onMessage, { signal: this.#lifetime.signal });
    this.#frame.onload = async (): Promise<void> => {
      const launch: Launch = { script: await fileOf(download, script).text(), download };
      this.#frame.contentWindow?.postMessage(launch, "*", [this.#channel.port2]);
    };
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = SANDBOX;
    document.body.append(this.#frame);
    this.ready = this.#answer(SECONDS_TO_START).then((answer) => {
      if (answer !== "ready") throw new Error(`${script} did not start`);
    });
  }

  get isClosed(): boolean {
    return this.#lifetime.signal.aborted;
  }

  async carryOut(task: Task, given: Files): Promise<Done> {
    this.#channel.port1.postMessage({ task, given: given === this.#given ? undefined : given });
    this.#given = given;
    const answer = await this.#answer(task.seconds + SECONDS_TO_ANSWER);
    const counted = this.#stopwatch.seconds();
    if (typeof answer === "string") return { outcome: { ...NO_OUTCOME, seconds: counted } };

    const { outcome, isSpent } = answer;
    outcome.seconds = Math.min(outcome.seconds, counted);
    if (outcome.seconds > task.seconds && typeof outcome.end !== "string") outcome.end = "timeout";
    if (isSpent) this.close();
    return answer;
  }

  /** The task in hand gets no more than this much longer. */
  hurry(seconds: number): void {
    this.#deadline = Math.min(this.#deadline, this.#stopwatch.seconds() + seconds);
  }

  close(): void {
    this.#lifetime.abort();
    this.#frame.remove();
    this.#hear("late");
  }

  #fail(failure: string): void {
    this.#hear({ failure });
    this.close();
  }

  /** A worker that is late or has failed is ended. */
  async #answer(seconds: number): Promise<Done | "ready" | "late"> {
    this.#stopwatch = new Stopwatch();
    this.#deadline = seconds;
    this.#lastHeard = 0;
    const timer = setInterval(() => {
      this.#frame.contentWindow?.postMessage("ping", "*");
      const silence = this.#stopwatch.seconds() - this.#lastHeard;
      if (silence > SECONDS_OF_SILENCE) this.#fail("the browser has ended a worker");
    }, TICK);
    const answer = await new Promise<Answer | "late">((resolve) => {
      this.#hear = resolve;
    });
    clearInterval(timer);
    this.#deadline = Number.POSITIVE_INFINITY;
    if (typeof answer === "string" || !("failure" in answer)) return answer;
    this.close();
    throw new Error(answer.failure);
  }
}
