import type { Choice } from "./draft.ts";

const CPP = /#\s*include\s*<(bits\/|\w+>)|\bnamespace\s+std\b|\bstd::/;
const C_OR_CPP = /^\s*#\s*include\s*[<"]/m;
const OTHER = /\bstatic\s+void\s+main\b|\b(func|fun|fn)\s+main\s*\(|\bconsole\.log\s*\(/;
const PYTHON = /^\s*def\s+\w+\s*\(.*:|\binput\(\)|\bsys\.stdin\b/m;

/** The language of a pasted program, or the `chosen` one if it may be that. */
export function guessLanguage(text: string, chosen: Choice): Choice {
  if (CPP.test(text)) return "cpp";
  // Many a C++ program includes only the headers of C.
  if (C_OR_CPP.test(text)) return chosen === "c" ? "c" : "cpp";
  if (OTHER.test(text)) return "other";
  return PYTHON.test(text) ? "python" : chosen;
}
