// What the user has typed or chosen, kept across reloads.

import type { Language, Limit } from "./protocol.ts";

export type Choice = Language | "other";

export interface Draft {
  text: string;
  language: Choice;
  limit: Limit;
  board: string;
  playground: string;
}

const KEY = "judge2048-draft-1";
const BOARD = "4\n2 2 4 0\n0 4 0 4\n8 0 8 8\n0 2 0 16\n";

export const draft: Draft = {
  text: "",
  language: "python",
  limit: "5",
  board: BOARD,
  playground: BOARD,
  ...stored(),
};

function stored(): Partial<Draft> {
  try {
    // A tab keeps its own draft, even if another one has saved since.
    return JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** Changes and saves the draft, and tells the listeners. */
export function update(changes: Partial<Draft>): void {
  Object.assign(draft, changes);
  let isSaved = true;
  try {
    for (const storage of [sessionStorage, localStorage])
      storage.setItem(KEY, JSON.stringify(draft));
  } catch {
    isSaved = false;
  }
  for (const listener of listeners) listener(isSaved);
}

const listeners: ((isSaved: boolean) => void)[] = [];

export function onUpdate(listener: (isSaved: boolean) => void): void {
  listeners.push(listener);
}
