// A board to move with no program. Its judges are its own, so that no work stops another.

import { find, showHtml } from "../dom.ts";
import { draft, update } from "../draft.ts";
import { Judge } from "../judge.ts";
import type { Limit } from "../protocol.ts";
import { type Activity, Status } from "../status.ts";
import { Pad } from "./pad.ts";

/** Gives what to call when the playground is first shown. */
export function setUpPlayground(): () => void {
  const mover = new Judge();
  const position = find("#position");
  const pad = new Pad(
    find("#playground-pad"),
    new Status(find("#playground-status")),
    async (moves, activity) => {
      const reply = await mover.ask({ kind: "play", board: draft.playground, moves }, activity);
      showHtml(position, reply.html);
    },
  );

  const judge = new Judge();
  const status = new Status(find("#search-status"));
  const best = find("#best");
  const board = find<HTMLTextAreaElement>("#playground-board");
  const restart = (): void => {
    update({ playground: board.value });
    for (const place of [best, position]) place.replaceChildren();
    status.dismiss();
    pad.play("");
  };
  board.value = draft.playground;
  board.oninput = restart;

  const draw = async (activity: Activity): Promise<void> => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    board.value = (await judge.ask({ kind: "random", seed }, activity)).text ?? "";
    restart();
  };
  const solve = async (activity: Activity): Promise<void> => {
    const limit = find<HTMLSelectElement>("#playground-limit").value as Limit;
    const asked = draft.playground;
    const reply = await judge.ask({ kind: "solve", board: asked, limit }, activity);
    if (asked === draft.playground) showHtml(best, reply.html);
  };
  find("#random").onclick = (): Promise<void> => status.start(draw);
  find("#solve").onclick = (): Promise<void> => status.start(solve);
  return () => pad.play("");
}
