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

const KEY = "judge2048-draft-1";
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
    return JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** Gives false if the browser refuses. */
function save(changes: Partial<Draft>): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
    // Only the changes, so that an old tab does not put its old program back.
    const shared: Partial<Draft> = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    localStorage.setItem(KEY, JSON.stringify({ ...shared, ...changes }));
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
