// The choice of ladder, and its tiers as buttons that count and light their numbers.

import { find } from "../lib/dom";
import { int } from "../lib/text";
import { legendOf } from "./catalog";
import { LADDERS } from "./data";
import type { Part } from "./state";

export const setUpLegend: Part = (change, current) => {
  const radioOf = (ladder: string): HTMLInputElement => find(`[name=ladder][value=${ladder}]`);

  for (const ladder of LADDERS) {
    // A tier of the same name is another set of numbers on the other ladder.
    radioOf(ladder).addEventListener("change", () => change({ ladder, ...(current().tier && { tier: undefined }) }));
    for (const button of legendOf(ladder)) {
      button.addEventListener("click", () =>
        change({ tier: current().tier === button.value ? undefined : button.value }),
      );
    }
  }

  return (state, found) => {
    radioOf(state.ladder).checked = true;
    for (const ladder of LADDERS) find(`#legend-${ladder}`).hidden = ladder !== state.ladder;
    for (const [tier, button] of legendOf(state.ladder).entries()) {
      button.ariaPressed = String(button.value === state.tier);
      if (found) find("small", button).textContent = int(found.tally[tier] ?? 0);
    }
  };
};
