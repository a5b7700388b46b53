// Runs the program on a board of the user's, or steps through its moves.

import { find, showHtml } from "../dom.ts";
import { draft, update } from "../draft.ts";
import type { Judge } from "../judge.ts";
import type { Activity, Status } from "../status.ts";
import { Pad } from "./pad.ts";
import type { ProgramPanel } from "./program.ts";

export function setUpOwnBoard(judge: Judge, panel: ProgramPanel, status: Status): void {
  const result = find("#board-result");
  const pad = new Pad(find("#board-pad"), status, async (moves, activity) => {
    const program = panel.submission();
    const reply = await judge.ask({ kind: "step", program, board: draft.board, moves }, activity);
    showHtml(result, reply.html, moves.length);
  });

  const board = find<HTMLTextAreaElement>("#board");
  board.value = draft.board;
  board.oninput = (): void => {
    update({ board: board.value });
    pad.reset();
  };

  const run = async (activity: Activity): Promise<void> => {
    const program = panel.submission();
    result.replaceChildren();
    pad.reset();
    const reply = await judge.ask({ kind: "try", program, board: draft.board }, activity);
    showHtml(result, reply.html);
    if (panel.holds(program)) panel.editor.mark(reply.marks);
  };
  find("#run").onclick = (): Promise<void> => status.start(run);
}
