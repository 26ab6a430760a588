import { formatDay, today } from "../../lib/days";
import { find, make } from "../../lib/dom";
import { badgeLink, numberLink } from "../../lib/page";
import { int, t } from "../../lib/text";
import { type Badge, type Catalog, loadCatalog } from "../catalog";
import { progress } from "../progress/progress";
import type { Find } from "../progress/summary";
import { newMark, oddsOf } from "../reveal/stack";

const families = document.querySelectorAll<HTMLDetailsElement>("#collection details");

function entry(badge: Badge, found: Find | undefined): HTMLElement {
  const when = found
    ? [`${formatDay(found.day)} · `, make("a", { href: numberLink(found.n) }, int(found.n))]
    : [t("game.collection.missing", { odds: oddsOf(badge) })];
  return make(
    "li",
    { class: found ? `found ${badge.colour}` : "" },
    make("span", { class: "emoji", "aria-hidden": "true" }, badge.emoji),
    make(
      "span",
      { class: "name" },
      make("a", { href: badgeLink(badge.id), title: badge.rule }, badge.name),
      found?.day === today() ? newMark() : "",
    ),
    make("small", {}, ...when),
  );
}

/** Counts each family's finds, and lists the badges of those that are open. A find is new all day. */
export function showCollection(catalog: Catalog): void {
  const { collection } = progress.summary;
  const day = today();
  const commonestFirst = [...catalog.badges.values()].reverse();
  for (const family of families) {
    const badges = commonestFirst.filter((badge) => badge.family === family.dataset.family);
    const finds = badges.flatMap((badge) => collection.get(badge.id) ?? []);
    const fresh = finds.filter((found) => found.day === day).length;
    const mark = fresh > 0 ? make("mark", {}, t("game.collection.new", { count: fresh })) : "";
    find(".count", family).replaceChildren(mark, ` ${finds.length} / ${badges.length}`);
    find<HTMLProgressElement>("progress", family).value = finds.length;
    if (family.open) find("ul", family).replaceChildren(...badges.map((b) => entry(b, collection.get(b.id))));
  }
}

export function startCollection(): void {
  for (const family of families) {
    family.addEventListener("toggle", () => loadCatalog().then(showCollection, () => {}));
  }
}
