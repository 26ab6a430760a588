import { formatDay } from "../../lib/days";
import { find, make } from "../../lib/dom";
import { numberLink } from "../../lib/page";
import { int, t } from "../../lib/text";
import { idOf, type Price, type Roll } from "../progress/roll";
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

/** Returns a function that updates a list, touching only the rows that came or went. */
function rollList(selector: string): (rolls: Roll[]) => void {
  const list = find(selector);
  let shown = new Map<string, HTMLElement>();
  return (rolls) => {
    const wanted = new Map<string, HTMLElement>();
    for (const roll of rolls) {
      const key = [idOf(roll), roll.time, roll.enchantment, roll.price?.catalog].join();
      // A roll without a price has not been revealed yet.
      if (roll.price) wanted.set(key, shown.get(key) ?? row(roll, roll.price));
    }
    for (const [key, element] of shown) if (!wanted.has(key)) element.remove();
    for (const [index, element] of [...wanted.values()].entries()) {
      const there = list.children.item(index);
      if (there !== element) list.insertBefore(element, there);
    }
    shown = wanted;
  };
}

export const showBest = rollList("#best ol");
export const showHistory = rollList("#history ol");
