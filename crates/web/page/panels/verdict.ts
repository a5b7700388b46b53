// Judges the program, and shows its report and its fix.

import { find, showHtml } from "../dom.ts";
import { onUpdate } from "../draft.ts";
import type { Judge } from "../judge.ts";
import type { Submission } from "../protocol.ts";
import type { Activity, Status } from "../status.ts";
import { say } from "../words.ts";
import type { ProgramPanel } from "./program.ts";

export class VerdictPanel {
  readonly #verdict = find("#verdict");
  readonly #details = find("#details");
  readonly #fix = find("#fix");
  readonly #showFix = find<HTMLButtonElement>("#show-fix");
  readonly #apply = find<HTMLButtonElement>("#apply");
  /** What the panel is about. */
  #judged?: Submission;

  constructor(
    private readonly judge: Judge,
    private readonly program: ProgramPanel,
    private readonly status: Status,
  ) {
    this.#showFix.onclick = (): Promise<void> =>
      status.start((activity) => this.#findFix(activity));
    onUpdate(() => this.#showAge());
  }

  start(): Promise<void> {
    return this.status.start((activity) => this.#judgeDraft(activity));
  }

  async #judgeDraft(activity: Activity): Promise<void> {
    const program = this.program.submission();
    this.#judged = program;
    for (const place of [this.#verdict, this.#fix, this.#details]) place.replaceChildren();
    for (const button of [this.#showFix, this.#apply]) button.hidden = true;
    this.#announce("");
    this.program.editor.mark([]);
    this.#showAge();

    const showNews = (text: string): void => {
      const [headline = "", ...details] = text.trimEnd().split("\n");
      this.#announce(headline, details.join("\n"));
    };
    const reply = await this.judge
      .ask({ kind: "judge", program }, activity, showNews)
      .catch((error: unknown) => {
        // A failure that is known stays true, unless a later request has taken this one's place.
        if (this.#judged === program && !find("#news").hidden) {
          this.#details.textContent = say("web-judge.unfinished");
        }
        throw error;
      });
    showHtml(this.#details, reply.html);
    // The way to the fix lies between the verdict and its explanation.
    this.#verdict.append(find("#summary", this.#details));
    this.#announce("");
    find("#announcement").textContent = find(".badge", this.#verdict).title;
    this.#showFix.hidden = !reply.mayBeMended;
    if (this.program.holds(program)) this.program.editor.mark(reply.marks);
  }

  async #findFix(activity: Activity): Promise<void> {
    const program = this.#judged;
    if (!program) return;
    const { html, text } = await this.judge.ask({ kind: "fix", program }, activity);
    const hadFocus = document.activeElement === this.#showFix;
    this.#showFix.hidden = true;
    showHtml(this.#fix, html);
    if (hadFocus) this.#fix.focus();
    this.#apply.hidden = text === null;
    this.#apply.onclick = (): void => {
      this.program.replace(
        { ...program, text: text ?? program.text },
        say("web-editor.fix-applied"),
      );
      find("#undo").focus();
    };
  }

  #announce(headline: string, details = ""): void {
    find("#news").hidden = headline === "";
    find("#news h2").textContent = headline;
    find("#news pre").textContent = details;
    find("#announcement").textContent = headline;
  }

  /** A fix is the whole of the judged text, so it would undo any later edit. */
  #showAge(): void {
    const isStale = this.#judged !== undefined && !this.program.holds(this.#judged);
    find("#stale").hidden = !isStale;
    this.#showFix.disabled = isStale;
    this.#apply.disabled = isStale;
  }
}
