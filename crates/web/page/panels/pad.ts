// Buttons and arrow keys that make a sequence of moves.

import { fill, find } from "../dom.ts";
import { type Activity, Notice, type Status } from "../status.ts";
import { say } from "../words.ts";

/** The engine's limit for a sequence. */
const MOST_MOVES = 64;
const KEYS: Record<string, string> = {
  ArrowLeft: "L",
  ArrowRight: "R",
  ArrowUp: "U",
  ArrowDown: "D",
};

export class Pad {
  /** As letters. */
  #moves = "";
  #changes = 0;
  #isShowing = false;

  constructor(
    root: HTMLElement,
    private readonly status: Status,
    private readonly show: (moves: string, activity: Activity) => Promise<void>,
  ) {
    fill(root, "#pad");
    for (const button of root.querySelectorAll<HTMLButtonElement>("[data-move]")) {
      button.onclick = (): void => this.play(this.#moves + button.dataset.move);
    }
    find(".take-back", root).onclick = (): void => this.play(this.#moves.slice(0, -1));
    find(".restart", root).onclick = (): void => this.play("");
    root.onkeydown = (event): void => {
      const letter = KEYS[event.key];
      if (!letter || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.play(this.#moves + letter);
    };
  }

  /** The next move is the first. */
  reset(): void {
    this.#moves = "";
  }

  play(moves: string): void {
    this.#moves = moves.slice(0, MOST_MOVES);
    this.#changes++;
    // To start again would stop the judge, so quick moves are caught up with.
    if (this.#isShowing) return;
    this.#isShowing = true;
    this.status.start(async (activity) => {
      try {
        for (let shown = -1; shown !== this.#changes; ) {
          shown = this.#changes;
          await this.show(this.#moves, activity);
        }
      } catch (error) {
        this.reset();
        throw error;
      } finally {
        this.#isShowing = false;
      }
      if (moves.length > MOST_MOVES) {
        throw new Notice(say("web-board.too-many", { count: `${MOST_MOVES}` }));
      }
    });
  }
}
