/** It is read many times a second, so a longer gap means that the device was asleep. */
const LONGEST_GAP = 2000;

export class Stopwatch {
  #lastRead = performance.now();
  #counted = 0;

  seconds(): number {
    const now = performance.now();
    this.#counted += Math.min(now - this.#lastRead, LONGEST_GAP);
    this.#lastRead = now;
    return this.#counted / 1000;
  }
}
