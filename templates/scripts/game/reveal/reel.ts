import { find, make } from "../../lib/dom";

const reel = find("#reel");
const CELLS = 6;

const cell = (state: string, face = ""): HTMLElement => make("span", { class: state }, face);

export function fillReel(state: "waiting" | "spinning"): void {
  reel.replaceChildren(...Array.from({ length: CELLS }, () => cell(state, state === "waiting" ? "?" : "")));
}

/** What each cell shows of a number. There are no leading zeros, so the first may stay blank. */
export const facesOf = (n: number): string[] => [...String(n).padStart(CELLS, "\u00a0")];

/** Stops one cell, unless it stands already. The jackpot's last digit adds a seventh. */
export function lock(index: number, face: string): void {
  const current = reel.children[index];
  if (!current) reel.append(cell("locked", face));
  else if (!current.matches(".locked")) current.replaceWith(cell("locked", face));
}
