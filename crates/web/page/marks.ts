// The lines that a report points at, marked in the editor. A mark follows its line through edits.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Mark } from "./protocol.ts";

export const setMarks = StateEffect.define<Mark[]>();

class Label extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    const label = document.createElement("div");
    label.className = "mark-label";
    label.textContent = `↑ ${this.text}`;
    return label;
  }
}

function decorations(marks: Mark[], text: Text): DecorationSet {
  const isFirstOfItsLine = ([line]: Mark, index: number): boolean =>
    line >= 1 && line <= text.lines && marks.findIndex(([other]) => other === line) === index;
  const ranges = marks.filter(isFirstOfItsLine).flatMap(([number, label], index) => {
    const { from, to } = text.line(number);
    return [
      Decoration.line({ class: index === 0 ? "marked first" : "marked" }).range(from),
      Decoration.widget({ widget: new Label(label), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(ranges, true);
}

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, transaction): DecorationSet {
    const effect = transaction.effects.findLast((each) => each.is(setMarks));
    return effect ? decorations(effect.value, transaction.newDoc) : old.map(transaction.changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
