// Runs the program on a board of the user's, or steps through its moves.

import { find, showHtml } from "../dom.ts";
import { draft, onUpdate, update } from "../draft.ts";
import type { Judge } from "../judge.ts";
import type { Submission } from "../protocol.ts";
import type { Activity, Status } from "../status.ts";
import { Pad } from "./pad.ts";
import type { ProgramPanel } from "./program.ts";

export function setUpOwnBoard(judge: Judge, panel: ProgramPanel, status: Status): void {
  const result = find("#board-result");
  /** What the result is about. */
  let shown: Submission | undefined;
  const showAge = (): void => {
    find("#board-stale").hidden = shown === undefined || panel.holds(shown);
  };
  const show = (program?: Submission, html = "", firstFrame = 0): void => {
    shown = program;
    showHtml(result, html, firstFrame);
    showAge();
  };
  onUpdate(showAge);

  const pad = new Pad(find("#board-pad"), status, async (moves, activity) => {
    const program = panel.submission();
    const { board } = draft;
    const reply = await judge.ask({ kind: "step", program, board, moves }, activity);
    if (board === draft.board) show(program, reply.html, moves.length);
    // The boards then show below the buttons.
    find("#board-pad").scrollIntoView({ block: "start" });
  });

  const input = find<HTMLTextAreaElement>("#board");
  input.value = draft.board;
  input.oninput = (): void => {
    update({ board: input.value });
    pad.reset();
    show();
  };

  const run = async (activity: Activity): Promise<void> => {
    const program = panel.submission();
    const { board } = draft;
    pad.reset();
    show();
    const reply = await judge.ask({ kind: "try", program, board }, activity);
    if (board === draft.board) show(program, reply.html);
    if (panel.holds(program)) panel.editor.mark(reply.marks);
  };
  find("#run").onclick = (): Promise<void> => status.start(run);
}
