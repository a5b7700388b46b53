import { enliven } from "../../report/templates/page.js";
import { translate } from "./words.ts";

/** The element that index.html has for this selector. */
export function find<T extends HTMLElement>(selector: string, root: ParentNode = document): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`the page lacks ${selector}`);
  return element;
}

/** Puts a copy of one of index.html's templates into `place`. */
export function fill(place: HTMLElement, template: string): void {
  place.append(find<HTMLTemplateElement>(template).content.cloneNode(true));
  translate(place);
}

/** Shows a page or a piece of one that the judge wrote. Its templates have escaped all other text. */
export function showHtml(place: HTMLElement, html: string, firstFrame = 0): void {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const heading of page.querySelectorAll("h1, .date")) heading.remove();
  place.replaceChildren(...(page.querySelector("main") ?? page.body).childNodes);
  enliven(place, firstFrame);
}
