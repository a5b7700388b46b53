// The page's sentences. They come from the catalogue that the judge itself uses.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import BROWSER_ENGLISH from "../../report/messages/browser.en.ftl";
import BROWSER_KOREAN from "../../report/messages/browser.ko.ftl";
import ENGLISH from "../../report/messages/en.ftl";
import KOREAN from "../../report/messages/ko.ftl";

const CATALOGUES = { en: [ENGLISH, BROWSER_ENGLISH], ko: [KOREAN, BROWSER_KOREAN] };

function chosenLanguage(): "en" | "ko" {
  const wanted = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  const codes = wanted.map((tag) => tag?.split("-")[0]);
  return codes.find((code) => code === "en" || code === "ko") ?? "en";
}

export const LANGUAGE = chosenLanguage();

const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
for (const text of CATALOGUES[LANGUAGE]) {
  bundle.addResource(new FluentResource(text), { allowOverrides: true });
}

/** The message `name.attribute`, which must exist. */
export function say(id: string, values: Record<string, string> = {}): string {
  const [name = "", attribute = ""] = id.split(".");
  const pattern = bundle.getMessage(name)?.attributes[attribute];
  if (!pattern) throw new Error(`the catalogue lacks ${id}`);
  return bundle.formatPattern(pattern, values);
}

/** Gives each element with `data-say` its text, and each with `data-label` its accessible name. */
export function translate(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    const { say: text, label } = element.dataset;
    if (text) element.textContent = say(text);
    if (label) element.setAttribute("aria-label", say(label));
  }
}
