// The list of a roll's badges, the rarest on top. It is laid out whole and then slid into
// view row by row, so that arriving badges push the others down without a layout shift.

import { find, make } from "../../lib/dom";
import { COUNT } from "../../lib/numbers";
import { badgeLink } from "../../lib/page";
import { fixed, int, t } from "../../lib/text";
import type { Badge } from "../catalog";

const box = find("#earned");
const list = find("ol", box);
const more = find("#more");

more.addEventListener("click", () => expand(more.getAttribute("aria-expanded") !== "true"));

function expand(open: boolean): void {
  more.setAttribute("aria-expanded", String(open));
  more.replaceChildren(open ? t("game.badges.fewer") : t("game.badges.all", { count: list.children.length }));
}

export function oddsOf({ count }: Badge): string {
  const odds = COUNT / count;
  return t("game.badges.odds", { odds: fixed(odds, odds < 9.95 ? 1 : 0) });
}

export const newMark = (): HTMLElement => make("mark", {}, t("game.badges.new"));

function row(badge: Badge, fresh: boolean): HTMLElement {
  const link = make(
    "a",
    { href: badgeLink(badge.id), title: badge.rule },
    make("span", { class: "emoji", "aria-hidden": "true" }, badge.emoji),
    make("span", { class: "name" }, make("b", {}, badge.name), fresh ? newMark() : ""),
    make("b", { class: "num" }, `+${int(badge.ep)}`),
    make("small", {}, badge.rule),
    make("small", { class: "num" }, oddsOf(badge)),
  );
  return make("li", { class: badge.colour }, link);
}

/** Lays out the badges, all still out of sight. */
export function stackBadges(badges: Badge[], fresh: ReadonlySet<string>): void {
  const rows = badges.map((badge) => row(badge, fresh.has(badge.id)));
  list.replaceChildren(...rows);
  holdBack(badges.length);
  expand(false);
}

/** Shows all but the rarest `count`. */
export function holdBack(count: number): void {
  list.style.setProperty("--held", String(count));
}
