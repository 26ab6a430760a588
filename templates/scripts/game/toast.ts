import { find } from "../lib/dom";

let timer: number | undefined;

/** Says something for a moment, above the page. */
export function toast(message: string): void {
  const element = find("#toast");
  element.replaceChildren(message);
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), 3500);
}
