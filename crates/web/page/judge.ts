// The page's side of the Rust judge: it starts the judge's worker, and serves it.

import { download } from "./downloads.ts";
import { Jobs } from "./machine/jobs.ts";
import { type Download, fileOf, type Message, type Reply, type Request } from "./protocol.ts";
import { type Activity, Notice } from "./status.ts";
import { LANGUAGE } from "./words.ts";

/** Hears the verdict before its explanation is ready. */
type OnFailure = (text: string) => void;

interface Pending {
  activity: Activity;
  onFailure?: OnFailure;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

export class Judge {
  readonly #jobs = new Jobs();
  #worker?: Worker;
  /** A request that waits for the judge to start. */
  #unsent?: Request;
  #isReady = false;
  #pending?: Pending;

  /** Throws a `Notice` if the request cannot be met. Only one may be under way. */
  async ask(request: Request, activity: Activity, onFailure?: OnFailure): Promise<Reply> {
    const own = await download("judge", activity);
    if ("program" in request) {
      const runtime = request.program.language === "python" ? "python" : "clang";
      this.#jobs.provide(runtime, await download(runtime, activity));
    }
    activity.signal.throwIfAborted();

    const stop = (): void => this.#end(activity.signal.reason);
    activity.signal.addEventListener("abort", stop);
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.#pending = { activity, onFailure, resolve, reject };
      this.#worker ??= this.#start(own);
      this.#unsent = request;
      this.#send();
    }).finally(() => activity.signal.removeEventListener("abort", stop));
    if (reply.error !== null) throw new Notice(reply.error, reply.needsCommand);
    return reply;
  }

  #start(own: Download): Worker {
    const script = new Blob([fileOf(own, "judge.js")], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Message>): void => {
      if (worker === this.#worker) this.#hear(data, worker);
    };
    worker.onerror = (event): void => this.#end(new Error(event.message));
    worker.postMessage({ wasm: fileOf(own, "judge.wasm"), language: LANGUAGE });
    return worker;
  }

  #send(): void {
    if (!this.#isReady || !this.#unsent) return;
    // Half of a surrogate pair would be no text to the judge.
    const wellFormed = (_: string, value: unknown): unknown =>
      typeof value === "string" ? value.toWellFormed() : value;
    this.#worker?.postMessage(JSON.stringify(this.#unsent, wellFormed));
    this.#unsent = undefined;
    this.#isReady = false;
  }

  #hear(message: Message, worker: Worker): void {
    const pending = this.#pending;
    switch (message.kind) {
      case "ready":
        this.#isReady = true;
        this.#send();
        break;
      case "reply":
        pending?.resolve(message);
        break;
      case "progress":
        pending?.activity.show(message.label, message.steps, 0);
        break;
      case "step":
        pending?.activity.step();
        break;
      case "failed":
        pending?.onFailure?.(message.text);
        break;
      case "start":
        this.#jobs.start(message.job, message.task);
        break;
      case "wait":
        this.#jobs.wait(message.job).then(
          (outcome) => worker.postMessage(JSON.stringify(outcome)),
          (error: unknown) => worker === this.#worker && this.#end(error),
        );
        break;
      case "forget":
        this.#jobs.forget(message.job);
        break;
      case "broken":
        this.#end(new Error(message.cause));
    }
  }

  /** The next request starts a new judge. The runtimes stay. */
  #end(reason: unknown): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
    this.#jobs.forgetAll();
    this.#pending?.reject(reason);
  }
}
