import { formatDay } from "../../lib/days";
import { find, make } from "../../lib/dom";
import { numberLink } from "../../lib/page";
import { int, t } from "../../lib/text";
import { idOf, type Price, type Roll } from "../progress/roll";
import type { Summary } from "../progress/summary";
import { epText } from "../reveal/reveal";

function row({ n, mode, day, enchantment }: Roll, { tier, ep }: Price): HTMLElement {
  return make(
    "li",
    { class: tier },
    make("a", { class: `number ${tier}`, href: numberLink(n) }, int(n)),
    make("b", {}, `${t(`tier.${tier}`)} +${enchantment}`),
    make("b", { class: "num" }, epText(ep)),
    make("small", {}, `${t(`game.mode.${mode}`)} · ${formatDay(day)}`),
  );
}

const shown = new Map<string, string>();

/**
 * A roll without a price has not been revealed yet, and stays out. All rows are
 * made anew, because adding one on top would shift the others.
 */
function showList(selector: string, rolls: Roll[]): void {
  const key = rolls.map((roll) => (roll.price ? `${idOf(roll)} ${roll.price.catalog} ${roll.time}\n` : "")).join("");
  if (key === shown.get(selector)) return;
  shown.set(selector, key);
  find(selector).replaceChildren(...rolls.flatMap((roll) => (roll.price ? row(roll, roll.price) : [])));
}

export function showRolls({ best, history }: Summary): void {
  showList("#best ol", best);
  showList("#history ol", history);
}
