// The badges and tiers, as the page lists them.

import { find } from "../lib/dom";
import type { Ladder } from "./data";

export interface Badge {
  emoji: string;
  name: string;
  rule: string;
  box: HTMLInputElement;
  row: HTMLElement;
}

export const badges = new Map<string, Badge>();
for (const row of document.querySelectorAll<HTMLElement>("#badge-list label")) {
  const box = find<HTMLInputElement>("input", row);
  const [emoji, name] = [find(".emoji", row).textContent ?? "", find(".name", row).textContent ?? ""];
  badges.set(box.value, { emoji, name, rule: row.title, box, row });
}

/** A ladder's buttons in the legend, from the lowest tier up. */
export const legendOf = (ladder: Ladder): HTMLButtonElement[] => [
  ...document.querySelectorAll<HTMLButtonElement>(`#legend-${ladder} button`),
];

export const tiersOf = (ladder: Ladder): string[] => legendOf(ladder).map((button) => button.value);
