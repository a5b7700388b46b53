// The editor. It keeps the draft's text.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Choice, draft, update } from "./draft.ts";
import { guessLanguage } from "./guess.ts";
import { marks, setMarks } from "./marks.ts";
import type { Mark } from "./protocol.ts";
import { say } from "./words.ts";

function grammarOf(language: Choice): Extension {
  return language === "python" ? python() : cpp();
}

function onChange({ docChanged, state, transactions, changes }: ViewUpdate): void {
  if (!docChanged) return;
  const text = state.doc.toString();
  let added = 0;
  changes.iterChangedRanges((_from, _to, start, end) => {
    added += end - start;
  });
  const isTyped = transactions.some(
    (each) => each.isUserEvent("input") || each.isUserEvent("undo") || each.isUserEvent("redo"),
  );
  const isNewProgram = isTyped && added > text.length / 2;
  update({ text, language: isNewProgram ? guessLanguage(text, draft.language) : draft.language });
}

export class Editor {
  readonly #grammar = new Compartment();
  readonly #view: EditorView;
  #language = draft.language;

  constructor(parent: HTMLElement, judge: () => void) {
    const judgeKey = {
      key: "Mod-Enter",
      run(): boolean {
        judge();
        return true;
      },
    };
    const attributes = {
      "aria-label": say("web-editor.heading"),
      "aria-describedby": "editor-keys",
    };
    const extensions = [
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      placeholder(say("web-editor.placeholder")),
      keymap.of([judgeKey, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      marks,
      this.#grammar.of(grammarOf(draft.language)),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(onChange),
    ];
    this.#view = new EditorView({ parent, doc: draft.text, extensions });
  }

  highlightAs(language: Choice): void {
    if (language === this.#language) return;
    this.#language = language;
    this.#view.dispatch({ effects: this.#grammar.reconfigure(grammarOf(language)) });
  }

  /** It is one step to undo. Only what differs is changed, and that is scrolled into view. */
  replace(text: string): void {
    const { state } = this.#view;
    const old = state.doc.toString();
    const fresh = state.toText(text).toString();
    const shorter = Math.min(old.length, fresh.length);
    let start = 0;
    while (start < shorter && old[start] === fresh[start]) start++;
    let end = 0;
    while (end < shorter - start && old.at(-1 - end) === fresh.at(-1 - end)) end++;
    this.#view.dispatch({
      changes: {
        from: start,
        to: old.length - end,
        insert: fresh.slice(start, fresh.length - end),
      },
      selection: { anchor: start },
      effects: setMarks.of([]),
      annotations: isolateHistory.of("full"),
    });
    this.#centre(start);
  }

  mark(lines: Mark[]): void {
    this.#view.dispatch({ effects: setMarks.of(lines) });
    if (lines[0]) this.#centre(this.#startOf(lines[0][0]));
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }

  /** Only the editor scrolls. The user may be reading another part of the page. */
  #centre(position: number): void {
    const box = this.#view.scrollDOM;
    box.scrollTop = this.#view.lineBlockAt(position).top - box.clientHeight / 2;
  }
}
