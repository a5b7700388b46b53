// Puts the page together.

import STATEMENT from "../../casefolder/templates/package/problem.html";
import { fill, find } from "./dom.ts";
import { draft, onUpdate } from "./draft.ts";
import { Judge } from "./judge.ts";
import { setUpOwnBoard } from "./panels/own-board.ts";
import { setUpPlayground } from "./panels/playground.ts";
import { ProgramPanel } from "./panels/program.ts";
import { VerdictPanel } from "./panels/verdict.ts";
import { Status } from "./status.ts";
import { LANGUAGE, say, translate } from "./words.ts";

function showProblem(): void {
  const text = STATEMENT.replaceAll("@MOVES@", draft.limit);
  const both = new DOMParser().parseFromString(text, "text/html");
  find("#statement").replaceChildren(find(`div[lang=${LANGUAGE}]`, both));
}

function showTab(name: string): void {
  if (document.body.dataset.tab !== name) status.dismiss();
  document.body.dataset.tab = name;
  for (const tab of document.querySelectorAll<HTMLElement>("nav button")) {
    tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
  }
  for (const part of document.querySelectorAll<HTMLElement>("[data-in]")) {
    part.hidden = !part.dataset.in?.split(" ").includes(name);
  }
}

document.documentElement.lang = LANGUAGE;
document.title = say("web.title");
translate(document);
const otherLanguage = find<HTMLAnchorElement>("#translation");
otherLanguage.lang = LANGUAGE === "en" ? "ko" : "en";
otherLanguage.href = `?lang=${otherLanguage.lang}`;
showProblem();
onUpdate(showProblem);

const judge = new Judge();
const status = new Status(find("#program-status"));
const program = new ProgramPanel(judge, status);
const verdict = new VerdictPanel(judge, program, status);
setUpOwnBoard(judge, program, status);
find("nav [data-tab=playground]").addEventListener("click", setUpPlayground(), { once: true });
for (const place of document.querySelectorAll<HTMLElement>(".install")) fill(place, "#install");

for (const tab of document.querySelectorAll<HTMLElement>("nav button")) {
  tab.addEventListener("click", () => showTab(tab.dataset.tab ?? "judge"));
}
showTab("judge");

find("#judge").onclick = (): void => {
  showTab("judge");
  verdict.start();
  find("#program-status").scrollIntoView({ block: "nearest" });
};
// A line in a report leads to the editor, where it can be changed.
find("#results").addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>(".marks a");
  if (!link) return;
  event.preventDefault();
  program.editor.goTo(Number(link.hash.split("-").at(-1)));
});
