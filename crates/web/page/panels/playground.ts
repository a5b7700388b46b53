// A board to move with no program. It has a judge of its own, so it works while a program is judged.

import { find, showHtml } from "../dom.ts";
import { draft, update } from "../draft.ts";
import { Judge } from "../judge.ts";
import type { Limit } from "../protocol.ts";
import { Status } from "../status.ts";
import { Pad } from "./pad.ts";

/** Gives what to call when the playground is first shown. */
export function setUpPlayground(): () => void {
  const judge = new Judge();
  const status = new Status(find("#playground-status"));
  const best = find("#best");
  const pad = new Pad(find("#playground-pad"), status, async (moves, activity) => {
    const reply = await judge.ask({ kind: "play", board: draft.playground, moves }, activity);
    showHtml(find("#position"), reply.html);
  });

  const board = find<HTMLTextAreaElement>("#playground-board");
  const restart = (): void => {
    update({ playground: board.value });
    best.replaceChildren();
    pad.play("");
  };
  board.value = draft.playground;
  board.oninput = restart;

  find("#random").onclick = async (): Promise<void> => {
    let text: string | null = null;
    await status.start(async (activity) => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      ({ text } = await judge.ask({ kind: "random", seed }, activity));
    });
    if (text === null) return;
    board.value = text;
    restart();
  };
  find("#solve").onclick = (): Promise<void> =>
    status.start(async (activity) => {
      const limit = find<HTMLSelectElement>("#playground-limit").value as Limit;
      const reply = await judge.ask({ kind: "solve", board: draft.playground, limit }, activity);
      showHtml(best, reply.html);
    });
  return () => pad.play("");
}
