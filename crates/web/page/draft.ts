// What the user has typed or chosen, kept across reloads.

import type { Language, Limit } from "./protocol.ts";

export type Choice = Language | "other";

export interface Program {
  text: string;
  language: Choice;
  limit: Limit;
}

export interface Draft extends Program {
  /** The programs that an example, a file or a fix has replaced. The latest comes first. */
  earlier: Program[];
  board: string;
  playground: string;
}

const KEY = "judge2048-draft-1:";
const BOARD = "4\n2 2 4 0\n0 4 0 4\n8 0 8 8\n0 2 0 16\n";

export const draft: Draft = {
  text: "",
  language: "python",
  limit: "5",
  earlier: [],
  board: BOARD,
  playground: BOARD,
  ...stored(),
};

const listeners: ((isSaved: boolean) => void)[] = [];

function stored(): Partial<Draft> {
  try {
    // A tab keeps its own draft, even if another one has saved since.
    const own = sessionStorage.getItem(KEY);
    if (own !== null) return JSON.parse(own);
    const shared = Object.entries(localStorage).filter(([key]) => key.startsWith(KEY));
    return Object.fromEntries(
      shared.map(([key, json]) => [key.slice(KEY.length), JSON.parse(json)]),
    );
  } catch {
    return {};
  }
}

/** Gives false if the browser refuses. */
function save(changes: Partial<Draft>): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
    // Each change has its own key, so that a tab does not put back what another has just replaced.
    for (const [name, value] of Object.entries(changes)) {
      localStorage.setItem(KEY + name, JSON.stringify(value));
    }
    return true;
  } catch {
    return false;
  }
}

/** Changes and saves the draft, and tells the listeners. */
export function update(changes: Partial<Draft>): void {
  Object.assign(draft, changes);
  const isSaved = save(changes);
  for (const listener of listeners) listener(isSaved);
}

export function onUpdate(listener: (isSaved: boolean) => void): void {
  listeners.push(listener);
}
