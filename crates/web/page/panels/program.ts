// The user's program: the editor, its settings, and the ways to put another text into it.

import C from "../../../../examples/right/solution.c";
import CPP from "../../../../examples/right/solution.cpp";
import PYTHON from "../../../../examples/wrong/mine.py";
import { fill, find } from "../dom.ts";
import { type Choice, draft, onUpdate, type Program, update } from "../draft.ts";
import { Editor } from "../editor.ts";
import { guessLanguage } from "../guess.ts";
import type { Judge } from "../judge.ts";
import type { Limit, Submission } from "../protocol.ts";
import { type Activity, Notice, type Status } from "../status.ts";
import { say } from "../words.ts";

const MOST_BYTES = 1e6;
const MOST_EARLIER = 5;

/** The program in the editor, unless there is none. */
function kept(): Program[] {
  const { text, language, limit } = draft;
  return text.trim() === "" ? [] : [{ text, language, limit }];
}

export class ProgramPanel {
  readonly editor: Editor;
  readonly #language = find<HTMLSelectElement>("#language");
  readonly #limit = find<HTMLSelectElement>("#limit");

  constructor(
    private readonly judge: Judge,
    status: Status,
  ) {
    this.editor = new Editor(find("#editor"), () => find("#judge").click());
    fill(find("#other-language"), "#install");
    this.#language.onchange = (): void => update({ language: this.#language.value as Choice });
    this.#limit.onchange = (): void => update({ limit: this.#limit.value as Limit });
    find("#example").onclick = (): void => this.#loadExample();
    find("#undo").onclick = (): void => this.#goBack();

    const open = (files: File[]): Promise<void> =>
      status.start((activity) => this.#open(files, activity));
    const chooser = find<HTMLInputElement>("#file");
    find("#open").onclick = (): void => chooser.click();
    chooser.onchange = (): void => {
      open([...(chooser.files ?? [])]);
      chooser.value = "";
    };
    // Before the editor, which would insert the file as UTF-8.
    for (const name of ["dragover", "drop"] as const) {
      const take = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        if (name === "dragover") return;
        // The playground hides the editor.
        find("nav [data-tab=judge]").click();
        open([...event.dataTransfer.files]);
      };
      addEventListener(name, take, { capture: true });
    }

    onUpdate((isSaved) => this.#showDraft(isSaved));
    this.#showDraft(true);
  }

  /** Throws a `Notice` if there is nothing that this page can judge. */
  submission(): Submission {
    const { language, text, limit } = draft;
    if (language === "other") throw new Notice("", true);
    if (text.trim() === "") throw new Notice(say("web-editor.empty"));
    if (new Blob([text]).size > MOST_BYTES) throw new Notice(say("web-editor.too-large"));
    return { language, text, limit };
  }

  /** Whether the draft is still this one. */
  holds({ language, text, limit }: Submission): boolean {
    return draft.language === language && draft.text === text && draft.limit === limit;
  }

  /** Puts another text into the editor, and offers to undo that. */
  replace(program: Program, message: string): void {
    const earlier = program.text === draft.text ? draft.earlier : [...kept(), ...draft.earlier];
    this.#put(program, earlier.slice(0, MOST_EARLIER));
    find("#replaced").textContent = message;
    find("#undo").textContent = say("web-editor.undo");
  }

  /** The program in the editor joins the earlier ones, so going back loses nothing either. */
  #goBack(): void {
    const [latest, ...older] = draft.earlier;
    if (latest) this.#put(latest, [...older, ...kept()]);
  }

  #put({ text, language, limit }: Program, earlier: Program[]): void {
    this.editor.replace(text);
    update({ language, limit, earlier });
  }

  #loadExample(): void {
    const { language } = draft;
    if (language === "c" || language === "cpp") {
      const text = language === "c" ? C : CPP;
      this.replace({ text, language, limit: "5" }, say("web-editor.right-example"));
    } else {
      this.replace(
        { text: PYTHON, language: "python", limit: "5" },
        say("web-editor.wrong-example"),
      );
    }
  }

  async #open([file, ...more]: File[], activity: Activity): Promise<void> {
    if (!file) return;
    const { name } = file;
    if (more.length > 0) throw new Notice(say("web-editor.one-file"));
    if (file.size > MOST_BYTES) throw new Notice(say("web-editor.too-large"));
    const content = await file.arrayBuffer().catch(() => {
      throw new Notice(say("web-editor.unreadable", { name }));
    });
    const bytes = [...new Uint8Array(content)];
    const { text, language } = await this.judge.ask({ kind: "open", name, bytes }, activity);
    const choice = language ?? guessLanguage(text ?? "", "other");
    if (choice === "other") throw new Notice(say("web-editor.no-source", { name }), true);
    const program = { text: text ?? "", language: choice, limit: draft.limit };
    this.replace(program, say("web-editor.opened", { name }));
  }

  #showDraft(isSaved: boolean): void {
    this.#language.value = draft.language;
    this.#limit.value = draft.limit;
    this.editor.highlightAs(draft.language);
    find("#other-language").hidden = draft.language !== "other";
    find("#not-saved").hidden = isSaved;
    find("#replaced").textContent = "";
    find("#undo").textContent = say("web-editor.earlier");
    find("#undo").hidden = draft.earlier.length === 0;
  }
}
